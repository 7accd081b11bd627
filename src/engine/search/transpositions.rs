//! The transposition table: what the search has learnt of the positions it has seen.

use std::ops::Range;

use super::searcher::Score;
use crate::rules::{Candidate, Variant};

/// 768 KiB. A full-effort search fills less than that, except in the endgame.
const ENTRIES: usize = 1 << 15;

/// Identifies a position by the moves made since the root, in whatever order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(u64);

impl Key {
    pub fn after(self, candidate: Candidate, variant: Variant) -> Self {
        let placement =
            1 << 48 | (candidate.cell.index() as u64) << 8 | candidate.letter.index() as u64;
        // Where every readable word is forbidden, it makes no difference which one was played.
        let word = if variant.forbids_readable_words() { 0 } else { candidate.word.index() as u64 };
        Self(self.0 ^ scramble(placement) ^ scramble(word))
    }
}

/// The finaliser of SplitMix64, in place of a table of random numbers.
fn scramble(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// What an earlier search found out about one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub key: Key,
    /// The value is known to lie from `lower` to `upper`.
    pub lower: Score,
    pub upper: Score,
    /// How many letters ahead the search looked, or [`Entry::EXACT`].
    pub depth: u8,
    pub best: Candidate,
}

impl Entry {
    pub const EXACT: u8 = u8::MAX;

    /// The value, if the entry says all that a search of this depth and window would.
    pub fn settles(&self, depth: u8, window: &Range<Score>) -> Option<Score> {
        if self.depth < depth {
            None
        } else if self.lower >= window.end || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= window.start).then_some(self.upper)
        }
    }
}

/// Remembers positions that have been searched, since other orders of moves reach them again.
#[derive(Default)]
pub struct Transpositions(Vec<Option<Entry>>);

impl Transpositions {
    pub fn get(&self, key: Key) -> Option<Entry> {
        self.0.get(slot(key))?.filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        // Allocated late, since a search two letters deep stores nothing.
        self.0.resize(ENTRIES, None);
        self.0[slot(entry.key)] = Some(entry);
    }
}

fn slot(key: Key) -> usize {
    key.0 as usize % ENTRIES
}
