//! Prometheus metrics on a loopback port. Each module counts its own events.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, header};
use hyper_util::rt::TokioIo;
use metrics::gauge;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::net::TcpListener;
use tokio::time::{interval, sleep, timeout};

use crate::service::Service;

/// In seconds: from a quick commit to a long wait in the queue.
const BUCKETS: &[f64] =
    &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 15.0, 60.0, 300.0];

/// Timings pile up until they are put into their buckets, scraped or not.
const UPKEEP: Duration = Duration::from_secs(5);
const SCRAPE_TIME: Duration = Duration::from_secs(2);

pub async fn start(address: SocketAddr, service: Arc<Service>) -> Result<()> {
    let listener = TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot serve metrics on {address}"))?;
    let recorded = PrometheusBuilder::new().set_buckets(BUCKETS)?.install_recorder()?;
    tracing::info!(address = %listener.local_addr()?, "serving metrics");
    gauge!("balda_sessions").set(0);
    gauge!("balda_connections").set(0);
    gauge!("balda_scheduler_lag_seconds").set(0);
    gauge!("balda_overload_stage").set(0);
    gauge!("balda_database_failing").increment(0);
    metrics::counter!("balda_failed_writes_total").increment(0);
    metrics::counter!("balda_failed_handshakes_total").increment(0);
    tokio::spawn(async move {
        let mut upkeep = interval(UPKEEP);
        loop {
            tokio::select! {
                _ = upkeep.tick() => recorded.run_upkeep(),
                accepted = listener.accept() => match accepted {
                    // One scrape at a time is all that a scraper needs.
                    Ok((socket, _)) => {
                        let answer = service_fn(|_| scrape(&recorded, &service));
                        let exchange = http1::Builder::new()
                            .keep_alive(false)
                            .serve_connection(TokioIo::new(socket), answer);
                        timeout(SCRAPE_TIME, exchange).await.ok();
                    }
                    Err(_) => sleep(SCRAPE_TIME).await,
                },
            }
        }
    });
    Ok(())
}

async fn scrape(
    recorded: &PrometheusHandle,
    service: &Service,
) -> Result<Response<String>, Infallible> {
    if let Ok(census) = service.census().await {
        gauge!("balda_online_players").set(census.players as f64);
        gauge!("balda_queue_length").set(census.waiting as f64);
        gauge!("balda_games").set(census.games as f64);
    }
    let backup_age = service.backup_age().map_or(f64::INFINITY, |age| age.as_secs() as f64);
    gauge!("balda_backup_age_seconds").set(backup_age);
    gauge!("balda_tasks").set(tokio::runtime::Handle::current().metrics().num_alive_tasks() as f64);
    let mut response = Response::new(recorded.render());
    response.headers_mut().insert(
        header::CONTENT_TYPE,
        header::HeaderValue::from_static("text/plain; version=0.0.4"),
    );
    Ok(response)
}
