//! Cells, and sets of cells.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// The side of the largest board.
pub(super) const SIDE: u8 = 9;

/// A cell, named by a column letter and a row number: `a1` is at the top left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Cell(u8);

impl Cell {
    /// How many cells the largest board has.
    pub const COUNT: usize = (SIDE * SIDE) as usize;
    pub const A1: Self = Self(0);

    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self(row * SIDE + column))
    }

    pub fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn offset(self, right: i8, down: i8) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }
}

/// The error for text that does not name a cell, as `b4` does.
#[derive(Debug, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as b2")]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[column, row] = text.as_bytes() else { return Err(ParseCellError) };
        Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            .ok_or(ParseCellError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells, one bit each. Iterates in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: Self = Self(0);

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 != 0
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    /// Adds a cell by its index, for lookup tables that are built at compile time.
    pub(super) const fn with_index(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if self.0 == 0 {
            return None;
        }
        let first = Cell(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
