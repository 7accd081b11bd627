//! Pairs a list of players at the least total cost, with the blossom algorithm.

use mwmatching::{Matching, SENTINEL};

/// No pair may cost more. The library counts in 32 bits, and adds up a cost for each player.
pub const MAX_COST: u32 = 500_000;

/// In a longer list than this, each player is at first offered only a few who stand near.
const SHORT_LIST: usize = 64;
const NEIGHBOURS: usize = 12;

/// Makes as many pairs of the places `0..count` as it can, and among such pairings the cheapest.
///
/// `cost` gets the earlier place first, and gives nothing for two who must not meet. Of an odd
/// number, one is left out at the cost that `sitting_out` gives.
pub fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<u32>,
    sitting_out: impl Fn(usize) -> u32,
) -> Vec<[usize; 2]> {
    let weight = |cost: u32| (MAX_COST - cost.min(MAX_COST)) as i32 + 1;
    let mut reach = if count <= SHORT_LIST { count } else { NEIGHBOURS };
    loop {
        let mut edges = Vec::new();
        for a in 0..count {
            let allowed = (a + 1..count).filter_map(|b| Some((a, b, weight(cost(a, b)?))));
            edges.extend(allowed.take(reach));
        }
        if count % 2 == 1 {
            edges.extend((0..count).map(|place| (place, count, weight(sitting_out(place)))));
        }
        let mates = Matching::new(edges).max_cardinality().solve().into_iter().enumerate();
        let pairs = mates.filter(|&(a, b)| b != SENTINEL && a < b && b < count);
        let pairs = Vec::from_iter(pairs.map(|(a, b)| [a, b]));
        if pairs.len() == count / 2 || reach >= count {
            return pairs;
        }
        reach *= 4;
    }
}
