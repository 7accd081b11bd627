//! The lobby's list of the unfinished tournaments, and of who is in each.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::afterwards::Revisited;
use super::recurring::Recurring;
use super::{Order, TournamentHandle, WeakHandle, supervisor, wall_clock};
use crate::lobby::Lobby;
use crate::protocol::{
    Code, Listing, Phase, Plan, Player, PlayerId, System, Tournament, TournamentId, TournamentView,
};

/// An unfinished tournament, as the lobby knows it.
pub(super) struct Hosted {
    pub handle: TournamentHandle,
    pub code: Code,
    pub listing: Listing,
    /// The players who are entered now.
    players: BTreeSet<PlayerId>,
    /// The players who are paired for a game that has yet to begin.
    called: BTreeSet<PlayerId>,
}

/// The unfinished tournaments.
pub struct Directory {
    pub(super) hosted: BTreeMap<TournamentId, Hosted>,
    /// Those that are over, while someone has them open.
    pub(super) ended: HashMap<TournamentId, WeakHandle>,
    pub(super) revisited: Revisited,
    by_player: HashMap<PlayerId, BTreeSet<TournamentId>>,
    by_organiser: BTreeSet<(PlayerId, TournamentId)>,
    last_id: TournamentId,
    pub(super) schedule: Vec<Recurring>,
    /// The scheduled events that have been opened, so that a cancelled one is not opened again.
    pub(super) announced: Vec<Plan>,
}

impl Directory {
    pub fn new(last_id: TournamentId) -> Self {
        Self {
            hosted: BTreeMap::new(),
            ended: HashMap::new(),
            revisited: Revisited::default(),
            by_player: HashMap::new(),
            by_organiser: BTreeSet::new(),
            last_id,
            schedule: Vec::new(),
            announced: Vec::new(),
        }
    }

    pub fn of(&self, player: PlayerId) -> impl Iterator<Item = &Listing> {
        self.by_player
            .get(&player)
            .into_iter()
            .flatten()
            .filter_map(|id| Some(&self.hosted.get(id)?.listing))
    }

    /// The player's tournament that is running, or else one that may start within minutes.
    pub fn current_of(&self, player: PlayerId) -> Option<TournamentId> {
        let imminent = self.of(player).filter(|listing| listing.is_imminent(wall_clock()));
        Some(imminent.max_by_key(|listing| (listing.phase == Phase::Playing, listing.id))?.id)
    }

    pub fn arena_of(&self, player: PlayerId) -> Option<TournamentId> {
        let mut running = self.of(player).filter(|listing| listing.phase == Phase::Playing);
        Some(running.find(|listing| listing.plan.system == System::Arena)?.id)
    }

    /// The newest that the player organises.
    pub fn organised_by(&self, player: PlayerId) -> Option<TournamentId> {
        let own = (player, TournamentId(i64::MIN))..=(player, TournamentId(i64::MAX));
        self.by_organiser.range(own).next_back().map(|&(_, id)| id)
    }

    pub fn calls(&self, player: PlayerId) -> bool {
        self.of(player).any(|listing| self.calls_in(listing.id, player))
    }

    /// Whether the player is paired in this tournament, for a game that has yet to begin.
    pub fn calls_in(&self, id: TournamentId, player: PlayerId) -> bool {
        self.hosted.get(&id).is_some_and(|hosted| hosted.called.contains(&player))
    }

    pub fn with_entrants(&self) -> impl Iterator<Item = (&Listing, &BTreeSet<PlayerId>)> {
        self.hosted.values().map(|hosted| (&hosted.listing, &hosted.players))
    }

    /// The public tournament that can be played in soonest. One that a player organises counts only
    /// once it has two entrants, so that nobody can put an empty one in everyone's lobby.
    pub fn next(&self) -> Option<Listing> {
        let listings = self.hosted.values().map(|hosted| &hosted.listing);
        let shown = listings.filter(|listing| {
            !listing.plan.private
                && listing.takes_newcomers()
                && (listing.organiser.is_none() || listing.entrants > 1)
        });
        let start = |listing: &Listing| {
            if listing.phase == Phase::Playing {
                Some(listing.since)
            } else {
                listing.plan.starts_at
            }
        };
        shown
            .filter_map(|listing| Some((start(listing)?, listing)))
            .min_by_key(|&(start, _)| start)
            .map(|(_, listing)| listing.clone())
    }

    pub(super) fn note_ended(&mut self, id: TournamentId, handle: &TournamentHandle) {
        let weak = WeakHandle { orders: handle.orders.downgrade(), views: handle.views.clone() };
        self.ended.insert(id, weak);
    }

    /// Forgets those that nobody has open any more.
    pub fn forget_the_deserted(&mut self) {
        self.revisited.forget_old_ones();
        self.ended.retain(|_, weak| weak.orders.strong_count() > 0);
    }

    pub(super) fn next_id(&mut self) -> TournamentId {
        self.last_id.0 += 1;
        self.last_id
    }

    /// The tournaments that the player organises or has ever had a place in.
    pub(super) fn concerning(&self, player: PlayerId) -> impl Iterator<Item = &TournamentHandle> {
        self.hosted.values().map(|hosted| &hosted.handle).filter(move |handle| {
            let tournament = &handle.view().tournament;
            tournament.is_organised_by(player)
                || tournament.number_of(player).is_some()
                || tournament.has_asked(player)
        })
    }

    pub fn player_changed(&self, player: &Player) {
        // A deleted account's chat must go even from a tournament that it only watched.
        let shows_them = |handle: &TournamentHandle| {
            let view = handle.view();
            view.tournament.is_organised_by(player.id)
                || view.tournament.number_of(player.id).is_some()
                || view.tournament.marks.iter().any(|(marked, _)| marked.id == player.id)
                || view.chat.iter().any(|line| line.from.id == player.id)
        };
        let unfinished = self.hosted.values().map(|hosted| hosted.handle.clone());
        let ended = self.ended.values().filter_map(WeakHandle::upgrade);
        for handle in unfinished.chain(ended).filter(shows_them) {
            handle.send(Order::PlayerChanged(player.clone()));
        }
    }
}

impl Lobby {
    pub(in crate::lobby) fn run_tournament(
        &mut self,
        tournament: Tournament,
        code: Code,
    ) -> TournamentHandle {
        if tournament.organiser.is_none() {
            self.tournaments.announced.push(tournament.plan.clone());
        }
        let handle = supervisor::start(
            TournamentView::at_rest(tournament.clone().into(), code.clone()),
            code.clone(),
            Arc::clone(&self.resources),
            self.handle.clone(),
        );
        let hosted = Hosted {
            handle: handle.clone(),
            code,
            listing: tournament.listing(),
            players: BTreeSet::new(),
            called: BTreeSet::new(),
        };
        self.tournaments.hosted.insert(tournament.id, hosted);
        if let Some(organiser) = &tournament.organiser {
            self.tournaments.by_organiser.insert((organiser.id, tournament.id));
            self.refresh_agenda(organiser.id);
        }
        self.tournament_changed(&tournament);
        handle
    }

    pub(super) fn tournament_changed(&mut self, tournament: &Tournament) {
        // One that was over already has changed only in the name of a player.
        if tournament.phase == Phase::Cancelled
            && self.tournaments.hosted.contains_key(&tournament.id)
        {
            self.online.tell_of_cancellation(tournament);
        }
        if tournament.phase.is_over() {
            let hosted = self.tournaments.hosted.get(&tournament.id);
            if let Some(handle) = hosted.map(|hosted| hosted.handle.clone()) {
                self.tournaments.note_ended(tournament.id, &handle);
            }
            return self.drop_tournament(tournament.id);
        }
        let Some(hosted) = self.tournaments.hosted.get_mut(&tournament.id) else { return };
        let is_in =
            tournament.competitors.iter().filter(|competitor| competitor.participation.is_in());
        let now: BTreeSet<PlayerId> = is_in.map(|competitor| competitor.player.id).collect();
        let phase_changed = hosted.listing.phase != tournament.phase;
        hosted.listing = tournament.listing();
        let before = std::mem::replace(&mut hosted.players, now.clone());
        self.reindex_entrants(tournament.id, &before, &now);
        if phase_changed {
            for &player in now.iter() {
                self.refresh_agenda(player);
            }
        }
    }

    pub(super) fn calls_changed(&mut self, id: TournamentId, called: BTreeSet<PlayerId>) {
        let Some(hosted) = self.tournaments.hosted.get_mut(&id) else { return };
        let before = std::mem::replace(&mut hosted.called, called.clone());
        for &player in called.difference(&before) {
            self.inboxes.paired(player, &hosted.listing);
        }
        for &player in before.symmetric_difference(&called) {
            self.refresh_agenda(player);
        }
    }

    pub(super) fn drop_tournament(&mut self, id: TournamentId) {
        if let Some(hosted) = self.tournaments.hosted.remove(&id) {
            self.reindex_entrants(id, &hosted.players, &BTreeSet::new());
            if let Some(organiser) = hosted.listing.organiser {
                self.tournaments.by_organiser.remove(&(organiser.id, id));
                self.refresh_agenda(organiser.id);
            }
        }
    }

    fn reindex_entrants(
        &mut self,
        id: TournamentId,
        before: &BTreeSet<PlayerId>,
        now: &BTreeSet<PlayerId>,
    ) {
        for &player in before.symmetric_difference(now) {
            let ids = self.tournaments.by_player.entry(player).or_default();
            if now.contains(&player) {
                ids.insert(id);
            } else {
                ids.remove(&id);
            }
            if ids.is_empty() {
                self.tournaments.by_player.remove(&player);
            }
            self.refresh_agenda(player);
        }
        self.overview.mark_stale();
    }
}
