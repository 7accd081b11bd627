//! One connection from its first byte to its last, and each reason for which it is cut short.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use russh::server::Handle;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use super::Protocols;
use super::channel::{Activity, Shared};
use super::connection::Connection;
use super::opening::Opening;
use super::proxy::Stream;
use super::socket::Socket;
use crate::limits::{Origin, count_refusal};
use crate::service::{Pass, Service};

/// How long a client gets to read a goodbye and hang up by itself.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// A client is taken for dead when a probe goes unanswered for this many keepalive times.
const KEEPALIVES: u32 = 3;

/// Returning drops the socket and ends every session on it, whatever russh is waiting for.
pub async fn serve(
    stream: Stream,
    origin: Origin,
    _pass: Pass,
    protocols: Arc<Protocols>,
    service: Arc<Service>,
) {
    let shared = Arc::new(Shared::new(service));
    let _cut_on_return = shared.cut.clone().drop_guard();
    tokio::select! {
        ended = talk(stream, origin, &protocols, &shared) => {
            // Scanners fail all day, so this is not for the usual log.
            if let Err(error) = ended {
                tracing::debug!(error = ?error.to_string(), "a connection failed");
            }
        }
        () = shared.cut.cancelled() => {}
        () = overstay(shared.activity.subscribe(), &shared.service) => {}
        () = server_has_stopped(shared.activity.subscribe(), &shared.service) => {}
    }
    if !shared.activity.borrow().authenticated {
        metrics::counter!("balda_failed_handshakes_total").increment(1);
    }
}

async fn talk(
    mut stream: Stream,
    origin: Origin,
    protocols: &Protocols,
    shared: &Arc<Shared>,
) -> Result<(), russh::Error> {
    let finished = CancellationToken::new();
    // Boxed, so that the room for the start is given back when the connection is under way.
    let start = Box::pin(async {
        stream.get_ref().set_nodelay(true)?;
        let opening = Opening::exchange(&mut stream).await?;
        let protocol = protocols.for_client(&opening);
        let connection = Connection::new(Arc::clone(shared), origin, &opening);
        let socket = Socket::new(stream, opening, finished.clone());
        let (handle, running) = russh::server::start_stream(protocol, socket, connection).await?;
        // russh runs in a task of its own, so that a packet does not wake the timeouts that are
        // watched here.
        Ok::<_, russh::Error>((
            handle,
            AbortOnDropHandle::new(tokio::spawn(running.in_current_span())),
        ))
    });
    let (handle, running) = start.await?;
    let said_goodbye = async {
        finished.cancelled().await;
        sleep(LAST_WORDS).await;
    };
    tokio::select! {
        ended = running => ended.unwrap_or_else(|error| {
            tracing::error!(%error, "a connection panicked");
            Ok(())
        }),
        () = said_goodbye => Ok(()),
        () = stops_answering(handle, shared) => Err(russh::Error::KeepaliveTimeout),
    }
}

/// Probes a silent client, and completes when it does not answer.
///
/// russh's own keepalives begin before authentication, which makes OpenSSH give up while its user
/// types a passphrase. Its handle cannot send one, so the probe is a request to cancel a
/// forwarding. A client answers that with a refusal (RFC 4254, section 7.1), which is answer
/// enough.
async fn stops_answering(client: Handle, shared: &Shared) {
    let interval = shared.service.limits.now().keepalive_time.get();
    shared.activity.subscribe().wait_for(|now| now.authenticated).await.ok();
    let was_heard = || shared.heard.swap(false, Ordering::Relaxed);
    loop {
        sleep(interval).await;
        if was_heard() {
            continue;
        }
        let probe = Box::pin(client.cancel_forward_tcpip("keepalive".to_owned(), 0));
        if timeout(interval * KEEPALIVES, probe).await.is_err() && !was_heard() {
            count_refusal("keepalive_time");
            return;
        }
    }
}

/// Completes when the handshake has taken too long, or no session has run for too long.
async fn overstay(mut activity: watch::Receiver<Activity>, service: &Service) {
    let handshake = service.limits.now().handshake_time.get();
    if timeout(handshake, activity.wait_for(|now| now.authenticated)).await.is_err() {
        count_refusal("handshake_time");
        return;
    }
    let idle = service.limits.now().idle_time.get();
    while timeout(idle, activity.wait_for(|now| now.sessions > 0)).await.is_ok() {
        activity.wait_for(|now| now.sessions == 0).await.ok();
    }
}

async fn server_has_stopped(mut activity: watch::Receiver<Activity>, service: &Service) {
    service.stopping.cancelled().await;
    activity.wait_for(|now| now.sessions == 0).await.ok();
    sleep(LAST_WORDS).await;
}
