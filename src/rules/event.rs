//! The entries of a game's log.

use std::time::Duration;

use super::{Exit, Play, Seat};

/// Something that has happened in a game. Replaying the events gives the game again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Move {
        seat: Seat,
        play: Play,
    },
    /// Gives up the turn, or the second letter of a double turn.
    Pass {
        seat: Seat,
    },
    /// The clock of the seat to move ran out.
    Timeout {
        seat: Seat,
    },
    /// The clock ran out in the opening on a player who was at the board. It passes the turn on
    /// any clock, where a timeout would lose the game.
    Spare {
        seat: Seat,
    },
    Resign {
        seat: Seat,
    },
    /// The seat's player was gone, and another claimed the game.
    Abandon {
        seat: Seat,
    },
    /// The seat's player left, and loses even though not everyone has had a turn.
    Forfeit {
        seat: Seat,
        exit: Exit,
    },
    /// The seat's player took a hint, so the game earns nothing.
    Hint {
        seat: Seat,
    },
    /// The others allow the seat's next word, which the dictionary lacks, so the game earns
    /// nothing.
    Allow {
        seat: Seat,
    },
    /// All that came before was taken over from another game, or from the analysis of one. The
    /// game proper begins here, and earns nothing.
    TakeOver,
    /// The others let the seat take its last move back, with all the moves since.
    TakeBack {
        seat: Seat,
    },
    DrawAgreed,
    /// No legal move exists. It is logged so that a replay needs no dictionary.
    NoMoves,
    /// The operator stopped the game, or everyone left it.
    Abort,
}

impl Event {
    /// A seat's move, or its pass if there is no play.
    pub fn turn(seat: Seat, play: Option<Play>) -> Self {
        play.map_or(Self::Pass { seat }, |play| Self::Move { seat, play })
    }
}

/// An event, with the time that ran on the clock of the seat to move since the event before.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Timed {
    pub event: Event,
    pub spent: Duration,
}
