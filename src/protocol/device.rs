//! Playing at one device, where one player holds a seat for each of the people around it.

use super::{Occupant, PlayerId, Record};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::rules::{Kindness, Seat, Size, Variant};

/// A game that is asked for by people who share a keyboard or a phone.
#[derive(Debug, Clone, PartialEq)]
pub struct DeviceGame {
    pub lang: Lang,
    pub variant: Variant,
    pub size: Size,
    /// The people at the device, in the order of play.
    pub names: Vec<String>,
    /// The seats after theirs.
    pub others: Vec<OtherSeat>,
    pub kindness: Kindness,
}

/// A seat in a game at one device for someone who is not at that device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OtherSeat {
    /// It stays open for a friend who comes by the table's invitation.
    Friend,
    Bot(Level),
}

impl Record {
    /// Whether some of the game's people share a device.
    pub fn has_sharers(&self) -> bool {
        self.seats.iter().any(Occupant::is_a_sharer)
    }

    /// Whether all of the game's people share one device, and so have nobody to write to.
    pub fn is_all_at_one_device(&self) -> bool {
        self.has_sharers() && count_players(&self.seats) == 1
    }

    /// Whether these seats are held by one player, and so are played from one screen.
    pub fn are_at_one_device(&self, one: Seat, other: Seat) -> bool {
        self.seats[one].id().is_some_and(|id| self.seats[other].id() == Some(id))
    }

    /// The seat by which a table knows the screens of this seat's player, which is their first.
    pub fn screen_seat(&self, seat: Seat) -> Seat {
        self.seats[seat].id().and_then(|player| self.seat_of(player)).unwrap_or(seat)
    }

    /// The seat for which a player's screen acts now. At a shared device it is that of whoever is
    /// next to move there. Once they are all out or the game is over, the screen is nobody's in
    /// particular, so there is none.
    pub fn acting_seat(&self, player: PlayerId) -> Option<Seat> {
        let first = self.seat_of(player)?;
        if !self.seats[first].is_a_sharer() {
            return Some(first);
        }
        let to_move = self.game.to_move()?;
        let mut in_turn = (to_move..self.seats.len()).chain(0..to_move);
        in_turn.find(|&seat| self.are_at_one_device(first, seat) && self.game.is_playing(seat))
    }

    /// The seats that must agree to a request from this one. Bots are not asked, and neither are
    /// the people beside the asker. Any other device answers once for all who are at it.
    pub fn seats_to_ask(&self, asker: Seat) -> Vec<Seat> {
        let answers_for_a_device = |&seat: &Seat| {
            self.seats[seat].id().is_some_and(|player| self.acting_seat(player) == Some(seat))
        };
        let elsewhere = self.game.remaining().filter(|&seat| !self.are_at_one_device(asker, seat));
        elsewhere.filter(answers_for_a_device).collect()
    }

    /// Whether someone else who is still in the game sits at this seat's device.
    pub fn has_company_at_the_device(&self, seat: Seat) -> bool {
        self.game.remaining().any(|other| other != seat && self.are_at_one_device(seat, other))
    }

    /// The seat whose move is meant when this seat's screen asks to take one back. At a shared
    /// device it is that of whoever moved last there.
    pub fn seat_to_take_back(&self, seat: Seat) -> Seat {
        let movers = self.game.moves().iter().rev().map(|entry| entry.seat);
        let mut here = movers.filter(|&mover| self.are_at_one_device(seat, mover));
        here.next().unwrap_or(seat)
    }
}

/// How many different players hold these seats. All the people at one device count as one.
pub fn count_players(seats: &[Occupant]) -> usize {
    let by_themselves = seats.iter().filter(|seat| matches!(seat, Occupant::Player { .. }));
    by_themselves.count() + usize::from(seats.iter().any(Occupant::is_a_sharer))
}
