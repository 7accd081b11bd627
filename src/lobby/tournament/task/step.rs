//! One step of a tournament: taking results, making new pairs, and beginning their games.

use std::sync::Arc;
use std::time::Duration;

use super::TournamentTask;
use crate::lobby::Lobby;
use crate::lobby::tournament::progress::GameEnd;
use crate::lobby::tournament::{Result, wall_clock};
use crate::protocol::{Fixture, GameId, Participation, Phase, Refusal, System, Terms, Tournament};
use crate::rules::tournament::{Pairing, arena};
use crate::store::{self, games};
use crate::support::workers::Urgency;

/// In an arena, players get this long to see a result before their next game, or the break between
/// rounds if that is shorter.
const ARENA_REST: Duration = Duration::from_secs(5);
/// A round that was paired and then held begins this long after it is let go.
const WARNING_AFTER_A_HOLD: Duration = Duration::from_secs(5);
/// An arena makes no more pairs after this many, which bounds its memory.
const MAX_ARENA_GAMES: usize = 20_000;
/// A large round begins in parts, so that other players' moves get to the disk in between.
const GAMES_AT_ONCE: usize = 25;

impl TournamentTask<'_> {
    pub(super) async fn step(&mut self) -> Result<()> {
        let mut next = Tournament::clone(&self.wiring.tournament);
        next.expel_the_deleted(wall_clock());
        next.start_or_lapse_if_due(wall_clock());
        if next.phase != Phase::Playing {
            self.games.clear();
            return self.commit(next).await;
        }
        let players =
            Vec::from_iter(next.competitors.iter().map(|competitor| competitor.player.id));
        let games = Vec::from_iter(next.undecided().map(|(_, game, _)| game));
        let roll_call = self.wiring.lobby.ask(move |lobby| Ok(lobby.roll_call(&players, &games)));
        let (free, running) = roll_call.await?;
        self.games = running;
        self.free.clone_from(&free);
        self.take_results(&mut next).await?;
        for (competitor, &is_free) in next.competitors.iter_mut().zip(&free) {
            if is_free && competitor.participation == Participation::Away {
                competitor.participation = Participation::Active;
            }
        }
        self.keep_to_the_hold(&mut next);
        self.calls.forfeit_the_absent(&mut next, &free);
        match next.plan.system {
            System::Rounds => self.pair_a_round(&mut next).await?,
            System::Arena => self.pair_the_waiting(&mut next, &free).await?,
        }
        self.commit(next).await?;
        self.begin_games().await
    }

    /// Ends a hold whose time is up, or keeps a round that is paired from beginning. A round that
    /// has begun is played out.
    fn keep_to_the_hold(&mut self, next: &mut Tournament) {
        next.held_until.take_if(|until| *until <= wall_clock());
        if next.held_until.is_none() || next.plan.system != System::Rounds {
            return;
        }
        let latest = next.fixtures.iter().filter(|fixture| fixture.pairing.round == next.round());
        if latest.filter_map(|fixture| fixture.game).all(|game| self.calls.is_called(game)) {
            let patience = self.wiring.resources.timings.now().claim.get();
            self.calls.postpone(WARNING_AFTER_A_HOLD, patience);
        }
    }

    /// Looks up each game that has left the lobby, or that a crash may have kept from beginning.
    async fn take_results(&mut self, next: &mut Tournament) -> Result<()> {
        let is_running = |id| self.games.binary_search_by_key(&id, |game| game.id).is_ok();
        let gone = Vec::from_iter(
            next.undecided()
                .filter(|&(_, game, _)| !self.calls.is_called(game) && !is_running(game)),
        );
        let timings = self.wiring.resources.timings.now();
        for (place, game, pair) in gone {
            match self.wiring.resources.store.read(move |db| games::load(db, game)).await {
                Ok(record) => next.take_result(place, GameEnd::of(&record)),
                Err(store::Error::Damaged(_)) => next.take_result(place, GameEnd::VOID),
                Err(store::Error::Refused(_no_such_game)) => {
                    let patience = timings.claim.get().max(timings.restart_grace.get());
                    self.calls.call(game, Duration::ZERO, patience);
                }
                Err(error) => return Err(error.into()),
            }
            self.calls.rest(pair, ARENA_REST.min(timings.round_pause.get()));
        }
        Ok(())
    }

    /// The next round is paired as soon as this one ends, so that the break shows who meets whom.
    async fn pair_a_round(&mut self, next: &mut Tournament) -> Result<()> {
        // A held round is not paired yet, so that those who are let in meanwhile play in it.
        let is_held = next.held_until.is_some() && next.round() < next.rounds();
        if is_held || next.undecided().next().is_some() {
            return Ok(());
        }
        let so_far = next.clone();
        let round = self.work_out(move || so_far.next_round()).await?;
        if round.is_empty() {
            next.finish(wall_clock());
            return Ok(());
        }
        let pause = if next.fixtures.is_empty() {
            Duration::ZERO
        } else {
            self.wiring.resources.timings.now().round_pause.get()
        };
        self.add_fixtures(next, round, pause).await
    }

    async fn pair_the_waiting(&mut self, next: &mut Tournament, free: &[bool]) -> Result<()> {
        let time_is_up = next.ends_at().is_none_or(|end| end <= wall_clock());
        if time_is_up || next.fixtures.len() >= MAX_ARENA_GAMES {
            next.held_until = None;
            if next.undecided().next().is_none() {
                next.finish(wall_clock());
            }
            return Ok(());
        }
        let (waiters, others_play) = self.calls.waiters(next, free);
        if waiters.len() < 2 || next.held_until.is_some() {
            return Ok(());
        }
        let entrants = next.competitors.len();
        let earlier = next.pairings();
        let pairings =
            self.work_out(move || arena(entrants, &waiters, &earlier, others_play)).await?;
        self.add_fixtures(next, pairings, Duration::ZERO).await
    }

    /// Pairing a crowd takes long enough to be felt, so it is done on a low-priority thread.
    async fn work_out(
        &self,
        pair: impl FnOnce() -> Vec<Pairing> + Send + 'static,
    ) -> Result<Vec<Pairing>> {
        self.wiring.resources.workers.run(Urgency::Awaited, |_| pair()).await.map_err(Refusal::from)
    }

    async fn add_fixtures(
        &mut self,
        next: &mut Tournament,
        pairings: Vec<Pairing>,
        pause: Duration,
    ) -> Result<()> {
        let count = pairings.iter().filter(|pairing| pairing.outcome.is_none()).count();
        let reserve =
            move |lobby: &mut Lobby| Ok(Vec::from_iter((0..count).map(|_| lobby.next_id())));
        let mut ids = self.wiring.lobby.ask(reserve).await?.into_iter();
        for pairing in pairings {
            let game = if pairing.outcome.is_none() { ids.next() } else { None };
            if let Some(game) = game {
                self.calls.call(game, pause, self.wiring.resources.timings.now().claim.get());
            }
            next.fixtures.push(Fixture::new(pairing, game));
        }
        Ok(())
    }

    /// Begins each game that is due and whose players are both free, and waits until it is stored.
    async fn begin_games(&mut self) -> Result<()> {
        let tournament = Arc::clone(&self.wiring.tournament);
        let is_active =
            |number: usize| tournament.competitors[number].participation == Participation::Active;
        let due = tournament
            .undecided()
            .filter(|&(_, game, pair)| self.calls.is_due(game) && pair.into_iter().all(is_active));
        let due: Vec<(GameId, _)> = due
            .map(|(_, game, pair)| {
                (game, pair.map(|number| tournament.competitors[number].player.id))
            })
            .collect();
        let plan = &tournament.plan;
        for part in due.chunks(GAMES_AT_ONCE) {
            let terms = Terms {
                format: plan.format,
                clock: plan.clock,
                rated: true,
                private: plan.private,
                start: None,
                kindness: Default::default(),
            };
            let part = part.to_vec();
            let begun = self
                .wiring
                .lobby
                .ask(move |lobby| Ok(lobby.begin_tournament_games(&terms, &part)))
                .await?;
            for table in begun {
                self.calls.note_begun(table.record().id);
                if let Ok(view) = table.view_once_started().await {
                    self.games.push(view.record.summary());
                }
            }
        }
        self.games.sort_by_key(|game| game.id);
        Ok(())
    }
}
