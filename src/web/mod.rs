//! The web front end: pages that read with no script, forms, JSON, and a live connection for each
//! open tab. All rules are the service's.

mod api;
mod assets;
mod connection;
mod cookie;
pub mod forms;
mod guard;
pub mod live;
pub mod opened;
pub mod pages;
mod parts;
mod places;
mod problem;
mod push;
mod reader;
mod refused;
pub mod routes;
mod script;
mod socket;
pub mod source;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod unseen_codes;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use ipnet::IpNet;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

use crate::limits::{Throttle, throttle};
use crate::protocol::push_key_text;
use crate::service::{Service, Session};
use crate::support::reloadable::Reloadable;
pub use source::Networks;

/// How long a player stays in the lobby between one page and the next.
const BETWEEN_PAGES: Duration = Duration::from_secs(10);

/// What all requests share.
struct Web {
    service: Arc<Service>,
    /// The fingerprint that the home page shows.
    host_key: String,
    /// The public key under which browsers subscribe.
    push_key: String,
    networks: Reloadable<Networks>,
    requests: Throttle<IpNet>,
    unseen_codes: unseen_codes::UnseenCodes,
    connections: TaskTracker,
    /// Whether a proxy has passed on any request since the start.
    met_a_proxy: AtomicBool,
}

impl Web {
    fn new(service: Arc<Service>, host_key: String, networks: Reloadable<Networks>) -> Arc<Self> {
        let limits = service.limits.clone();
        Arc::new(Self {
            requests: throttle!(limits.requests_per_address),
            unseen_codes: unseen_codes::UnseenCodes::default(),
            connections: TaskTracker::new(),
            met_a_proxy: AtomicBool::new(false),
            push_key: push_key_text(&service.push_key.public_key()),
            service,
            host_key,
            networks,
        })
    }

    fn note_a_proxy(&self) {
        self.met_a_proxy.store(true, Ordering::Relaxed);
    }

    fn has_met_a_proxy(&self) -> bool {
        self.met_a_proxy.load(Ordering::Relaxed)
    }
}

/// Serves until the server stops, and then until every connection has closed.
pub async fn serve(
    listener: TcpListener,
    host_key: String,
    networks: Reloadable<Networks>,
    service: Arc<Service>,
) {
    push::start(&service);
    let web = Web::new(service, host_key, networks);
    connection::accept_all(listener, &web).await;
    web.connections.close();
    web.connections.wait().await;
}

/// Keeps a session until the browser's next page has opened its own. Without this, following a link
/// would take a player out of the queue, or away from a table that they have just joined.
fn keep_until_the_next_page(session: Session) {
    if session.me().is_some() {
        tokio::spawn(async move {
            tokio::time::sleep(BETWEEN_PAGES).await;
            drop(session);
        });
    }
}
