//! Making an offer, which is a game that waits for players: an open table, a challenge or a
//! rematch.

use crate::engine::Level;
use crate::limits::count_refusal;
use crate::lobby::Lobby;
use crate::lobby::table::Beginning;
use crate::protocol::{
    Code, Entrant, GameId, Kind, Occupant, Offer, Player, Readiness, Record, Refusal, Slot,
    Summary, Terms,
};
use crate::rules::{Clock, Format, Foul, Game, Players, Source};
use crate::store::talk::Talk;
use crate::support::steady_time;

/// The clock of a guest's game against a bot. It is generous, but the game cannot be left for days.
const UNHURRIED: Clock = Clock::PerTurn { seconds: 600 };

/// At most this many challenges may wait for one player.
const MAX_INVITATIONS: usize = 50;

type Result<T> = std::result::Result<T, Refusal>;

impl Lobby {
    /// Accounts play a bot with no clock. Anyone else might not come back to such a game.
    fn practice_terms(&self, player: &Player, format: Format) -> Terms {
        let mut terms = self.quick_terms(format);
        match player.kind {
            Kind::Program => {}
            Kind::Account if self.has_room_for_slow_games() => terms.clock = Clock::None,
            _ => terms.clock = UNHURRIED,
        }
        terms
    }

    pub fn play_bot(&mut self, entrant: &Entrant, format: Format, level: Level) -> Result<GameId> {
        let terms = self.practice_terms(&entrant.player, format);
        let id = self.host(entrant, terms, &vec![level; format.players.get() - 1])?;
        self.stop_waiting_for_live_games(entrant.player.id, None);
        Ok(id)
    }

    /// Starts a practice game from a position, with the player to move. It is private, since its
    /// first moves may be from a private game, and are not all the player's own.
    pub fn play_on(&mut self, entrant: &Entrant, position: &Game, level: Level) -> Result<GameId> {
        let (format, start) = (position.format(), Some(position.setup().start.clone()));
        let terms = Terms { private: true, start, ..self.practice_terms(&entrant.player, format) };
        let game = position.continued(terms.clock)?;
        let mut seats = vec![Occupant::Bot(level); format.players.get()];
        seats[game.to_move().ok_or(Foul::GameOver)?] = entrant.occupant(format.lang);
        self.check_limits(&entrant.player, terms.clock, &[])?;
        self.stop_waiting_for_live_games(entrant.player.id, None);
        let id = self.next_id();
        let fresh =
            self.new_record(id, Source::Practice, &terms, seats).ok_or(Refusal::Internal)?;
        let events = game.inheritance().len() as u32;
        self.run_game(Record { game, events, ..fresh }, Beginning::New, Talk::default());
        Ok(id)
    }

    pub fn host(&mut self, host: &Entrant, terms: Terms, bots: &[Level]) -> Result<GameId> {
        if bots.len() >= terms.format.players.get() {
            return Err(Refusal::BadTerms);
        }
        let mut slots = vec![Slot::Taken(host.occupant(terms.format.lang))];
        slots.extend(bots.iter().map(|&level| Slot::Taken(Occupant::Bot(level))));
        slots.resize(terms.format.players.get(), Slot::Open);
        self.propose(host, terms, slots, None)
    }

    pub fn challenge(&mut self, host: &Entrant, mut terms: Terms, other: Player) -> Result<GameId> {
        if other.id == host.player.id {
            return Err(Refusal::Yourself);
        }
        terms.format.players = Players::TWO;
        let own = Slot::Taken(host.occupant(terms.format.lang));
        let slots = vec![own, self.invitation(host, other, terms.clock)?];
        self.propose(host, terms, slots, None)
    }

    /// The terms count only if nobody has offered this rematch yet.
    pub fn rematch(&mut self, host: &Entrant, mut terms: Terms, of: &Record) -> Result<GameId> {
        let own_seat = of.seat_of(host.player.id).ok_or(Refusal::NotSeated)?;
        if let (Source::Ladder, Some(level)) = (of.source, of.seats.iter().find_map(Occupant::bot))
        {
            let id = self.play_rated(host, of.game.format(), level)?;
            self.note_rematch(of.id, id);
            return Ok(id);
        }
        let offered = self.offers_of(host.player.id).find(|offer| offer.rematch_of == Some(of.id));
        if let Some(id) = offered.map(|offer| offer.id) {
            return self.join(host, id);
        }
        // It may have been accepted while this player was away.
        let is_its_rematch = |game: &&Summary| game.rematch_of == Some(of.id);
        if let Some(game) = self.games_of(host.player.id).find(is_its_rematch) {
            return Ok(game.id);
        }
        let mut slots = Vec::new();
        for (seat, occupant) in of.seats.iter().enumerate() {
            slots.push(match occupant.player() {
                // An invitation is to one seat, so only the sharers' own device can seat them.
                Some(holder) if occupant.is_a_sharer() && holder.id != host.player.id => {
                    return Err(Refusal::Unavailable);
                }
                Some(_) if occupant.is_a_sharer() => Slot::Taken(occupant.clone()),
                Some(_) if seat == own_seat => Slot::Taken(host.occupant(terms.format.lang)),
                None => Slot::Taken(occupant.clone()),
                Some(other) if terms.clock.is_live() && !self.is_available(other.id) => {
                    return Err(Refusal::Unavailable);
                }
                Some(other) => self.invitation(host, other.clone(), terms.clock)?,
            });
        }
        // The first move passes to the next seat.
        slots.rotate_left(1);
        terms.kindness = terms.kindness.reseated((1..slots.len()).chain([0]));
        self.propose(host, terms, slots, Some(of.id))
    }

    fn invitation(&self, host: &Entrant, other: Player, clock: Clock) -> Result<Slot> {
        let waiting = self.offers_of(other.id).filter(|offer| offer.invites(other.id)).count();
        if host.avoids.contains(&other.id) || waiting >= MAX_INVITATIONS {
            return Err(Refusal::Unavailable);
        }
        if !self.invitations.allow(host.player.id, other.id) {
            return Err(Refusal::AskedRecently);
        }
        match other.kind {
            Kind::Account => Ok(Slot::Invited(other)),
            Kind::Guest if clock.needs_an_account() => Err(Refusal::NeedsAccount),
            Kind::Program if !clock.is_live() => Err(Refusal::NeedsAccount),
            Kind::Guest if self.online.contains(other.id) => Ok(Slot::Invited(other)),
            // The API has no way to decline, so a program that is free accepts.
            Kind::Program if self.is_available(other.id) => {
                Ok(Slot::Taken(Occupant::Player { player: other, rating: None }))
            }
            _ => Err(Refusal::Unavailable),
        }
    }

    pub(super) fn propose(
        &mut self,
        host: &Entrant,
        mut terms: Terms,
        slots: Vec<Slot>,
        rematch_of: Option<GameId>,
    ) -> Result<GameId> {
        // The terms may be those of an old game.
        terms.clock = terms.clock.renewed();
        // A kindness is for friends, so no stranger is shown a table that has one.
        let people = slots.iter().filter(|slot| slot.is_for_a_person()).count();
        terms.private |= terms.is_friendly_for(people);
        let player = host.player.id;
        self.check_terms(&terms, &slots)?;
        self.check_limits(&host.player, terms.clock, &slots)?;
        for slot in &slots {
            if let Slot::Invited(guest) = slot {
                self.invitations.note_sent(player, guest.id);
            }
        }
        let code = slots.contains(&Slot::Open).then(Code::random);
        let id = self.next_id();
        let made_at = steady_time::now();
        if terms.clock.is_live() {
            for seated in slots.iter().filter_map(Slot::occupant).filter_map(Occupant::id) {
                self.make_ready(seated, id);
            }
        }
        let readiness = Readiness::default();
        Ok(self.settle(Offer {
            id,
            host: player,
            terms,
            slots,
            code,
            rematch_of,
            made_at,
            readiness,
        }))
    }

    /// Refuses terms and seats from which no game can start.
    fn check_terms(&mut self, terms: &Terms, slots: &[Slot]) -> Result<()> {
        if !terms.clock.is_possible() || !terms.kindness.is_possible(terms.format.players) {
            return Err(Refusal::BadTerms);
        }
        let format = terms.format;
        let dictionary = &self.dictionaries[format.lang];
        match &terms.start {
            Some(start) => format.check_start(start, dictionary)?,
            None => {
                format.random_start(terms.kindness.words_to_suggest(dictionary), &mut self.rng)?;
            }
        }
        let has_a_program =
            slots.iter().filter_map(Slot::player).any(|player| player.kind == Kind::Program);
        if has_a_program && !terms.kindness.is_none() {
            return Err(Refusal::KindnessNeedsPeople);
        }
        Ok(())
    }

    /// Refuses an offer that is one too many for its host or for the server, and otherwise counts
    /// it.
    fn check_limits(&self, host: &Player, clock: Clock, slots: &[Slot]) -> Result<()> {
        self.check_free(host, clock)?;
        self.check_room()?;
        if !clock.is_live() && !self.has_room_for_slow_games() {
            count_refusal("slow_games");
            return Err(Refusal::Busy);
        }
        let waits = slots.iter().any(|slot| slot.occupant().is_none());
        let most = self.resources.limits.now().open_offers_per_player.get();
        if waits && self.offers_of(host.id).filter(|offer| offer.host == host.id).count() >= most {
            count_refusal("open_offers_per_player");
            return Err(Refusal::TooManyOffers(most));
        }
        // A program plays whole games in moments; the limit for its address holds it back.
        if host.kind != Kind::Program && !self.offer_rate.admits(&host.id) {
            return Err(Refusal::TooFast);
        }
        Ok(())
    }
}
