//! Time controls. Nothing here reads a real clock: time comes in with each event.

use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How long a game with no clock waits for a move before it is dropped.
const IDLE_DAYS: u32 = 30;

/// How much time the players have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clock {
    /// Running out passes the turn; the third time in a row it loses the game.
    PerTurn {
        seconds: u32,
    },
    /// A bank for the whole game, topped up after each turn.
    Bank {
        seconds: u32,
        increment: u32,
    },
    Correspondence {
        days: u32,
    },
    /// There is no clock, which is allowed only against bots.
    None,
}

impl Clock {
    /// Whether players are expected to stay at the board.
    pub fn is_live(self) -> bool {
        matches!(self, Self::PerTurn { .. } | Self::Bank { .. })
    }

    /// Whether a turn on this clock lasts between a second and a year.
    pub fn is_possible(self) -> bool {
        let increment_fits = !matches!(self, Self::Bank { increment, .. } if secs(increment) > DAY);
        (secs(1)..=DAY * 366).contains(&self.initial()) && increment_fits
    }

    /// The time a player has for the first turn.
    pub(super) fn initial(self) -> Duration {
        match self {
            Self::PerTurn { seconds } | Self::Bank { seconds, .. } => secs(seconds),
            Self::Correspondence { days } => DAY * days,
            Self::None => DAY * IDLE_DAYS,
        }
    }

    /// The time for the next turn of a player who ended this one with `left`.
    pub(super) fn after_turn(self, left: Duration) -> Duration {
        match self {
            Self::Bank { increment, .. } => left + secs(increment),
            _ => self.initial(),
        }
    }
}

fn secs(seconds: u32) -> Duration {
    Duration::from_secs(seconds.into())
}
