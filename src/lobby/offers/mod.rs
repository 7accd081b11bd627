//! Where offers stay while they wait: indexed, stored if they last, and taken down when old.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Lobby, readiness};
use crate::protocol::{GameId, Offer, PlayerId};
use crate::store;
use crate::support::steady_time;

const LIVE_OFFER_LIFE: Duration = Duration::from_secs(2 * 3600);
/// Longer, since a friend may not read the invitation until hours later.
const PRIVATE_TABLE_LIFE: Duration = Duration::from_secs(24 * 3600);
const SLOW_OFFER_LIFE: Duration = Duration::from_secs(14 * 24 * 3600);

const RETRY: Duration = Duration::from_secs(5);

pub struct Posted {
    pub offer: Offer,
    /// Each visitor who is on their way holds a copy.
    pub approaches: Arc<()>,
    expires: Instant,
    abandoned_at: Option<Instant>,
}

impl Lobby {
    pub(super) fn post(&mut self, mut offer: Offer) {
        offer.readiness = self.readiness(&offer);
        let id = offer.id;
        let players = ids(&offer);
        let old = self.offers.remove(&id);
        let old = old.as_ref();
        let age = steady_time::since(offer.made_at);
        let must_store = is_stored(&offer) && old.is_none_or(|old| old.offer.slots != offer.slots);
        let posted = Posted {
            approaches: old.map(|old| Arc::clone(&old.approaches)).unwrap_or_default(),
            expires: old
                .map_or(Instant::now() + life(&offer).saturating_sub(age), |old| old.expires),
            abandoned_at: readiness::abandoned_at(&offer, old.and_then(|old| old.abandoned_at)),
            offer,
        };
        self.offers.insert(id, posted);
        if must_store {
            self.store_offer(id);
        }
        self.reindex(id, &old.map(|old| ids(&old.offer)).unwrap_or_default(), &players);
    }

    pub(super) fn close(&mut self, id: GameId) {
        let Some(Posted { offer, .. }) = self.offers.remove(&id) else { return };
        if is_stored(&offer) {
            self.store_offer(id);
        }
        self.reindex(id, &ids(&offer), &[]);
    }

    /// Stores the offer as it is now, or that it is gone, and keeps trying until that works.
    fn store_offer(&self, id: GameId) {
        let offer = self.offer(id).cloned();
        let lobby = self.handle.clone();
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
        let expired = self.offers.iter().filter(|(_, posted)| {
            posted.expires <= now || posted.abandoned_at.is_some_and(|time| time <= now)
        });
        for id in Vec::from_iter(expired.map(|(&id, _)| id)) {
            self.close(id);
        }
    }

    pub(super) fn offer(&self, id: GameId) -> Option<&Offer> {
        self.offers.get(&id).map(|posted| &posted.offer)
    }

    pub(super) fn offers_of(&self, player: PlayerId) -> impl Iterator<Item = &Offer> {
        self.ids_with(player).filter_map(|id| self.offer(id))
    }
}

/// A live challenge and a live rematch end with their sender's connection, so they need no row.
fn is_stored(offer: &Offer) -> bool {
    offer.code.is_some() || !offer.terms.clock.is_live()
}

fn life(offer: &Offer) -> Duration {
    if !offer.terms.clock.is_live() {
        SLOW_OFFER_LIFE
    } else if offer.code.is_some() && offer.terms.private {
        PRIVATE_TABLE_LIFE
    } else {
        LIVE_OFFER_LIFE
    }
}

fn ids(offer: &Offer) -> Vec<PlayerId> {
    offer.players().map(|player| player.id).collect()
}
