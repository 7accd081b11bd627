//! Listening, limits, authentication and channels. Knows nothing of the game.

mod channel;
mod connection;
mod gate;
pub mod host_key;

use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use russh::keys::PrivateKey;
use russh::server::Config;
use russh::{MethodKind, Preferred, SshId, kex};
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::limits::Origin;
use crate::session::Services;
use gate::Gate;

/// How long accepting rests after it fails, as it does when descriptors run out.
const ACCEPT_REST: Duration = Duration::from_millis(100);

/// Unanswered keepalives after which a peer is taken for dead.
const KEEPALIVES: usize = 3;

fn protocol(host_key: PrivateKey, services: &Services) -> Config {
    // NIST curves come last, for the older phone clients that have nothing newer.
    let nist = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    let key_exchanges = Preferred::DEFAULT.kex.iter().copied().chain(nist).collect();
    Config {
        server_id: SshId::Standard("SSH-2.0-balda".into()),
        // With `none` allowed no key would be offered. A guest gets a prompt of no questions instead.
        methods: [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into(),
        // The handshake holds no secret to guess, so a refusal need not be slow.
        auth_rejection_time: Duration::ZERO,
        auth_rejection_time_initial: Some(Duration::ZERO),
        keys: vec![host_key],
        preferred: Preferred { kex: key_exchanges, ..Preferred::DEFAULT },
        window_size: 64 * 1024,
        channel_buffer_size: 1,
        // Any packet would reset russh's own timer, so connections and sessions keep theirs.
        inactivity_timeout: None,
        keepalive_interval: Some(services.limits.keepalive_time.get()),
        keepalive_max: KEEPALIVES,
        ..Config::default()
    }
}

/// Serves connections until the server stops, and then until they have all said goodbye.
pub async fn serve(
    listener: TcpListener,
    host_key: PrivateKey,
    trusted: Vec<IpNet>,
    services: Arc<Services>,
) {
    let protocol = Arc::new(protocol(host_key, &services));
    let gate = Gate::new(&services.limits);
    let connections = TaskTracker::new();
    let mut failing = false;
    while let Some(accepted) = services.stopping.run_until_cancelled(listener.accept()).await {
        let was_failing = std::mem::replace(&mut failing, accepted.is_err());
        match accepted {
            Ok((socket, peer)) => {
                let origin = Origin::new(peer.ip(), &trusted);
                match gate.admit(origin) {
                    Ok(pass) => {
                        let (protocol, services) = (Arc::clone(&protocol), Arc::clone(&services));
                        connections
                            .spawn(connection::serve(socket, origin, pass, protocol, services));
                    }
                    Err(limit) => gate.turn_away(socket, limit),
                }
            }
            Err(error) => {
                if !was_failing {
                    tracing::warn!(%error, "cannot accept connections for now");
                }
                tokio::time::sleep(ACCEPT_REST).await;
            }
        }
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}
