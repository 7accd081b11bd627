//! The eight sides of a cell by number, so that the walk can treat a set of them as one byte.

use std::sync::LazyLock;

use crate::rules::{Board, Cell, CellSet, Size, Variant};

/// As columns to the right and rows down. The classic four come first, and opposites differ in the
/// lowest bit.
pub const SIDES: [(i8, i8); 8] =
    [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, 1), (1, -1), (-1, 1)];

/// The largest difference between the indexes of two cells that touch.
pub const REACH: usize = Cell::COUNT.isqrt() + 1;

/// Where the neighbour on a side lies among the `2 * REACH + 1` indexes around a cell.
pub const fn offset(side: usize) -> usize {
    let (right, down) = SIDES[side];
    (REACH as i8 + right + down * (REACH as i8 - 1)) as usize
}

pub fn opposite(side: usize) -> usize {
    side ^ 1
}

/// For each set of four sides, its members and how many they are.
pub const MEMBERS: [([u32; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut pair = 0;
    while pair < 16 * 4 {
        let (set, side) = (pair / 4, pair % 4);
        let (members, count) = &mut table[set];
        // The side is written in any case, and is kept only if the set has it.
        members[*count] = side as u32;
        *count += set >> side & 1;
        pair += 1;
    }
    table
};

/// A cell as a path enters it.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub cell: Cell,
    /// The set of just that cell.
    pub set: CellSet,
    /// One bit for each side that leads on, and not back or off the largest board.
    pub onward: u8,
}

impl Entrance {
    /// The entrance of a path that starts in this cell.
    fn first(cell: Cell) -> Self {
        let on_board = |side: &usize| cell.offset(SIDES[*side].0, SIDES[*side].1).is_some();
        let onward = (0..SIDES.len()).filter(on_board).fold(0, |sides, side| sides | 1 << side);
        Self { cell, set: CellSet::EMPTY.with(cell), onward }
    }
}

/// Every way into a cell, worked out once.
pub struct Geometry {
    /// The entrance at the start of a path, for each cell.
    pub first: [Entrance; Cell::COUNT],
    /// The entrance to the next cell, by the cell that is left and the side that it is left by.
    pub next: [[Entrance; SIDES.len()]; Cell::COUNT],
}

pub static GEOMETRY: LazyLock<Geometry> = LazyLock::new(|| {
    let nowhere = Entrance::first(Cell::A1);
    let mut geometry =
        Geometry { first: [nowhere; Cell::COUNT], next: [[nowhere; SIDES.len()]; Cell::COUNT] };
    for cell in Size::ALL.into_iter().flat_map(|size| Board::new(size).cells()) {
        geometry.first[cell.index()] = Entrance::first(cell);
        for (side, next) in around(cell, Variant::Royal) {
            let mut entrance = Entrance::first(next);
            entrance.onward &= !(1 << opposite(side));
            geometry.next[cell.index()][side] = entrance;
        }
    }
    geometry
});

/// The cells that touch this one on the largest board, each with its side.
pub fn around(cell: Cell, variant: Variant) -> impl Iterator<Item = (usize, Cell)> {
    let count = match variant {
        Variant::Classic => 4,
        Variant::Royal => 8,
    };
    (0..count).filter_map(move |side| Some((side, cell.offset(SIDES[side].0, SIDES[side].1)?)))
}
