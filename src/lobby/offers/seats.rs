//! Taking and leaving seats in an offer, and starting its game when all of them are filled.

use rand::seq::SliceRandom;

use crate::engine::Level;
use crate::lobby::Lobby;
use crate::lobby::games::Running;
use crate::lobby::table::Beginning;
use crate::protocol::{Code, Entrant, GameId, Occupant, Offer, PlayerId, Record, Refusal, Slot};
use crate::rules::Source;
use crate::store::codes::Closure;
use crate::store::talk::Talk;

type Result<T> = std::result::Result<T, Refusal>;

impl Lobby {
    pub fn join(&mut self, entrant: &Entrant, id: GameId) -> Result<GameId> {
        let player = entrant.player.id;
        match self.offers.get(id) {
            Some(offer)
                if !offer.terms.private || offer.players().any(|known| known.id == player) =>
            {
                self.take_seat(entrant, offer.clone())
            }
            _ => self.rejoin(player, self.games.get(&id).filter(|game| !game.summary.private)),
        }
    }

    pub fn join_by_code(&mut self, entrant: &Entrant, code: &Code) -> Result<GameId> {
        match self.offers.by_code(code) {
            Some(offer) => self.take_seat(entrant, offer.clone()),
            None => {
                let started = self.games.values().find(|game| game.code.as_ref() == Some(code));
                self.rejoin(entrant.player.id, started)
            }
        }
    }

    /// Answers someone who asks for a seat in a game that has started, or that does not exist.
    fn rejoin(&self, player: PlayerId, game: Option<&Running>) -> Result<GameId> {
        let game = &game.ok_or(Refusal::NoSuchTable)?.summary;
        if game.players_in_play().any(|seated| seated == player) {
            Ok(game.id)
        } else {
            Err(Refusal::TableFull)
        }
    }

    fn take_seat(&mut self, entrant: &Entrant, mut offer: Offer) -> Result<GameId> {
        let player = entrant.player.id;
        let is_live = offer.terms.clock.is_live();
        if offer.seats(player) && !is_live {
            return Ok(offer.id);
        }
        if offer.players().any(|other| entrant.avoids.contains(&other.id)) {
            return Err(Refusal::Unavailable);
        }
        self.check_free(&entrant.player, offer.terms.clock)?;
        let own = offer.slots.iter().position(|slot| slot.player().is_some_and(|p| p.id == player));
        let open = offer.slots.iter().position(|slot| *slot == Slot::Open);
        let slot = own.or(open).ok_or(Refusal::TableFull)?;
        self.invitations.note_accepted(offer.host, player);
        offer.slots[slot] = Slot::Taken(entrant.occupant(offer.terms.format.lang));
        if is_live {
            self.make_ready(player, offer.id);
            self.forget_lost_seat(player, offer.id);
        }
        Ok(self.settle(offer))
    }

    pub fn add_bot(&mut self, host: PlayerId, id: GameId, level: Level) -> Result<GameId> {
        let hosted = self.offers.get(id).filter(|offer| offer.host == host);
        let mut offer = hosted.cloned().ok_or(Refusal::NoSuchTable)?;
        let open = offer.slots.iter().position(|slot| *slot == Slot::Open);
        let open = open.ok_or(Refusal::TableFull)?;
        offer.slots[open] = Slot::Taken(Occupant::Bot(level));
        offer.terms.kindness.help[open].hints = false;
        Ok(self.settle(offer))
    }

    /// Only a table with a code can have its seat filled again.
    pub fn remove_bot(&mut self, host: PlayerId, id: GameId, slot: usize) -> Result<GameId> {
        let hosted = self.offers.get(id).filter(|offer| offer.host == host && offer.code.is_some());
        let mut offer = hosted.cloned().ok_or(Refusal::NoSuchTable)?;
        if let Some(seat @ Slot::Taken(Occupant::Bot(_))) = offer.slots.get_mut(slot) {
            *seat = Slot::Open;
        }
        self.publish_offer(offer);
        Ok(id)
    }

    /// Withdraws at the player's own wish, which for an invitation is a refusal that holds.
    pub fn decline_or_withdraw(&mut self, player: PlayerId, id: GameId) {
        if let Some(offer) = self.offers.get(id)
            && offer.invites(player)
        {
            self.invitations.note_declined(offer.host, player);
        }
        self.withdraw(player, id);
    }

    /// Frees a player's seat. Without its host, or anyone it was made for, an offer closes.
    pub fn withdraw(&mut self, player: PlayerId, id: GameId) {
        let Some(mut offer) = self.offers.get(id).cloned() else { return };
        let held = |slot: &Slot| slot.player().is_some_and(|held| held.id == player);
        let Some(slot) = offer.slots.iter().position(held) else { return };
        if self.offers.is_ready(player, id) {
            self.offers.clear_ready(player);
        }
        if offer.host == player || offer.code.is_none() {
            self.tell_of_closing(id, Some(player));
            self.close_offer(id, Closure::Withdrawn);
        } else {
            offer.slots[slot] = Slot::Open;
            self.publish_offer(offer);
        }
    }

    pub fn withdraw_where(&mut self, player: PlayerId, applies: impl Fn(&Offer) -> bool) {
        let ids: Vec<_> =
            self.offers_of(player).filter(|offer| applies(offer)).map(|offer| offer.id).collect();
        for id in ids {
            self.withdraw(player, id);
        }
    }

    /// Starts the game if every seat is taken by someone who is ready, and otherwise publishes the
    /// offer.
    pub(super) fn settle(&mut self, mut offer: Offer) -> GameId {
        let id = offer.id;
        let mut seats: Vec<Occupant> =
            offer.slots.iter().filter_map(Slot::occupant).cloned().collect();
        if !offer.is_full() || !self.readiness(&offer).delays.is_empty() {
            self.publish_offer(offer);
            return id;
        }
        if offer.terms.clock.is_live() {
            for player in seats.iter().filter_map(Occupant::id) {
                self.stop_waiting_for_live_games(player, Some(id));
            }
        }
        if offer.rematch_of.is_none() {
            let mut lots = Vec::from_iter(0..seats.len());
            lots.shuffle(&mut self.rng);
            seats = lots.iter().map(|&slot| seats[slot].clone()).collect();
            offer.terms.kindness = offer.terms.kindness.reseated(lots);
        }
        // The game keeps the offer's id and players, and storing it removes the stored offer.
        self.offers.remove(id);
        let people = seats.iter().filter_map(Occupant::player).count();
        let source = if people > 1 { Source::Table } else { Source::Practice };
        if let Some(record) = self.new_record(id, source, &offer.terms, seats) {
            let Offer { code, rematch_of, .. } = offer;
            self.run_game(Record { code, rematch_of, ..record }, Beginning::New, Talk::default());
            if let Some(earlier) = rematch_of {
                self.note_rematch(earlier, id);
            }
        }
        id
    }
}
