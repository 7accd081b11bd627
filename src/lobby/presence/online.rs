//! Who is connected, from where, and the channel on which each is sent their agenda.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use tokio::sync::watch;

use super::departures::Departures;
use crate::protocol::{
    Agenda, Dismissal, Me, Notice, Player, PlayerId, SessionId, Sighting, Tournament, Visit,
};

struct Connected {
    me: Arc<Me>,
    /// One for each of the player's sessions.
    visits: Vec<Visit>,
    agenda: watch::Sender<Arc<Agenda>>,
    /// The number of the reading that the agenda's stored notices come from.
    reading: u64,
}

/// The players who have at least one session.
#[derive(Default)]
pub struct Online {
    players: BTreeMap<PlayerId, Connected>,
    departures: Departures,
    /// Who has connected or left since their followers were last told.
    came_or_went: BTreeSet<PlayerId>,
}

impl Online {
    pub fn count(&self) -> usize {
        self.players.len()
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.players.contains_key(&player)
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.players.values().map(|online| &online.me.player)
    }

    pub fn me(&self, player: PlayerId) -> Option<&Arc<Me>> {
        self.players.get(&player).map(|online| &online.me)
    }

    pub(super) fn me_mut(&mut self, player: PlayerId) -> Option<&mut Arc<Me>> {
        self.players.get_mut(&player).map(|online| &mut online.me)
    }

    /// Adds a session. All the sessions of one player share one agenda.
    pub(super) fn enter(&mut self, me: Me, visit: Visit) -> watch::Receiver<Arc<Agenda>> {
        let id = me.player.id;
        self.came_or_went.insert(id);
        let new = || Connected {
            me: Arc::new(me),
            visits: Vec::new(),
            agenda: watch::Sender::default(),
            reading: 0,
        };
        let online = self.players.entry(id).or_insert_with(new);
        online.visits.push(visit);
        online.agenda.subscribe()
    }

    /// Removes a session, and returns its player if that was their last one.
    pub(super) fn leave(&mut self, player: PlayerId, session: SessionId) -> Option<Arc<Me>> {
        let online = self.players.get_mut(&player)?;
        for visit in online.visits.extract_if(.., |visit| visit.session == session) {
            self.departures.note(player, visit.address);
        }
        if !online.visits.is_empty() {
            return None;
        }
        self.came_or_went.insert(player);
        self.players.remove(&player).map(|online| online.me)
    }

    /// Every session, with its player.
    pub fn visits(&self) -> Vec<(Player, Visit)> {
        let visits = self.players.values().flat_map(|online| {
            online.visits.iter().map(|visit| (online.me.player.clone(), visit.clone()))
        });
        visits.collect()
    }

    /// The addresses that a player has lately come from, each once, with the latest first.
    pub fn sightings(&self, player: PlayerId) -> Vec<Sighting> {
        let visits = self.players.get(&player).into_iter().flat_map(|online| &online.visits);
        let present = visits.map(|visit| Sighting { address: visit.address, left_ago: None });
        let mut sightings = Vec::from_iter(present.chain(self.departures.of(player)));
        sightings.sort_by_key(|sighting| sighting.left_ago);
        let mut listed = HashSet::new();
        sightings.retain(|sighting| listed.insert(sighting.address));
        sightings
    }

    pub fn forget_old_departures(&mut self) {
        self.departures.forget_old_ones();
    }

    /// Tells a player's sessions to end, but for the spared ones. Returns whether they are online.
    pub fn dismiss(
        &self,
        player: PlayerId,
        why: Dismissal,
        spared: impl Fn(&Visit) -> bool,
    ) -> bool {
        let Some(online) = self.players.get(&player) else { return false };
        let dismissed = online.visits.iter().filter(|visit| !spared(visit));
        online.agenda.send_modify(|agenda| {
            let dismissals = &mut Arc::make_mut(agenda).dismissals;
            dismissals
                .retain(|&(session, _)| online.visits.iter().any(|visit| visit.session == session));
            dismissals.extend(dismissed.map(|visit| (visit.session, why.clone())));
        });
        true
    }

    pub fn tell_of_cancellation(&self, tournament: &Tournament) {
        let listing = Arc::new(tournament.listing());
        let entrants = tournament.competitors.iter().filter(|one| one.participation.is_in());
        for online in entrants.filter_map(|entrant| self.players.get(&entrant.player.id)) {
            online.agenda.send_modify(|agenda| {
                Arc::make_mut(agenda).cancelled_tournament = Some(Arc::clone(&listing));
            });
        }
    }

    /// Shows a player their stored notices, unless a later reading has done so already.
    pub fn show_unseen(&mut self, player: PlayerId, reading: u64, unseen: Vec<Notice>) {
        let Some(online) = self.players.get_mut(&player) else { return };
        if online.reading < reading && *online.agenda.borrow().unseen != unseen {
            online.agenda.send_modify(|agenda| Arc::make_mut(agenda).unseen = unseen.into());
        }
        online.reading = online.reading.max(reading);
    }

    /// The players whose stored notices name this one.
    pub fn with_notices_of(&self, named: PlayerId) -> Vec<PlayerId> {
        let names = |notice: &Notice| notice.others.iter().any(|other| other.id() == Some(named));
        let all = self.players.iter();
        all.filter(|(_, online)| online.agenda.borrow().unseen.iter().any(names))
            .map(|(&id, _)| id)
            .collect()
    }

    /// Makes a player's agenda anew if they are online, and wakes their sessions if it has changed.
    pub(super) fn update_agenda(&self, player: PlayerId, make: impl FnOnce(&Arc<Me>) -> Agenda) {
        let Some(online) = self.players.get(&player) else { return };
        let before = Arc::clone(&online.agenda.borrow());
        let mut fresh = make(&online.me);
        fresh.latest_live_game = fresh.live_game.or(before.latest_live_game);
        fresh.cancelled_tournament.clone_from(&before.cancelled_tournament);
        fresh.unseen = Arc::clone(&before.unseen);
        fresh.dismissals.clone_from(&before.dismissals);
        if *before != fresh {
            online.agenda.send_replace(Arc::new(fresh));
        }
    }

    /// The players who follow someone who has connected or left since this was last asked.
    pub(super) fn take_followers_to_tell(&mut self) -> Vec<PlayerId> {
        let changed = std::mem::take(&mut self.came_or_went);
        if changed.is_empty() {
            return Vec::new();
        }
        let all = self.players.iter();
        all.filter(|(_, online)| !online.me.follows.is_disjoint(&changed))
            .map(|(&id, _)| id)
            .collect()
    }
}
