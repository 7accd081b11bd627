//! Time controls. Nothing here reads a real clock: time comes in with each event.

use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How long a game with no clock waits for a move before it is dropped.
const IDLE_DAYS: u32 = 30;

/// The reserve of a new correspondence game, which covers a long weekend.
const RESERVE_DAYS: u32 = 3;

/// How much time the players have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clock {
    /// Running out passes the turn; the third time in a row it loses the game.
    PerTurn { seconds: u32 },
    /// A bank for the whole game, topped up after each turn.
    Bank { seconds: u32, increment: u32 },
    /// A turn that takes more than `days` draws on its player's reserve, which is never topped up.
    Correspondence { days: u32, reserve_days: u32 },
    /// There is no clock, as against bots or at a friendly table.
    None,
}

impl Clock {
    /// A correspondence clock with the usual reserve.
    pub const fn correspondence(days: u32) -> Self {
        Self::Correspondence { days, reserve_days: RESERVE_DAYS }
    }

    /// This clock for a new game. One that was stored with no reserve gets the usual one.
    pub fn renewed(self) -> Self {
        match self {
            Self::Correspondence { days, .. } => Self::correspondence(days),
            other => other,
        }
    }

    /// The reserve that each player begins with.
    pub fn reserve(self) -> Duration {
        match self {
            Self::Correspondence { reserve_days, .. } => DAY * reserve_days,
            _ => Duration::ZERO,
        }
    }

    /// Whether players are expected to stay at the board.
    pub fn is_live(self) -> bool {
        matches!(self, Self::PerTurn { .. } | Self::Bank { .. })
    }

    /// Whether a game can be lost on time while its player is away for days, as a guest who cannot
    /// come back would be.
    pub fn needs_an_account(self) -> bool {
        matches!(self, Self::Correspondence { .. })
    }

    /// Whether a turn on this clock lasts between a second and a year.
    pub fn is_possible(self) -> bool {
        let increment_fits = !matches!(self, Self::Bank { increment, .. } if secs(increment) > DAY);
        let year = DAY * 366;
        (secs(1)..=year).contains(&self.initial()) && increment_fits && self.reserve() <= year
    }

    /// The time a player has for the first turn, without the reserve.
    pub(super) fn initial(self) -> Duration {
        match self {
            Self::PerTurn { seconds } | Self::Bank { seconds, .. } => secs(seconds),
            Self::Correspondence { days, .. } => DAY * days,
            Self::None => DAY * IDLE_DAYS,
        }
    }

    /// The time for the next turn of a player who ended this one with `left`, without the
    /// reserve.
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
