//! A position that a search makes and unmakes moves on, with its legal moves kept up to date.
//!
//! A new letter adds only the paths that pass through it. So the trails of earlier walks are kept,
//! and a move continues just those that stop beside its cell.

use std::ops::Range;

use super::walk::{Step, TrailId};
use super::{Candidate, Walk, forbidden, sides};
use crate::dictionary::{Letter, LetterSet, Prefix, Trie, Word, WordId};
use crate::rules::{Board, Cell, CellSet, Variant};

/// Work other than walking is counted in nodes too, by about how long it takes.
const NODES_PER_MOVE: u64 = 16;
const ENTRIES_PER_NODE: usize = 8;

/// What has to be remembered to take a move back.
struct Undo {
    cell: Cell,
    trails: usize,
    forbidden: usize,
    first_move: usize,
}

/// A position for searches. It keeps its legal moves up to date as moves are made and taken back.
pub struct Position<'a> {
    trie: &'a Trie,
    variant: Variant,
    walk: Walk<'a>,
    empty: CellSet,
    /// The trails by their last cell. The prefix is copied so that a scan stays in one list.
    ending_at: [Vec<(Prefix, TrailId)>; Cell::COUNT],
    forbidden: WordStack,
    /// The legal moves after each move made so far, one list after another.
    moves: Vec<Candidate>,
    first_move: usize,
    made: Vec<Undo>,
    /// Scratch space.
    steps: Vec<Step>,
    nodes: u64,
}

impl<'a> Position<'a> {
    pub fn new<'w>(
        board: &Board,
        variant: Variant,
        trie: &'a Trie,
        played: impl IntoIterator<Item = &'w Word>,
    ) -> Self {
        let empty = board.empty();
        let walk = Walk::new(board, variant, trie, empty);
        let mut words = WordStack::new(trie);
        for word in forbidden(&walk, trie, played) {
            words.push(word);
        }
        let mut position = Self {
            nodes: walk.trails().len() as u64,
            trie,
            variant,
            walk,
            empty,
            ending_at: [const { Vec::new() }; Cell::COUNT],
            forbidden: words,
            moves: Vec::new(),
            first_move: 0,
            made: Vec::new(),
            steps: Vec::new(),
        };
        position.list_moves(0..0);
        position.remember_trails(0);
        position
    }

    /// The legal moves, in the order of [`legal_moves`](super::legal_moves).
    pub fn moves(&self) -> &[Candidate] {
        &self.moves[self.first_move..]
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The work done so far, in steps of the walk. Unlike a count of positions, this keeps pace
    /// with time on a board of any size.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes one of the legal moves.
    pub fn make(&mut self, candidate: Candidate) {
        let undo = self.enter(candidate);
        self.list_moves(self.first_move..self.moves.len());
        self.remember_trails(undo.trails);
        self.made.push(undo);
    }

    /// Takes back the last move made.
    pub fn unmake(&mut self) {
        let Some(undo) = self.made.pop() else { return };
        for trail in &self.walk.trails()[undo.trails..] {
            self.ending_at[trail.end.index()].pop();
        }
        self.moves.truncate(self.first_move);
        self.first_move = undo.first_move;
        self.leave(&undo);
    }

    /// The points of the longest word that the move leaves, or any figure from `enough` up to
    /// that. Cheaper than making the move.
    pub fn longest_after(&mut self, candidate: Candidate, enough: u8) -> u8 {
        let old = self.moves().iter().find(|&&old| self.survives(old, candidate));
        let old = old.map_or(0, |old| old.points());
        self.nodes += 1;
        if old >= enough {
            return old;
        }
        let undo = self.enter(candidate);
        let new = self.walk.finds().filter(|(found, _)| !self.forbidden.contains(found.word));
        let longest = new.map(|(found, _)| found.points()).fold(old, u8::max);
        self.leave(&undo);
        longest
    }

    /// Visits the moves whose paths would pass through this letter, some of them more than once.
    /// No word counts as played with it. Cheaper than making a move.
    pub fn visit_opened(&mut self, cell: Cell, letter: Letter, visit: impl FnMut(Candidate)) {
        let undo = self.place(cell, letter);
        let found = self.walk.finds().map(|(found, _)| found);
        found.filter(|found| !self.forbidden.contains(found.word)).for_each(visit);
        self.leave(&undo);
    }

    /// Whether one legal move is still legal after another.
    fn survives(&self, old: Candidate, made: Candidate) -> bool {
        // The words that a letter makes readable are exactly those that could have been played with
        // it.
        let becomes_readable = || {
            let rank = Candidate { word: old.word, ..made }.rank();
            self.moves().binary_search_by_key(&rank, |legal| legal.rank()).is_ok()
        };
        old.cell != made.cell
            && old.word != made.word
            && !(self.variant.forbids_readable_words() && becomes_readable())
    }

    /// Places the move's letter and uses up its word.
    fn enter(&mut self, Candidate { cell, letter, word }: Candidate) -> Undo {
        let undo = self.place(cell, letter);
        self.forbidden.push(word);
        undo
    }

    /// Places the letter and walks every path through it.
    fn place(&mut self, cell: Cell, letter: Letter) -> Undo {
        let undo = Undo {
            cell,
            trails: self.walk.trails().len(),
            forbidden: self.forbidden.len(),
            first_move: self.first_move,
        };
        self.find_steps_into(cell, self.trie.letter(letter));
        self.walk.fill(cell, letter, &mut self.steps);
        self.empty = self.empty.without(cell);
        for word in self.walk.forbidden_readings() {
            self.forbidden.push(word);
        }
        self.nodes += NODES_PER_MOVE + (self.walk.trails().len() - undo.trails) as u64;
        undo
    }

    fn leave(&mut self, undo: &Undo) {
        self.walk.unfill(undo.cell, undo.trails);
        self.empty = self.empty.with(undo.cell);
        self.forbidden.truncate(undo.forbidden);
    }

    fn find_steps_into(&mut self, cell: Cell, letter: LetterSet) {
        self.steps.clear();
        for (side, end) in sides::around(cell, self.variant) {
            let beside = &self.ending_at[end.index()];
            self.nodes += (beside.len() / ENTRIES_PER_NODE) as u64;
            for &(prefix, id) in beside {
                let step = Step::new(id, sides::opposite(side));
                push_if(&mut self.steps, step, prefix.takes(letter));
            }
        }
    }

    fn remember_trails(&mut self, first: usize) {
        for (id, trail) in (first as TrailId..).zip(&self.walk.trails()[first..]) {
            self.ending_at[trail.end.index()].push((trail.prefix, id));
        }
        self.nodes += (self.walk.trails().len() - first) as u64 / 2;
    }

    /// Starts a new list: what the walk has just found, merged with what is left of the old list.
    fn list_moves(&mut self, old: Range<usize>) {
        self.first_move = self.moves.len();
        let legal = |m: &Candidate| self.empty.contains(m.cell) && !self.forbidden.contains(m.word);
        let mut new: Vec<_> = self.walk.finds().map(|(found, _)| found).filter(legal).collect();
        new.sort_unstable_by_key(|found| found.rank());
        new.dedup();
        self.nodes += (new.len() + old.len() / 2) as u64;

        let mut new = new.into_iter().peekable();
        for index in old {
            let kept = self.moves[index];
            while let Some(found) = new.next_if(|found| found.rank() <= kept.rank()) {
                push_if(&mut self.moves, found, found != kept);
            }
            push_if(&mut self.moves, kept, legal(&kept));
        }
        self.moves.extend(new);
    }
}

/// A conditional push that compiles to no branch on `keep`.
fn push_if<T: Copy>(list: &mut Vec<T>, item: T, keep: bool) {
    let length = list.len() + usize::from(keep);
    list.push(item);
    list.truncate(length);
}

/// A set of words that forgets the latest first.
struct WordStack {
    bits: Vec<u64>,
    words: Vec<WordId>,
}

impl WordStack {
    fn new(trie: &Trie) -> Self {
        Self { bits: vec![0; trie.index_limit().div_ceil(64)], words: Vec::new() }
    }

    fn len(&self) -> usize {
        self.words.len()
    }

    fn contains(&self, word: WordId) -> bool {
        self.bits[word.index() / 64] >> (word.index() % 64) & 1 != 0
    }

    fn push(&mut self, word: WordId) {
        if !self.contains(word) {
            self.bits[word.index() / 64] |= 1 << (word.index() % 64);
            self.words.push(word);
        }
    }

    fn truncate(&mut self, length: usize) {
        for word in self.words.drain(length..) {
            self.bits[word.index() / 64] &= !(1 << (word.index() % 64));
        }
    }
}
