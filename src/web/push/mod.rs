//! Web Push, which calls a browser that is closed, and the manifest that installs the site.
//!
//! A notice goes through these in turn:
//!
//! - `sender` decides when a player is told, and when to try again.
//! - `message` makes one notification of a burst of notices.
//! - `request` encrypts that for one browser (RFC 8291), and signs it (RFC 8292).
//! - `client` posts it to the browser's push service (RFC 8030).
//! - `worker.js` shows it in the browser.
//!
//! `offer` is what pages show, and `handlers` what they call. Which addresses may be written to is
//! decided in `protocol::push`.

mod client;
pub mod handlers;
pub mod manifest;
mod message;
pub mod offer;
mod request;
mod sender;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::service::Service;

/// Pushes each new notice until the server stops. Nothing else ever waits for this.
pub fn start(service: &Arc<Service>) {
    sender::start(Arc::clone(service), client::Https::default());
}
