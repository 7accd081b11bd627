//! The move that a bot makes.

mod ladder;
mod level;
mod placement;
mod sight;
#[cfg(test)]
mod tests;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Budget, search};
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};
use ladder::Foresight;
pub use level::Level;
pub use placement::{Evidence, Placement};

/// This many nodes are about 50 ms of search. `docs/engine.md` has the measurement.
const NODES_PER_MOVE: u64 = 1_600_000;

/// From this many empty cells the master may think longer, to solve a game for two.
const ENDGAME_CELLS: usize = 6;
const ENDGAME_BUDGETS: u64 = 10;

impl Level {
    /// How far the level looks ahead in this position, if it does.
    pub fn budget(self, game: &Game, effort: Effort) -> Option<Budget> {
        let nodes = match effort {
            Effort::Full => NODES_PER_MOVE,
            Effort::Reduced => NODES_PER_MOVE / 10,
        };
        let is_endgame =
            game.remaining().count() == 2 && game.board().empty().len() <= ENDGAME_CELLS;
        match self.rung().foresight {
            Foresight::None => None,
            Foresight::Words(words) => {
                Some(Budget { depth: game.letters_left() as u8 + words, nodes })
            }
            Foresight::Deep if is_endgame => {
                Some(Budget { depth: u8::MAX, nodes: nodes * ENDGAME_BUDGETS })
            }
            Foresight::Deep => Some(Budget { depth: u8::MAX, nodes }),
        }
    }
}

/// How long a bot may think.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A level's rating was measured with this effort, so a rated game must use it.
    Full,
    /// About a tenth as long, for a busy server.
    Reduced,
}

/// The move of the seat whose turn it is, or `None` to pass.
pub fn choose(
    game: &Game,
    dictionary: &Dictionary,
    level: Level,
    effort: Effort,
    rng: &mut impl Rng,
) -> Option<Play> {
    choose_within(game, game.words_to_suggest(dictionary), level, level.budget(game, effort), rng)
}

fn choose_within(
    game: &Game,
    dictionary: &Dictionary,
    level: Level,
    budget: Option<Budget>,
    rng: &mut impl Rng,
) -> Option<Play> {
    game.to_move()?;
    // Rounds of passes lead to a draw whatever the score, so a bot never lets a second one end.
    let is_stuck = game.remaining().all(|seat| game.standings()[seat].passes_in_a_row > 0);
    let mut plays = game.legal_moves(dictionary);
    for equals in plays.chunk_by_mut(|a, b| a.points() == b.points()) {
        equals.shuffle(rng);
    }
    let sight = level.rung().sight(game.format().lang);
    let mut plays = sight.notice(plays, dictionary, is_stuck, rng);
    // Of equal moves the earlier is played, and people learn most from a word that is explained.
    if level <= Level::Expert {
        for equals in plays.chunk_by_mut(|a, b| a.points() == b.points()) {
            equals.sort_by_cached_key(|play| dictionary.meaning(&play.word).is_none());
        }
    }
    match budget {
        Some(budget) => search(game, dictionary, &plays, budget).map(|evaluation| evaluation.play),
        None => plays.into_iter().next(),
    }
}
