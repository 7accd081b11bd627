//! An arena pairs whoever is waiting, with someone near them in points whom they have met least.

use std::cmp::Reverse;
use std::time::Duration;

use super::history::{History, histories, in_order_of_play};
use super::matching::{Cost, cheapest_pairs};
use super::{Number, Pairing};

/// How long two who have just played each other wait for someone else to finish.
const WAIT_FOR_ANOTHER: Duration = Duration::from_secs(20);

// The cost of pairing two players again, for each game that they have had. In comparison, each
// point between their scores costs one.
const FOR_EACH_EARLIER_GAME: Cost = 10;
const REMATCH: Cost = 1000;
/// The cost of leaving a player out, so that whoever has waited longest is not the odd one.
const FOR_EACH_LATER_WAITER: Cost = 5000;

/// A crowd is paired in groups of this many who stand next to each other in points. That gives each
/// player choice enough, and the time of a pairing grows far faster than its size.
const GROUP: usize = 32;

/// An entrant of an arena who waits to be paired.
#[derive(Debug, Clone, Copy)]
pub struct Waiter {
    pub entrant: Number,
    pub waited: Duration,
}

/// New games for those who wait. `others_play` says whether it is worth waiting for anyone else.
pub fn arena(
    entrants: usize,
    waiting: &[Waiter],
    earlier: &[Pairing],
    others_play: bool,
) -> Vec<Pairing> {
    let round = earlier.last().map_or(1, |pairing| pairing.round + 1);
    let histories = histories(entrants, earlier);
    let mut list = waiting.to_vec();
    list.sort_by_key(|waiter| (Reverse(histories[waiter.entrant].points), waiter.entrant));
    let is_odd = list.len() % 2 == 1;
    let groups = (list.len() / GROUP).max(1);
    // Only one group could leave someone out, so whoever has waited least is left out beforehand.
    if let Some(newest) = (0..list.len()).rev().min_by_key(|&place| list[place].waited)
        && groups > 1
        && is_odd
    {
        list.remove(newest);
    }
    let end_of = |group| if group + 1 == groups { list.len() } else { (group + 1) * GROUP };
    let groups = (0..groups).map(|group| &list[group * GROUP..end_of(group)]);
    let pairs = groups.flat_map(|group| pairs_among(group, &histories, others_play));
    let game = |(board, pair)| Pairing::new(round, in_order_of_play(&histories, pair, board));
    pairs.enumerate().map(game).collect()
}

fn pairs_among(list: &[Waiter], histories: &[History], others_play: bool) -> Vec<[Number; 2]> {
    let cost = |a: usize, b: usize| {
        let (one, other) = (&histories[list[a].entrant], &histories[list[b].entrant]);
        let games = one.opponents.iter().filter(|&&met| met == list[b].entrant).count() as Cost;
        let cost = FOR_EACH_EARLIER_GAME * games + Cost::from(one.points.abs_diff(other.points));
        let is_rematch = one.opponents.last() == Some(&list[b].entrant)
            && other.opponents.last() == Some(&list[a].entrant);
        let can_wait = others_play && list[a].waited.min(list[b].waited) < WAIT_FOR_ANOTHER;
        if is_rematch { (!can_wait).then_some(cost + REMATCH) } else { Some(cost) }
    };
    let sitting_out = |place: usize| {
        let later = list.iter().filter(|other| other.waited < list[place].waited);
        FOR_EACH_LATER_WAITER * later.count() as Cost
    };
    let pairs = cheapest_pairs(list.len(), cost, sitting_out).into_iter();
    pairs.map(|pair| pair.map(|place| list[place].entrant)).collect()
}
