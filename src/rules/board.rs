//! The grid of letters.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::cell::SIDE;
use super::{Cell, CellSet, Variant};
use crate::dictionary::{Lang, Letter, Word};

/// The side of a board: 4 to 9 cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Size(u8);

impl Size {
    pub const USUAL: Self = Self(5);
    pub const ALL: [Self; 6] = [Self(4), Self(5), Self(6), Self(7), Self(8), Self(SIDE)];

    pub fn get(self) -> u8 {
        self.0
    }

    /// The middle row, or the upper of the two.
    pub fn middle_row(self) -> u8 {
        (self.0 - 1) / 2
    }
}

impl TryFrom<usize> for Size {
    type Error = BoardError;

    fn try_from(side: usize) -> Result<Self, BoardError> {
        Self::ALL.into_iter().find(|&size| usize::from(size) == side).ok_or(BoardError::Size(side))
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

/// Why some text is not a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("a board has 4 to 9 rows, not {0}")]
    Size(usize),
    #[error("row {row} has {cells} cells, but the board has {rows} rows and must be square")]
    Ragged { row: u8, cells: usize, rows: u8 },
    #[error("{found:?} in {cell} is neither a dot nor a letter of the {lang} alphabet")]
    Stray { found: char, cell: Cell, lang: Lang },
}

/// The square of cells, and the letters that are in them.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: Size,
    letters: [Option<Letter>; Cell::COUNT],
    filled: CellSet,
    empty: CellSet,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let cells = |row| (0..size.0).filter_map(move |column| Cell::new(column, row));
        let empty = (0..size.0).flat_map(cells).collect();
        Self { size, letters: [None; Cell::COUNT], filled: CellSet::EMPTY, empty }
    }

    /// Reads rows joined by `/`, with `.` for an empty cell.
    pub fn parse(text: &str, lang: Lang) -> Result<Self, BoardError> {
        let text: String = text.trim().nfc().collect();
        let mut board = Self::new(Size::try_from(text.split('/').count())?);
        for (row, line) in (1..).zip(text.split('/')) {
            let cells = line.chars().count();
            if cells != usize::from(board.size) {
                return Err(BoardError::Ragged { row, cells, rows: board.size.0 });
            }
        }
        for (cell, found) in board.cells().zip(text.chars().filter(|&c| c != '/')) {
            match Letter::from_char(found).filter(|&letter| lang.has(letter)) {
                Some(letter) => board.place(cell, letter),
                None if found == '.' => {}
                None => return Err(BoardError::Stray { found, cell, lang }),
            }
        }
        Ok(board)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn letter(&self, cell: Cell) -> Option<Letter> {
        self.letters[cell.index()]
    }

    pub fn cells(&self) -> CellSet {
        self.filled | self.empty
    }

    pub fn filled(&self) -> CellSet {
        self.filled
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The empty cells that may take the next letter.
    pub fn frontier(&self, variant: Variant) -> CellSet {
        self.filled.fold(CellSet::EMPTY, |near, cell| near | variant.neighbours(cell)) & self.empty
    }

    pub fn place(&mut self, cell: Cell, letter: Letter) {
        self.letters[cell.index()] = Some(letter);
        self.filled = self.filled.with(cell);
        self.empty = self.empty.without(cell);
    }

    /// What a path spells once `letter` stands in `cell`; nothing if it crosses an empty cell.
    pub fn spell(&self, path: &[Cell], cell: Cell, letter: Letter) -> Option<Word> {
        path.iter()
            .map(|&step| if step == cell { Some(letter) } else { self.letter(step) })
            .collect()
    }

    /// Whether another board has each letter of this one in the same cell, once this one is turned
    /// or mirrored in some way.
    pub fn lies_within(&self, other: &Self) -> bool {
        let flip = |line: u8, is_flipped| if is_flipped { self.size.0 - 1 - line } else { line };
        // Three bits choose among the eight symmetries of a square.
        let image = |cell: Cell, symmetry: u8| {
            let column = flip(cell.column(), symmetry & 1 != 0);
            let row = flip(cell.row(), symmetry & 2 != 0);
            if symmetry & 4 != 0 { Cell::new(row, column) } else { Cell::new(column, row) }
        };
        let agrees = |symmetry| {
            let letter_at = |cell| other.letter(image(cell, symmetry)?);
            self.filled().all(|cell| letter_at(cell) == self.letter(cell))
        };
        self.size == other.size && (0..8).any(agrees)
    }

    /// The rows as text, with `.` for an empty cell.
    pub fn rows(&self) -> Vec<String> {
        let shown = |cell| self.letter(cell).map_or('.', Letter::to_char);
        let row = |row| self.cells().filter(|cell| cell.row() == row).map(shown).collect();
        (0..self.size.0).map(row).collect()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}
