//! Accepting connections, and the limits on how slow and how many they may be.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, StatusCode, header};
use axum::response::IntoResponse;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::{Web, routes};
use crate::service::{Crowding, Pass};

const MAX_HEAD_BYTES: usize = 16 * 1024;
/// After this a connection takes no new request, so that `write_time` can bound a stalled reader.
const REUSE_TIME: Duration = Duration::from_secs(60);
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

async fn serve(socket: TcpStream, peer: Peer, router: Router, web: Arc<Web>) {
    socket.set_nodelay(true).ok();
    let limits = web.service.limits.now();
    let router = TowerToHyperService::new(router);
    let answer = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request_time.get())
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(socket), answer)
        .with_upgrades();
    let mut connection = pin!(connection);

    let in_use = web.service.stopping.run_until_cancelled(timeout(REUSE_TIME, connection.as_mut()));
    let has_ended = matches!(in_use.await, Some(Ok(_)));
    if !has_ended {
        connection.as_mut().graceful_shutdown();
        timeout(limits.request_time.get() + limits.write_time.get(), connection).await.ok();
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
