//! What each move of a finished game could have been.

use std::collections::HashSet;

use crate::dictionary::{Dictionary, Word};
use crate::rules::{Board, Game, Play, Seat, legal_moves};

/// How many of the best words are kept for each move.
const BEST_WORDS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    pub play: Play,
    pub common: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReviewedMove {
    pub seat: Seat,
    /// None for a pass.
    pub played: Option<Play>,
    pub board_before: Board,
    /// The longest different words that were open, common ones first among equals.
    pub best: Vec<Candidate>,
    /// The longest word that the new letter made possible for whoever moved next.
    pub opened: Option<Candidate>,
}

impl ReviewedMove {
    pub fn points(&self) -> u32 {
        self.played.as_ref().map_or(0, Play::points)
    }

    pub fn best_points(&self) -> u32 {
        // A word list that changed since the game may no longer hold the word that was played.
        self.best.first().map_or(0, |best| best.play.points()).max(self.points())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    pub fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let variant = game.format().variant;
        let mut board = game.setup().board();
        let mut played: Vec<&Word> = vec![&game.setup().start.word];
        let mut open = legal_moves(&board, variant, dictionary, played.iter().copied());
        let mut moves = Vec::new();
        for entry in game.moves() {
            let board_before = board.clone();
            let best = different_words(ranked(&open, dictionary));
            let mut opened = None;
            if let Some(play) = &entry.play {
                board.place(play.cell, play.letter);
                played.push(&play.word);
                open = legal_moves(&board, variant, dictionary, played.iter().copied());
                opened = ranked(&open, dictionary).find(|next| next.play.path.contains(&play.cell));
            }
            moves.push(ReviewedMove {
                seat: entry.seat,
                played: entry.play.clone(),
                board_before,
                best,
                opened,
            });
        }
        Self { moves }
    }

    /// A seat's points as a percentage of what the longest word of each of its moves would give.
    pub fn accuracy(&self, seat: Seat) -> Option<u32> {
        let scored: u32 = self.moves_of(seat).map(ReviewedMove::points).sum();
        (100 * scored).checked_div(self.moves_of(seat).map(ReviewedMove::best_points).sum())
    }

    /// The word that would have gained a seat the most, a common one if any was missed.
    pub fn best_missed(&self, seat: Seat) -> Option<&Candidate> {
        self.biggest_miss(seat).map(|(_, better)| better)
    }

    /// The same word, and the number of the move at which it was open.
    pub fn biggest_miss(&self, seat: Seat) -> Option<(usize, &Candidate)> {
        let own = self.moves.iter().enumerate().filter(|(_, entry)| entry.seat == seat);
        let open = own.flat_map(|(ply, entry)| entry.best.iter().map(move |better| (ply, better)));
        let gain = |ply: usize, better: &Candidate| {
            better.play.points().saturating_sub(self.moves[ply].points())
        };
        // A word that the seat went on to find was not missed.
        let found_later = |better: &Candidate| {
            let mut played = self.moves_of(seat).filter_map(|entry| entry.played.as_ref());
            played.any(|play| play.word == better.play.word)
        };
        open.filter(|&(ply, better)| gain(ply, better) > 0 && !found_later(better))
            .max_by_key(|&(ply, better)| (better.common, gain(ply, better), better.play.points()))
    }

    /// How far a seat is ahead of the best of the others after each round of turns.
    pub fn leads(&self, seat: Seat) -> Vec<i64> {
        let mut scores = [0; 4];
        let lead = |round: &[ReviewedMove]| {
            for entry in round.iter() {
                scores[entry.seat] += i64::from(entry.points());
            }
            let others = (0..scores.len()).filter(|&other| other != seat);
            scores[seat] - others.map(|other| scores[other]).max().unwrap_or(0)
        };
        rounds(&self.moves).map(lead).collect()
    }

    /// The place in [`Self::leads`] of the round that a move was made in.
    pub fn round_of(&self, ply: usize) -> usize {
        rounds(self.moves.get(..=ply).unwrap_or_default()).count().saturating_sub(1)
    }

    fn moves_of(&self, seat: Seat) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |entry| entry.seat == seat)
    }
}

fn rounds(moves: &[ReviewedMove]) -> impl Iterator<Item = &[ReviewedMove]> {
    moves.chunk_by(|earlier, later| earlier.seat <= later.seat)
}

/// Puts common words first among equals, and looks up only as many as are asked for.
fn ranked(longest_first: &[Play], dictionary: &Dictionary) -> impl Iterator<Item = Candidate> {
    longest_first.chunk_by(|a, b| a.points() == b.points()).flat_map(|equals| {
        let mut equals =
            Vec::from_iter(equals.iter().map(|play| (play, dictionary.is_common(&play.word))));
        equals.sort_by_key(|&(_, common)| !common);
        equals.into_iter().map(|(play, common)| Candidate { play: play.clone(), common })
    })
}

fn different_words(ranked: impl Iterator<Item = Candidate>) -> Vec<Candidate> {
    let mut words = HashSet::new();
    ranked.filter(|next| words.insert(next.play.word.clone())).take(BEST_WORDS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::*;

    #[test]
    fn a_review_shows_what_was_missed_and_what_was_opened() {
        let dictionary = Dictionary::of(&["лак", "фалда", "лакей", "кол", "яд"]);
        let mut game = balda();
        make(&mut game, "b4", "лак");
        make(&mut game, "d2", "яд");
        pass(&mut game);
        let review = Review::of(&game, &dictionary);
        assert_eq!(review.moves[0].best[0].play.word, word("фалда"));
        assert_eq!(review.moves[0].opened.as_ref().unwrap().play.word, word("кол"));
        assert_eq!(review.best_missed(0).unwrap().play.word, word("фалда"));
        assert_eq!([0, 1].map(|seat| review.accuracy(seat)), [Some(30), Some(40)]);
        assert_eq!(review.leads(0), [1, 1]);
        assert_eq!([0, 1, 2].map(|ply| review.round_of(ply)), [0, 0, 1]);
    }
}
