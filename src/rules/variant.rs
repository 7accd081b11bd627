//! The variants of the game, and what differs between them.

use serde::{Deserialize, Serialize};

use super::cell::SIDE;
use super::{Cell, CellSet};

/// The set of rules that a game is played by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(clap::ValueEnum, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    /// Royal Square: diagonals count, and a word already on the board is forbidden
    Royal,
}

impl Variant {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Royal];

    /// The cells that touch this one on the largest board.
    pub fn neighbours(self, cell: Cell) -> CellSet {
        static SIDES: [CellSet; Cell::COUNT] = neighbour_table(1);
        static SIDES_AND_CORNERS: [CellSet; Cell::COUNT] = neighbour_table(2);
        match self {
            Self::Classic => SIDES[cell.index()],
            Self::Royal => SIDES_AND_CORNERS[cell.index()],
        }
    }

    pub fn has_diagonals(self) -> bool {
        self == Self::Royal
    }

    pub fn letters_per_turn(self, players: usize) -> usize {
        if self == Self::Royal && players == 2 { 2 } else { 1 }
    }

    /// Whether a word that can be read before the letter is placed is forbidden.
    pub fn forbids_readable_words(self) -> bool {
        self == Self::Royal
    }
}

/// For each cell, the others whose squared distance from it is at most this.
const fn neighbour_table(reach_squared: usize) -> [CellSet; Cell::COUNT] {
    let side = SIDE as usize;
    let mut table = [CellSet::EMPTY; Cell::COUNT];
    let mut pair = 0;
    while pair < Cell::COUNT * Cell::COUNT {
        let (from, to) = (pair / Cell::COUNT, pair % Cell::COUNT);
        let across = (from % side).abs_diff(to % side);
        let down = (from / side).abs_diff(to / side);
        if from != to && across * across + down * down <= reach_squared {
            table[from] = table[from].with_index(to);
        }
        pair += 1;
    }
    table
}
