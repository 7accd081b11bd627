//! When a silent session is closed. Time spent waiting for others does not count.

use std::time::Duration;

use tokio::time::Instant;

/// Tells when a session has gone too long without input.
pub struct Idleness {
    allowed: Duration,
    since: Instant,
    was_waiting: bool,
}

impl Idleness {
    pub fn new(allowed: Duration) -> Self {
        Self { allowed, since: Instant::now(), was_waiting: false }
    }

    pub fn note_input(&mut self) {
        self.since = Instant::now();
    }

    /// When the idleness should next be checked.
    pub fn deadline(&self) -> Instant {
        self.since + self.allowed
    }

    /// The silence is counted afresh from the end of a wait, so that a match does not find its
    /// player a moment from being dropped.
    pub fn is_too_long(&mut self, waiting: bool) -> bool {
        if waiting || self.was_waiting {
            self.since = Instant::now();
        }
        self.was_waiting = waiting;
        self.deadline() <= Instant::now()
    }
}
