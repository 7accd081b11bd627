//! Legal-move generation: one walk of the board and the trie together, with one wildcard letter.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Board, Cell, CellSet, Play, Variant};
use crate::dictionary::{Dictionary, Letter, LetterSet, Prefix, Trie, Word};

/// Every legal move, once for each cell, letter and word, longest word first.
pub fn legal_moves<'a>(
    board: &Board,
    variant: Variant,
    dictionary: &Dictionary,
    played: impl IntoIterator<Item = &'a Word>,
) -> Vec<Play> {
    let trie = dictionary.trie();
    let mut forbidden: HashSet<Prefix> = played.into_iter().filter_map(|w| trie.find(w)).collect();
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    walk(board, variant, trie, |word, new, path| match new {
        Some(new) if seen.insert((word, new)) => found.push((word, new, path.to_vec())),
        None if variant.forbids_readable_words() => drop(forbidden.insert(word)),
        _ => {}
    });
    let mut plays: Vec<Play> = found
        .into_iter()
        .filter(|(word, ..)| !forbidden.contains(word))
        .filter_map(|(_, (cell, letter), path)| {
            Some(Play { cell, letter, word: board.spell(&path, cell, letter)?, path })
        })
        .collect();
    plays.sort_unstable_by(|a, b| {
        let order = |play: &Play| (Reverse(play.word.len()), play.cell, play.letter);
        order(a).cmp(&order(b)).then_with(|| a.word.cmp(&b.word))
    });
    plays
}

/// Visits every path that spells a word, with the letter it adds if it adds one.
fn walk(
    board: &Board,
    variant: Variant,
    trie: &Trie,
    visit: impl FnMut(Prefix, Option<(Cell, Letter)>, &[Cell]),
) {
    let frontier = board.frontier(variant);
    let mut letters_near = [LetterSet::default(); Cell::COUNT];
    for cell in frontier {
        let near = variant.neighbours(cell).filter_map(|cell| board.letter(cell));
        letters_near[cell.index()] = near.fold(LetterSet::default(), LetterSet::with);
    }
    let path = Vec::new();
    let mut walker = Walker { board, variant, trie, letters_near, path, visit };
    walker.extend(Trie::ROOT, board.cells(), board.filled() | frontier, None);
}

struct Walker<'a, V> {
    board: &'a Board,
    variant: Variant,
    trie: &'a Trie,
    /// The letters around each frontier cell, which rule out most wildcard letters at once.
    letters_near: [LetterSet; Cell::COUNT],
    path: Vec<Cell>,
    visit: V,
}

impl<V: FnMut(Prefix, Option<(Cell, Letter)>, &[Cell])> Walker<'_, V> {
    fn extend(
        &mut self,
        prefix: Prefix,
        near: CellSet,
        open: CellSet,
        new: Option<(Cell, Letter)>,
    ) {
        if self.trie.is_word(prefix) {
            (self.visit)(prefix, new, &self.path);
        }
        for cell in near & open {
            let near = self.variant.neighbours(cell);
            self.path.push(cell);
            if let Some(letter) = self.board.letter(cell) {
                if let Some(next) = self.trie.step(prefix, letter) {
                    self.extend(next, near, open.without(cell), new);
                }
            } else {
                for (letter, next) in self.trie.steps(prefix) {
                    if self.trie.ends_or_goes_on(next, self.letters_near[cell.index()]) {
                        self.extend(next, near, open & self.board.filled(), Some((cell, letter)));
                    }
                }
            }
            self.path.pop();
        }
    }
}
