//! What a table leaves in the inboxes of those players who are not looking at it.

use super::TableTask;
use crate::protocol::{ChatLine, Record};
use crate::rules::{Exit, Seat};
use crate::store::notices;

impl TableTask<'_> {
    pub(super) fn is_watched(&self, seat: Seat) -> bool {
        self.wiring.attendance.borrow().is_watched(self.record.screen_seat(seat))
    }

    /// The seats that need a notice of how the game has ended for them. Whoever ran out of time or
    /// was claimed against gets one even with a screen at the table, which they may have left.
    pub(super) fn unaware_of(&self, next: &Record) -> Vec<Seat> {
        let is_unaware = |&seat: &Seat| {
            let has_gone_out = self.record.game.is_playing(seat) && !next.game.is_playing(seat);
            let was_put_out =
                matches!(next.game.exit(seat), Some(Exit::TimedOut | Exit::Abandoned));
            (has_gone_out && was_put_out)
                || ((has_gone_out || next.game.ending().is_some()) && !self.is_watched(seat))
        };
        (0..next.seats.len()).filter(is_unaware).collect()
    }

    /// An offer of a draw in a correspondence game may be all that happens there for days.
    pub(super) async fn tell_the_absent_of_a_draw_offer(&mut self, from: Seat) {
        let game = &self.record.game;
        let Some(offerer) = self.record.seats[from].id() else { return };
        let absent = game.remaining().filter(|&seat| seat != from && !self.is_watched(seat));
        let mut readers = Vec::from_iter(absent.filter_map(|seat| self.record.seats[seat].id()));
        readers.sort_unstable();
        readers.dedup();
        if game.ending().is_none() && !self.record.clock().is_live() && !readers.is_empty() {
            let id = self.record.id;
            let write = move |db: &_| notices::add_draw_offer(db, id, offerer, &readers);
            self.wiring.lobby.send(|lobby| lobby.store_notices(write)).await;
        }
    }

    /// A player's line is told to the others. What spectators say calls nobody.
    pub(super) async fn tell_the_absent_of(&mut self, line: &ChatLine) {
        let seats = self.record.seats.iter().enumerate();
        let absent = seats
            .filter(|&(seat, _)| self.record.screen_seat(seat) == seat && !self.is_watched(seat));
        let mut readers = Vec::from_iter(absent.filter_map(|(_, occupant)| occupant.id()));
        readers.retain(|&reader| reader != line.from.id);
        if readers.is_empty() || self.record.seat_of(line.from.id).is_none() {
            return;
        }
        let (game, line) = (self.record.id, line.clone());
        let write = move |db: &_| notices::add_message(db, game, &line, &readers);
        self.wiring.lobby.send(|lobby| lobby.store_notices(write)).await;
    }
}
