//! The task that runs one tournament.
//!
//! It looks at the games and the players twice a second instead of being told of them, so there is
//! no message whose loss could stall it, and a step that fails is simply taken again.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::time::{Instant, sleep, sleep_until};

use super::calls::Calls;
use super::progress::GameEnd;
use super::supervisor::Wiring;
use super::{Edit, Order, Result, wall_clock};
use crate::protocol::{
    ChatLine, Fixture, GameId, Kind, Milestone, Participation, Phase, PlayerId, Refusal, Summary,
    System, Terms, Tournament, TournamentView,
};
use crate::rules::tournament::{Pairing, arena};
use crate::store::{self, Db, games, tournaments};
use crate::workers::Urgency;

const CHAT_LINES: usize = 50;
const STEP: Duration = Duration::from_millis(500);

/// With nothing running, the task still looks this often, since the wall clock may have been set.
const IDLE_STEP: Duration = Duration::from_secs(60);

/// In an arena, the time to see a result before the next game, unless the break between rounds is shorter.
const ARENA_REST: Duration = Duration::from_secs(5);

/// An arena makes no more pairs after this many, which bounds its memory.
const MAX_ARENA_GAMES: usize = 20_000;

/// A large round begins in parts, so that other players' moves get to the disk in between.
const GAMES_AT_ONCE: usize = 25;
const BETWEEN_PARTS: Duration = Duration::from_millis(10);

pub struct Task<'a> {
    wiring: &'a mut Wiring,
    /// A write has failed or was cut short, so the next one writes everything.
    store_is_in_doubt: bool,
    calls: Calls,
    /// Whom the lobby knows to be called to a game.
    called: BTreeSet<PlayerId>,
    games: Vec<Summary>,
    chat: Arc<Vec<ChatLine>>,
    next_step: Instant,
}

impl<'a> Task<'a> {
    pub fn new(wiring: &'a mut Wiring) -> Self {
        let chat = Arc::clone(&wiring.published.borrow().chat);
        Self {
            wiring,
            store_is_in_doubt: true,
            calls: Calls::default(),
            called: BTreeSet::new(),
            games: Vec::new(),
            chat,
            next_step: Instant::now(),
        }
    }

    /// Returns when nobody holds the tournament any more.
    pub async fn run(mut self) {
        loop {
            tokio::select! {
                biased;
                () = sleep_until(self.next_step) => {
                    let stepped = self.step().await;
                    self.show().await;
                    self.next_step = Instant::now() + if stepped.is_ok() { self.time_to_next_step() } else { 2 * STEP };
                }
                order = self.wiring.mailbox.recv() => match order {
                    Some(order) => self.obey(order).await,
                    None => return,
                },
            }
        }
    }

    fn time_to_next_step(&self) -> Duration {
        match self.wiring.tournament.phase {
            Phase::Open => time_until(self.wiring.tournament.due_at()).min(IDLE_STEP),
            Phase::Playing => STEP,
            Phase::Finished | Phase::Cancelled => IDLE_STEP,
        }
    }

    async fn obey(&mut self, order: Order) {
        match order {
            Order::Edit(edit, asker) => drop(asker.send(self.edit(edit).await)),
            Order::Say(line) => {
                let chat = Arc::make_mut(&mut self.chat);
                chat.push(line);
                chat.drain(..chat.len().saturating_sub(CHAT_LINES));
            }
            Order::PlayerChanged(player) => {
                Arc::make_mut(&mut self.wiring.tournament).update(&player);
                if player.kind == Kind::Deleted {
                    Arc::make_mut(&mut self.chat).retain(|line| line.from.id != player.id);
                }
            }
            #[cfg(test)]
            Order::Panic => panic!("a test asked for it"),
        }
        // Chat is shown at the next step, or a crowd would redraw itself without end.
        self.next_step = self.next_step.min(Instant::now() + STEP);
    }

    async fn edit(&mut self, edit: Edit) -> Result<()> {
        let (mut next, was_open) = (
            Tournament::clone(&self.wiring.tournament),
            self.wiring.tournament.phase == Phase::Open,
        );
        edit(&mut next)?;
        if next.phase == Phase::Cancelled {
            next.fixtures
                .retain(|fixture| !fixture.game.is_some_and(|game| self.calls.is_called(game)));
        }
        self.commit(next).await?;
        if was_open && self.wiring.tournament.phase == Phase::Playing {
            // The start is stored, so a first step that fails is only taken again later.
            self.step().await.ok();
        }
        self.show().await;
        Ok(())
    }

    async fn commit(&mut self, next: Tournament) -> Result<()> {
        if next == *self.wiring.tournament {
            return Ok(());
        }
        let (next, before, code) =
            (Arc::new(next), Arc::clone(&self.wiring.tournament), self.wiring.code.clone());
        let was_in_doubt = std::mem::replace(&mut self.store_is_in_doubt, true);
        let (saved, stored) = (
            Arc::clone(&next),
            Some(before).filter(|before| before.leaves_a_trace() && !was_in_doubt),
        );
        let save = move |db: &Db| match saved.leaves_a_trace() {
            true => tournaments::save(db, &saved, &code, stored.as_deref()),
            false => tournaments::remove(db, saved.id),
        };
        self.wiring.resources.store.write(save).await?;
        self.store_is_in_doubt = false;
        if next.phase != self.wiring.tournament.phase {
            tracing::debug!(tournament = %next.id, phase = %next.phase, "a tournament moves on");
        }
        self.calls.forget_the_decided(&next);
        self.wiring.tournament = next;
        Ok(())
    }

    async fn step(&mut self) -> Result<()> {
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
        let free;
        (free, self.games) =
            self.wiring.lobby.ask(move |lobby| Ok(lobby.roll_call(&players, &games))).await?;
        self.take_results(&mut next).await?;
        for (competitor, &is_free) in next.competitors.iter_mut().zip(&free) {
            if is_free && competitor.participation == Participation::Away {
                competitor.participation = Participation::Active;
            }
        }
        self.calls.forfeit_the_absent(&mut next, &free);
        match next.plan.system {
            System::Rounds => self.pair_a_round(&mut next).await?,
            System::Arena => self.pair_the_waiting(&mut next, &free).await?,
        }
        self.commit(next).await?;
        self.begin_games().await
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
                    self.calls.call(
                        game,
                        Duration::ZERO,
                        timings.claim.get().max(timings.restart_grace.get()),
                    );
                }
                Err(error) => return Err(error.into()),
            }
            self.calls.rest(pair, ARENA_REST.min(timings.round_pause.get()));
        }
        Ok(())
    }

    /// The next round is paired as soon as this one ends, so that the break shows who meets whom.
    async fn pair_a_round(&mut self, next: &mut Tournament) -> Result<()> {
        if next.undecided().next().is_some() {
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
        if next.ends_at().is_none_or(|end| end <= wall_clock())
            || next.fixtures.len() >= MAX_ARENA_GAMES
        {
            if next.undecided().next().is_none() {
                next.finish(wall_clock());
            }
            return Ok(());
        }
        let (waiters, others_play) = self.calls.waiters(next, free);
        if waiters.len() < 2 {
            return Ok(());
        }
        let (entrants, earlier) = (next.competitors.len(), next.pairings());
        let pairings =
            self.work_out(move || arena(entrants, &waiters, &earlier, others_play)).await?;
        self.add_fixtures(next, pairings, Duration::ZERO).await
    }

    /// Pairing a crowd takes long enough to be felt, so it is done on a low-priority thread.
    async fn work_out(
        &self,
        pair: impl FnOnce() -> Vec<Pairing> + Send + 'static,
    ) -> Result<Vec<Pairing>> {
        self.wiring
            .resources
            .workers
            .run(Urgency::Move, |_| pair())
            .await
            .map_err(|_| Refusal::Busy)
    }

    async fn add_fixtures(
        &mut self,
        next: &mut Tournament,
        pairings: Vec<Pairing>,
        pause: Duration,
    ) -> Result<()> {
        let count = pairings.iter().filter(|pairing| pairing.outcome.is_none()).count();
        let reserve = move |lobby: &mut crate::lobby::Lobby| {
            Ok(Vec::from_iter((0..count).map(|_| lobby.next_id())))
        };
        let mut ids = self.wiring.lobby.ask(reserve).await?.into_iter();
        for pairing in pairings {
            let game = if pairing.outcome.is_none() { ids.next() } else { None };
            if let Some(game) = game {
                self.calls.call(game, pause, self.wiring.resources.timings.now().claim.get());
            }
            next.fixtures.push(Fixture { pairing, game });
        }
        Ok(())
    }

    /// Begins each game that is due and whose players are both free.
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
            };
            let part = part.to_vec();
            let begun = self
                .wiring
                .lobby
                .ask(move |lobby| Ok(lobby.begin_tournament_games(&terms, &part)))
                .await?;
            begun.iter().for_each(|game| self.calls.note_begun(game.id));
            if begun.len() > GAMES_AT_ONCE / 2 {
                sleep(BETWEEN_PARTS).await;
            }
            self.games.extend(begun);
        }
        self.games.sort_by_key(|game| game.id);
        Ok(())
    }

    fn countdown(&self, shown: Option<(Milestone, Instant)>) -> Option<(Milestone, Instant)> {
        let tournament = &self.wiring.tournament;
        let (milestone, time) = match (tournament.phase, tournament.plan.system) {
            (Phase::Open, _) => (Milestone::Start, tournament.plan.starts_at?),
            (_, System::Arena) => (Milestone::End, tournament.ends_at()?),
            (_, System::Rounds) => return self.calls.next_milestone(),
        };
        let left = Some(time_until(time)).filter(|left| !left.is_zero())?;
        // The two clocks never agree to the nanosecond, and that is no change to show.
        let is_right = |&(old, at): &(Milestone, Instant)| {
            old == milestone && (at - Instant::now()).abs_diff(left) < STEP
        };
        shown.filter(is_right).or(Some((milestone, Instant::now() + left)))
    }

    /// The lobby hears first, so that whoever sees a change here finds it in their agenda too.
    async fn show(&mut self) {
        let (tournament, shown) =
            (Arc::clone(&self.wiring.tournament), Arc::clone(&self.wiring.published.borrow()));
        let has_changed = tournament != shown.tournament;
        if has_changed {
            let changed = Arc::clone(&tournament);
            self.wiring.lobby.tell(move |lobby| lobby.tournament_changed(&changed)).await.ok();
        }
        let called = tournament.undecided().filter(|&(_, game, _)| self.calls.is_called(game));
        let called = BTreeSet::from_iter(
            called
                .flat_map(|(.., pair)| pair)
                .map(|number| tournament.competitors[number].player.id),
        );
        if called != self.called {
            self.called.clone_from(&called);
            let id = tournament.id;
            self.wiring.lobby.tell(move |lobby| lobby.calls_changed(id, called)).await.ok();
        }
        let countdown =
            self.countdown(shown.countdown.map(|(milestone, at)| (milestone, at.into())));
        let view = TournamentView {
            standings: if has_changed {
                Arc::new(tournament.standings())
            } else {
                Arc::clone(&shown.standings)
            },
            games: Arc::new(if tournament.phase.is_over() {
                Vec::new()
            } else {
                self.games.clone()
            }),
            tournament,
            chat: Arc::clone(&self.chat),
            countdown: countdown.map(|(milestone, at)| (milestone, at.into_std())),
            code: Some(self.wiring.code.clone()),
        };
        if view != *shown {
            self.wiring.published.send_replace(Arc::new(view));
        }
    }
}

fn time_until(time: Timestamp) -> Duration {
    time.duration_since(wall_clock()).try_into().unwrap_or_default()
}
