//! The lobby's side of tournaments: which there are, who is in them, and seating their players.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::progress::LONGEST_WAIT;
use super::schedule::{Recurring, is_same_event};
use super::{Order, Result, TournamentHandle, supervisor, wall_clock};
use crate::limits::count_refusal;
use crate::lobby::{Lobby, LobbyHandle};
use crate::protocol::{
    Code, GameId, Kind, Listing, Occupant, Phase, Plan, Player, PlayerId, Refusal, Summary, Terms,
    Tournament, TournamentId, TournamentView,
};
use crate::rules::Source;

struct Hosted {
    handle: TournamentHandle,
    code: Code,
    listing: Listing,
    /// Those who are in it now.
    players: BTreeSet<PlayerId>,
    /// Those who are paired for a game that has yet to begin.
    called: BTreeSet<PlayerId>,
}

/// The unfinished tournaments.
pub struct Directory {
    hosted: BTreeMap<TournamentId, Hosted>,
    by_player: HashMap<PlayerId, BTreeSet<TournamentId>>,
    last_id: TournamentId,
    schedule: Vec<Recurring>,
    /// The scheduled events that have been opened, so that a cancelled one is not opened again.
    announced: Vec<Plan>,
}

impl Directory {
    pub fn new(last_id: TournamentId) -> Self {
        Self {
            hosted: BTreeMap::new(),
            by_player: HashMap::new(),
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

    pub fn calls(&self, player: PlayerId) -> bool {
        self.of(player)
            .filter_map(|listing| self.hosted.get(&listing.id))
            .any(|hosted| hosted.called.contains(&player))
    }

    /// A player's own tournament gets into everyone's lobby only once it has drawn others.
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

    fn next_id(&mut self) -> TournamentId {
        self.last_id.0 += 1;
        self.last_id
    }

    /// Those that the player organises or has ever had a place in.
    fn concerning(&self, player: PlayerId) -> impl Iterator<Item = &TournamentHandle> {
        self.hosted.values().map(|hosted| &hosted.handle).filter(move |handle| {
            let tournament = &handle.view().tournament;
            tournament.is_organised_by(player) || tournament.number_of(player).is_some()
        })
    }

    pub fn player_changed(&self, player: &Player) {
        // A deleted account's chat must go even from a tournament that it only watched.
        let has_spoken = |handle: &&TournamentHandle| {
            handle.view().chat.iter().any(|line| line.from.id == player.id)
        };
        let spoken_in = self.hosted.values().map(|hosted| &hosted.handle).filter(has_spoken);
        for handle in self.concerning(player.id).chain(spoken_in) {
            handle.post(Order::PlayerChanged(player.clone()));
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
            tournament.clone(),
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
        self.tournament_changed(&tournament);
        handle
    }

    pub(super) fn tournament_changed(&mut self, tournament: &Tournament) {
        if tournament.phase.is_over() {
            return self.drop_tournament(tournament.id);
        }
        let Some(hosted) = self.tournaments.hosted.get_mut(&tournament.id) else { return };
        let is_in =
            tournament.competitors.iter().filter(|competitor| competitor.participation.is_in());
        let now: BTreeSet<PlayerId> = is_in.map(|competitor| competitor.player.id).collect();
        let has_started = hosted.listing.phase != tournament.phase;
        hosted.listing = tournament.listing();
        let before = std::mem::replace(&mut hosted.players, now.clone());
        self.reindex_entrants(tournament.id, &before, &now);
        if has_started {
            now.iter().for_each(|&player| self.refresh_agenda(player));
        }
    }

    pub(super) fn calls_changed(&mut self, id: TournamentId, called: BTreeSet<PlayerId>) {
        let Some(hosted) = self.tournaments.hosted.get_mut(&id) else { return };
        let before = std::mem::replace(&mut hosted.called, called.clone());
        before.symmetric_difference(&called).for_each(|&player| self.refresh_agenda(player));
    }

    pub(super) fn drop_tournament(&mut self, id: TournamentId) {
        if let Some(hosted) = self.tournaments.hosted.remove(&id) {
            self.reindex_entrants(id, &hosted.players, &BTreeSet::new());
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
                ids.insert(id)
            } else {
                ids.remove(&id)
            };
            if ids.is_empty() {
                self.tournaments.by_player.remove(&player);
            }
            self.refresh_agenda(player);
        }
        self.overview.mark_stale();
    }

    /// Opens the scheduled tournaments whose turn has come.
    pub(in crate::lobby) fn follow_schedule(&mut self) {
        let now = wall_clock();
        let wanted = Vec::from_iter(
            self.tournaments.schedule.iter().flat_map(|recurring| recurring.wanted_at(now)),
        );
        self.tournaments.announced.retain(|plan| {
            plan.starts_at.is_some_and(|start| now.duration_since(start).as_hours() < 24)
        });
        for plan in &wanted {
            if !self.tournaments.announced.iter().any(|announced| is_same_event(announced, plan)) {
                let tournament =
                    Tournament::new(self.tournaments.next_id(), plan.clone(), None, now);
                self.run_tournament(tournament, Code::random());
            }
        }
    }

    /// A scheduled tournament that has entrants keeps its plan, whatever the new schedule says.
    fn set_schedule(&mut self, schedule: Vec<Recurring>) {
        let wanted =
            Vec::from_iter(schedule.iter().flat_map(|recurring| recurring.wanted_at(wall_clock())));
        let Directory { hosted, announced, .. } = &mut self.tournaments;
        for Hosted { handle, listing, .. } in hosted.values() {
            if listing.organiser.is_none()
                && listing.entrants == 0
                && !wanted.contains(&listing.plan)
            {
                announced.retain(|plan| *plan != listing.plan);
                handle.post_edit(|tournament| tournament.cancel(wall_clock()));
            }
        }
        self.tournaments.schedule = schedule;
        self.follow_schedule();
    }

    /// Checks a plan and the limits, and gives the tournament that is then to be stored and run.
    fn plan_tournament(&mut self, organiser: Player, plan: Plan) -> Result<Tournament> {
        plan.check()?;
        plan.format.random_start(&self.dictionaries[plan.format.lang], &mut self.rng)?;
        let now = wall_clock();
        if plan
            .starts_at
            .is_some_and(|start| start <= now || start.duration_since(now) > LONGEST_WAIT)
        {
            return Err(Refusal::TournamentTime);
        }
        let (limits, hosted) = (self.resources.limits.now(), &self.tournaments.hosted);
        let organisers = hosted.values().filter_map(|hosted| hosted.listing.organiser.as_ref());
        if organisers.filter(|other| other.id == organiser.id).count()
            >= limits.tournaments_per_player.get()
        {
            count_refusal("tournaments_per_player");
            return Err(Refusal::TooManyTournaments(limits.tournaments_per_player.get()));
        }
        if hosted.len() >= limits.open_tournaments.get() {
            count_refusal("open_tournaments");
            return Err(Refusal::Busy);
        }
        Ok(Tournament::new(self.tournaments.next_id(), plan, Some(organiser), now))
    }

    /// Which of the players are online and in no live game, and which of the games are running.
    pub(super) fn roll_call(
        &self,
        players: &[PlayerId],
        games: &[GameId],
    ) -> (Vec<bool>, Vec<Summary>) {
        let running = games.iter().filter_map(|id| Some(self.games.get(id)?.summary.clone()));
        (players.iter().map(|&player| self.is_available(player)).collect(), running.collect())
    }

    /// Begins those of the games whose players are both free.
    pub(super) fn begin_tournament_games(
        &mut self,
        terms: &Terms,
        games: &[(GameId, [PlayerId; 2])],
    ) -> Vec<Summary> {
        for &(id, players) in games {
            let seat = |player| {
                let me = &self.online.get(&player).filter(|_| self.is_available(player))?.me;
                let rating =
                    (me.player.kind == Kind::Account).then_some(me.ratings[terms.format.lang]);
                Some(Occupant::Player { player: me.player.clone(), rating })
            };
            if let Some(seats) = players.into_iter().map(seat).collect() {
                players
                    .into_iter()
                    .for_each(|player| self.stop_waiting_for_live_games(player, None));
                self.start_game(id, Source::Tournament, terms, seats);
            }
        }
        games.iter().filter_map(|(id, _)| Some(self.games.get(id)?.summary.clone())).collect()
    }
}

impl LobbyHandle {
    pub async fn plan_tournament(&self, organiser: Player, plan: Plan) -> Result<Tournament> {
        self.ask(move |lobby| lobby.plan_tournament(organiser, plan)).await
    }

    /// Runs a tournament that has just been stored.
    pub async fn run_tournament(
        &self,
        tournament: Tournament,
        code: Code,
    ) -> Result<TournamentHandle> {
        self.ask(move |lobby| Ok(lobby.run_tournament(tournament, code))).await
    }

    /// A tournament that is not over.
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<TournamentHandle>> {
        self.ask(move |lobby| {
            Ok(lobby.tournaments.hosted.get(&id).map(|hosted| hosted.handle.clone()))
        })
        .await
    }

    pub async fn tournament_by_code(&self, code: Code) -> Result<Option<TournamentHandle>> {
        self.ask(move |lobby| {
            let found = lobby.tournaments.hosted.values().find(|hosted| hosted.code == code);
            Ok(found.map(|hosted| hosted.handle.clone()))
        })
        .await
    }

    /// All that are not over, private ones included.
    pub async fn tournaments(&self) -> Result<Vec<Arc<TournamentView>>> {
        self.ask(|lobby| {
            Ok(lobby.tournaments.hosted.values().map(|hosted| hosted.handle.view()).collect())
        })
        .await
    }

    pub async fn set_schedule(&self, schedule: Vec<Recurring>) -> Result<()> {
        self.tell(move |lobby| lobby.set_schedule(schedule)).await
    }

    /// Puts a banned player out of their tournaments.
    pub async fn expel_from_tournaments(&self, player: PlayerId) -> Result<()> {
        let expel = move |tournament: &mut Tournament| {
            tournament.expel(player, wall_clock());
            Ok(())
        };
        self.tell(move |lobby| {
            lobby.tournaments.concerning(player).for_each(|handle| handle.post_edit(expel))
        })
        .await
    }
}
