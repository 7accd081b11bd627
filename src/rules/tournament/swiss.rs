//! The Swiss system: players with like scores meet, and no two meet twice.

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::history::{History, histories, in_order_of_play};
use super::matching::{Cost, cheapest_pairs};
use super::{Number, Pairing};

// What is wrong with a pair, from the worst down. Each weight is more than all the lesser faults of
// a round of 1,000 players can add up to, so a worse fault is never traded for lesser ones.
const FOR_EACH_EARLIER_BYE: Cost = 1 << 80;
/// One of the two would have three more first moves than second ones, or three fewer.
const LOPSIDED: Cost = 1 << 60;
/// The cost of a pair is this many times the square of the gap in their points.
const GAP: Cost = 1 << 32;
/// The cost of a pair in which both are due to move first, or both second.
const SAME_SEAT: Cost = 1 << 16;
/// Each place between the two in the list costs one more, up to this many.
const FARTHEST: usize = 20;

/// How many other pairings are tried when the best one leads to a dead end.
const ATTEMPTS: Cost = 40;
const TRIALS_OF_EACH: usize = 8;

/// The next round for those who are `present`, best boards first. `rounds_left` includes this one.
///
/// Whoever is left without an opponent has a bye. If no game can be made, there is no round.
pub fn swiss(
    entrants: usize,
    present: &[Number],
    earlier: &[Pairing],
    rounds_left: u32,
) -> Vec<Pairing> {
    let round = earlier.last().map_or(1, |pairing| pairing.round + 1);
    let histories = histories(entrants, earlier);
    let field = Field::new(present, &histories);
    let pairs = field.pairs_with_a_future(rounds_left.saturating_sub(1), round.into());
    if pairs.is_empty() {
        return Vec::new();
    }
    let games = pairs.iter().enumerate().map(|(board, pair)| {
        let pair = pair.map(|place| field.list[place]);
        Pairing::new(round, in_order_of_play(&histories, pair, board))
    });
    let unpaired = (0..present.len()).filter(|place| !pairs.as_flattened().contains(place));
    games.chain(unpaired.map(|place| Pairing::bye(round, field.list[place]))).collect()
}

/// Those who are to be paired, in an order in which neighbours make the best pairs.
struct Field<'a> {
    list: Vec<Number>,
    histories: &'a [History],
}

impl<'a> Field<'a> {
    /// Among equal scores the upper half meets the lower half, so the best do not meet early.
    fn new(present: &[Number], histories: &'a [History]) -> Self {
        let mut ranked = present.to_vec();
        ranked.sort_by_key(|&entrant| (Reverse(histories[entrant].points), entrant));
        let mut list = Vec::new();
        for group in ranked.chunk_by(|&a, &b| histories[a].points == histories[b].points) {
            let (upper, lower) = group.split_at(group.len() / 2);
            list.extend(upper.iter().zip(lower).flat_map(|(&high, &low)| [high, low]));
            list.extend(&lower[upper.len()..]);
        }
        Self { list, histories }
    }

    fn at(&self, place: usize) -> &History {
        &self.histories[self.list[place]]
    }

    fn have_met(&self, a: usize, b: usize) -> bool {
        self.at(a).opponents.contains(&self.list[b])
    }

    fn cost(&self, a: usize, b: usize) -> Option<Cost> {
        let (one, other) = (self.at(a), self.at(b));
        let are_due_the_same_seat = one.balance * other.balance > 0;
        let smaller_imbalance = one.balance.abs().min(other.balance.abs());
        let seats = if !are_due_the_same_seat {
            0
        } else if smaller_imbalance == 1 {
            SAME_SEAT
        } else {
            LOPSIDED
        };
        let distance = (b - a - 1).min(FARTHEST) as Cost;
        (!self.have_met(a, b)).then(|| seats + gap_cost(one, other) + distance)
    }

    /// The bye goes to the lowest of those who have had the fewest.
    fn cost_of_a_bye(&self, place: usize) -> Cost {
        let last = self.list.len() - 1;
        FOR_EACH_EARLIER_BYE * Cost::from(self.at(place).byes)
            + 2 * gap_cost(self.at(place), self.at(last))
            + (last - place).min(FARTHEST) as Cost
    }

    /// The cheapest pairs, or nearly, after which the later rounds can still be paired in full.
    fn pairs_with_a_future(&self, later_rounds: u32, seed: u64) -> Vec<[usize; 2]> {
        let count = self.list.len();
        let best = cheapest_pairs(count, |a, b| self.cost(a, b), |a| self.cost_of_a_bye(a));
        let rounds_had = |place| self.at(place).opponents.len() + self.at(place).byes as usize;
        let most_had = (0..count).map(rounds_had).max().unwrap_or(0);
        let later_rounds = (later_rounds as usize).min(count.saturating_sub(most_had + 1));
        // By Dirac's theorem there is a full round while everyone may still meet half the field.
        let is_safe = most_had + later_rounds < count / 2;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        if is_safe || self.has_a_future(&best, later_rounds, &mut rng) {
            return best;
        }
        for attempt in 1..=ATTEMPTS {
            // The first attempts only shuffle equals, and the later ones mix the points too.
            let most = SAME_SEAT * attempt + GAP * (attempt * attempt / 8);
            let noise = Vec::from_iter((0..count * count).map(|_| rng.random_range(0..=most)));
            let cost = |a, b| Some(self.cost(a, b)? + noise[a * count + b]);
            let other =
                cheapest_pairs(count, cost, |a| self.cost_of_a_bye(a) + noise[a * count + a]);
            if self.has_a_future(&other, later_rounds, &mut rng) {
                return other;
            }
        }
        best
    }

    /// Whether pairing at random finds this many more full rounds, with no second bye for anyone.
    fn has_a_future(
        &self,
        pairs: &[[usize; 2]],
        rounds: usize,
        rng: &mut Xoshiro256PlusPlus,
    ) -> bool {
        // With an odd number, a bye is a meeting with one more player.
        let count = self.list.len().next_multiple_of(2);
        let nobody = self.list.len();
        let mut met = vec![vec![false; count]; count];
        let meet = |met: &mut Vec<Vec<bool>>, [a, b]: [usize; 2]| {
            met[a][b] = true;
            met[b][a] = true;
        };
        for a in 0..nobody {
            for b in (0..a).filter(|&b| self.have_met(a, b)) {
                meet(&mut met, [a, b]);
            }
            if nobody < count && (self.at(a).byes > 0 || !pairs.as_flattened().contains(&a)) {
                meet(&mut met, [a, nobody]);
            }
        }
        for &pair in pairs.iter() {
            meet(&mut met, pair);
        }
        let mut order = Vec::from_iter(0..count);
        let mut trial = |mut met: Vec<Vec<bool>>| {
            for _ in 0..rounds {
                order.shuffle(rng);
                let cost = |a: usize, b: usize| (!met[order[a]][order[b]]).then_some(0);
                let round = cheapest_pairs(count, cost, |_| 0);
                if round.len() < count / 2 {
                    return false;
                }
                for pair in round {
                    meet(&mut met, pair.map(|place| order[place]));
                }
            }
            true
        };
        (0..TRIALS_OF_EACH).any(|_| trial(met.clone()))
    }
}

fn gap_cost(one: &History, other: &History) -> Cost {
    GAP * Cost::from(one.points.abs_diff(other.points)).pow(2)
}
