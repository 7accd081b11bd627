//! Refuting most moves of a position at once, when three or four cells are left.
//!
//! Nearly all of an exact search goes into showing that bad moves are bad, and one good reply
//! refutes most of them. Two moves lead to the same position in either order. So the sieve makes
//! the reply first, only once, and then looks at what each letter would add to that position.
//!
//! It holds for two players who take turns, where a word is forbidden only by being played.

use std::ops::RangeInclusive;

use super::searcher::{POINT, Score};
use crate::dictionary::WordId;
use crate::rules::{Candidate, Cell, CellSet, Position};

/// How many cells may be empty: one for the move, one for the reply, and one or two more.
pub const EMPTY_CELLS: RangeInclusive<u8> = 3..=4;

/// How many replies are tried, each in a cell of its own.
const REPLIES: usize = 3;

/// With fewer moves than this left, it is quicker to search them than to try another reply.
const WORTH_A_REPLY: usize = 3;

/// The moves of a position, divided by whether they might beat a score.
pub struct Sifted {
    /// The moves that still have to be searched, with the longest words first.
    pub open: Vec<Candidate>,
    /// None of the other moves is worth more than this.
    pub ceiling: Score,
}

/// Sets aside the legal moves that are sure to be worth no more than `bar`. The reply that is tried
/// first is `likely_reply`, if it is legal here.
pub fn sift(position: &mut Position, bar: Score, likely_reply: Option<Candidate>) -> Sifted {
    let mut sifted = Sifted { open: position.moves().to_vec(), ceiling: Score::MIN };
    sifted.open.sort_unstable_by_key(|&candidate| placement(candidate));
    let mut preferred = likely_reply.filter(|reply| position.moves().contains(reply));
    let mut replied_in = CellSet::EMPTY;
    while replied_in.len() < REPLIES && sifted.open.len() >= WORTH_A_REPLY {
        let longest = || position.moves().iter().copied().find(|m| !replied_in.contains(m.cell));
        let Some(reply) = preferred.take().or_else(longest) else { break };
        replied_in = replied_in.with(reply.cell);
        position.make(reply);
        sifted.refute(position, reply, bar);
        position.unmake();
    }
    sifted.open.sort_unstable_by_key(|candidate| candidate.rank());
    sifted
}

impl Sifted {
    /// Drops the moves that the reply, which the position has already made, holds to `bar`.
    fn refute(&mut self, position: &mut Position, reply: Candidate, bar: Score) {
        let before = Prospects::of(position);
        let mut latest = (None, before);
        self.open.retain(|&candidate| {
            if candidate.cell == reply.cell || candidate.word == reply.word {
                return true;
            }
            // The moves are sorted by placement, so those that differ only in word share a walk.
            let (walked, after) = &mut latest;
            if walked.replace(placement(candidate)) != Some(placement(candidate)) {
                *after = before;
                position.visit_opened(candidate.cell, candidate.letter, |opened| after.add(opened));
            }
            let exchange = Score::from(candidate.points()) - Score::from(reply.points());
            let ceiling = (exchange + Score::from(after.most_gained_after(candidate))) * POINT;
            if ceiling <= bar {
                self.ceiling = self.ceiling.max(ceiling);
            }
            ceiling > bar
        });
    }
}

/// A number that two moves share if they put the same letter in the same cell.
fn placement(candidate: Candidate) -> usize {
    candidate.cell.index() << u8::BITS | candidate.letter.index()
}

/// The longest words of each empty cell, once the reply has left three cells at most.
#[derive(Clone, Copy)]
struct Prospects([(Option<Cell>, LongestWords); 3]);

impl Prospects {
    fn of(position: &Position) -> Self {
        let mut empty = position.empty();
        let mut prospects = Self(std::array::from_fn(|_| (empty.next(), LongestWords::default())));
        position.moves().iter().for_each(|&legal| prospects.add(legal));
        prospects
    }

    fn add(&mut self, legal: Candidate) {
        if let Some((_, words)) = self.0.iter_mut().find(|(cell, _)| *cell == Some(legal.cell)) {
            words.add(legal.word);
        }
    }

    /// The most that the side to move can gain from the last two cells, or the last one, once
    /// `made` has taken its cell and its word. The words that the next letter opens are left out,
    /// since they can only help the opponent.
    fn most_gained_after(&self, made: Candidate) -> u8 {
        let others = self.0.iter().filter(|(cell, _)| *cell != Some(made.cell));
        let mut lengths = others.map(|(_, words)| words.two_lengths_without(made.word));
        let [one, other] = [(); 2].map(|()| lengths.next().unwrap_or_default());
        most_gained(one, other).max(most_gained(other, one))
    }
}

/// The most that a word in one cell gains, when the opponent answers in the other.
fn most_gained([longest, _]: [u8; 2], [answer, second_answer]: [u8; 2]) -> u8 {
    // The word played may be the very one that the opponent would have answered with.
    longest.checked_sub(answer).map_or(0, |lead| lead.max(answer - second_answer))
}

/// The three longest words of a cell, so that two are known whichever one is played elsewhere.
#[derive(Clone, Copy, Default)]
struct LongestWords([Option<WordId>; 3]);

impl LongestWords {
    fn add(&mut self, word: WordId) {
        let [.., shortest] = self.0;
        if word.length() <= length(shortest) || self.0.contains(&Some(word)) {
            return;
        }
        let mut carried = Some(word);
        for kept in &mut self.0 {
            if length(carried) > length(*kept) {
                std::mem::swap(kept, &mut carried);
            }
        }
    }

    fn two_lengths_without(self, played: WordId) -> [u8; 2] {
        let mut left = self.0.into_iter().filter(|&word| word != Some(played));
        [(); 2].map(|()| length(left.next().flatten()))
    }
}

fn length(word: Option<WordId>) -> u8 {
    word.map_or(0, WordId::length)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::{Dictionary, Lang};
    use crate::rules::Variant;
    use crate::rules::testing::*;

    /// The value of a move by plain minimax.
    fn value(position: &mut Position, candidate: Candidate) -> Score {
        position.make(candidate);
        let replies = position.moves().to_vec();
        let reply = replies.into_iter().map(|reply| value(position, reply)).max();
        position.unmake();
        Score::from(candidate.points()) * POINT - reply.unwrap_or(0)
    }

    /// Sifts at every bar that matters, with each move as the likely reply. Returns how many moves
    /// were set aside.
    fn assert_sound(position: &mut Position) -> usize {
        let moves = position.moves().to_vec();
        let values: Vec<Score> = moves.iter().map(|&m| value(position, m)).collect();
        let mut set_aside = 0;
        for reply in moves.iter().copied().map(Some).chain([None]) {
            for bar in (-4..=6).map(|points| points * POINT) {
                let Sifted { open, ceiling } = sift(position, bar, reply);
                assert_eq!(position.moves(), moves);
                assert!(ceiling <= bar);
                assert!(open.is_sorted_by_key(|candidate| candidate.rank()));
                for (candidate, &value) in moves.iter().zip(&values) {
                    assert!(open.contains(candidate) || value <= ceiling, "{candidate:?}");
                }
                set_aside += moves.len() - open.len();
            }
        }
        set_aside
    }

    #[test]
    fn no_move_that_is_set_aside_is_worth_more_than_the_ceiling() {
        // With so few words, the same one often fits several cells, and some cells fit none.
        let words: Vec<_> = Dictionary::built_in(Lang::En).words().map(|w| w.to_string()).collect();
        let short = words.iter().map(String::as_str).filter(|word| word.len() <= 5);
        let dictionary = Dictionary::of(&short.step_by(12).collect::<Vec<_>>());
        let mut set_aside = 0;
        for seed in 0..20 {
            for empty in EMPTY_CELLS {
                let moves = 12 - usize::from(empty);
                let game = random_game(format(Lang::En, Variant::Classic, 4, 2), moves, seed);
                assert_eq!(game.board().empty().len(), usize::from(empty));
                set_aside += assert_sound(&mut game.position(dictionary.trie()));
            }
        }
        assert!(set_aside > 1000, "{set_aside}");
    }
}
