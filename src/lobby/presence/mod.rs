//! Players' coming and going, and changes to their accounts, carried to all that they are part of.

mod agenda;
mod departures;
mod online;

use std::sync::Arc;

use tokio::sync::watch;

use super::Lobby;
use crate::protocol::{
    Agenda, Dismissal, Entrant, Kind, Me, Offer, Player, PlayerId, SessionId, Strength, Visit,
};
use crate::store::{guests, notices};
pub use online::Online;

impl Lobby {
    pub(super) fn enter(&mut self, me: Me, visit: Visit) -> watch::Receiver<Arc<Agenda>> {
        let id = me.player.id;
        self.note_guest(&me.player, true);
        let agenda = self.online.enter(me, visit);
        self.refresh_agenda(id);
        self.overview.mark_stale();
        agenda
    }

    pub(super) fn leave(&mut self, player: PlayerId, session: SessionId) {
        if let Some(gone) = self.online.leave(player, session) {
            self.note_guest(&gone.player, false);
            self.drop_from_the_queue(player);
            // A challenge can wait for an account to return, but not for a guest or as a rematch.
            let returns = gone.player.kind == Kind::Account;
            let has_room = self.has_room_for_slow_games();
            let is_lost = |offer: &Offer| {
                let waits = offer.invites(player) && returns && offer.rematch_of.is_none();
                let is_own_table = offer.host == player && offer.code.is_some();
                // A guest who has played no game is soon forgotten, so no seat can wait for one.
                let is_visiting = !returns && offer.host != player && offer.rematch_of.is_none();
                is_visiting
                    || (offer.terms.clock.is_live() && !waits && !(is_own_table && has_room))
            };
            let seats =
                self.offers_of(player).filter(|offer| offer.seats(player) && is_lost(offer));
            let lost = Vec::from_iter(seats.map(|offer| offer.id));
            if !lost.is_empty() {
                self.store_notices(move |db| notices::add_lost_seats(db, player, &lost));
            }
            self.withdraw_where(player, is_lost);
            self.drop_readiness(player);
            self.overview.mark_stale();
        }
    }

    /// A guest's name is held for as long as the guest is here.
    fn note_guest(&self, player: &Player, present: bool) {
        if player.kind == Kind::Guest {
            let id = player.id;
            self.resources.store.write_behind(move |db| guests::set_present(db, id, present));
        }
    }

    pub(super) fn account_changed(&mut self, me: Me) {
        let player = me.player.clone();
        let mut looks_the_same = false;
        if let Some(known) = self.online.me_mut(player.id) {
            looks_the_same = known.player == player;
            *known = Arc::new(me);
        }
        if looks_the_same {
            self.refresh_agenda(player.id);
        } else {
            self.player_changed(&player);
        }
    }

    /// Brings what a finished game has changed to each of a player's screens.
    pub(super) fn strength_changed(&mut self, player: PlayerId, strength: Strength) {
        let Some(me) = self.online.me_mut(player) else { return };
        let me = Arc::make_mut(me);
        me.ratings = strength.ratings;
        me.next_rung = strength.next_rung;
        self.refresh_agenda(player);
    }

    pub(super) fn account_deleted(&mut self, id: PlayerId) {
        self.stop_seeking(id);
        self.withdraw_where(id, |_| true);
        self.overview.forget(id);
        self.online.dismiss(id, Dismissal::AccountDeleted, |_| false);
        self.player_changed(&Player { id, name: String::new(), kind: Kind::Deleted });
    }

    fn player_changed(&mut self, player: &Player) {
        self.tournaments.player_changed(player);
        self.queue.player_changed(player);
        self.tell_tables_of(player);
        for mut offer in Vec::from_iter(self.offers_of(player.id).cloned()) {
            for slot in &mut offer.slots {
                slot.update(player);
            }
            self.publish_offer(offer);
        }
        self.refresh_agenda(player.id);
        self.overview.mark_stale();
    }

    pub(super) fn blocks_changed(&mut self, entrant: Entrant) {
        let id = entrant.player.id;
        self.withdraw_where(id, |offer| {
            offer.players().any(|other| entrant.avoids.contains(&other.id))
        });
        self.queue.blocks_changed(&entrant);
    }
}
