//! Offers: games that wait for their players. An open table, a challenge and a rematch are each
//! one.
//!
//! `proposing` makes an offer, `seats` fills it, and `readiness` waits until all its players are
//! there at once. `waiting` holds the state. Every change goes through this file, which stores it
//! and shows it to the players concerned.

mod favours;
mod invitations;
mod one_device;
mod proposing;
mod readiness;
mod seats;
mod waiting;

use std::time::Duration;

use super::Lobby;
use crate::protocol::{Code, GameId, Offer, PlayerId};
use crate::store::codes::{self, Closure};
use crate::store::{self, Db};
pub use invitations::Invitations;
pub use readiness::Destination;
pub use waiting::{Approach, Offers};

const RETRY: Duration = Duration::from_secs(5);

impl Lobby {
    /// Takes a new or changed offer, stores it if it has to last, and shows it to its players.
    pub fn publish_offer(&mut self, mut offer: Offer) {
        offer.readiness = self.readiness(&offer);
        let id = offer.id;
        let players = ids(&offer);
        let differs = |old: &Offer| old.slots != offer.slots || old.terms != offer.terms;
        let must_store = is_stored(&offer) && self.offers.get(id).is_none_or(differs);
        self.inboxes.offer_changed(self.offers.get(id), &offer);
        let old = self.offers.put(offer);
        if must_store {
            self.store_offer(id);
        }
        self.reindex(id, &old.as_ref().map(ids).unwrap_or_default(), &players);
    }

    fn close_offer(&mut self, id: GameId, closure: Closure) {
        let Some(offer) = self.offers.remove(id) else { return };
        if is_stored(&offer) {
            self.store_closure(id, offer.code.clone(), closure);
        }
        self.reindex(id, &ids(&offer), &[]);
    }

    /// Leaves word for the others who have a seat in an offer that is about to close. One that is
    /// not stored needs none, since its players are all here.
    fn tell_of_closing(&self, id: GameId, closer: Option<PlayerId>) {
        let Some(offer) = self.offers.get(id).filter(|offer| is_stored(offer)) else { return };
        let mut seated = ids(offer);
        seated.retain(|&player| offer.seats(player) && Some(player) != closer);
        if !seated.is_empty() {
            self.store_notices(move |db| store::notices::add_closing(db, id, closer, &seated));
        }
    }

    /// Stores the offer as it is now. One that has gone is removed by its closure or its game.
    fn store_offer(&self, id: GameId) {
        let Some(offer) = self.offers.get(id).cloned() else { return };
        self.write_or_else(
            move |db| store::offers::save(db, &offer),
            move |lobby| lobby.store_offer(id),
        );
    }

    fn store_closure(&self, id: GameId, code: Option<Code>, closure: Closure) {
        let closed = code.clone();
        let write = move |db: &Db| {
            store::offers::remove(db, id)?;
            closed.map_or(Ok(()), |code| codes::note_closed(db, id, &code, closure))
        };
        self.write_or_else(write, move |lobby| lobby.store_closure(id, code, closure));
    }

    /// Queues a write, and has the lobby run `retry` a little later if it fails.
    fn write_or_else(
        &self,
        write: impl FnOnce(&Db) -> store::Result<()> + Send + 'static,
        retry: impl FnOnce(&mut Lobby) + Send + 'static,
    ) {
        let lobby = self.handle.clone();
        let written = self.resources.store.write_in_order(write);
        tokio::spawn(async move {
            if written.await.is_err() {
                tokio::time::sleep(RETRY).await;
                lobby.send(retry).await;
            }
        });
    }

    pub(super) fn expire_offers(&mut self) {
        for id in self.offers.expired() {
            self.tell_of_closing(id, None);
            self.close_offer(id, Closure::Expired);
        }
    }

    pub(super) fn offers_of(&self, player: PlayerId) -> impl Iterator<Item = &Offer> {
        self.ids_with(player).filter_map(|id| self.offers.get(id))
    }
}

/// A live rematch is only for those who still sit at the finished game, so it needs no row.
fn is_stored(offer: &Offer) -> bool {
    offer.rematch_of.is_none() || !offer.terms.clock.is_live()
}

fn ids(offer: &Offer) -> Vec<PlayerId> {
    offer.players().map(|player| player.id).collect()
}
