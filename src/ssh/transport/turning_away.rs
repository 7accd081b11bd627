//! Turning a connection away before a handshake is paid for.

use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use super::opening::VERSION_LINE;
use crate::dictionary::Lang;
use crate::limits::{Limits, Origin, Rate, Throttle};
use crate::protocol::SanctionNotice;
use crate::service::Crowding;
use crate::support::reloadable::Reloadable;
use crate::text::describe;

/// How many refused connections may stay open, and how long, so that their clients can read why.
const LINGERING: usize = 16;
const LINGER: Duration = Duration::from_secs(1);

/// Why a connection is turned away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Limit {
    Ban(Box<SanctionNotice>),
    Crowding(Crowding),
}

/// Tells refused clients why, while keeping what that costs within limits.
pub struct TurningAway {
    /// Handshakes that banned addresses get, only so that they can be told why.
    ban_notices: Throttle<IpNet>,
    lingering: Arc<Semaphore>,
}

impl TurningAway {
    pub fn new(limits: &Reloadable<Limits>) -> Self {
        Self {
            ban_notices: Throttle::new("ban_notices", limits, |_| Rate::new(3, 3600)),
            lingering: Arc::new(Semaphore::new(LINGERING)),
        }
    }

    /// Before the key exchange, OpenSSH prints all but ASCII as escapes. So a ban that is explained
    /// in other letters lets a few connections through, for the service to refuse in full.
    pub fn enforce_ban(
        &self,
        origin: Origin,
        ban: Option<Box<SanctionNotice>>,
    ) -> Result<(), Limit> {
        let Some(ban) = ban else { return Ok(()) };
        let is_ascii = ban.reason.iter().chain(&ban.contact).all(|text| text.is_ascii());
        if !is_ascii && self.ban_notices.admits(&origin.network(64)) {
            Ok(())
        } else {
            Err(Limit::Ban(ban))
        }
    }

    /// Closes a connection with a reason that `ssh` prints, before any key exchange.
    pub fn turn_away(&self, mut socket: TcpStream, limit: Limit) {
        tracing::debug!(?limit, "a connection is refused");
        let Ok(lingering) = Arc::clone(&self.lingering).try_acquire_owned() else { return };
        let goodbye = disconnect(&match limit {
            Limit::Ban(notice) => network_ban(*notice),
            Limit::Crowding(crowding) => crowding.to_string(),
        });
        tokio::spawn(tokio::time::timeout(LINGER, async move {
            let _lingering = lingering;
            socket.write_all(&goodbye).await?;
            // Closing with the client's greeting unread would reset the connection and lose the
            // reason.
            tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
        }));
    }
}

fn network_ban(mut notice: SanctionNotice) -> String {
    notice.reason.take_if(|reason| !reason.is_ascii());
    notice.contact.take_if(|contact| !contact.is_ascii());
    describe::network_ban(Lang::En, &notice)
}

/// A version line and an unencrypted SSH_MSG_DISCONNECT (RFC 4253, sections 6 and 11.1).
fn disconnect(reason: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    let no_language = length(0);
    let payload = [
        &[DISCONNECT][..],
        &TOO_MANY_CONNECTIONS.to_be_bytes(),
        &length(reason.len()),
        reason.as_bytes(),
        &no_language,
    ]
    .concat();
    // At least four bytes of padding, up to a multiple of eight with the five of the header.
    let padding = (payload.len() + 9).next_multiple_of(8) - payload.len() - 5;
    [
        VERSION_LINE.as_bytes(),
        &length(1 + payload.len() + padding),
        &[padding as u8],
        &payload,
        &vec![0; padding],
    ]
    .concat()
}
