//! The offers that wait for players, how long each may wait, and who is ready for which.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::protocol::{Code, GameId, Offer, PlayerId};
use crate::support::steady_time;

const LIVE_OFFER_LIFE: Duration = Duration::from_secs(2 * 3600);
/// Longer, since a friend may not read the invitation until hours later.
const PRIVATE_TABLE_LIFE: Duration = Duration::from_secs(24 * 3600);
const SLOW_OFFER_LIFE: Duration = Duration::from_secs(14 * 24 * 3600);

/// Someone who has waited this long may have gone to another window, and is asked again.
const READY_FOR: Duration = Duration::from_secs(120);

struct Waiting {
    offer: Offer,
    /// Each [`Approach`] holds a copy, so the count of references says how many are coming.
    approaches: Arc<()>,
    expires: Instant,
}

/// The one live offer that a player is ready for.
struct ReadyFor {
    offer: GameId,
    since: Instant,
}

/// A table counts a visitor as coming for as long as they hold one of these.
#[derive(Clone)]
pub struct Approach {
    pub code: Code,
    _counted: Arc<()>,
}

/// All the offers. Anyone in the lobby may read them, and only this folder may change them.
#[derive(Default)]
pub struct Offers {
    waiting: BTreeMap<GameId, Waiting>,
    ready: HashMap<PlayerId, ReadyFor>,
}

impl Offers {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn get(&self, id: GameId) -> Option<&Offer> {
        self.waiting.get(&id).map(|waiting| &waiting.offer)
    }

    pub fn oldest_first(&self) -> impl DoubleEndedIterator<Item = &Offer> {
        self.waiting.values().map(|waiting| &waiting.offer)
    }

    pub(super) fn by_code(&self, code: &Code) -> Option<&Offer> {
        self.oldest_first().find(|offer| offer.code.as_ref() == Some(code))
    }

    /// Adds an offer, or replaces and returns its earlier state. A change does not lengthen its
    /// life.
    pub(super) fn put(&mut self, offer: Offer) -> Option<Offer> {
        if let Some(waiting) = self.waiting.get_mut(&offer.id) {
            return Some(std::mem::replace(&mut waiting.offer, offer));
        }
        let age = steady_time::since(offer.made_at);
        let waiting = Waiting {
            approaches: Arc::default(),
            expires: Instant::now() + life(&offer).saturating_sub(age),
            offer,
        };
        self.waiting.insert(waiting.offer.id, waiting);
        None
    }

    pub(super) fn remove(&mut self, id: GameId) -> Option<Offer> {
        self.waiting.remove(&id).map(|waiting| waiting.offer)
    }

    /// The offers that have waited too long.
    pub(super) fn expired(&self) -> Vec<GameId> {
        let now = Instant::now();
        let expired = self.waiting.iter().filter(|(_, waiting)| waiting.expires <= now);
        expired.map(|(&id, _)| id).collect()
    }

    /// Counts one more visitor as coming to this offer, whose code they have.
    pub(super) fn approach(&self, id: GameId, code: Code) -> Option<Approach> {
        Some(Approach { code, _counted: Arc::clone(&self.waiting.get(&id)?.approaches) })
    }

    /// How many visitors are reading the invitation to this offer.
    pub(super) fn coming_to(&self, id: GameId) -> usize {
        // The offer itself holds one of the counted references.
        self.waiting.get(&id).map_or(0, |waiting| Arc::strong_count(&waiting.approaches) - 1)
    }

    pub fn is_ready(&self, player: PlayerId, id: GameId) -> bool {
        self.ready.get(&player).is_some_and(|ready| ready.offer == id)
    }

    pub(super) fn set_ready(&mut self, player: PlayerId, id: GameId) {
        self.ready.insert(player, ReadyFor { offer: id, since: Instant::now() });
    }

    /// Returns the offer that the player was ready for.
    pub(super) fn clear_ready(&mut self, player: PlayerId) -> Option<GameId> {
        self.ready.remove(&player).map(|ready| ready.offer)
    }

    /// Nobody stays ready for an offer that has gone, or for long at a table that keeps their seat.
    pub(super) fn clear_stale_readiness(&mut self) {
        let now = Instant::now();
        self.ready.retain(|&player, ready| {
            self.waiting.get(&ready.offer).is_some_and(|waiting| {
                now < ready.since + READY_FOR || !waiting.offer.keeps_seat_of(player)
            })
        });
    }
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
