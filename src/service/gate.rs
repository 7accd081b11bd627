//! Counts the open connections of every front end, and refuses one before it costs anything.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;

use crate::limits::{Limits, Origin, Throttle, count_refusal, throttle};
use crate::support::reloadable::Reloadable;

/// Who has too many connections. It is told in English, since the visitor's language is not known
/// yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Crowding {
    #[error("Too many connections from your address. Close some, or try again in a minute.")]
    Address,
    #[error("The server is full. Try again in a minute.")]
    Server,
}

/// Counts the connections of all front ends, and refuses one that is over a limit.
pub struct Gate {
    limits: Reloadable<Limits>,
    open: Mutex<Open>,
    handshakes: Throttle<()>,
    handshakes_by_address: Throttle<IpNet>,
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
    pub(super) fn new(limits: &Reloadable<Limits>) -> Arc<Self> {
        Arc::new(Self {
            limits: limits.clone(),
            open: Mutex::default(),
            handshakes: throttle!(limits.handshakes),
            handshakes_by_address: throttle!(limits.handshakes_per_address),
        })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn open_connections(&self) -> usize {
        self.open().total
    }

    /// Whether only the last twentieth of the places is left. Those are for people who return to a
    /// game, so nobody may use one just to wait.
    pub fn is_nearly_full(&self) -> bool {
        let places = self.limits.now().connections.get();
        self.open_connections() > places - places / 20
    }

    /// An address's own limits come first, so that one flooder cannot use up everyone's.
    pub fn admit(self: &Arc<Self>, origin: Origin) -> Result<Pass, Crowding> {
        let mut open = self.open();
        let network = origin.limited_as();
        let from_there = network.and_then(|network| open.by_address.get(&network).copied());
        if from_there.unwrap_or(0) >= self.limits.now().connections_per_address.get() {
            count_refusal("connections_per_address");
            return Err(Crowding::Address);
        } else if !self.handshakes_by_address.admits_from(origin) {
            return Err(Crowding::Address);
        } else if open.total >= self.limits.now().connections.get() {
            count_refusal("connections");
            return Err(Crowding::Server);
        } else if !self.handshakes.admits(&()) {
            return Err(Crowding::Server);
        }
        open.total += 1;
        metrics::gauge!("balda_connections").increment(1);
        if let Some(network) = network {
            *open.by_address.entry(network).or_default() += 1;
        }
        Ok(Pass { gate: Arc::clone(self), network })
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
