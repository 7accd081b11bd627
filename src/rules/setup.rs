//! What is settled before the first move.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Board, Cell, Clock, Kindness, MIN_WORD_LENGTH, Players, Size, Variant};
use crate::dictionary::{Dictionary, Lang, Word};

/// Why a game cannot start in the way that was asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The players would not get the same number of turns. It holds the lengths of start word that
    /// would work.
    #[error("the start word gives unequal turns; lengths that work: {0:?}")]
    UnequalTurns(Vec<usize>),
    #[error("the start word's row is off the board")]
    Row,
    #[error("the start word is not in the dictionary")]
    NotAWord,
    #[error("the dictionary has no start word of {0} letters")]
    NoStartWord(usize),
}

/// The kind of a game: what players must agree on to be paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Format {
    pub lang: Lang,
    pub variant: Variant,
    pub size: Size,
    pub players: Players,
}

impl Format {
    /// Classic 5×5 for two.
    pub fn usual(lang: Lang) -> Self {
        Self { lang, variant: Variant::Classic, size: Size::USUAL, players: Players::TWO }
    }

    /// Whether it is classic 5×5, for any number of players.
    pub fn has_usual_board(self) -> bool {
        self == Self { players: self.players, ..Self::usual(self.lang) }
    }

    pub fn letters_per_turn(self) -> usize {
        self.variant.letters_per_turn(self.players.get())
    }

    /// The start word lengths that give everyone the same number of turns, shortest first.
    pub fn start_lengths(self) -> Vec<usize> {
        let side = usize::from(self.size);
        let round = self.players.get() * self.letters_per_turn();
        (MIN_WORD_LENGTH..=side).filter(|length| (side * side - length) % round == 0).collect()
    }

    /// A random start word of the longest length that works, in the middle row.
    pub fn random_start(self, words: &Dictionary, rng: &mut impl Rng) -> Result<Start, SetupError> {
        let length = self.start_lengths().pop().unwrap_or_default();
        let word = words.start_words(length).choose(rng).cloned();
        Ok(Start {
            word: word.ok_or(SetupError::NoStartWord(length))?,
            row: self.size.middle_row(),
        })
    }

    /// Checks a start that a host chose.
    pub fn check_start(self, start: &Start, dictionary: &Dictionary) -> Result<(), SetupError> {
        let lengths = self.start_lengths();
        if !lengths.contains(&start.word.len()) {
            Err(SetupError::UnequalTurns(lengths))
        } else if start.row >= self.size.get() {
            Err(SetupError::Row)
        } else if !dictionary.contains(&start.word) {
            Err(SetupError::NotAWord)
        } else {
            Ok(())
        }
    }
}

/// The start word and its row, counted from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub word: Word,
    pub row: u8,
}

/// All that is fixed before a game's first move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub format: Format,
    pub start: Start,
    pub clock: Clock,
    pub kindness: Kindness,
}

impl Setup {
    /// A setup with no kindness.
    pub fn new(format: Format, start: Start, clock: Clock) -> Self {
        Self { format, start, clock, kindness: Kindness::default() }
    }

    /// Whether a game can be played from it, whatever the dictionary.
    pub fn is_possible(&self) -> bool {
        let Start { word, row } = &self.start;
        self.format.start_lengths().contains(&word.len())
            && word.letters().iter().all(|&letter| self.format.lang.has(letter))
            && *row < self.format.size.get()
            && self.clock.is_possible()
            && self.kindness.is_possible(self.format.players)
    }

    /// The board with the start word centred in its row.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.format.size);
        let margin = usize::from(self.format.size).saturating_sub(self.start.word.len()) / 2;
        let row: Vec<Cell> = board.cells().filter(|cell| cell.row() == self.start.row).collect();
        for (&cell, &letter) in row.iter().skip(margin).zip(self.start.word.letters()) {
            board.place(cell, letter);
        }
        board
    }
}
