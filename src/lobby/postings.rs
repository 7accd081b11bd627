//! Where offers stay while they wait: indexed, stored if they are slow, and taken down when old.

use std::time::Duration;

use tokio::time::Instant;

use super::Lobby;
use crate::protocol::{GameId, Offer, PlayerId};
use crate::{steady_time, store};

const LIVE_OFFER_LIFE: Duration = Duration::from_secs(2 * 3600);
const SLOW_OFFER_LIFE: Duration = Duration::from_secs(14 * 24 * 3600);

const RETRY: Duration = Duration::from_secs(5);

pub struct Posted {
    pub offer: Offer,
    expires: Instant,
}

impl Lobby {
    pub(super) fn post(&mut self, offer: Offer) {
        let live = offer.terms.clock.is_live();
        let age = Duration::try_from(steady_time::now().duration_since(offer.made_at))
            .unwrap_or_default();
        let life = if live { LIVE_OFFER_LIFE } else { SLOW_OFFER_LIFE };
        let (id, players) = (offer.id, ids(&offer));
        let expires = self
            .offers
            .get(&id)
            .map_or(Instant::now() + life.saturating_sub(age), |old| old.expires);
        let old = self.offers.insert(id, Posted { offer, expires });
        if !live {
            self.store_offer(id);
        }
        self.reindex(id, &old.map(|old| ids(&old.offer)).unwrap_or_default(), &players);
    }

    pub(super) fn close(&mut self, id: GameId) {
        let Some(Posted { offer, .. }) = self.offers.remove(&id) else { return };
        if !offer.terms.clock.is_live() {
            self.store_offer(id);
        }
        self.reindex(id, &ids(&offer), &[]);
    }

    /// Stores the offer as it is now, or that it is gone, and keeps trying until that works.
    fn store_offer(&self, id: GameId) {
        let (offer, lobby) = (self.offer(id).cloned(), self.handle.clone());
        let write = move |db: &_| match &offer {
            Some(offer) => store::offers::save(db, offer),
            None => store::offers::remove(db, id),
        };
        let written = self.resources.store.write_in_order(write);
        tokio::spawn(async move {
            if written.await.is_err() {
                tokio::time::sleep(RETRY).await;
                lobby.post(move |lobby| lobby.store_offer(id)).await;
            }
        });
    }

    pub(super) fn expire_offers(&mut self) {
        let now = Instant::now();
        let expired = self.offers.iter().filter(|(_, posted)| posted.expires <= now);
        Vec::from_iter(expired.map(|(&id, _)| id)).into_iter().for_each(|id| self.close(id));
    }

    pub(super) fn offer(&self, id: GameId) -> Option<&Offer> {
        self.offers.get(&id).map(|posted| &posted.offer)
    }

    pub(super) fn offers_of(&self, player: PlayerId) -> impl Iterator<Item = &Offer> {
        self.ids_with(player).filter_map(|id| self.offer(id))
    }
}

fn ids(offer: &Offer) -> Vec<PlayerId> {
    offer.players().map(|player| player.id).collect()
}
