//! A position with a word to find, and how the daily one is made.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::dictionary::{Dictionary, Lang};
use crate::rules::{Clock, Event, Format, Foul, Game, Play, Setup, Timed};

/// The moves that lead to the position: two fifths of a game.
const MOVES: usize = 8;

/// Positions that are tried in search of a good one.
const TRIES: usize = 300;

/// A best word shorter than this is no puzzle.
const WORTH_FINDING: u32 = 6;

/// A mid-game position whose best word is a common one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub setup: Setup,
    pub moves: Vec<Play>,
    pub best: Play,
}

impl Puzzle {
    /// The same for the same seed and word list. A list that is too poor for a puzzle gives none.
    pub fn generate(lang: Lang, dictionary: &Dictionary, seed: u64) -> Option<Self> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut good = (0..TRIES).filter_map(|_| Self::candidate(lang, dictionary, &mut rng));
        good.find(|puzzle| puzzle.best.points() >= WORTH_FINDING)
    }

    fn candidate(lang: Lang, dictionary: &Dictionary, rng: &mut impl rand::Rng) -> Option<Self> {
        let format = Format::usual(lang);
        let setup = Setup::new(format, format.random_start(dictionary, rng).ok()?, Clock::None);
        let mut game = Game::new(setup.clone());
        for _ in 0..MOVES {
            let mut plays = game.legal_moves(dictionary);
            plays.retain(|play| dictionary.is_common(&play.word));
            // Longer words are likelier, so that the board looks like one from a real game.
            let play = plays.choose_weighted(rng, |play| play.points().pow(3)).ok()?;
            advance(&mut game, play.clone()).ok()?;
        }
        let plays = game.legal_moves(dictionary);
        let best = plays.first()?.clone();
        let mut longest = plays.iter().take_while(|play| play.points() == best.points());
        let moves = game.plays().map(|(_, play)| play.clone()).collect();
        longest.all(|play| dictionary.is_common(&play.word)).then_some(Self { setup, moves, best })
    }

    pub fn game(&self) -> Result<Game, Foul> {
        let mut game = Game::new(self.setup.clone());
        self.moves.iter().try_for_each(|play| advance(&mut game, play.clone()))?;
        Ok(game)
    }
}

pub(super) fn advance(game: &mut Game, play: Play) -> Result<(), Foul> {
    let seat = game.to_move().ok_or(Foul::GameOver)?;
    game.apply(&Timed { event: Event::Move { seat, play }, spent: Default::default() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seed_has_its_own_puzzle_and_its_best_word_is_a_common_one() {
        for lang in Lang::ALL {
            let dictionary = Dictionary::built_in(lang);
            let puzzles =
                [1, 1, 2, 3].map(|seed| Puzzle::generate(lang, &dictionary, seed).unwrap());
            assert!(puzzles[0] == puzzles[1] && puzzles[1] != puzzles[2]);
            for puzzle in puzzles {
                let game = puzzle.game().unwrap();
                assert_eq!(
                    (game.board().empty().len(), &game.legal_moves(&dictionary)[0]),
                    (12, &puzzle.best)
                );
                assert!(dictionary.is_common(&puzzle.best.word));
            }
        }
    }
}
