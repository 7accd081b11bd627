//! Web Push, which calls a browser that is closed, and the manifest that installs the site.
//!
//! A notice goes through these in turn:
//!
//! - `bursts` gathers a player's notices until they are not looking.
//! - `delivery` takes them to each of the player's browsers, and tries again if that fails.
//! - `message` makes one notification of a burst of notices.
//! - `request` encrypts that for one browser (RFC 8291), and signs it (RFC 8292).
//! - `client` posts it to the browser's push service (RFC 8030).
//! - `worker.js` shows it in the browser.
//!
//! `offer` is what pages show, and `handlers` what they call. Which addresses may be written to is
//! decided in `protocol::push`.

mod bursts;
mod client;
mod delivery;
pub mod handlers;
pub mod manifest;
mod message;
pub mod offer;
mod request;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::service::Service;

/// Pushes each new notice until the server stops. Nothing else ever waits for this.
pub fn start(service: &Arc<Service>) {
    bursts::start(Arc::clone(service), client::Https::default());
}
