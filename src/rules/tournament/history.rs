//! What the pairings so far mean for the next ones.

use super::{Number, Pairing};

/// What the pairing of a round needs to know of one entrant's earlier games.
#[derive(Debug, Clone, Default)]
pub struct History {
    pub points: u32,
    /// Oldest first, forfeits included.
    pub opponents: Vec<Number>,
    /// Games begun as the first to move, less those begun as the second.
    pub balance: i32,
    moved_first_last_time: Option<bool>,
    pub byes: u32,
}

/// One for each entrant.
pub fn histories(entrants: usize, pairings: &[Pairing]) -> Vec<History> {
    let mut histories = vec![History::default(); entrants];
    for pairing in pairings {
        for entrant in [pairing.first].into_iter().chain(pairing.second) {
            let history = &mut histories[entrant];
            let is_first = entrant == pairing.first;
            history.points += pairing.points_of(entrant).unwrap_or(0);
            history.opponents.extend(pairing.opponent_of(entrant));
            if pairing.second.is_none() {
                history.byes += 1;
            }
            if !pairing.unplayed {
                history.balance += if is_first { 1 } else { -1 };
                history.moved_first_last_time = Some(is_first);
            }
        }
    }
    histories
}

/// The first move goes to whoever has had it less, then to whoever did not have it last time, and
/// then by turns, so that it does not always fall to the higher seed.
pub fn in_order_of_play(histories: &[History], [a, b]: [Number; 2], board: usize) -> [Number; 2] {
    let surplus = |entrant: Number| {
        let History { balance, moved_first_last_time, .. } = histories[entrant];
        (balance, moved_first_last_time.map_or(0, |first| if first { 1 } else { -1 }))
    };
    let a_is_first =
        surplus(a) < surplus(b) || (surplus(a) == surplus(b) && board.is_multiple_of(2));
    if a_is_first { [a, b] } else { [b, a] }
}
