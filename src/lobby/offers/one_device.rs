//! Seating the people who share one player's device.

use crate::lobby::{Lobby, LobbyHandle};
use crate::protocol::{
    DeviceGame, Entrant, GameId, Occupant, Offer, OtherSeat, Refusal, Slot, Summary, Terms,
};
use crate::rules::{Clock, Format, Players};

type Result<T> = std::result::Result<T, Refusal>;

impl LobbyHandle {
    /// The names must have been checked.
    pub async fn play_here(&self, host: Entrant, device_game: DeviceGame) -> Result<GameId> {
        self.ask(move |lobby| lobby.play_here(&host, device_game)).await
    }
}

impl Lobby {
    /// The game has no clock, which between people also makes it a friendly one.
    fn play_here(&mut self, host: &Entrant, device_game: DeviceGame) -> Result<GameId> {
        let DeviceGame { lang, variant, size, names, others, kindness } = device_game;
        let players = Players::try_from(names.len() + others.len()).ok();
        let players = players.filter(|_| names.len() > 1).ok_or(Refusal::DeviceGameSize)?;
        let usual = Terms::usual(Format { lang, variant, size, players }, Clock::None);
        let terms = Terms { rated: false, private: true, kindness, ..usual };
        let sharer = |name| Slot::Taken(Occupant::Sharer { player: host.player.clone(), name });
        let other = |seat| match seat {
            OtherSeat::Friend => Slot::Open,
            OtherSeat::Bot(level) => Slot::Taken(Occupant::Bot(level)),
        };
        let slots =
            Vec::from_iter(names.into_iter().map(sharer).chain(others.into_iter().map(other)));
        match self.asked_for_already(host, &terms, &slots) {
            Some(id) => Ok(id),
            None => self.propose(host, terms, slots, None),
        }
    }

    /// The same table, or the same game before its first word, so that a second tap on "Start"
    /// leaves no second game behind.
    fn asked_for_already(&self, host: &Entrant, terms: &Terms, slots: &[Slot]) -> Option<GameId> {
        let is_the_table = |offer: &&Offer| offer.terms == *terms && offer.slots == slots;
        let is_the_game = |game: &&Summary| {
            (game.format, game.kindness) == (terms.format, terms.kindness)
                && game.seats.iter().map(Some).eq(slots.iter().map(Slot::occupant))
                && game.position.as_ref().is_some_and(|position| position.last_play.is_none())
        };
        let table = self.offers_of(host.player.id).find(is_the_table).map(|offer| offer.id);
        table.or_else(|| Some(self.games_of(host.player.id).find(is_the_game)?.id))
    }
}
