//! Who is online, and the agenda that each of them is shown.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::watch;

use super::Lobby;
use super::games::Running;
use crate::protocol::{
    Agenda, Dismissal, Entrant, Kind, Me, Player, PlayerId, SessionId, Sighting, Strength,
    Tournament, Visit,
};
use crate::store::guests;

pub struct Online {
    pub me: Arc<Me>,
    pub visits: Vec<Visit>,
    agenda: watch::Sender<Arc<Agenda>>,
}

impl Lobby {
    pub(super) fn enter(&mut self, me: Me, visit: Visit) -> watch::Receiver<Arc<Agenda>> {
        let id = me.player.id;
        self.note_guest(&me.player, true);
        self.came_or_went.insert(id);
        let new =
            || Online { me: Arc::new(me), visits: Vec::new(), agenda: watch::Sender::default() };
        let online = self.online.entry(id).or_insert_with(new);
        online.visits.push(visit);
        let agenda = online.agenda.subscribe();
        self.refresh_agenda(id);
        self.overview.mark_stale();
        agenda
    }

    pub(super) fn leave(&mut self, player: PlayerId, session: SessionId) {
        let Some(online) = self.online.get_mut(&player) else { return };
        for visit in online.visits.extract_if(.., |visit| visit.session == session) {
            self.departures.note(player, visit.address);
        }
        if online.visits.is_empty()
            && let Some(online) = self.online.remove(&player)
        {
            self.note_guest(&online.me.player, false);
            self.came_or_went.insert(player);
            self.stop_seeking(player);
            // A challenge can wait for an account to return, but not for a guest or as a rematch.
            let returns = online.me.player.kind == Kind::Account;
            let has_room = self.has_room_for_slow_games();
            self.withdraw_where(player, |offer| {
                let waits = offer.invites(player) && returns && offer.rematch_of.is_none();
                let is_own_table = offer.host == player && offer.code.is_some();
                offer.terms.clock.is_live() && !waits && !(is_own_table && has_room)
            });
            self.drop_readiness(player);
            self.overview.mark_stale();
        }
    }

    /// Each address once, the latest first.
    pub(super) fn sightings(&self, player: PlayerId) -> Vec<Sighting> {
        let visits = self.online.get(&player).into_iter().flat_map(|online| &online.visits);
        let present = visits.map(|visit| Sighting { address: visit.address, left_ago: None });
        let mut sightings = Vec::from_iter(present.chain(self.departures.of(player)));
        sightings.sort_by_key(|sighting| sighting.left_ago);
        let mut listed = HashSet::new();
        sightings.retain(|sighting| listed.insert(sighting.address));
        sightings
    }

    /// A guest's name is held for as long as the guest is here.
    fn note_guest(&self, player: &Player, present: bool) {
        if player.kind == Kind::Guest {
            let id = player.id;
            self.resources.store.write_behind(move |db| guests::set_present(db, id, present));
        }
    }

    pub(super) fn account_changed(&mut self, me: Me) {
        let player = me.player.clone();
        let mut looks_the_same = false;
        if let Some(online) = self.online.get_mut(&player.id) {
            looks_the_same = online.me.player == player;
            online.me = Arc::new(me);
        }
        if looks_the_same {
            self.refresh_agenda(player.id);
        } else {
            self.player_changed(&player);
        }
    }

    /// Brings what a finished game has changed to each of a player's screens.
    pub(super) fn strength_changed(&mut self, player: PlayerId, strength: Strength) {
        let Some(online) = self.online.get_mut(&player) else { return };
        let me = Arc::make_mut(&mut online.me);
        me.ratings = strength.ratings;
        me.next_rung = strength.next_rung;
        self.refresh_agenda(player);
    }

    pub(super) fn account_deleted(&mut self, id: PlayerId) {
        self.stop_seeking(id);
        self.withdraw_where(id, |_| true);
        self.overview.forget(id);
        self.dismiss(id, Dismissal::AccountDeleted, |_| false);
        self.player_changed(&Player { id, name: String::new(), kind: Kind::Deleted });
    }

    fn player_changed(&mut self, player: &Player) {
        self.tournaments.player_changed(player);
        for ticket in self.queue.iter_mut().filter(|ticket| ticket.entrant.player.id == player.id) {
            ticket.entrant.player.clone_from(player);
        }
        // Not only those they play in: a game that they have left goes on showing their name.
        let seated =
            |game: &&Running| game.summary.seats.iter().any(|seat| seat.id() == Some(player.id));
        for game in self.games.values().filter(seated) {
            game.table.player_changed(player.clone());
        }
        for mut offer in Vec::from_iter(self.offers_of(player.id).cloned()) {
            for slot in &mut offer.slots {
                slot.update(player);
            }
            self.post(offer);
        }
        self.refresh_agenda(player.id);
        self.overview.mark_stale();
    }

    pub(super) fn blocks_changed(&mut self, entrant: Entrant) {
        let id = entrant.player.id;
        self.withdraw_where(id, |offer| {
            offer.players().any(|other| entrant.avoids.contains(&other.id))
        });
        for ticket in &mut self.queue {
            if ticket.entrant.player.id == id {
                ticket.entrant.avoids.clone_from(&entrant.avoids);
            } else if !entrant.avoids.contains(&ticket.entrant.player.id) {
                ticket.entrant.avoids.remove(&id);
            }
        }
    }

    /// Returns whether the player was online.
    pub(super) fn dismiss(
        &self,
        player: PlayerId,
        why: Dismissal,
        spared: impl Fn(&Visit) -> bool,
    ) -> bool {
        let Some(online) = self.online.get(&player) else { return false };
        let dismissed = online.visits.iter().filter(|visit| !spared(visit));
        online.agenda.send_modify(|agenda| {
            let dismissals = &mut Arc::make_mut(agenda).dismissals;
            dismissals
                .retain(|&(session, _)| online.visits.iter().any(|visit| visit.session == session));
            dismissals.extend(dismissed.map(|visit| (visit.session, why.clone())));
        });
        true
    }

    pub(super) fn tell_of_cancellation(&self, tournament: &Tournament) {
        let listing = Arc::new(tournament.listing());
        let entrants = tournament.competitors.iter().filter(|one| one.participation.is_in());
        for online in entrants.filter_map(|entrant| self.online.get(&entrant.player.id)) {
            online.agenda.send_modify(|agenda| {
                Arc::make_mut(agenda).cancelled_tournament = Some(Arc::clone(&listing));
            });
        }
    }

    pub(super) fn refresh_agenda(&self, player: PlayerId) {
        if let Some(signal) = self.turn_signals.get(&player) {
            signal.send_replace(());
        }
        let Some(online) = self.online.get(&player) else { return };
        let before = Arc::clone(&online.agenda.borrow());
        let mut fresh = self.agenda_of(&online.me);
        fresh.latest_live_game = fresh.live_game.or(before.latest_live_game);
        fresh.cancelled_tournament.clone_from(&before.cancelled_tournament);
        fresh.dismissals.clone_from(&before.dismissals);
        if *before != fresh {
            online.agenda.send_replace(Arc::new(fresh));
        }
    }

    /// All of an agenda that does not depend on the player's sessions.
    pub(super) fn agenda_of(&self, me: &Arc<Me>) -> Agenda {
        let player = me.player.id;
        let ticket = self.queue.iter().find(|ticket| ticket.entrant.player.id == player);
        let mut slow_games: Vec<_> =
            self.games_of(player).filter(|game| !game.clock.is_live()).cloned().collect();
        slow_games.sort_by_key(|game| (!game.waits_for(player), game.last_event));
        Agenda {
            me: Some(Arc::clone(me)),
            seeking: ticket.map(|ticket| (ticket.format, ticket.since.into_std())),
            offers: self.offers_of(player).cloned().collect(),
            live_game: self.live_game_of(player),
            slow_games,
            tournaments: self.tournaments.of(player).map(|listing| listing.id).collect(),
            current_tournament: self.tournaments.current_of(player),
            arena: self.tournaments.arena_of(player),
            organised_tournament: self.tournaments.organised_by(player),
            is_called: self.tournaments.calls(player),
            friends_online: me
                .follows
                .iter()
                .copied()
                .filter(|id| self.online.contains_key(id))
                .collect(),
            ..Agenda::default()
        }
    }
}
