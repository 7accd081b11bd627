//! Who plays whom: a pure function of the queue and the time.

use tokio::time::Instant;

use crate::protocol::{Entrant, Kind};
use crate::rules::Format;

/// The rating gap that is accepted at once.
const FIRST_GAP: f64 = 300.0;

/// By the time a bot is offered, any person is a better opponent than none.
const GAP_PER_SECOND: f64 = 100.0;

/// One player's wait in the queue, and the game that they wait for.
pub struct Ticket {
    pub entrant: Entrant,
    pub format: Format,
    pub since: Instant,
}

impl Ticket {
    fn gap_to(&self, other: &Self) -> f64 {
        let rating = |ticket: &Self| ticket.entrant.ratings[ticket.format.lang].value;
        (rating(self) - rating(other)).abs()
    }

    fn accepts(&self, other: &Self, now: Instant) -> bool {
        let (us, them) = (&self.entrant, &other.entrant);
        // The longer wait counts, or a stream of newcomers would starve an outlier.
        let waited = now - self.since.min(other.since);
        self.format == other.format
            && us.player.id != them.player.id
            && (us.player.kind == Kind::Program) == (them.player.kind == Kind::Program)
            && !us.avoids.contains(&them.player.id)
            && !them.avoids.contains(&us.player.id)
            && self.gap_to(other) <= FIRST_GAP + GAP_PER_SECOND * waited.as_secs_f64()
    }
}

/// The places in the queue of those who should play with the one at `seeker`, that one included.
pub fn find_group(queue: &[Ticket], seeker: usize, now: Instant) -> Option<Vec<usize>> {
    let ticket = queue.get(seeker)?;
    let mut candidates: Vec<usize> =
        (0..queue.len()).filter(|&other| ticket.accepts(&queue[other], now)).collect();
    // The sort is stable, so among equals the longest wait goes first.
    candidates.sort_by(|&a, &b| ticket.gap_to(&queue[a]).total_cmp(&ticket.gap_to(&queue[b])));
    let mut group = vec![seeker];
    for candidate in candidates {
        if group.iter().all(|&seated| queue[seated].accepts(&queue[candidate], now)) {
            group.push(candidate);
        }
        if group.len() == ticket.format.players.get() {
            return Some(group);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::dictionary::{Lang, PerLang};
    use crate::protocol::{Player, PlayerId};
    use crate::rules::{Players, Rating};

    fn queue(ratings: &[f64], since: Instant) -> Vec<Ticket> {
        let ticket = |(id, &value)| {
            let player = Player { id: PlayerId(id), name: String::new(), kind: Kind::Account };
            let ratings = PerLang::from_fn(|_| Rating { value, ..Rating::default() });
            let entrant = Entrant { player, ratings, avoids: [].into() };
            Ticket { entrant, format: Format::usual(Lang::Uk), since }
        };
        (0..).zip(ratings).map(ticket).collect()
    }

    #[test]
    fn the_nearest_rating_is_chosen() {
        let now = Instant::now();
        assert_eq!(find_group(&queue(&[1300.0, 1600.0, 1500.0], now), 2, now), Some(vec![2, 1]));
    }

    #[test]
    fn the_accepted_gap_widens_with_the_wait() {
        let now = Instant::now();
        let queue = queue(&[1200.0, 2000.0], now);
        assert_eq!(find_group(&queue, 0, now + Duration::from_secs(4)), None);
        assert_eq!(find_group(&queue, 0, now + Duration::from_secs(5)), Some(vec![0, 1]));
    }

    #[test]
    fn nobody_is_paired_with_themself_another_language_a_program_or_a_blocked_player() {
        let spoilers: [fn(&mut Ticket); 4] = [
            |ticket| ticket.entrant.player.id = PlayerId(0),
            |ticket| ticket.format.lang = Lang::En,
            |ticket| ticket.entrant.player.kind = Kind::Program,
            |ticket| ticket.entrant.avoids = [PlayerId(0)].into(),
        ];
        for spoil in spoilers {
            let now = Instant::now();
            let mut queue = queue(&[1500.0; 2], now);
            spoil(&mut queue[1]);
            assert_eq!([0, 1].map(|seeker| find_group(&queue, seeker, now)), [None, None]);
        }
    }

    #[test]
    fn everyone_at_a_table_for_three_accepts_everyone_else() {
        let now = Instant::now();
        let mut queue = queue(&[1500.0; 4], now);
        queue.iter_mut().for_each(|ticket| ticket.format.players = Players::ALL[1]);
        queue[2].entrant.avoids = [PlayerId(1)].into();
        assert_eq!(find_group(&queue, 0, now), Some(vec![0, 1, 3]));
    }
}
