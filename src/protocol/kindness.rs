//! What a table's kindnesses mean for its offer and its game.

use super::{Occupant, Offer, PlayerId, Record, Slot, Summary, Terms};
use crate::rules::{Clock, Seat, Source};

/// A player's request to take their last move back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TakeBackRequest {
    pub seat: Seat,
    /// The seats that have yet to agree.
    pub undecided: Vec<Seat>,
}

impl Terms {
    /// Whether a game on these terms between this many people would be a friendly one.
    pub fn is_friendly_for(&self, people: usize) -> bool {
        !self.kindness.is_none() || (self.clock == Clock::None && people > 1)
    }
}

impl Slot {
    pub fn is_for_a_person(&self) -> bool {
        self.occupant().and_then(Occupant::bot).is_none()
    }
}

impl Offer {
    /// Whether its game will count for no rating or record, because of a kindness.
    pub fn is_friendly(&self) -> bool {
        self.terms.is_friendly_for(self.slots.iter().filter(|slot| slot.is_for_a_person()).count())
    }

    /// Whether this player may still change the kindnesses. Those who sit at a live table are then
    /// asked to be ready again. A slow game starts without asking, so there nobody may have sat
    /// down to a game that counts.
    pub fn takes_favours_from(&self, player: PlayerId) -> bool {
        let mut seated = self.slots.iter().filter_map(Slot::occupant).filter_map(Occupant::id);
        let is_alone = seated.all(|seated| seated == self.host);
        self.host == player
            && self.terms.private
            && self.rematch_of.is_none()
            && (self.terms.clock.is_live() || is_alone || self.is_friendly())
    }
}

impl Record {
    pub fn is_friendly(&self) -> bool {
        self.game.setup().is_friendly(self.source)
    }

    /// Whether its players met at a private table, as a family or friends do.
    pub fn is_among_friends(&self) -> bool {
        self.private && self.source == Source::Table
    }

    /// Hints are for a seat that the table gave them to, and for a player whose opponents are all
    /// bots, with no rating at stake.
    pub fn allows_hints(&self, seat: Seat) -> bool {
        self.game.setup().kindness.help_for(seat).hints || self.is_practice()
    }
}

impl Summary {
    /// Whether it is a game with no clock that is played from one device, so that a late move
    /// keeps nobody waiting elsewhere.
    pub fn can_wait(&self) -> bool {
        self.clock == Clock::None && super::count_players(&self.seats) == 1
    }
}
