//! Getting a table's players together: who is coming, who is ready, and who is away.
//!
//! A seat at a live table is kept while its player does something else. The game starts once
//! everyone is ready at the same time, so that nobody's clock runs while they look elsewhere.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Lobby, LobbyHandle};
use crate::engine::Level;
use crate::protocol::{
    Code, Delay, Entrant, GameId, Kind, Occupant, Offer, PlayerId, Readiness, Refusal, Slot, Terms,
};
use crate::rules::{Format, Players};

/// Someone who has waited this long may have gone to another window, and is asked again.
const READY_FOR: Duration = Duration::from_secs(120);
/// How long a table, and with it a name, is kept for a guest who hosts it and is gone.
const GUEST_GRACE: Duration = Duration::from_secs(600);

type Result<T> = std::result::Result<T, Refusal>;

/// The one live offer that a player is ready for.
pub struct ReadyFor {
    pub offer: GameId,
    since: Instant,
}

/// A table counts a visitor as coming for as long as they hold one of these.
#[derive(Clone)]
pub struct Approach {
    pub code: Code,
    _counted: Arc<()>,
}

/// Where a table's code leads one visitor.
pub enum Destination {
    Table(Box<Offer>, Approach),
    /// An offer or a game in which they have a seat already.
    OwnSeat(GameId),
    /// A public game that has started without them, and that they can watch.
    Watch(GameId),
}

impl LobbyHandle {
    pub async fn invite(
        &self,
        host: Entrant,
        format: Format,
        bot: Option<Level>,
    ) -> Result<GameId> {
        self.ask(move |lobby| lobby.invite(&host, format, bot)).await
    }

    pub async fn approach(&self, visitor: Option<Entrant>, code: Code) -> Result<Destination> {
        self.ask(move |lobby| lobby.approach(visitor.as_ref(), code)).await
    }

    pub async fn step_away(&self, player: PlayerId, id: GameId) -> Result<()> {
        self.tell(move |lobby| {
            if lobby.is_ready(player, id)
                && lobby.offer(id).is_some_and(|offer| offer.keeps_seat_of(player))
            {
                lobby.drop_readiness(player);
            }
        })
        .await
    }
}

impl Lobby {
    fn invite(&mut self, host: &Entrant, format: Format, bot: Option<Level>) -> Result<GameId> {
        if bot.is_some() && format.players == Players::TWO {
            return Err(Refusal::BadTerms);
        }
        let terms = Terms { private: true, ..self.quick_terms(format) };
        let bots = bot.map_or(Vec::new(), |bot| vec![bot; format.players.get() - 2]);
        let is_alike = |offer: &&Offer| {
            let seated_bots =
                offer.slots.iter().filter_map(Slot::occupant).filter_map(Occupant::bot);
            offer.host == host.player.id
                && offer.terms == terms
                && offer.slots.contains(&Slot::Open)
                && seated_bots.eq(bots.iter().copied())
        };
        let own = self.offers_of(host.player.id).find(is_alike).map(|offer| offer.id);
        match own {
            Some(id) => self.join(host, id),
            None => self.host(host, terms, &bots),
        }
    }

    fn approach(&mut self, visitor: Option<&Entrant>, code: Code) -> Result<Destination> {
        let is_visitor = |player| visitor.is_some_and(|visitor| visitor.player.id == player);
        let Some(posted) =
            self.offers.values().find(|posted| posted.offer.code.as_ref() == Some(&code))
        else {
            let started = self.games.values().find(|game| game.code.as_ref() == Some(&code));
            let game = &started.ok_or(Refusal::NoSuchTable)?.summary;
            return if game.players_in_play().any(is_visitor) {
                Ok(Destination::OwnSeat(game.id))
            } else if game.private {
                Err(Refusal::TableFull)
            } else {
                Ok(Destination::Watch(game.id))
            };
        };
        let seated = || posted.offer.players().map(|player| player.id);
        if seated().any(is_visitor) {
            return Ok(Destination::OwnSeat(posted.offer.id));
        }
        if visitor.is_some_and(|visitor| seated().any(|player| visitor.avoids.contains(&player))) {
            return Err(Refusal::Unavailable);
        }
        if posted.offer.is_full() {
            return Err(Refusal::TableFull);
        }
        let approach = Approach { code, _counted: Arc::clone(&posted.approaches) };
        Ok(Destination::Table(Box::new(posted.offer.clone()), approach))
    }

    pub(super) fn is_ready(&self, player: PlayerId, id: GameId) -> bool {
        self.ready.get(&player).is_some_and(|ready| ready.offer == id)
    }

    /// The caller goes on to post the offer or to start its game.
    pub(super) fn make_ready(&mut self, player: PlayerId, id: GameId) {
        self.stop_waiting_for_live_games(player, Some(id));
        self.ready.insert(player, ReadyFor { offer: id, since: Instant::now() });
    }

    pub(super) fn drop_readiness(&mut self, player: PlayerId) {
        if let Some(ready) = self.ready.remove(&player) {
            self.update_gathering(ready.offer);
        }
    }

    pub(super) fn readiness(&self, offer: &Offer) -> Readiness {
        let seated = offer.slots.iter().filter_map(Slot::occupant).filter_map(Occupant::id);
        let posted = self.offers.get(&offer.id);
        Readiness {
            delays: seated
                .filter_map(|player| Some((player, self.delay_of(player, offer)?)))
                .collect(),
            // The offer itself holds one of the counted references.
            coming: posted.map_or(0, |posted| Arc::strong_count(&posted.approaches) - 1),
        }
    }

    /// Why the game cannot start yet for a player who has a seat in it.
    fn delay_of(&self, player: PlayerId, offer: &Offer) -> Option<Delay> {
        if !offer.terms.clock.is_live() || self.is_ready(player, offer.id) {
            None
        } else if !self.online.contains_key(&player) {
            Some(Delay::Offline)
        } else if self.live_game_of(player).is_some() {
            Some(Delay::Playing)
        } else {
            Some(Delay::NotReady)
        }
    }

    fn update_gathering(&mut self, id: GameId) {
        if let Some(offer) = self.offer(id).filter(|offer| offer.readiness != self.readiness(offer))
        {
            self.post(offer.clone());
        }
    }

    /// Shows each table who has come and gone in the last tick.
    pub(super) fn review_gatherings(&mut self) {
        let now = Instant::now();
        let offers = &self.offers;
        self.ready.retain(|&player, ready| {
            offers.get(&ready.offer).is_some_and(|posted| {
                now < ready.since + READY_FOR || !posted.offer.keeps_seat_of(player)
            })
        });
        let changed = offers
            .values()
            .map(|posted| &posted.offer)
            .filter(|offer| offer.readiness != self.readiness(offer));
        for offer in Vec::from_iter(changed.cloned()) {
            self.post(offer);
        }
    }
}

/// When to close a table whose host is a guest who has left. A time that was set `earlier` stands.
pub fn abandoned_at(offer: &Offer, earlier: Option<Instant>) -> Option<Instant> {
    let is_guest = offer.hosted_by().is_some_and(|host| host.kind == Kind::Guest);
    let is_gone = offer.delay_of(offer.host) == Some(Delay::Offline);
    (is_guest && is_gone).then(|| earlier.unwrap_or(Instant::now() + GUEST_GRACE))
}
