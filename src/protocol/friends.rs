//! Playing with people one knows: who has come to a table, who is followed, and words let count.

use std::collections::BTreeMap;

use super::{Code, Kind, Offer, Player, PlayerId, Record, Slot, Tally, Terms};
use crate::rules::{Play, Seat, Source};

/// Why a live game cannot start yet for someone who has a seat in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delay {
    /// Connected and free, but yet to say that they are ready.
    NotReady,
    /// The player is in another live game.
    Playing,
    Offline,
}

/// How far the players of an offer have come. None of it is stored.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Readiness {
    /// Whoever has a seat and is not listed here is ready.
    pub delays: BTreeMap<PlayerId, Delay>,
    /// Visitors who have opened the invitation, and have yet to take a seat.
    pub coming: usize,
}

impl Offer {
    pub fn is_full(&self) -> bool {
        self.slots.iter().all(|slot| slot.occupant().is_some())
    }

    pub fn delay_of(&self, player: PlayerId) -> Option<Delay> {
        self.readiness.delays.get(&player).copied()
    }

    /// A guest could not come back to a correspondence game.
    pub fn needs_an_account(&self) -> bool {
        self.terms.clock.needs_an_account()
    }

    /// The code that brings a friend to the table, while it has a seat for one.
    pub fn open_code(&self) -> Option<&Code> {
        self.code.as_ref().filter(|_| self.slots.contains(&Slot::Open))
    }

    /// Whether every seat is taken, and the game waits for this player to be ready.
    pub fn calls(&self, player: PlayerId) -> bool {
        self.is_full() && self.delay_of(player).is_some()
    }

    /// A player who is ready and waiting at a table where this player has a seat.
    pub fn caller_of(&self, player: PlayerId) -> Option<&Player> {
        self.players()
            .find(|other| self.delay_of(other.id).is_none())
            .filter(|_| self.calls(player))
    }

    /// Whether the seat is kept while its player does something else. A stranger's seat at a
    /// listed table is not, since it would hold up people who cannot reach them.
    pub fn keeps_seat_of(&self, player: PlayerId) -> bool {
        let is_public_table = self.code.is_some() && !self.terms.private;
        self.rematch_of.is_none() && (self.host == player || !is_public_table)
    }

    /// Whether the game will be rated, unless someone without an account takes an open seat.
    pub fn may_be_rated(&self) -> bool {
        let has_an_account = |slot: &Slot| {
            *slot == Slot::Open || slot.player().is_some_and(|player| player.kind == Kind::Account)
        };
        self.terms.rated
            && self.terms.start.is_none()
            && !self.is_friendly()
            && self.slots.iter().all(has_an_account)
    }
}

/// Someone whom a player follows, or has lately played.
#[derive(Debug, Clone, PartialEq)]
pub struct Friend {
    pub player: Player,
    /// How the games between the two have ended for the player who asks.
    pub score: Tally,
    /// The terms of the last game that the two played together.
    pub terms: Option<Terms>,
    pub is_online: bool,
}

/// A player's request that a word which the dictionary refuses be played all the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Appeal {
    pub seat: Seat,
    pub play: Play,
    /// The seats that have yet to agree.
    pub undecided: Vec<Seat>,
}

impl Record {
    /// Whether the players chose each other's company, and so may let a word count.
    pub fn allows_appeals(&self) -> bool {
        self.source == Source::Table
            && self.seats.iter().all(|seat| seat.kind() != Some(Kind::Program))
    }
}
