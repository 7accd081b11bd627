//! The daily puzzle as one player sees it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::Day;
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};

const DAY_SECONDS: i64 = 86_400;

/// How long a player has for a try that scores, from when they first see the position.
pub const DAILY_TIME: Duration = Duration::from_secs(300);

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
    /// How long it took. Only a player's latest try keeps this.
    pub took: Option<Duration>,
}

impl Try {
    /// A late try keeps the streak, and scores nothing.
    pub fn is_late(&self) -> bool {
        self.took.is_some_and(|took| took > DAILY_TIME)
    }

    pub fn points(&self) -> u32 {
        if self.is_late() { 0 } else { self.play.points() }
    }
}

/// How far a player is with today's puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyState {
    Unseen,
    /// The player has seen the puzzle and has not answered. The deadline may have passed.
    Opened {
        deadline: Instant,
    },
    Tried {
        points: u32,
    },
}

/// Today's puzzle as a player is shown it. It never holds the answer, since others can still score
/// with that until the day is over.
#[derive(Debug, Clone, PartialEq)]
pub struct Daily {
    pub day: Day,
    pub game: Game,
    pub best_points: u32,
    /// When the player's try stops scoring, which may have passed. This is `None` once they have
    /// tried.
    pub deadline: Option<Instant>,
    pub tried: Option<Try>,
    pub dictionary: Arc<Dictionary>,
}

impl Daily {
    pub fn is_best(&self, play: &Play) -> bool {
        play.points() >= self.best_points
    }
}

/// The puzzle of a day that is over, with its answer.
pub struct SolvedDaily {
    pub day: Day,
    pub game: Game,
    pub best: Play,
    pub dictionary: Arc<Dictionary>,
}
