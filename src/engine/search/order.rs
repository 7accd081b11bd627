//! Which moves of a position to try, and in what order.

use crate::rules::{Candidate, Cell};

/// Which moves are worth trying.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// How much shorter than the longest a word may be.
    pub slack: u8,
    /// Whether to try only the longest word of each cell and letter. A shorter one can be better
    /// only for what it does to the stock of unplayed words.
    pub one_word_each: bool,
}

/// Goes through the hinted moves, and then through a list that has the longest words first. The
/// list is passed in again for each move, because searching a move needs to change the position
/// that owns it.
pub struct MoveOrder {
    hints: [Option<Candidate>; 2],
    hints_given: usize,
    next_in_list: usize,
    shortest: u8,
    one_word_each: bool,
    /// The letters met in each cell, one bit each.
    placed: [u64; Cell::COUNT],
}

impl MoveOrder {
    /// Hints that are not in the list are dropped.
    pub fn new(moves: &[Candidate], breadth: Breadth, hints: [Option<Candidate>; 2]) -> Self {
        let [first, second] = hints.map(|hint| hint.filter(|hint| moves.contains(hint)));
        Self {
            hints: [first, second.filter(|_| second != first)],
            hints_given: 0,
            next_in_list: 0,
            shortest: moves.first().map_or(0, |m| m.points().saturating_sub(breadth.slack)),
            one_word_each: breadth.one_word_each,
            placed: [0; Cell::COUNT],
        }
    }

    pub fn next(&mut self, moves: &[Candidate]) -> Option<Candidate> {
        while let Some(&hint) = self.hints.get(self.hints_given) {
            self.hints_given += 1;
            if hint.is_some() {
                return hint;
            }
        }
        loop {
            let next = *moves.get(self.next_in_list).filter(|m| m.points() >= self.shortest)?;
            self.next_in_list += 1;
            let placed = &mut self.placed[next.cell.index()];
            let letter = 1 << next.letter.index();
            let is_repeat = self.one_word_each && *placed & letter != 0;
            *placed |= letter;
            if !is_repeat && !self.hints.contains(&Some(next)) {
                return Some(next);
            }
        }
    }
}
