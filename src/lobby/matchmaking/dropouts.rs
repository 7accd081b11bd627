//! The players whose last connection ended while they were in the queue, until they are told so.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tokio::time::Instant;

use crate::protocol::PlayerId;

/// Someone who returns later than this no longer expects to be in the queue.
const WORTH_TELLING_FOR: Duration = Duration::from_secs(3600);
/// Past this many, the oldest is forgotten early.
const MAX_REMEMBERED: usize = 20_000;

/// When each such player dropped out. This is kept in memory only.
#[derive(Default)]
pub struct Dropouts {
    times: HashMap<PlayerId, Instant>,
    oldest_first: VecDeque<(PlayerId, Instant)>,
}

impl Dropouts {
    pub fn note(&mut self, player: PlayerId) {
        let now = Instant::now();
        self.times.insert(player, now);
        self.oldest_first.push_back((player, now));
        while let Some(&(oldest, time)) = self.oldest_first.front()
            && (time.elapsed() >= WORTH_TELLING_FOR || self.oldest_first.len() > MAX_REMEMBERED)
        {
            self.oldest_first.pop_front();
            // The player may have dropped out again since.
            if self.times.get(&oldest) == Some(&time) {
                self.times.remove(&oldest);
            }
        }
    }

    /// Returns whether the player has yet to be told.
    pub fn take(&mut self, player: PlayerId) -> bool {
        self.times.remove(&player).is_some_and(|time| time.elapsed() < WORTH_TELLING_FOR)
    }
}
