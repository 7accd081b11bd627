//! Posts a push over https. It follows no redirect, uses no proxy, and reads no answer's body.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::body::Body;
use axum::http::{Request, Response};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::{ClientConfig, RootCertStore};
use tokio::sync::OnceCell;

const MAX_HEAD_BYTES: usize = 16 * 1024;
/// How long a connection waits for the next push to its host, and how many may wait.
const IDLE_TIME: Duration = Duration::from_secs(30);
const MOST_IDLE: usize = 4;

/// The way to the push services. Tests with paused time have one that opens no socket.
pub trait Post: Send + Sync + 'static {
    /// Returns the head of the answer.
    fn post(&self, request: Request<Vec<u8>>) -> impl Future<Output = Result<Response<()>>> + Send;
}

type Pool = Client<HttpsConnector<HttpConnector>, Body>;

/// The system's root certificates are read at the first push, since many servers never send one.
#[derive(Default)]
pub struct Https(OnceCell<Pool>);

impl Post for Https {
    async fn post(&self, request: Request<Vec<u8>>) -> Result<Response<()>> {
        let pool =
            self.0.get_or_try_init(async || tokio::task::spawn_blocking(pool).await?).await?;
        Ok(pool.request(request.map(Body::from)).await?.map(drop))
    }
}

fn pool() -> Result<Pool> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    ensure!(!roots.is_empty(), "the system has no root certificates; install ca-certificates");
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but spares us aws-lc")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .context("cannot set up TLS")?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connector =
        HttpsConnectorBuilder::new().with_tls_config(tls).https_only().enable_http1().build();
    Ok(Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_idle_timeout(IDLE_TIME)
        .pool_max_idle_per_host(MOST_IDLE)
        .http1_max_buf_size(MAX_HEAD_BYTES)
        .build(connector))
}
