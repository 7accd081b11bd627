//! The rules of Balda: boards, moves, turns, clocks, results and ratings.
//!
//! Pure code, with no real time, storage or tasks. A [`Game`] is a [`Setup`] and a log of
//! [`Event`]s.

mod board;
mod cell;
mod clock;
mod draft;
mod event;
mod game;
mod generate;
mod kindness;
mod merit;
mod play;
mod players;
mod rating;
mod seat;
mod setup;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod tournament;
mod variant;

pub use board::{Board, Size};
pub use cell::{Cell, CellSet};
pub use clock::Clock;
pub use draft::Draft;
pub use event::{Event, Timed};
pub use game::{Ending, Game, Move};
#[cfg(feature = "internals")]
pub use generate::Walk;
pub use generate::{Candidate, Position, legal_moves};
pub use kindness::{Favour, Help, Kindness, MOST_HEAD_START};
pub use merit::{Contender, Meetings, Merit, Occasion, Shortfall, Source, merits};
pub use play::{Foul, MIN_WORD_LENGTH, Play, misfit, placements, reading};
pub use players::Players;
pub use rating::Rating;
pub use seat::{Exit, Seat};
pub use setup::{Format, Setup, SetupError, Start};
pub use variant::Variant;
