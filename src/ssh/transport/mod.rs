//! From a listening socket to an open channel: limits, the handshake, signing in and keepalives.

mod channel;
mod connection;
pub mod host_key;
mod lifetime;
pub mod opening;
mod output;
mod proxy;
mod session_task;
mod socket;
mod turning_away;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;
use std::time::Duration;

use ipnet::IpNet;
use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, Preferred, SshId, kex};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use crate::limits::Origin;
use crate::service::Service;
use crate::support::reloadable::Reloadable;
use host_key::HostKeys;
use opening::Opening;
use turning_away::{Limit, TurningAway};

/// How long accepting rests after it fails, as it does when descriptors run out.
const ACCEPT_REST: Duration = Duration::from_millis(100);

/// Connections from load balancers whose header has not come yet. More wait to be accepted.
const AWAITED_HEADERS: usize = 16;

/// russh's settings, once for each choice of host keys.
struct Protocols {
    ed25519_only: Arc<Config>,
    with_both_keys: Arc<Config>,
}

impl Protocols {
    fn new(HostKeys { ed25519, ecdsa }: HostKeys) -> Self {
        let both = [ed25519.clone()].into_iter().chain(ecdsa).collect();
        Self { ed25519_only: protocol(vec![ed25519]), with_both_keys: protocol(both) }
    }

    fn for_client(&self, opening: &Opening) -> Arc<Config> {
        Arc::clone(if opening.gets_only_ed25519() {
            &self.ed25519_only
        } else {
            &self.with_both_keys
        })
    }
}

fn protocol(host_keys: Vec<PrivateKey>) -> Arc<Config> {
    // NIST curves come last, for the older phone clients that have nothing newer.
    let nist = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    let key_exchanges = Preferred::DEFAULT.kex.iter().copied().chain(nist).collect();
    // If the `none` method were allowed, clients would never offer their keys. A guest gets in by a
    // prompt that has no questions instead.
    let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password];
    Arc::new(Config {
        server_id: SshId::Raw(opening::VERSION_LINE.into()),
        methods: methods[..].into(),
        // No password is ever refused here, so a refusal need not be slow.
        auth_rejection_time: Duration::ZERO,
        auth_rejection_time_initial: Some(Duration::ZERO),
        keys: host_keys,
        preferred: Preferred { kex: key_exchanges, ..Preferred::DEFAULT },
        window_size: 64 * 1024,
        channel_buffer_size: 1,
        // Any packet would reset russh's own timer, so connections and sessions keep theirs.
        inactivity_timeout: None,
        keepalive_interval: None,
        ..Config::default()
    })
}

/// The networks whose connections are treated specially.
pub struct Networks {
    /// Per-address limits do not apply to these.
    pub trusted: Vec<IpNet>,
    /// Connections from these begin with a PROXY header.
    pub proxies: Vec<IpNet>,
}

/// Decides whether a new connection is served, and starts its task.
struct Acceptor {
    networks: Reloadable<Networks>,
    protocols: Arc<Protocols>,
    turning_away: TurningAway,
    awaited_headers: Arc<Semaphore>,
    connections: TaskTracker,
    /// The number by which the log will know the next connection.
    next_id: AtomicU64,
    service: Arc<Service>,
}

/// Serves connections until the server stops, and then until they have all said goodbye.
pub async fn serve(
    mut listeners: Vec<TcpListener>,
    host_keys: HostKeys,
    networks: Reloadable<Networks>,
    service: Arc<Service>,
) {
    let acceptor = Arc::new(Acceptor {
        networks,
        protocols: Arc::new(Protocols::new(host_keys)),
        turning_away: TurningAway::new(&service.limits),
        awaited_headers: Arc::new(Semaphore::new(AWAITED_HEADERS)),
        connections: TaskTracker::new(),
        next_id: AtomicU64::new(1),
        service,
    });
    let mut failing = false;
    while let Some(accepted) =
        acceptor.service.stopping.run_until_cancelled(accept(&mut listeners)).await
    {
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((socket, peer)) => acceptor.receive(socket, peer.ip().to_canonical()).await,
            Err(error) => {
                if !was_failing {
                    tracing::warn!(%error, "cannot accept connections for now");
                }
                tokio::time::sleep(ACCEPT_REST).await;
            }
        }
    }
    drop(listeners);
    acceptor.connections.close();
    acceptor.connections.wait().await;
}

/// The listeners take turns to be asked first, so that a flood on one cannot starve the others.
async fn accept(listeners: &mut [TcpListener]) -> std::io::Result<(TcpStream, SocketAddr)> {
    listeners.rotate_left(listeners.len().min(1));
    std::future::poll_fn(|context| {
        let mut polled = listeners.iter().map(|listener| listener.poll_accept(context));
        polled.find(Poll::is_ready).unwrap_or(Poll::Pending)
    })
    .await
}

impl Acceptor {
    async fn receive(self: &Arc<Self>, socket: TcpStream, peer: IpAddr) {
        if !self.networks.now().proxies.iter().any(|proxies| proxies.contains(&peer)) {
            let reached = socket.local_addr().ok().map(|address| address.ip());
            return self.admit(proxy::Stream::unproxied(socket), peer, reached);
        }
        let Ok(awaited) = Arc::clone(&self.awaited_headers).acquire_owned().await else { return };
        let acceptor = Arc::clone(self);
        self.connections.spawn(async move {
            let _awaited = awaited;
            match proxy::read_header(socket, peer).await {
                Ok((stream, client)) => acceptor.admit(stream, client, None),
                Err(error) => tracing::debug!(%peer, %error, "no PROXY header"),
            }
        });
    }

    fn admit(&self, stream: proxy::Stream, address: IpAddr, reached: Option<IpAddr>) {
        let origin = Origin::new(address, &self.networks.now().trusted);
        let origin = reached.map_or(origin, |server| origin.having_reached(server));
        let ban = self.service.ban_on_address(origin.address);
        let admit = |()| self.service.gate.admit(origin).map_err(Limit::Crowding);
        match self.turning_away.enforce_ban(origin, ban).and_then(admit) {
            Ok(pass) => {
                let protocols = Arc::clone(&self.protocols);
                let service = Arc::clone(&self.service);
                let id = self.next_id.fetch_add(1, Ordering::Relaxed);
                // At any other level the span is never made, so it costs nothing, and the usual log
                // names no address.
                let span = tracing::debug_span!("connection", id, address = %origin.address);
                let serving = lifetime::serve(stream, origin, pass, protocols, service);
                self.connections.spawn(serving.instrument(span));
            }
            Err(limit) => self.turning_away.turn_away(stream.into_inner(), limit),
        }
    }
}
