//! The walk: every path on the board that spells the start of a word, with at most one gap in it.
//!
//! It goes breadth first over a flat list instead of recursing. Whether a letter continues a prefix
//! is a coin toss to the processor, so the loops keep or drop their results by arithmetic instead
//! of branching. That also lets several reads of the trie be under way at once.

use std::ops::Range;

use super::Candidate;
use super::sides::{self, Entrance, GEOMETRY, Geometry, MEMBERS, REACH, SIDES};
use crate::dictionary::{Letter, LetterSet, Prefix, Trie, WordId};
use crate::rules::{Board, Cell, CellSet, Variant};

/// An index into the trails of a walk.
pub type TrailId = u32;

/// The parent of a trail of one cell.
const NO_TRAIL: TrailId = TrailId::MAX;

/// Enough for most positions of the usual board, so that the lists seldom grow.
const USUAL_TRAILS: usize = 1024;

/// A path that spells a prefix. Its gap is an empty cell, for which the prefix has a blank.
#[derive(Clone, Copy)]
pub(super) struct Trail {
    cells: CellSet,
    pub prefix: Prefix,
    /// The same path without its last cell.
    parent: TrailId,
    pub end: Cell,
    /// The sides of the last cell that lead on.
    onward: u8,
    /// How many cells the trail has. If it crosses a gap, the count stops at the gap and includes
    /// it.
    reach: u8,
    has_gap: bool,
}

/// A trail, and the side by which it is about to leave its last cell.
#[derive(Clone, Copy)]
pub(super) struct Step(u32);

impl Step {
    pub fn new(trail: TrailId, side: usize) -> Self {
        Self(trail * SIDES.len() as u32 + side as u32)
    }

    fn trail(self) -> usize {
        self.0 as usize / SIDES.len()
    }

    fn side(self) -> usize {
        self.0 as usize % SIDES.len()
    }
}

/// All the paths on a board that spell the beginning of a word, with at most one letter left blank.
pub struct Walk<'a> {
    trie: &'a Trie,
    variant: Variant,
    /// The empty cells that a trail may cross.
    gaps: CellSet,
    geometry: &'static Geometry,
    /// The letter or blank in each cell, with a margin so that every cell has all its sides.
    letters: [LetterSet; Cell::COUNT + 2 * REACH],
    trails: Vec<Trail>,
    /// Scratch space, which only grows.
    steps: Vec<Step>,
    /// The trails that spell whole words, among those that the last call added.
    words: Vec<TrailId>,
}

impl<'a> Walk<'a> {
    /// Follows every path over the filled cells and at most one of the empty cells in `gaps`.
    pub fn new(board: &Board, variant: Variant, trie: &'a Trie, gaps: CellSet) -> Self {
        let mut walk = Self {
            trie,
            variant,
            gaps,
            geometry: &GEOMETRY,
            letters: [LetterSet::EMPTY; Cell::COUNT + 2 * REACH],
            trails: Vec::with_capacity(USUAL_TRAILS),
            steps: vec![Step(0); USUAL_TRAILS],
            words: Vec::with_capacity(USUAL_TRAILS),
        };
        for cell in board.filled() | gaps {
            walk.start_in(cell, board.letter(cell));
        }
        walk.spread_from(0);
        walk
    }

    /// The moves found, legal or not, once for each path.
    pub fn finds(&self) -> impl Iterator<Item = (Candidate, TrailId)> {
        let gap = |id| (self.trail(id).cells & self.gaps).next();
        let with_gaps = self.words.iter().filter_map(move |&id| Some((id, gap(id)?)));
        with_gaps.flat_map(move |(id, cell)| {
            let Trail { prefix, reach, .. } = *self.trail(id);
            self.trie.words(prefix).map(move |word| {
                let letter = self.trie.spelling(word)[usize::from(reach) - 1];
                (Candidate { cell, letter, word }, id)
            })
        })
    }

    /// The words found that need no new letter, if the variant forbids them.
    pub(super) fn forbidden_readings(&self) -> impl Iterator<Item = WordId> {
        let words = if self.variant.forbids_readable_words() { &self.words[..] } else { &[] };
        let readings = words.iter().map(|&id| self.trail(id)).filter(|trail| !trail.has_gap);
        readings.flat_map(|trail| self.trie.words(trail.prefix))
    }

    pub(super) fn path(&self, mut id: TrailId, length: u8) -> Vec<Cell> {
        let mut path = vec![Cell::A1; length.into()];
        for cell in path.iter_mut().rev() {
            let trail = self.trail(id);
            *cell = trail.end;
            id = trail.parent;
        }
        path
    }

    pub(super) fn trails(&self) -> &[Trail] {
        &self.trails
    }

    /// Puts a letter in a gap and follows the paths through it. They start there, or come by the
    /// `steps`, which are those into the cell that the letter allows.
    pub(super) fn fill(&mut self, cell: Cell, letter: Letter, steps: &mut Vec<Step>) {
        self.gaps = self.gaps.without(cell);
        // A trail dies when its gap is filled, since the letter put there has trails of its own.
        steps.retain(|step| {
            let trail = &self.trails[step.trail()];
            !trail.has_gap || !(trail.cells & self.gaps).is_empty()
        });
        let first = self.trails.len();
        self.start_in(cell, Some(letter));
        self.take_steps(steps);
        self.spread_from(first);
    }

    /// Undoes the latest [`fill`](Self::fill), before which there were `trails` trails.
    pub(super) fn unfill(&mut self, cell: Cell, trails: usize) {
        self.gaps = self.gaps.with(cell);
        self.letters[REACH + cell.index()] = LetterSet::BLANK;
        self.trails.truncate(trails);
        self.words.clear();
    }

    fn trail(&self, id: TrailId) -> &Trail {
        &self.trails[id as usize]
    }

    /// Puts a letter or a blank in a cell, and starts a trail there.
    fn start_in(&mut self, end: Cell, letter: Option<Letter>) {
        let letter = letter.map_or(LetterSet::BLANK, |letter| self.trie.letter(letter));
        self.letters[REACH + end.index()] = letter;
        if self.trie.root().takes(letter) {
            let prefix = self.trie.step(self.trie.root(), letter);
            let Entrance { set: cells, onward, .. } = self.geometry.first[end.index()];
            let parent = NO_TRAIL;
            let has_gap = letter == LetterSet::BLANK;
            self.trails.push(Trail { cells, prefix, parent, end, onward, reach: 1, has_gap });
        }
    }

    /// Follows every trail from `first` on, as far as it goes.
    fn spread_from(&mut self, mut first: usize) {
        self.words.clear();
        let mut steps = std::mem::take(&mut self.steps);
        while first < self.trails.len() {
            let level = first..self.trails.len();
            first = level.end;
            steps.resize(steps.len().max(level.len() * SIDES.len()), Step(0));
            let count = match self.variant {
                Variant::Classic => self.find_steps::<4>(level, &mut steps),
                Variant::Royal => self.find_steps::<8>(level, &mut steps),
            };
            self.take_steps(&steps[..count]);
        }
        self.steps = steps;
    }

    /// Notes which trails are words, and writes down the steps that they can take. Returns how
    /// many.
    fn find_steps<const NEIGHBOURS: usize>(
        &mut self,
        level: Range<usize>,
        steps: &mut [Step],
    ) -> usize {
        let mut step_count = 0;
        let mut word_count = self.words.len();
        self.words.resize(word_count + level.len(), 0);
        let words = &mut self.words[..];
        for (id, trail) in (level.start as TrailId..).zip(&self.trails[level]) {
            let Trail { end, onward, .. } = *trail;
            let prefix = trail.prefix.without_blank_if(trail.has_gap);
            words[word_count] = id;
            word_count += usize::from(prefix.is_word());
            let around = &self.letters[end.index()..=end.index() + 2 * REACH];
            let fits = |side| usize::from(prefix.takes(around[sides::offset(side)])) << side;
            let sides = (0..NEIGHBOURS).map(fits).sum::<usize>() & usize::from(onward);
            for first in (0..NEIGHBOURS / 4).map(|group| 4 * group) {
                let (members, count) = MEMBERS[sides >> first & 0b1111];
                let found = members.map(|side| Step(Step::new(id, first).0 + side));
                steps[step_count..step_count + 4].copy_from_slice(&found);
                step_count += count;
            }
        }
        self.words.truncate(word_count);
        step_count
    }

    /// Adds a trail for each step, unless it enters a cell twice.
    fn take_steps(&mut self, steps: &[Step]) {
        let first = self.trails.len();
        let Some(&filler) = self.trails.first() else { return };
        self.trails.resize(first + steps.len(), filler);
        let (old, new) = self.trails.split_at_mut(first);
        let mut count = 0;
        for step in steps {
            let from = &old[step.trail()];
            let to = &self.geometry.next[from.end.index()][step.side()];
            let letter = self.letters[REACH + to.cell.index()];
            new[count] = Trail {
                cells: from.cells | to.set,
                prefix: self.trie.step(from.prefix, letter),
                parent: step.trail() as TrailId,
                end: to.cell,
                onward: to.onward,
                reach: from.reach + u8::from(!from.has_gap),
                has_gap: from.has_gap | (letter == LetterSet::BLANK),
            };
            count += usize::from((from.cells & to.set).is_empty());
        }
        self.trails.truncate(first + count);
    }
}
