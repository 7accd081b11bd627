//! A move in the making: a typed word, or a letter placed and a path traced.
//!
//! It works by geometry alone, so a preview gives away nothing about the dictionary.

use super::{Cell, Foul, Game, MIN_WORD_LENGTH, Play, misfit, placements};
use crate::dictionary::{Letter, MAX_WORD_LENGTH, Word};

/// A move that is still being put together, by typing its word or by tracing its path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Draft {
    /// `choice` counts through the places where the word fits.
    Typed {
        letters: Vec<Letter>,
        choice: usize,
    },
    Traced {
        cell: Cell,
        letter: Letter,
        path: Vec<Cell>,
    },
}

impl Default for Draft {
    fn default() -> Self {
        Self::Typed { letters: Vec::new(), choice: 0 }
    }
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Typed { letters, .. } if letters.is_empty())
    }

    pub fn word(&self, game: &Game) -> Word {
        match self {
            Self::Typed { letters, .. } => letters.iter().copied().collect(),
            Self::Traced { cell, letter, path } => {
                game.board().spell(path, *cell, *letter).unwrap_or_default()
            }
        }
    }

    pub fn push(&mut self, letter: Letter) {
        match self {
            Self::Typed { letters, choice } if letters.len() < MAX_WORD_LENGTH => {
                letters.push(letter);
                *choice = 0;
            }
            Self::Typed { .. } => {}
            Self::Traced { .. } => *self = Self::Typed { letters: vec![letter], choice: 0 },
        }
    }

    pub fn pop(&mut self) {
        match self {
            Self::Typed { letters, choice } => (_, *choice) = (letters.pop(), 0),
            Self::Traced { path, .. } if !path.is_empty() => drop(path.pop()),
            Self::Traced { .. } => *self = Self::default(),
        }
    }

    /// Adds a cell to the path, goes back to it if it is on the path, or starts again from it.
    pub fn trace(&mut self, game: &Game, next: Cell) {
        let Self::Traced { cell, path, .. } = self else { return };
        if next != *cell && game.board().letter(next).is_none() {
            return;
        }
        let touches =
            path.last().is_some_and(|&last| game.format().variant.neighbours(last).contains(next));
        match path.iter().position(|&visited| visited == next) {
            Some(visited) => path.truncate(visited),
            None if touches => {}
            None => path.clear(),
        }
        path.push(next);
    }

    /// Where a typed word fits, with its new letter under the cursor first. After that, an earlier
    /// new letter comes first, so that typing on moves the preview only when it must.
    pub fn places(&self, game: &Game, cursor: Option<Cell>) -> Vec<Play> {
        if !matches!(self, Self::Typed { letters, .. } if letters.len() >= MIN_WORD_LENGTH) {
            return Vec::new();
        }
        let mut places = placements(game.board(), game.format().variant, &self.word(game));
        places.sort_by_key(|play| {
            (Some(play.cell) != cursor, play.path.iter().position(|&cell| cell == play.cell))
        });
        places
    }

    /// The place that is shown, and how many there are.
    pub fn place(&self, game: &Game, cursor: Option<Cell>) -> Option<(Play, usize, usize)> {
        let Self::Typed { choice, .. } = self else { return None };
        let mut places = self.places(game, cursor);
        let count = places.len();
        let index = choice.checked_rem(places.len())?;
        Some((places.swap_remove(index), index, count))
    }

    pub fn play(&self, game: &Game, cursor: Option<Cell>) -> Result<Play, Foul> {
        let word = self.word(game);
        if word.len() < MIN_WORD_LENGTH {
            return Err(Foul::TooShort);
        }
        game.check_unplayed(&word)?;
        match self {
            Self::Traced { cell, letter, path } => {
                Ok(Play { cell: *cell, letter: *letter, word, path: path.clone() })
            }
            Self::Typed { .. } => {
                let place = self.place(game, cursor).map(|(play, ..)| play);
                place.ok_or_else(|| misfit(game.board(), game.format().variant, &word))
            }
        }
    }
}
