//! The daily puzzle as one player sees it.

use std::sync::Arc;

use jiff::Timestamp;

use super::Day;
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};

const DAY_SECONDS: i64 = 86_400;

impl Day {
    pub fn of(time: Timestamp) -> Self {
        Self(time.as_second().div_euclid(DAY_SECONDS))
    }

    pub fn start(self) -> Timestamp {
        Timestamp::from_second(self.0.saturating_mul(DAY_SECONDS)).unwrap_or(Timestamp::MAX)
    }
}

/// A player's one scored word of a day.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Try {
    pub play: Play,
    /// Days in a row with a try, this one included.
    pub streak: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Daily {
    pub day: Day,
    pub game: Game,
    pub best_points: u32,
    /// Kept back until the player has had their try.
    pub best: Option<Play>,
    pub tried: Option<Try>,
    pub dictionary: Arc<Dictionary>,
}
