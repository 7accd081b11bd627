//! Games that wait for players: open tables, challenges and rematches.

use rand::seq::SliceRandom;

use super::Lobby;
use crate::engine::Level;
use crate::limits::count_refusal;
use crate::protocol::{
    Code, Entrant, GameId, Gathering, Kind, Occupant, Offer, Player, PlayerId, Record, Refusal,
    Slot, Terms,
};
use crate::rules::{Clock, Format, Players, Source};

/// For a person who plays a bot and cannot be left to take days over it.
const UNHURRIED: Clock = Clock::PerTurn { seconds: 600 };

/// Challenges that may wait for one player.
const MAX_INVITATIONS: usize = 50;

type Result<T> = std::result::Result<T, Refusal>;

impl Lobby {
    /// Accounts play a bot with no clock. Anyone else could not come back to such a game.
    pub(super) fn play_bot(
        &mut self,
        entrant: &Entrant,
        format: Format,
        level: Level,
    ) -> Result<GameId> {
        let mut terms = self.quick_terms(format);
        match entrant.player.kind {
            Kind::Program => {}
            Kind::Account if self.has_room_for_slow_games() => terms.clock = Clock::None,
            _ => terms.clock = UNHURRIED,
        }
        let id = self.host(entrant, terms, &vec![level; format.players.get() - 1])?;
        self.stop_waiting_for_live_games(entrant.player.id, None);
        Ok(id)
    }

    pub(super) fn host(&mut self, host: &Entrant, terms: Terms, bots: &[Level]) -> Result<GameId> {
        if bots.len() >= terms.format.players.get() {
            return Err(Refusal::BadTerms);
        }
        let mut slots = vec![Slot::Taken(host.occupant(terms.format.lang))];
        slots.extend(bots.iter().map(|&level| Slot::Taken(Occupant::Bot(level))));
        slots.resize(terms.format.players.get(), Slot::Open);
        self.propose(host, terms, slots, None)
    }

    pub(super) fn challenge(
        &mut self,
        host: &Entrant,
        mut terms: Terms,
        other: Player,
    ) -> Result<GameId> {
        if other.id == host.player.id {
            return Err(Refusal::Yourself);
        }
        terms.format.players = Players::TWO;
        let own = Slot::Taken(host.occupant(terms.format.lang));
        let slots = vec![own, self.invitation(host, other, terms.clock)?];
        self.propose(host, terms, slots, None)
    }

    pub(super) fn rematch(&mut self, host: &Entrant, of: &Record) -> Result<GameId> {
        let own_seat = of.seat_of(host.player.id).ok_or(Refusal::NotSeated)?;
        if let (Source::Ladder, Some(level)) = (of.source, of.seats.iter().find_map(Occupant::bot))
        {
            let id = self.play_rated(host, of.game.format(), level)?;
            self.lead_on(of.id, id);
            return Ok(id);
        }
        let offered = self.offers_of(host.player.id).find(|offer| offer.rematch_of == Some(of.id));
        if let Some(id) = offered.map(|offer| offer.id) {
            return self.join(host, id);
        }
        let terms = of.terms();
        let mut slots = Vec::new();
        for (seat, occupant) in of.seats.iter().enumerate() {
            slots.push(match occupant.player() {
                _ if seat == own_seat => Slot::Taken(host.occupant(terms.format.lang)),
                None => Slot::Taken(occupant.clone()),
                Some(other) if terms.clock.is_live() && !self.is_available(other.id) => {
                    return Err(Refusal::Unavailable);
                }
                Some(other) => self.invitation(host, other.clone(), terms.clock)?,
            });
        }
        slots.rotate_left(1);
        self.propose(host, terms, slots, Some(of.id))
    }

    /// Live games are bounded by the connections. Slow ones and tables outlast theirs, and need a bound.
    pub(super) fn has_room_for_slow_games(&self) -> bool {
        self.games.len() + self.offers.len() < self.resources.limits.now().slow_games.get()
    }

    pub(super) fn is_available(&self, player: PlayerId) -> bool {
        self.online.contains_key(&player) && self.live_game_of(player).is_none()
    }

    fn invitation(&self, host: &Entrant, other: Player, clock: Clock) -> Result<Slot> {
        let waiting = self.offers_of(other.id).filter(|offer| offer.invites(other.id)).count();
        match other.kind {
            _ if host.avoids.contains(&other.id) || waiting >= MAX_INVITATIONS => {
                Err(Refusal::Unavailable)
            }
            _ if !self.invitations.allow(host.player.id, other.id) => Err(Refusal::AskedRecently),
            Kind::Account => Ok(Slot::Invited(other)),
            Kind::Guest | Kind::Program if !clock.is_live() => Err(Refusal::NeedsAccount),
            Kind::Guest if self.online.contains_key(&other.id) => Ok(Slot::Invited(other)),
            // The API has no way to decline, so a program that is free accepts.
            Kind::Program if self.is_available(other.id) => {
                Ok(Slot::Taken(Occupant::Player { player: other, rating: None }))
            }
            _ => Err(Refusal::Unavailable),
        }
    }

    fn propose(
        &mut self,
        host: &Entrant,
        terms: Terms,
        slots: Vec<Slot>,
        rematch_of: Option<GameId>,
    ) -> Result<GameId> {
        let (format, player) = (terms.format, host.player.id);
        if !terms.clock.is_possible() {
            return Err(Refusal::BadTerms);
        }
        let dictionary = &self.dictionaries[format.lang];
        match &terms.start {
            Some(start) => format.check_start(start, dictionary)?,
            None => drop(format.random_start(dictionary, &mut self.rng)?),
        }
        let bots =
            slots.iter().filter(|slot| matches!(slot, Slot::Taken(Occupant::Bot(_)))).count();
        if terms.clock == Clock::None && bots + 1 < slots.len() {
            return Err(Refusal::NoClockNeedsBots);
        }
        self.check_free(&host.player, terms.clock)?;
        if !terms.clock.is_live() && !self.has_room_for_slow_games() {
            count_refusal("slow_games");
            return Err(Refusal::Busy);
        }
        let waits = slots.iter().any(|slot| slot.occupant().is_none());
        let most = self.resources.limits.now().open_offers_per_player.get();
        if waits && self.offers_of(player).filter(|offer| offer.host == player).count() >= most {
            count_refusal("open_offers_per_player");
            return Err(Refusal::TooManyOffers(most));
        }
        // A program plays whole games in moments; the limit for its address holds it back.
        if host.player.kind != Kind::Program && !self.offer_rate.admits(&player) {
            return Err(Refusal::TooFast);
        }
        for slot in &slots {
            if let Slot::Invited(guest) = slot {
                self.invitations.note_sent(player, guest.id);
            }
        }
        let code = slots.contains(&Slot::Open).then(Code::random);
        let (id, made_at) = (self.next_id(), crate::steady_time::now());
        if terms.clock.is_live() {
            for seated in slots.iter().filter_map(Slot::occupant).filter_map(Occupant::id) {
                self.make_ready(seated, id);
            }
        }
        let gathering = Gathering::default();
        Ok(self.settle(Offer {
            id,
            host: player,
            terms,
            slots,
            code,
            rematch_of,
            made_at,
            gathering,
        }))
    }

    pub(super) fn join(&mut self, entrant: &Entrant, id: GameId) -> Result<GameId> {
        let player = entrant.player.id;
        match self.offer(id) {
            Some(offer)
                if !offer.terms.private || offer.players().any(|known| known.id == player) =>
            {
                self.take_seat(entrant, offer.clone())
            }
            _ => self.rejoin(player, self.games.get(&id).filter(|game| !game.summary.private)),
        }
    }

    pub(super) fn join_by_code(&mut self, entrant: &Entrant, code: &Code) -> Result<GameId> {
        match self.offers.values().find(|posted| posted.offer.code.as_ref() == Some(code)) {
            Some(posted) => self.take_seat(entrant, posted.offer.clone()),
            None => {
                let started = self.games.values().find(|game| game.code.as_ref() == Some(code));
                self.rejoin(entrant.player.id, started)
            }
        }
    }

    /// Answers someone who asks for a seat in a game that has started, or that does not exist.
    fn rejoin(&self, player: PlayerId, game: Option<&super::games::Running>) -> Result<GameId> {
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
        }
        Ok(self.settle(offer))
    }

    pub(super) fn add_bot(&mut self, host: PlayerId, id: GameId, level: Level) -> Result<GameId> {
        let hosted = self.offer(id).filter(|offer| offer.host == host);
        let mut offer = hosted.cloned().ok_or(Refusal::NoSuchTable)?;
        let open = offer.slots.iter_mut().find(|slot| **slot == Slot::Open);
        *open.ok_or(Refusal::TableFull)? = Slot::Taken(Occupant::Bot(level));
        Ok(self.settle(offer))
    }

    /// Withdraws at the player's own wish, which for an invitation is a refusal that holds.
    pub(super) fn decline_or_withdraw(&mut self, player: PlayerId, id: GameId) {
        if let Some(host) =
            self.offer(id).filter(|offer| offer.invites(player)).map(|offer| offer.host)
        {
            self.invitations.note_declined(host, player);
        }
        self.withdraw(player, id);
    }

    /// Frees a player's seat. Without its host, or anyone it was made for, an offer closes.
    pub(super) fn withdraw(&mut self, player: PlayerId, id: GameId) {
        let Some(mut offer) = self.offer(id).cloned() else { return };
        let held = |slot: &Slot| slot.player().is_some_and(|held| held.id == player);
        let Some(slot) = offer.slots.iter().position(held) else { return };
        if self.is_ready(player, id) {
            self.ready.remove(&player);
        }
        if offer.host == player || offer.code.is_none() {
            self.close(id);
        } else {
            offer.slots[slot] = Slot::Open;
            self.post(offer);
        }
    }

    pub(super) fn withdraw_where(&mut self, player: PlayerId, applies: impl Fn(&Offer) -> bool) {
        let ids: Vec<_> =
            self.offers_of(player).filter(|offer| applies(offer)).map(|offer| offer.id).collect();
        ids.into_iter().for_each(|id| self.withdraw(player, id));
    }

    /// Keeps a player to one live commitment. Their tables and the challenges to them wait, and
    /// offers of a rematch lapse.
    pub(super) fn stop_waiting_for_live_games(&mut self, player: PlayerId, except: Option<GameId>) {
        self.stop_seeking(player);
        self.withdraw_where(player, |offer| {
            offer.terms.clock.is_live() && !offer.keeps_seat_of(player) && Some(offer.id) != except
        });
        if !except.is_some_and(|id| self.is_ready(player, id)) {
            self.drop_readiness(player);
        }
    }

    pub(super) fn check_free(&self, player: &Player, clock: Clock) -> Result<()> {
        if clock.is_live() {
            return self.live_game_of(player.id).map_or(Ok(()), |_| Err(Refusal::AlreadyPlaying));
        }
        if player.kind != Kind::Account {
            return Err(Refusal::NeedsAccount);
        }
        // Forgotten games with bots must not keep anyone from playing people, so they count apart.
        let offers = self.offers_of(player.id).filter(|offer| offer.seats(player.id));
        let clocks = offers
            .map(|offer| offer.terms.clock)
            .chain(self.games_of(player.id).map(|game| game.clock));
        let alike =
            clocks.filter(|other| std::mem::discriminant(other) == std::mem::discriminant(&clock));
        let most = self.resources.limits.now().slow_games_per_player.get();
        if alike.count() >= most {
            count_refusal("slow_games_per_player");
            return Err(Refusal::TooManyGames(most));
        }
        Ok(())
    }

    /// Starts the game if every seat is taken by someone who is ready, and otherwise posts the offer.
    fn settle(&mut self, offer: Offer) -> GameId {
        let id = offer.id;
        let mut seats: Vec<Occupant> =
            offer.slots.iter().filter_map(Slot::occupant).cloned().collect();
        if !offer.is_full() || !self.gathering(&offer).delays.is_empty() {
            self.post(offer);
            return id;
        }
        if offer.terms.clock.is_live() {
            for player in seats.iter().filter_map(Occupant::id) {
                self.stop_waiting_for_live_games(player, Some(id));
            }
        }
        if offer.rematch_of.is_none() {
            seats.shuffle(&mut self.rng);
        }
        // The game keeps the offer's id and players, and storing it removes the stored offer.
        self.offers.remove(&id);
        let people = seats.iter().filter_map(Occupant::player).count();
        let source = if people > 1 { Source::Table } else { Source::Practice };
        self.start_game(id, source, &offer.terms, seats);
        if let Some(game) = self.games.get_mut(&id) {
            game.code = offer.code;
            if let Some(earlier) = offer.rematch_of {
                self.lead_on(earlier, id);
            }
        }
        id
    }
}
