//! The task that runs one tournament.
//!
//! It looks at the games and the players twice a second instead of being told of them, so there is
//! no message whose loss could stall it, and a step that fails is simply taken again.

mod step;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::calls::Calls;
use super::{Edit, Order, Result, wall_clock};
use crate::lobby::{LobbyHandle, Resources};
use crate::protocol::{ChatLine, Code, Kind, Phase, PlayerId, Summary, Tournament, TournamentView};
use crate::store::{Db, notices, tournament_chat, tournaments};

const STEP: Duration = Duration::from_millis(500);
/// The wait after a step that failed.
const RETRY: Duration = Duration::from_secs(1);

/// With nothing running, the task still looks this often, since the wall clock may have been set.
const IDLE_STEP: Duration = Duration::from_secs(60);

/// The task's channels and resources. The supervisor keeps them, so they outlive a panic.
pub struct Wiring {
    pub mailbox: mpsc::Receiver<Order>,
    pub published: watch::Sender<Arc<TournamentView>>,
    /// As it was last stored. Changes are made to a copy, so a panic leaves this whole.
    pub tournament: Arc<Tournament>,
    pub code: Code,
    pub resources: Arc<Resources>,
    pub lobby: LobbyHandle,
}

/// The state of one running tournament. After a panic it is made anew from what is stored.
pub struct TournamentTask<'a> {
    wiring: &'a mut Wiring,
    /// A write has failed or was cut short, so the next one writes everything.
    store_is_in_doubt: bool,
    calls: Calls,
    /// The players whom the lobby has been told to call to a game.
    called: BTreeSet<PlayerId>,
    /// For each entrant, whether they were online and in no live game at the last step.
    free: Vec<bool>,
    games: Vec<Summary>,
    chat: Arc<Vec<ChatLine>>,
    /// The stored chat may differ from this one.
    chat_is_stale: bool,
    next_step: Instant,
}

impl<'a> TournamentTask<'a> {
    pub fn new(wiring: &'a mut Wiring) -> Self {
        let chat = Arc::clone(&wiring.published.borrow().chat);
        Self {
            wiring,
            store_is_in_doubt: true,
            calls: Calls::default(),
            called: BTreeSet::new(),
            free: Vec::new(),
            games: Vec::new(),
            chat,
            chat_is_stale: true,
            next_step: Instant::now(),
        }
    }

    /// Runs the tournament until nobody holds a handle to it any more.
    pub async fn run(mut self) {
        loop {
            tokio::select! {
                biased;
                () = sleep_until(self.next_step) => {
                    let stepped = self.step().await.and(self.read_the_chat().await);
                    self.show().await;
                    let rest = if stepped.is_ok() { self.time_to_next_step() } else { RETRY };
                    self.next_step = Instant::now() + rest;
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
            Order::Edit(edit, asker) => {
                asker.send(self.edit(edit).await).ok();
            }
            Order::ChatChanged => self.chat_is_stale = true,
            Order::PlayerChanged(player) => {
                Arc::make_mut(&mut self.wiring.tournament).update(&player);
                self.chat_is_stale = true;
                if player.kind == Kind::Deleted {
                    Arc::make_mut(&mut self.chat).retain(|line| line.from.id != player.id);
                }
            }
            #[cfg(test)]
            Order::Panic => panic!("a test asked for it"),
        }
        // Chat waits for the next step, since each change is drawn on every entrant's screen.
        self.next_step = self.next_step.min(Instant::now() + STEP);
    }

    async fn read_the_chat(&mut self) -> Result<()> {
        // Between games the steps are rare, and each looks whether a line has grown too old.
        let may_expire = self.wiring.tournament.phase != Phase::Playing && !self.chat.is_empty();
        if self.chat_is_stale || may_expire {
            let id = self.wiring.tournament.id;
            let lines = self.wiring.resources.store.read(move |db| tournament_chat::lines(db, id));
            self.chat = Arc::new(lines.await?);
            self.chat_is_stale = false;
        }
        Ok(())
    }

    async fn edit(&mut self, edit: Edit) -> Result<()> {
        let mut next = Tournament::clone(&self.wiring.tournament);
        let was_open = self.wiring.tournament.phase == Phase::Open;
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
        // The lobby opens a scheduled tournament and cannot wait to store it, so its task does.
        let may_be_new =
            self.store_is_in_doubt && next.organiser.is_none() && next.phase == Phase::Open;
        if next == *self.wiring.tournament && !may_be_new {
            return Ok(());
        }
        let next = Arc::new(next);
        let saved = Arc::clone(&next);
        let code = self.wiring.code.clone();
        let before = &self.wiring.tournament;
        let is_stored_as_it_was = before.is_worth_storing() && !self.store_is_in_doubt;
        let stored = is_stored_as_it_was.then(|| Arc::clone(before));
        let before = Arc::clone(before);
        let save = move |db: &Db| {
            if saved.is_worth_storing() {
                tournaments::save(db, &saved, &code, stored.as_deref())?;
                notices::add_for_tournament(db, &before, &saved)
            } else {
                tournaments::remove(db, saved.id).map(|()| Vec::new())
            }
        };
        self.store_is_in_doubt = true;
        let notices = self.wiring.resources.store.write(save).await?;
        self.store_is_in_doubt = false;
        self.wiring.lobby.deliver(notices).await;
        if next.phase != self.wiring.tournament.phase {
            tracing::debug!(tournament = %next.id, phase = %next.phase, "a tournament moves on");
        }
        self.calls.forget_the_decided(&next);
        self.wiring.tournament = next;
        Ok(())
    }
}

fn time_until(time: Timestamp) -> Duration {
    time.duration_since(wall_clock()).try_into().unwrap_or_default()
}
