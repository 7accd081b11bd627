//! Where the players who have left lately came from. This is kept in memory only.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr};

use tokio::time::Instant;

use crate::protocol::{PlayerId, REMEMBERED_FOR, Sighting};

/// Past this many pairs of a player and an address, the oldest is forgotten early.
const MAX_REMEMBERED: usize = 100_000;

type PlayerAt = (PlayerId, IpAddr);

/// When each player last left from each address, for the operator who has to ban one.
#[derive(Default)]
pub struct Departures {
    times: BTreeMap<PlayerAt, Instant>,
    oldest_first: BTreeSet<(Instant, PlayerAt)>,
}

impl Departures {
    pub fn note(&mut self, player: PlayerId, address: IpAddr) {
        let key = (player, address);
        let now = Instant::now();
        if let Some(earlier) = self.times.insert(key, now) {
            self.oldest_first.remove(&(earlier, key));
        }
        self.oldest_first.insert((now, key));
        self.forget_old_ones();
    }

    pub fn forget_old_ones(&mut self) {
        while let Some(&(time, key)) = self.oldest_first.first()
            && (time.elapsed() >= REMEMBERED_FOR || self.times.len() > MAX_REMEMBERED)
        {
            self.oldest_first.pop_first();
            self.times.remove(&key);
        }
    }

    pub fn of(&self, player: PlayerId) -> impl Iterator<Item = Sighting> {
        let from_the_first = self.times.range((player, Ipv4Addr::UNSPECIFIED.into())..);
        from_the_first
            .take_while(move |((id, _), _)| *id == player)
            .map(|(&(_, address), time)| Sighting { address, left_ago: Some(time.elapsed()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_address_is_remembered_for_a_day_from_its_last_use_and_up_to_a_limit() {
        let [home, work]: [IpAddr; 2] = ["192.0.2.1", "2001:db8::1"].map(|ip| ip.parse().unwrap());
        let known = |all: &Departures| Vec::from_iter(all.of(PlayerId(1)).map(|seen| seen.address));
        let mut departures = Departures::default();
        [home, work].into_iter().for_each(|address| departures.note(PlayerId(1), address));
        tokio::time::advance(REMEMBERED_FOR / 2).await;
        departures.note(PlayerId(1), work);
        assert_eq!(known(&departures), [home, work]);
        tokio::time::advance(REMEMBERED_FOR / 2).await;
        departures.forget_old_ones();
        assert_eq!(known(&departures), [work]);
        (2..).take(MAX_REMEMBERED).for_each(|id| departures.note(PlayerId(id), home));
        assert_eq!((known(&departures).len(), departures.oldest_first.len()), (0, MAX_REMEMBERED));
    }
}
