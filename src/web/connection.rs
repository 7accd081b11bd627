//! Accepting connections, and the limits on how slow and how many they may be.

use std::convert::Infallible;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, StatusCode, header};
use axum::response::IntoResponse;
use axum::serve::Listener;
use futures_util::FutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::socket::{Progress, Socket, Wait};
use super::{Web, routes};
use crate::limits::count_refusal;
use crate::service::{Crowding, Pass};

const MAX_HEAD_BYTES: usize = 16 * 1024;
/// How long a browser's connection is kept between requests. If it closes just as the browser uses
/// it, the browser sends the request again.
const BROWSER_IDLE_TIME: Duration = Duration::from_secs(10);
/// A proxy answers 502 in that case, so it must be the one to close first. Caddy does so after two
/// minutes (`keepalive` of its `http` transport).
const PROXY_IDLE_TIME: Duration = Duration::from_secs(5 * 60);
/// How many refused connections may stay open, and how long, so that their browsers can read why.
const LINGERING: usize = 16;
const LINGER: Duration = Duration::from_secs(1);

/// The other end of the connection that a request came by.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// A live connection takes this over.
    pub pass: Arc<Pass>,
}

/// Returns when the server stops.
pub async fn accept_all(mut listener: TcpListener, web: &Arc<Web>) {
    let router = routes::router(Arc::clone(web));
    let lingering = Arc::new(Semaphore::new(LINGERING));
    let stopping = &web.service.stopping;
    while let Some((socket, peer)) =
        stopping.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        let address = peer.ip().to_canonical();
        match web.service.gate.admit(web.networks.now().origin_of_peer(address)) {
            Ok(pass) => {
                let peer = Peer { address, pass: Arc::new(pass) };
                web.connections.spawn(serve(socket, peer, router.clone(), Arc::clone(web)));
            }
            Err(crowding) => turn_away(socket, crowding, &lingering),
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router, web: Arc<Web>) {
    stream.set_nodelay(true).ok();
    let progress = Progress::new();
    let router = TowerToHyperService::new(router);
    let answer = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        progress.note_request();
        router.call(request).inspect(|_| progress.note_answer())
    });
    let connection = http1::Builder::new()
        .header_read_timeout(None)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(Socket { stream, progress: progress.clone() }), answer)
        .with_upgrades();
    let mut connection = pin!(connection);

    let patience = |wait| patience_for(wait, peer.address, &web);
    let in_use = run_with_patience(connection.as_mut(), &progress, patience);
    if web.service.stopping.run_until_cancelled(in_use).await.is_none() {
        connection.as_mut().graceful_shutdown();
        run_with_patience(connection, &progress, patience).await;
    }
}

/// How long the server waits for this peer.
fn patience_for(wait: Wait, peer: IpAddr, web: &Web) -> Duration {
    let limits = web.service.limits.now();
    let is_a_proxy = web.networks.now().is_proxy(peer);
    match wait {
        // A proxy also keeps the connections that it has opened and then not needed.
        Wait::FirstRequest if is_a_proxy && web.has_met_a_proxy() => PROXY_IDLE_TIME,
        Wait::FirstRequest | Wait::RestOfHead => limits.request_time.get(),
        Wait::NextRequest if is_a_proxy => PROXY_IDLE_TIME,
        Wait::NextRequest => BROWSER_IDLE_TIME,
        Wait::Reading => limits.write_time.get(),
    }
}

/// Runs a connection until it ends, becomes a live one, or has kept the server waiting too long.
async fn run_with_patience(
    mut connection: Pin<&mut impl Future>,
    progress: &Progress,
    patience: impl Fn(Wait) -> Duration,
) {
    let mut alarm = pin!(sleep(Duration::ZERO));
    // The progress changes only while the connection is polled, so it is read right after that.
    let ending = poll_fn(|context| {
        if connection.as_mut().poll(context).is_ready() {
            return Poll::Ready(None);
        }
        let Some((wait, since)) = progress.wait() else { return Poll::Pending };
        alarm.as_mut().reset(since + patience(wait));
        alarm.as_mut().poll(context).map(|()| Some(wait))
    });
    match ending.await {
        Some(Wait::RestOfHead) => count_refusal("request_time"),
        Some(Wait::Reading) => count_refusal("write_time"),
        Some(Wait::FirstRequest | Wait::NextRequest) | None => {}
    }
}

fn turn_away(socket: TcpStream, crowding: Crowding, lingering: &Arc<Semaphore>) {
    let Ok(permit) = Arc::clone(lingering).try_acquire_owned() else { return };
    let status = match crowding {
        Crowding::Address => StatusCode::TOO_MANY_REQUESTS,
        Crowding::Server => StatusCode::SERVICE_UNAVAILABLE,
    };
    let answer = service_fn(move |_| async move {
        Ok::<_, Infallible>(
            (status, [(header::RETRY_AFTER, "60")], crowding.to_string()).into_response(),
        )
    });
    let exchange = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), answer);
    tokio::spawn(async move {
        timeout(LINGER, exchange).await.ok();
        drop(permit);
    });
}
