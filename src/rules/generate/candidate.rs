//! The form of a move that generation and search work with.

use crate::dictionary::{Letter, Trie, WordId};
use crate::rules::{Cell, Play};

/// A move without its path, small enough for a search to copy freely.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Candidate {
    pub cell: Cell,
    pub letter: Letter,
    pub word: WordId,
}

impl Candidate {
    pub fn of(play: &Play, trie: &Trie) -> Option<Self> {
        Some(Self { cell: play.cell, letter: play.letter, word: trie.find(&play.word)? })
    }

    pub fn points(self) -> u8 {
        self.word.length()
    }

    /// A number that tells moves apart and sorts them as [`legal_moves`](super::legal_moves) does.
    pub fn rank(self) -> u64 {
        u64::from(!self.points()) << 48
            | (self.cell.index() as u64) << 40
            | (self.letter.index() as u64) << 32
            | self.word.index() as u64
    }
}
