//! A seat in a game, and the ways of losing it.

use serde::Serialize;

/// A place at the table, in the order of play, counted from 0.
pub type Seat = usize;

/// Why a player is out of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Exit {
    Resigned,
    TimedOut,
    Abandoned,
}
