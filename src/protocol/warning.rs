//! The warning before a blunder in a practice game.

use std::time::{Duration, Instant};

use super::TableView;
use crate::engine::{Assessment, Grade, Reason};
use crate::rules::Play;

/// The player is interrupted only if a familiar word gains a sum that rounds to 4 points or more.
const CLEAR_LOSS: f32 = 3.5;

/// With less than this on the clock there is no time to read a warning and find another move.
const TIME_TO_RECONSIDER: Duration = Duration::from_secs(20);

/// Why a move was held back. It names no word but the player's own, so it gives none away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    pub ply: usize,
    pub play: Play,
    pub reason: Reason,
    /// The points of the reply that punishes the move, or 0 if none does.
    pub threat: u32,
}

impl Warning {
    /// There is none unless the move is bad, and a familiar word would have done clearly better.
    pub fn of(ply: usize, assessment: Assessment) -> Option<Self> {
        let Assessment { played, advice, punishment, familiar_loss, grade, reason, .. } =
            assessment;
        if grade < Grade::Mistake || familiar_loss < CLEAR_LOSS || !advice?.is_familiar {
            return None;
        }
        let threat = punishment.as_ref().map_or(0, Play::points);
        Some(Self { ply, play: played?.play, reason: reason?, threat })
    }
}

impl TableView {
    /// Whether a move that is made now may be held back for a warning.
    pub fn may_warn(&self, now: Instant) -> bool {
        self.record.is_practice()
            && self.deadline.is_none_or(|deadline| now + TIME_TO_RECONSIDER <= deadline)
    }
}
