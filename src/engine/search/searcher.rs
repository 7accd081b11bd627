//! What the two searches share: one pass over the game tree, to a horizon.

use super::order::Breadth;
use crate::rules::{Candidate, Game, Seat, Variant};

/// Points gained, or gained on the others, in parts of a [`POINT`].
pub type Score = i16;

pub const POINT: Score = 4;

/// What each seat scores in a line.
pub type Gains = [Score; 4];

/// The score of a point in the last word before the horizon. It is less than a real point, because
/// a long word tends to leave a long reply, which the search does not see.
const HORIZON_POINT: Score = 3;

/// How much shorter than the longest word a move may be, and still be tried in an estimate.
const SLACK: u8 = 2;

/// A search that can be run again and again, each time looking further ahead.
pub trait Searcher {
    /// Searches the root. `best` goes first, so it is sound to keep even if the nodes run out.
    /// Its score is the lead gained on each opponent, summed.
    fn improve(
        &mut self,
        moves: &[Candidate],
        horizon: Horizon,
        best: &mut (Candidate, Score),
    ) -> Result<(), OutOfNodes>;

    /// What each seat scores in the best line of the last pass, if the search keeps that apart.
    fn gains(&self) -> Option<Gains> {
        None
    }

    fn nodes(&self) -> u64;
}

/// The search has used up its budget in the middle of a pass.
pub struct OutOfNodes;

/// How far a pass looks.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// How many letters ahead the pass looks.
    pub depth: u8,
    /// An exact pass tries every move to the end. An estimate skips those that promise little.
    pub exact: bool,
}

impl Horizon {
    pub fn nearer(self, letters: u8) -> Self {
        Self { depth: self.depth - letters, ..self }
    }

    pub fn breadth(self, variant: Variant) -> Breadth {
        Breadth {
            slack: if self.exact { u8::MAX } else { SLACK },
            one_word_each: !self.exact || variant.forbids_readable_words(),
        }
    }
}

/// The score of each letter in the last word that a pass sees.
pub fn last_word_point(ends_the_game: bool) -> Score {
    if ends_the_game { POINT } else { HORIZON_POINT }
}

/// The fewest letters that score at least `score`.
pub fn letters_worth(score: Score, point: Score) -> u8 {
    ((score + point - 1) / point).clamp(0, u8::MAX.into()) as u8
}

/// Who places each of the remaining letters, if nobody passes or leaves.
pub fn seats_to_come(game: &Game) -> impl Iterator<Item = Seat> {
    let per_turn = game.format().letters_per_turn();
    let this_round = game.remaining().filter(|&seat| Some(seat) >= game.to_move());
    this_round
        .chain(game.remaining().cycle())
        .flat_map(move |seat| std::iter::repeat_n(seat, per_turn))
        .skip(per_turn - game.letters_left())
        .take(game.board().empty().len())
}
