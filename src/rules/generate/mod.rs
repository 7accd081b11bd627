//! Legal-move generation: one walk of the board and the trie together, with one blank letter.

mod candidate;
mod position;
mod sides;
#[cfg(test)]
mod tests;
mod walk;

pub use candidate::Candidate;
pub use position::Position;
pub use walk::Walk;

use super::{Board, CellSet, Play, Variant};
use crate::dictionary::{Dictionary, Trie, Word, WordId};

/// Every legal move, once for each cell, letter and word: longest word first, then by cell, letter
/// and word. Of several paths, a move has the first in reading order.
pub fn legal_moves<'a>(
    board: &Board,
    variant: Variant,
    dictionary: &Dictionary,
    played: impl IntoIterator<Item = &'a Word>,
) -> Vec<Play> {
    let trie = dictionary.trie();
    let walk = Walk::new(board, variant, trie, board.frontier(variant));
    let forbidden = forbidden(&walk, trie, played);
    let mut found = Vec::with_capacity(walk.trails().len() / 2);
    for (candidate, trail) in walk.finds() {
        if forbidden.binary_search(&candidate.word).is_err() {
            found.push((candidate.rank(), candidate, trail));
        }
    }
    found.sort_unstable_by_key(|&(rank, ..)| rank);

    let mut plays: Vec<Play> = Vec::with_capacity(found.len());
    for same_move in found.chunk_by(|a, b| a.0 == b.0) {
        let (_, Candidate { cell, letter, word }, _) = same_move[0];
        let paths = same_move.iter().map(|&(.., trail)| walk.path(trail, word.length()));
        let word = trie.spelling(word).iter().copied().collect();
        plays.push(Play { cell, letter, word, path: paths.min().unwrap_or_default() });
    }
    plays
}

/// Whether [`legal_moves`] has any. Tries a few cells first, which nearly always settles it.
pub(super) fn has_move<'a>(
    board: &Board,
    variant: Variant,
    dictionary: &Dictionary,
    played: impl IntoIterator<Item = &'a Word>,
) -> bool {
    let played: Vec<&Word> = played.into_iter().collect();
    let frontier = board.frontier(variant);
    let few: CellSet = frontier.take(3).collect();
    [few, frontier - few].into_iter().any(|gaps| {
        let walk = Walk::new(board, variant, dictionary.trie(), gaps);
        let forbidden = forbidden(&walk, dictionary.trie(), played.iter().copied());
        walk.finds().any(|(found, _)| forbidden.binary_search(&found.word).is_err())
    })
}

/// The words that may not be played, sorted.
fn forbidden<'a>(
    walk: &Walk,
    trie: &Trie,
    played: impl IntoIterator<Item = &'a Word>,
) -> Vec<WordId> {
    let played = played.into_iter().filter_map(|word| trie.find(word));
    let mut words: Vec<WordId> = played.chain(walk.forbidden_readings()).collect();
    words.sort_unstable();
    words
}
