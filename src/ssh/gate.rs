//! The limits that apply before a handshake is paid for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ipnet::IpNet;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use crate::dictionary::Lang;
use crate::limits::{Limits, Origin, Rate, Throttle, count_refusal, throttle};
use crate::live::Live;
use crate::protocol::SanctionNotice;
use crate::text::describe;

/// How many refused connections may stay open, and how long, so that their clients can read why.
const LINGERING: usize = 16;
const LINGER: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Limit {
    Ban(Box<SanctionNotice>),
    Address,
    Server,
}

pub struct Gate {
    limits: Live<Limits>,
    open: Mutex<Open>,
    handshakes: Throttle<()>,
    handshakes_by_address: Throttle<IpNet>,
    /// Handshakes that banned addresses get, only so that they can be told why.
    ban_notices: Throttle<IpNet>,
    lingering: Arc<Semaphore>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpNet, usize>,
}

/// Counts as an open connection until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    network: Option<IpNet>,
}

impl Gate {
    pub fn new(limits: &Live<Limits>) -> Arc<Self> {
        Arc::new(Self {
            limits: limits.clone(),
            open: Mutex::default(),
            handshakes: throttle!(limits.handshakes),
            handshakes_by_address: throttle!(limits.handshakes_per_address),
            ban_notices: Throttle::new("ban_notices", limits, |_| Rate::new(3, 3600)),
            lingering: Arc::new(Semaphore::new(LINGERING)),
        })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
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

    /// An address's own limits come first, so that one flooder cannot use up everyone's.
    pub fn admit(self: &Arc<Self>, origin: Origin) -> Result<Pass, Limit> {
        let (mut open, network) = (self.open(), origin.limited_as());
        let from_there = network.and_then(|network| open.by_address.get(&network).copied());
        if from_there.unwrap_or(0) >= self.limits.now().connections_per_address.get() {
            count_refusal("connections_per_address");
            return Err(Limit::Address);
        } else if !self.handshakes_by_address.admits_from(origin) {
            return Err(Limit::Address);
        } else if open.total >= self.limits.now().connections.get() {
            count_refusal("connections");
            return Err(Limit::Server);
        } else if !self.handshakes.admits(&()) {
            return Err(Limit::Server);
        }
        open.total += 1;
        metrics::gauge!("balda_connections").increment(1);
        if let Some(network) = network {
            *open.by_address.entry(network).or_default() += 1;
        }
        Ok(Pass { gate: Arc::clone(self), network })
    }

    /// Closes a connection with a reason that `ssh` prints, before any key exchange.
    pub fn turn_away(&self, mut socket: TcpStream, limit: Limit) {
        tracing::debug!(?limit, "a connection is refused");
        let Ok(lingering) = Arc::clone(&self.lingering).try_acquire_owned() else { return };
        let goodbye = disconnect(&match limit {
            Limit::Ban(notice) => network_ban(*notice),
            Limit::Server => "The server is full. Try again in a minute.".into(),
            Limit::Address => {
                "Too many connections from your address. Close some, or try again in a minute."
                    .into()
            }
        });
        tokio::spawn(tokio::time::timeout(LINGER, async move {
            let _lingering = lingering;
            socket.write_all(&goodbye).await?;
            // Closing with the client's greeting unread would reset the connection and lose the reason.
            tokio::io::copy(&mut socket, &mut tokio::io::sink()).await
        }));
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.gate.open();
        open.total -= 1;
        metrics::gauge!("balda_connections").decrement(1);
        if let Some(Entry::Occupied(mut count)) =
            self.network.map(|network| open.by_address.entry(network))
        {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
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
        super::opening::VERSION_LINE.as_bytes(),
        &length(1 + payload.len() + padding),
        &[padding as u8],
        &payload,
        &vec![0; padding],
    ]
    .concat()
}
