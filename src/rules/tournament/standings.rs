//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::history::histories;
use super::{DRAW, Number, Outcome, Pairing, WIN};

/// Where one entrant stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    pub entrant: Number,
    /// Those who are equal in points and in every tie-break share a rank.
    pub rank: u32,
    pub points: u32,
    /// The first tie-break: the sum of the opponents' points.
    pub buchholz: u32,
    /// The second: the sum of each opponent's points times the points taken from them.
    pub berger: u32,
    /// The third. Byes and forfeits are in none of these three counts.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Everyone, best first. The disqualified come last, and their games still count for the others.
pub fn standings(
    entrants: usize,
    pairings: &[Pairing],
    is_disqualified: impl Fn(Number) -> bool,
) -> Vec<Score> {
    let histories = histories(entrants, pairings);
    let blank =
        |entrant: Number| Score { entrant, points: histories[entrant].points, ..Score::default() };
    let mut scores = Vec::from_iter((0..entrants).map(blank));
    for pairing in pairings {
        let Some(([a, b], outcome)) = pairing.pair().zip(pairing.outcome) else { continue };
        for ([entrant, opponent], taken) in [[a, b], [b, a]].into_iter().zip(outcome.points()) {
            let score = &mut scores[entrant];
            score.buchholz += histories[opponent].points;
            score.berger += histories[opponent].points * taken;
            if pairing.unplayed || outcome == Outcome::Void {
                continue;
            }
            match taken {
                WIN => score.wins += 1,
                DRAW => score.draws += 1,
                _ => score.losses += 1,
            }
        }
    }
    let order = |score: &Score| {
        let merit = (score.points, score.buchholz, score.berger, score.wins);
        (is_disqualified(score.entrant), Reverse(merit))
    };
    scores.sort_by_key(order);
    let mut rank = 1;
    for equals in scores.chunk_by_mut(|a, b| order(a) == order(b)) {
        for score in equals.iter_mut() {
            score.rank = rank;
        }
        rank += equals.len() as u32;
    }
    scores
}
