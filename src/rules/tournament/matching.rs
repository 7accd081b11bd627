//! Pairs a list of players at the least total cost, with the blossom algorithm.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::{EdgeReference, UnGraph};

/// What is wrong with a pair. It is wide enough for one kind of fault to outweigh any number of
/// lesser ones.
pub type Cost = i128;

/// In a longer list than this, each player is at first offered only a few who stand near.
const SHORT_LIST: usize = 64;
const NEIGHBOURS: usize = 12;

/// Makes as many pairs of the places `0..count` as it can, and among such pairings the cheapest.
///
/// `cost` gets the earlier place first, and gives nothing for two who must not meet. Of an odd
/// number, one is left out at the cost that `sitting_out` gives.
pub fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<Cost>,
    sitting_out: impl Fn(usize) -> Cost,
) -> Vec<[usize; 2]> {
    let mut reach = if count <= SHORT_LIST { count } else { NEIGHBOURS };
    loop {
        let mut edges = Vec::new();
        for a in 0..count {
            let allowed = (a + 1..count).filter_map(|b| Some((a, b, cost(a, b)?)));
            edges.extend(allowed.take(reach));
        }
        if count % 2 == 1 {
            edges.extend((0..count).map(|place| (place, count, sitting_out(place))));
        }
        let mut pairs = cheapest_matching(&edges);
        pairs.retain(|&[_, later]| later < count);
        if pairs.len() == count / 2 || reach >= count {
            return pairs;
        }
        reach *= 4;
    }
}

/// The pairs in order, each with its earlier place first.
fn cheapest_matching(edges: &[(usize, usize, Cost)]) -> Vec<[usize; 2]> {
    // The library looks for the greatest weight, so the dearest pair becomes the lightest.
    let dearest = edges.iter().map(|&(.., cost)| cost).max().unwrap_or(0);
    let weighted = edges.iter().map(|&(a, b, cost)| (a as u32, b as u32, dearest - cost + 1));
    let graph = UnGraph::<(), Cost>::from_edges(weighted);
    let (most_pairs_first, verify) = (true, false);
    let weight_of = |edge: EdgeReference<Cost>| Ok::<_, Infallible>(*edge.weight());
    let Ok(matching) = max_weight_matching(&graph, most_pairs_first, weight_of, verify);
    let mut pairs = Vec::from_iter(matching.into_iter().map(|(a, b)| [a.min(b), a.max(b)]));
    pairs.sort_unstable();
    pairs
}
