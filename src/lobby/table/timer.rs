//! The real time that runs on the clock of the seat to move.

use std::time::Duration;

use tokio::time::Instant;

/// Measures the time that has run since a game's last event.
pub struct Timer {
    /// Time that ran before a restart, or before the clock was stopped.
    carried: Duration,
    /// When the clock started. This lies in the future while it is stopped, or waits for
    /// players to return.
    since: Instant,
    /// It was stopped for the players to decide on a request.
    is_stopped: bool,
}

impl Timer {
    pub fn running(carried: Duration) -> Self {
        Self { carried, since: Instant::now(), is_stopped: false }
    }

    pub fn waiting(grace: Duration) -> Self {
        Self { carried: Duration::ZERO, since: Instant::now() + grace, is_stopped: false }
    }

    /// When the wait for returning players ends, if it still lasts.
    pub fn waits_until(&self) -> Option<Instant> {
        (!self.is_stopped && self.since > Instant::now()).then_some(self.since)
    }

    pub fn stop_waiting(&mut self) {
        if !self.is_stopped {
            self.since = self.since.min(Instant::now());
        }
    }

    /// Stops the clock as of `at`, until it is resumed or `longest` has passed. A clock that waits
    /// for players stands still already, and one that has been stopped is not stopped for longer.
    pub fn stop(&mut self, at: Instant, longest: Duration) {
        if !self.is_stopped && self.waits_until().is_none() {
            *self = Self { carried: self.spent(at), since: at + longest, is_stopped: true };
        }
    }

    pub fn resume(&mut self) {
        if std::mem::take(&mut self.is_stopped) {
            self.stop_waiting();
        }
    }

    /// When a stopped clock starts again by itself, if it still stands.
    pub fn stopped_until(&self) -> Option<Instant> {
        (self.is_stopped && self.since > Instant::now()).then_some(self.since)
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
        self.resume();
        self.carried = Duration::ZERO;
        self.since = self.since.max(Instant::now());
    }
}
