//! The real time that runs on the clock of the seat to move.

use std::time::Duration;

use tokio::time::Instant;

/// Measures the time that has run since a game's last event.
pub struct Timer {
    /// Time that ran before a restart.
    carried: Duration,
    /// When the clock started. This lies in the future while it waits for players to return.
    since: Instant,
}

impl Timer {
    pub fn running(carried: Duration) -> Self {
        Self { carried, since: Instant::now() }
    }

    pub fn waiting(grace: Duration) -> Self {
        Self { carried: Duration::ZERO, since: Instant::now() + grace }
    }

    /// When the wait for returning players ends, if it still lasts.
    pub fn waits_until(&self) -> Option<Instant> {
        (self.since > Instant::now()).then_some(self.since)
    }

    pub fn stop_waiting(&mut self) {
        self.since = self.since.min(Instant::now());
    }

    /// Whole milliseconds, as they are stored, so that a replay gives the same clocks.
    pub fn spent(&self, at: Instant) -> Duration {
        Duration::from_millis((self.carried + (at - self.since)).as_millis() as u64)
    }

    pub fn deadline(&self, time_left: Duration) -> Instant {
        self.since + time_left.saturating_sub(self.carried)
    }

    /// Starts afresh after an event.
    pub fn restart(&mut self) {
        *self = Self { carried: Duration::ZERO, since: self.since.max(Instant::now()) };
    }
}
