//! What the service asks of the lobby about tournaments.

use std::sync::Arc;

use jiff::Timestamp;

use super::progress::LONGEST_WAIT;
use super::recurring::Recurring;
use super::{Result, TournamentHandle, wall_clock};
use crate::limits::count_refusal;
use crate::lobby::{Lobby, LobbyHandle};
use crate::protocol::{
    Code, Plan, Player, PlayerId, Refusal, Tournament, TournamentId, TournamentView,
};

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

    /// All the tournaments that are not over, private ones included.
    pub async fn tournaments(&self) -> Result<Vec<Arc<TournamentView>>> {
        self.ask(|lobby| {
            Ok(lobby.tournaments.hosted.values().map(|hosted| hosted.handle.view()).collect())
        })
        .await
    }

    /// How many unfinished tournaments besides this one the player is in.
    pub async fn other_entries(&self, player: PlayerId, id: TournamentId) -> Result<usize> {
        self.ask(move |lobby| Ok(lobby.tournaments.of(player).filter(|one| one.id != id).count()))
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
            lobby.tournaments.concerning(player).for_each(|handle| handle.send_edit(expel))
        })
        .await
    }
}

impl Lobby {
    /// Checks a plan and the limits, and gives the tournament that is then to be stored and run.
    fn plan_tournament(&mut self, organiser: Player, plan: Plan) -> Result<Tournament> {
        plan.check()?;
        plan.format.random_start(&self.dictionaries[plan.format.lang], &mut self.rng)?;
        let now = wall_clock();
        let is_out_of_range =
            |start: Timestamp| start <= now || start.duration_since(now) > LONGEST_WAIT;
        if plan.starts_at.is_some_and(is_out_of_range) {
            return Err(Refusal::TournamentTime);
        }
        let limits = self.resources.limits.now();
        let hosted = &self.tournaments.hosted;
        let organisers = hosted.values().filter_map(|hosted| hosted.listing.organiser.as_ref());
        let organised = organisers.filter(|other| other.id == organiser.id).count();
        if organised >= limits.tournaments_per_player.get() {
            count_refusal("tournaments_per_player");
            return Err(Refusal::TooManyTournaments(limits.tournaments_per_player.get()));
        }
        if hosted.len() >= limits.open_tournaments.get() {
            count_refusal("open_tournaments");
            return Err(Refusal::Busy);
        }
        Ok(Tournament::new(self.tournaments.next_id(), plan, Some(organiser), now))
    }
}
