//! The score across rematches, for as long as this screen stays connected.

use crate::protocol::{GameId, Occupant, Record, Tally};
use crate::rules::Seat;

/// The running score of a game and its rematches.
#[derive(Debug, Clone, Default)]
pub struct Series {
    opponent: Option<Occupant>,
    last_game: Option<GameId>,
    tally: Tally,
}

impl Series {
    /// Counts a game of two that has just ended. Another opponent starts another series.
    pub fn count(&mut self, record: &Record, me: Seat) {
        let (Some(places), [_, _]) = (record.game.places(), &record.seats[..]) else { return };
        if self.last_game >= Some(record.id) {
            return;
        }
        let opponent = &record.seats[1 - me];
        let is_same = |known: &Occupant| {
            known == opponent || known.id().is_some_and(|id| opponent.id() == Some(id))
        };
        if !self.opponent.as_ref().is_some_and(is_same) {
            self.tally = Tally::default();
        }
        match places[me].cmp(&places[1 - me]) {
            std::cmp::Ordering::Less => self.tally.wins += 1,
            std::cmp::Ordering::Equal => self.tally.draws += 1,
            std::cmp::Ordering::Greater => self.tally.losses += 1,
        }
        (self.opponent, self.last_game) = (Some(opponent.clone()), Some(record.id));
    }

    /// The score, if this game ended a series of more than one.
    pub fn after(&self, game: GameId) -> Option<Tally> {
        let Tally { wins, draws, losses } = self.tally;
        (self.last_game == Some(game) && wins + draws + losses > 1).then_some(self.tally)
    }
}
