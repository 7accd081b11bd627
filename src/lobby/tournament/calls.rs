//! Between a pairing and its game: who is called to a board, and how long they are waited for.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::Duration;

use tokio::time::Instant;

use crate::protocol::{GameId, Milestone, Participation, Tournament};
use crate::rules::tournament::{Number, Waiter};

#[derive(Clone, Copy)]
struct Call {
    /// The game begins at this time, or as soon after it as both players are free.
    from: Instant,
    until: Instant,
}

/// Who is called to which game. None of this is stored: after a restart everyone is called again.
#[derive(Default)]
pub struct Calls {
    /// The games that are known not to have begun.
    calls: BTreeMap<GameId, Call>,
    /// From when each player of an arena can be paired.
    ready_at: HashMap<Number, Instant>,
}

impl Calls {
    pub fn call(&mut self, game: GameId, after: Duration, patience: Duration) {
        let from = Instant::now() + after;
        self.calls.insert(game, Call { from, until: from + patience });
    }

    /// Keeps every game from beginning for at least this long, and its players from forfeiting.
    pub fn postpone(&mut self, by: Duration, patience: Duration) {
        for call in self.calls.values_mut() {
            call.from = call.from.max(Instant::now() + by);
            call.until = call.until.max(call.from + patience);
        }
    }

    pub fn is_called(&self, game: GameId) -> bool {
        self.calls.contains_key(&game)
    }

    pub fn is_due(&self, game: GameId) -> bool {
        self.calls.get(&game).is_some_and(|call| call.from <= Instant::now())
    }

    pub fn note_begun(&mut self, game: GameId) {
        self.calls.remove(&game);
    }

    pub fn forget_the_decided(&mut self, tournament: &Tournament) {
        let undecided: HashSet<GameId> = tournament.undecided().map(|(_, game, _)| game).collect();
        self.calls.retain(|game, _| undecided.contains(game));
    }

    /// Decides each game that will not be played. `free` says who is online and in no live game.
    pub fn forfeit_the_absent(&self, tournament: &mut Tournament, free: &[bool]) {
        let now = Instant::now();
        for (place, game, pair) in Vec::from_iter(tournament.undecided()) {
            let Some(&Call { from, until }) = self.calls.get(&game) else { continue };
            let may_come = pair.map(|number| match tournament.competitors[number].participation {
                Participation::Active => free[number] || now < until,
                Participation::Away => now < from,
                Participation::Withdrawn | Participation::Removed => false,
            });
            if may_come != [true; 2] {
                tournament.forfeit(place, may_come);
            }
        }
    }

    /// The start of the round, or else the end of the wait for those who have not come.
    pub fn next_milestone(&self) -> Option<(Milestone, Instant)> {
        let call = self.calls.values().next()?;
        Some(if Instant::now() < call.from {
            (Milestone::Round, call.from)
        } else {
            (Milestone::Forfeit, call.until)
        })
    }

    /// Keeps the players of a game that has ended from being paired for this long.
    pub fn rest(&mut self, pair: [Number; 2], time: Duration) {
        self.ready_at.extend(pair.map(|number| (number, Instant::now() + time)));
    }

    /// Those in an arena who can be paired now, and whether others will be soon.
    pub fn waiters(&mut self, tournament: &Tournament, free: &[bool]) -> (Vec<Waiter>, bool) {
        let paired: HashSet<Number> = tournament.undecided().flat_map(|(.., pair)| pair).collect();
        let now = Instant::now();
        let before = std::mem::take(&mut self.ready_at);
        let mut waiters = Vec::new();
        for entrant in
            tournament.active().filter(|number| free[*number] && !paired.contains(number))
        {
            let ready_at = before.get(&entrant).copied().unwrap_or(now);
            self.ready_at.insert(entrant, ready_at);
            if let Some(waited) = now.checked_duration_since(ready_at) {
                waiters.push(Waiter { entrant, waited });
            }
        }
        let others_play = !paired.is_empty() || waiters.len() < self.ready_at.len();
        (waiters, others_play)
    }
}
