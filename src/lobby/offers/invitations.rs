//! Who has lately invited whom, so that nobody is pestered with challenges or rematches.

use std::collections::HashMap;

use tokio::time::Instant;

use crate::lobby::Timings;
use crate::protocol::PlayerId;
use crate::support::reloadable::Reloadable;

/// Invitations that may go unanswered before they count as declined.
const MOST_UNANSWERED: u32 = 3;

struct Asked {
    times: u32,
    forgotten_at: Instant,
}

/// Counts the invitations that each player has sent to each other one without an answer.
pub struct Invitations {
    /// The key is the player who invited, and then the one who was invited.
    asked: HashMap<(PlayerId, PlayerId), Asked>,
    timings: Reloadable<Timings>,
}

impl Invitations {
    pub fn new(timings: Reloadable<Timings>) -> Self {
        Self { asked: HashMap::new(), timings }
    }

    pub fn allow(&self, host: PlayerId, guest: PlayerId) -> bool {
        self.asked.get(&(host, guest)).is_none_or(|asked| asked.times < MOST_UNANSWERED)
    }

    pub fn note_sent(&mut self, host: PlayerId, guest: PlayerId) {
        let times = self.asked.get(&(host, guest)).map_or(0, |asked| asked.times) + 1;
        self.remember(host, guest, times);
        // Whoever invites someone has changed their mind about an earlier refusal.
        self.asked.remove(&(guest, host));
    }

    pub fn note_declined(&mut self, host: PlayerId, guest: PlayerId) {
        self.remember(host, guest, MOST_UNANSWERED);
    }

    pub fn note_accepted(&mut self, host: PlayerId, guest: PlayerId) {
        self.asked.remove(&(host, guest));
    }

    pub fn forget_old_ones(&mut self) {
        let now = Instant::now();
        self.asked.retain(|_, asked| asked.forgotten_at > now);
    }

    fn remember(&mut self, host: PlayerId, guest: PlayerId, times: u32) {
        let forgotten_at = Instant::now() + self.timings.now().refusal.get();
        self.asked.insert((host, guest), Asked { times, forgotten_at });
    }
}
