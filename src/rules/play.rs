//! A move, and where a word fits on a board by geometry alone.

use super::{Board, Cell, CellSet, Seat, Variant};
use crate::dictionary::{Absence, Letter, Word};

pub const MIN_WORD_LENGTH: usize = 2;

/// Steps after which the search for a word's places gives up. Boards made of real words need a
/// few hundred; only a board of one repeated letter comes near.
const MAX_SEARCH_STEPS: usize = 50_000;

/// A letter put in a cell, and the word that reads through it.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Play {
    pub cell: Cell,
    pub letter: Letter,
    pub word: Word,
    pub path: Vec<Cell>,
}

/// Why the rules refuse something. The names are error codes of the API: never rename one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Foul {
    #[error("the game is over")]
    GameOver,
    #[error("it is another player's turn")]
    NotYourTurn,
    #[error("the player has no move that can be taken back")]
    NothingToTakeBack,
    #[error("a word has at least two letters")]
    TooShort,
    #[error("the letter must go in an empty cell next to a filled one")]
    BadCell,
    #[error("the word does not read along a path through the new letter")]
    DoesNotFit,
    #[error("the word needs two new letters")]
    NeedsTwoLetters,
    #[error("the word is already on the board")]
    OnBoard,
    /// It holds the seat that played the word, or `None` if it is the start word.
    #[error("the word has been played")]
    AlreadyPlayed(Option<Seat>),
    #[error("the word is not in the dictionary")]
    NotAWord(Absence),
}

impl Play {
    pub fn points(&self) -> u32 {
        self.word.len() as u32
    }

    /// Checks the cell and the path, but not the word.
    pub(super) fn check_geometry(&self, board: &Board, variant: Variant) -> Result<(), Foul> {
        if self.word.len() < MIN_WORD_LENGTH {
            return Err(Foul::TooShort);
        }
        if !board.frontier(variant).contains(self.cell) {
            return Err(Foul::BadCell);
        }
        let visited: CellSet = self.path.iter().copied().collect();
        let fits = visited.len() == self.path.len()
            && visited.contains(self.cell)
            && self.path.windows(2).all(|step| variant.neighbours(step[0]).contains(step[1]))
            && board.spell(&self.path, self.cell, self.letter).as_ref() == Some(&self.word);
        if fits { Ok(()) } else { Err(Foul::DoesNotFit) }
    }
}

/// Every way to make the word by adding one letter: one play for each cell and letter.
pub fn placements(board: &Board, variant: Variant, word: &Word) -> Vec<Play> {
    let frontier = board.frontier(variant);
    let mut plays: Vec<Play> = Vec::new();
    trace(board, variant, word, 1, &mut |path| {
        let new = path.iter().zip(word.letters()).find(|&(&cell, _)| frontier.contains(cell));
        if let Some((&cell, &letter)) = new
            && !plays.iter().any(|play| (play.cell, play.letter) == (cell, letter))
        {
            plays.push(Play { cell, letter, word: word.clone(), path: path.to_vec() });
        }
    });
    plays.sort_by_key(|play| (play.cell, play.letter));
    plays
}

/// A path along which the word reads with no new letter.
pub fn reading(board: &Board, variant: Variant, word: &Word) -> Option<Vec<Cell>> {
    first_trace(board, variant, word, 0)
}

/// Why a word has no placement.
pub fn misfit(board: &Board, variant: Variant, word: &Word) -> Foul {
    if word.len() < MIN_WORD_LENGTH {
        Foul::TooShort
    } else if reading(board, variant, word).is_some() {
        Foul::OnBoard
    } else if word.len() > 2 && first_trace(board, variant, word, 2).is_some() {
        Foul::NeedsTwoLetters
    } else {
        Foul::DoesNotFit
    }
}

fn first_trace(board: &Board, variant: Variant, word: &Word, gaps: usize) -> Option<Vec<Cell>> {
    let mut first = None;
    trace(board, variant, word, gaps, &mut |path| {
        first.get_or_insert_with(|| path.to_vec());
    });
    first
}

/// Visits each path that spells the word with exactly `gaps` of its letters in empty cells.
fn trace(
    board: &Board,
    variant: Variant,
    word: &Word,
    gaps: usize,
    visit: &mut dyn FnMut(&[Cell]),
) {
    let mut tracer = Tracer { board, variant, visit, path: Vec::new(), steps: MAX_SEARCH_STEPS };
    tracer.extend(word.letters(), board.cells(), board.cells(), gaps);
}

struct Tracer<'a> {
    board: &'a Board,
    variant: Variant,
    visit: &'a mut dyn FnMut(&[Cell]),
    path: Vec<Cell>,
    steps: usize,
}

impl Tracer<'_> {
    fn extend(&mut self, letters: &[Letter], near: CellSet, unvisited: CellSet, gaps: usize) {
        let Some((&letter, rest)) = letters.split_first() else {
            if gaps == 0 {
                (self.visit)(&self.path);
            }
            return;
        };
        for cell in near & unvisited {
            let gaps = match self.board.letter(cell) {
                Some(found) if found == letter => gaps,
                None if gaps > 0 => gaps - 1,
                _ => continue,
            };
            let Some(steps) = self.steps.checked_sub(1) else { return };
            self.steps = steps;
            self.path.push(cell);
            self.extend(rest, self.variant.neighbours(cell), unvisited.without(cell), gaps);
            self.path.pop();
        }
    }
}
