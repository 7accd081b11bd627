//! Looking ahead: iterative deepening, and exact endgames. It assumes that nobody passes.

mod crowd;
mod duel;
mod forecast;
mod order;
mod searcher;
mod sieve;
#[cfg(test)]
mod tests;
mod transpositions;

use crate::dictionary::Dictionary;
use crate::rules::{Candidate, Game, Play};
use crowd::Crowd;
use duel::Duel;
pub use forecast::Forecast;
use forecast::{at_a_glance, forecast, to_the_mover};
use searcher::{Horizon, POINT, Score, Searcher};

/// How much a search may do before it has to answer.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// How many letters to look ahead.
    pub depth: u8,
    /// How much work to do, as [`Position::nodes`](crate::rules::Position::nodes) counts it.
    pub nodes: u64,
}

/// What a search found.
#[derive(Debug, Clone)]
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "benchmarks read the rest"))]
pub struct Evaluation {
    pub play: Play,
    /// The points that the seat gains on the average opponent, from this play to the horizon.
    pub gain: f32,
    /// Whether the search followed every line to the end of the game.
    pub exact: bool,
    /// How the rest of the game looked from one letter ahead, from two, and so on as far as the
    /// search got. If it is exact, so is the last of these.
    pub forecasts: Vec<Forecast>,
    pub nodes: u64,
}

/// The best of `plays`, which are legal moves with the longest words first. Of equals, the earlier
/// tends to win, so a caller who wants variety shuffles them.
pub fn search(
    game: &Game,
    dictionary: &Dictionary,
    plays: &[Play],
    budget: Budget,
) -> Option<Evaluation> {
    let trie = dictionary.trie();
    let moves: Vec<_> =
        plays.iter().map(|play| Candidate::of(play, trie)).collect::<Option<_>>()?;
    let longest = *game.to_move().and(moves.first())?;
    let opponents = game.remaining().count() as Score - 1;
    let mut best = (longest, Score::from(longest.points()) * POINT * opponents);
    let searcher: &mut dyn Searcher = match opponents {
        1 => &mut Duel::new(game, trie, budget.nodes),
        _ => &mut Crowd::new(game, trie, budget.nodes),
    };

    let to_the_end = game.board().empty().len() as u8;
    let mut exact = to_the_end == 1;
    let estimates = (2..=budget.depth.min(to_the_end)).map(|depth| Horizon { depth, exact: false });
    let solution = Horizon { depth: to_the_end, exact: true };
    let sees_the_end = (2..=budget.depth).contains(&to_the_end);
    let mut forecasts = vec![forecast(game, 1, at_a_glance(game, longest.points()))];
    for horizon in estimates.chain(sees_the_end.then_some(solution)) {
        if searcher.improve(&moves, horizon, &mut best).is_err() {
            break;
        }
        exact = horizon.exact;
        let gains = searcher.gains().unwrap_or_else(|| to_the_mover(game, best.1));
        forecasts.truncate(usize::from(horizon.depth) - 1);
        forecasts.push(forecast(game, horizon.depth, gains));
    }

    Some(Evaluation {
        play: plays[moves.iter().position(|&candidate| candidate == best.0)?].clone(),
        gain: f32::from(best.1) / f32::from(POINT * opponents),
        exact,
        forecasts,
        nodes: searcher.nodes(),
    })
}
