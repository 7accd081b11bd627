//! Getting a table's players together: who is coming, who is ready, and who is away.
//!
//! A seat at a live table is kept while its player does something else. The game starts once
//! everyone is ready at the same time, so that nobody's clock runs while they look elsewhere.

use super::waiting::Approach;
use crate::engine::Level;
use crate::lobby::{Lobby, LobbyHandle};
use crate::protocol::{
    Code, Delay, Entrant, GameId, Occupant, Offer, PlayerId, Readiness, Refusal, Slot, Terms,
};
use crate::rules::{Format, Players};

type Result<T> = std::result::Result<T, Refusal>;

/// Where a table's code leads one visitor.
pub enum Destination {
    Table(Box<Offer>, Approach),
    /// An offer or a game in which they have a seat already.
    OwnSeat(GameId),
    /// A public game that has started without them, or any that goes on since they left it.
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
            if lobby.offers.is_ready(player, id)
                && lobby.offers.get(id).is_some_and(|offer| offer.keeps_seat_of(player))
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
        let Some(offer) = self.offers.by_code(&code) else {
            let started = self.games.values().find(|game| game.code.as_ref() == Some(&code));
            let game = &started.ok_or(Refusal::NoSuchTable)?.summary;
            return if game.players_in_play().any(is_visitor) {
                Ok(Destination::OwnSeat(game.id))
            } else if game.private && !game.seats.iter().filter_map(Occupant::id).any(is_visitor) {
                Err(Refusal::TableFull)
            } else {
                Ok(Destination::Watch(game.id))
            };
        };
        let seated = || offer.players().map(|player| player.id);
        if seated().any(is_visitor) {
            return Ok(Destination::OwnSeat(offer.id));
        }
        if visitor.is_some_and(|visitor| seated().any(|player| visitor.avoids.contains(&player))) {
            return Err(Refusal::Unavailable);
        }
        if offer.is_full() {
            return Err(Refusal::TableFull);
        }
        let approach = self.offers.approach(offer.id, code).ok_or(Refusal::NoSuchTable)?;
        Ok(Destination::Table(Box::new(offer.clone()), approach))
    }

    /// This shows nothing yet. The caller has to publish the offer next, or start its game.
    pub(super) fn make_ready(&mut self, player: PlayerId, id: GameId) {
        self.stop_waiting_for_live_games(player, Some(id));
        self.offers.set_ready(player, id);
    }

    pub fn drop_readiness(&mut self, player: PlayerId) {
        if let Some(id) = self.offers.clear_ready(player) {
            self.refresh_readiness(id);
        }
    }

    pub fn readiness(&self, offer: &Offer) -> Readiness {
        let seated = offer.slots.iter().filter_map(Slot::occupant).filter_map(Occupant::id);
        Readiness {
            delays: seated
                .filter_map(|player| Some((player, self.delay_of(player, offer)?)))
                .collect(),
            coming: self.offers.coming_to(offer.id),
        }
    }

    /// Why the game cannot start yet for a player who has a seat in it.
    fn delay_of(&self, player: PlayerId, offer: &Offer) -> Option<Delay> {
        if !offer.terms.clock.is_live() || self.offers.is_ready(player, offer.id) {
            None
        } else if !self.online.contains(player) {
            Some(Delay::Offline)
        } else if self.live_game_of(player).is_some() {
            Some(Delay::Playing)
        } else {
            Some(Delay::NotReady)
        }
    }

    fn refresh_readiness(&mut self, id: GameId) {
        if let Some(offer) =
            self.offers.get(id).filter(|offer| offer.readiness != self.readiness(offer))
        {
            self.publish_offer(offer.clone());
        }
    }

    /// Shows each table who has come and gone in the last tick.
    pub fn refresh_all_readiness(&mut self) {
        self.offers.clear_stale_readiness();
        let changed =
            self.offers.oldest_first().filter(|offer| offer.readiness != self.readiness(offer));
        for offer in Vec::from_iter(changed.cloned()) {
            self.publish_offer(offer);
        }
    }
}
