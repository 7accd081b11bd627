//! Who meets whom in a tournament, and who stands where.
//!
//! Entrants are known by their numbers, and all that has happened is a list of [`Pairing`]s.

mod all_play_all;
mod arena;
mod history;
mod matching;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;

pub use all_play_all::{all_play_all, rounds_for_all};
pub use arena::{Waiter, arena};
pub use standings::{Score, standings};
pub use swiss::swiss;

/// An entrant's place in the list of entrants, counted from 0. A lower one is seeded higher.
pub type Number = usize;

pub const WIN: u32 = 2;
pub const DRAW: u32 = 1;

/// How a pairing was decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    FirstWon,
    SecondWon,
    Drawn,
    /// Neither scores: neither came, the game was aborted, or it was too short to count in an
    /// arena.
    Void,
}

impl Outcome {
    /// The points of the player who moved first, and then of the other.
    pub fn points(self) -> [u32; 2] {
        match self {
            Self::FirstWon => [WIN, 0],
            Self::SecondWon => [0, WIN],
            Self::Drawn => [DRAW, DRAW],
            Self::Void => [0, 0],
        }
    }

    /// The outcome of a game that is not played, by which of the two came to it.
    pub fn by_forfeit(came: [bool; 2]) -> Self {
        match came {
            [true, false] => Self::FirstWon,
            [false, true] => Self::SecondWon,
            _ => Self::Void,
        }
    }
}

/// Two entrants who are to play, or one who has a bye, and how that ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pairing {
    /// Counted from 1.
    pub round: u32,
    /// The entrant who moves first.
    pub first: Number,
    /// This is `None` for a bye.
    pub second: Option<Number>,
    pub outcome: Option<Outcome>,
    /// Decided with no play: a bye, or a forfeit before the game or before a first move in it.
    pub unplayed: bool,
}

impl Pairing {
    pub fn new(round: u32, [first, second]: [Number; 2]) -> Self {
        Self { round, first, second: Some(second), outcome: None, unplayed: false }
    }

    /// A bye is worth a win.
    pub fn bye(round: u32, first: Number) -> Self {
        Self { round, first, second: None, outcome: Some(Outcome::FirstWon), unplayed: true }
    }

    /// Both players in the order of play, unless it is a bye.
    pub fn pair(&self) -> Option<[Number; 2]> {
        Some([self.first, self.second?])
    }

    pub fn has(&self, entrant: Number) -> bool {
        self.first == entrant || self.second == Some(entrant)
    }

    pub fn opponent_of(&self, entrant: Number) -> Option<Number> {
        if self.first == entrant { self.second } else { self.has(entrant).then_some(self.first) }
    }

    /// The points that this pairing has brought one of its players, once it is decided.
    pub fn points_of(&self, entrant: Number) -> Option<u32> {
        let [first, second] = self.outcome?.points();
        Some(if self.first == entrant { first } else { second })
    }
}
