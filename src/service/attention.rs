//! Whether anyone is looking at a player's screens. Only a player who is not needs to be called.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::Service;
use crate::protocol::PlayerId;

/// A terminal that does not report its focus counts as looked at for this long after a key.
const AFTER_A_KEY: Duration = Duration::from_secs(120);

/// What a front end has learnt about whether its screen is looked at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// A key was pressed in a terminal.
    Key,
    /// A terminal has the focus, until it says otherwise.
    Focused,
    /// A page is in view. This lapses unless it is said again in time, since a phone that loses its
    /// network says nothing.
    ShownFor(Duration),
    /// A terminal has lost the focus, or a page is hidden or closed.
    Away,
}

/// Until when one screen counts as looked at. A screen that never says, such as a form or a
/// program, never counts.
pub(super) struct Gaze {
    opened: Instant,
    /// In milliseconds after `opened`, so that a key takes no lock.
    until: AtomicU64,
}

impl Gaze {
    pub fn new() -> Arc<Self> {
        Arc::new(Self { opened: Instant::now(), until: AtomicU64::new(0) })
    }

    pub fn note(&self, attention: Attention) {
        let until = match attention {
            Attention::Key => self.until.load(Ordering::Relaxed).max(self.time_in(AFTER_A_KEY)),
            Attention::Focused => u64::MAX,
            Attention::ShownFor(time) => self.time_in(time),
            Attention::Away => 0,
        };
        self.until.store(until, Ordering::Relaxed);
    }

    pub fn lasts(&self) -> bool {
        self.time_in(Duration::ZERO) < self.until.load(Ordering::Relaxed)
    }

    fn time_in(&self, time: Duration) -> u64 {
        u64::try_from(self.opened.elapsed().saturating_add(time).as_millis()).unwrap_or(u64::MAX)
    }
}

/// The gaze of every session that has a player.
#[derive(Clone, Default)]
pub(super) struct Gazes(Arc<Mutex<HashMap<PlayerId, Vec<Arc<Gaze>>>>>);

impl Gazes {
    fn all(&self) -> MutexGuard<'_, HashMap<PlayerId, Vec<Arc<Gaze>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn count_for(&self, player: PlayerId, gaze: &Arc<Gaze>) -> CountedGaze {
        self.all().entry(player).or_default().push(Arc::clone(gaze));
        CountedGaze { gazes: self.clone(), player, gaze: Arc::clone(gaze) }
    }
}

/// A gaze counts for its player until this is dropped.
pub(super) struct CountedGaze {
    gazes: Gazes,
    player: PlayerId,
    gaze: Arc<Gaze>,
}

impl Drop for CountedGaze {
    fn drop(&mut self) {
        let mut all = self.gazes.all();
        let Some(own) = all.get_mut(&self.player) else { return };
        if let Some(place) = own.iter().position(|gaze| Arc::ptr_eq(gaze, &self.gaze)) {
            own.swap_remove(place);
        }
        if own.is_empty() {
            all.remove(&self.player);
        }
    }
}

impl Service {
    /// Whether any of the player's screens is looked at now.
    pub fn is_looking(&self, player: PlayerId) -> bool {
        self.gazes.all().get(&player).is_some_and(|own| own.iter().any(|gaze| gaze.lasts()))
    }
}
