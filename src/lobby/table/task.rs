//! The task that runs one table, and its supervisor.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, OptionFuture};
use jiff::Timestamp;
use rusqlite::Connection;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

use super::attendance::Screens;
use super::timer::Timer;
use super::{Order, Origin, Verdict, referee};
use crate::dictionary::Dictionary;
use crate::engine::{self, Effort, Review};
use crate::lobby::{LobbyHandle, Resources};
use crate::protocol::{
    ChatLine, Kind, Occupant, Pause, Player, Record, Refusal, SeatView, TableView,
};
use crate::rules::{Event, Seat};
use crate::store::{self, games};

const CHAT_LINES: usize = 50;
const RETRY: Duration = Duration::from_secs(1);
const MAX_PANICS: usize = 5;

/// What spectators do is shown at most this often, or a crowd would redraw itself without end.
const CROWD_INTERVAL: Duration = Duration::from_secs(1);

/// All that outlives a panic of the task.
pub struct Wiring {
    pub mailbox: mpsc::Receiver<Order>,
    pub attendance: watch::Receiver<Screens>,
    pub published: watch::Sender<Arc<TableView>>,
    pub dictionary: Arc<Dictionary>,
    pub resources: Arc<Resources>,
    pub lobby: LobbyHandle,
}

/// Runs a table, and rebuilds it from its log if it panics.
pub async fn supervise(mut wiring: Wiring, mut record: Arc<Record>, mut origin: Origin) {
    let id = record.id;
    for _ in 0..MAX_PANICS {
        let run = async { Task::new(&mut wiring, Arc::clone(&record), origin).run(origin).await };
        if AssertUnwindSafe(run).catch_unwind().await.is_ok() {
            return;
        }
        tracing::error!(game = %id, "a table panicked, and is rebuilt from its log");
        sleep(RETRY).await;
        match wiring.resources.store.read(move |db| games::load(db, id)).await {
            Ok(stored) => (record, origin) = (Arc::new(stored), Origin::Recovered),
            Err(store::Error::Refused(_)) => origin = Origin::New,
            Err(_) => break,
        }
        wiring.lobby.game_changed(record.summary()).await;
    }
    tracing::error!(game = %id, "a table cannot run; its game waits for the next start");
    wiring.lobby.post(move |lobby| lobby.game_failed(id)).await;
}

struct Task<'a> {
    wiring: &'a mut Wiring,
    record: Arc<Record>,
    seats: Vec<SeatView>,
    /// For each seat that a person has left, when the others may claim the game.
    claim_at: Vec<Option<Instant>>,
    chat: Arc<Vec<ChatLine>>,
    timer: Timer,
    storage_is_down: bool,
    /// The lobby's orders that came while the storage was down.
    deferred: Vec<Order>,
    /// The bot's answer to the present position. Any event drops it, so none comes late.
    bot: Option<BoxFuture<'static, Event>>,
    reviewing: Option<BoxFuture<'static, Option<Arc<Review>>>>,
    review: Option<Arc<Review>>,
    shown_at: Instant,
    crowd_changed: bool,
}

impl<'a> Task<'a> {
    fn new(wiring: &'a mut Wiring, record: Arc<Record>, origin: Origin) -> Self {
        let timer = match origin {
            Origin::New => Timer::running(Duration::ZERO),
            Origin::Recovered if record.clock().is_live() => {
                Timer::waiting(wiring.resources.timings.restart_grace.get())
            }
            Origin::Recovered => {
                let since = Timestamp::now().duration_since(record.clock_since);
                Timer::running(since.try_into().unwrap_or_default())
            }
        };
        let chat = Arc::clone(&wiring.published.borrow().chat);
        Self {
            seats: vec![SeatView::default(); record.seats.len()],
            claim_at: vec![None; record.seats.len()],
            wiring,
            record,
            chat,
            timer,
            storage_is_down: false,
            deferred: Vec::new(),
            bot: None,
            reviewing: None,
            review: None,
            shown_at: Instant::now(),
            crowd_changed: false,
        }
    }

    async fn run(mut self, origin: Origin) {
        if origin == Origin::New {
            let record = Arc::clone(&self.record);
            self.store(move |db| games::create(db, &record), &mut None).await;
            self.timer.restart();
        }
        self.take_attendance();
        self.wake_bot();
        // A chosen start word, or a new word list, may leave no move; a player may be deleted.
        let deleted = |&seat: &Seat| self.record.seats[seat].kind() == Some(Kind::Deleted);
        let resignations =
            self.record.game.remaining().filter(deleted).map(|seat| Event::Resign { seat });
        self.commit(resignations.collect(), None).await;
        loop {
            for order in std::mem::take(&mut self.deferred) {
                self.obey(order).await;
            }
            let alarm = self.next_alarm().map(sleep_until);
            tokio::select! {
                order = self.wiring.mailbox.recv() => match order {
                    Some(order) => self.obey(order).await,
                    None => return,
                },
                Ok(()) = self.wiring.attendance.changed() => {
                    if self.take_attendance() {
                        self.show();
                    } else {
                        self.crowd_changed = true;
                    }
                }
                Some(event) = OptionFuture::from(self.bot.as_mut()) => {
                    self.bot = None;
                    self.commit(vec![event], None).await;
                }
                Some(review) = OptionFuture::from(self.reviewing.as_mut()) => {
                    (self.reviewing, self.review) = (None, review);
                    self.show();
                }
                Some(()) = OptionFuture::from(alarm) => self.check_the_time().await,
            }
        }
    }

    async fn obey(&mut self, order: Order) {
        match order {
            Order::Act { seat, action, verdict } => {
                match referee::judge(
                    &self.record,
                    &mut self.seats,
                    &self.wiring.dictionary,
                    seat,
                    action,
                ) {
                    Ok(events) => self.commit(events, Some(verdict)).await,
                    Err(refusal) => drop(verdict.send(Err(refusal))),
                }
            }
            Order::Abort(verdict) => self.commit(vec![Event::Abort], Some(verdict)).await,
            Order::Say(line) => self.say(line),
            Order::PlayerChanged(player) => self.player_changed(&player).await,
            #[cfg(test)]
            Order::Panic => panic!("a test asked for it"),
        }
    }

    fn say(&mut self, line: ChatLine) {
        let from_the_stands = line.from_the_stands;
        let chat = Arc::make_mut(&mut self.chat);
        // Each side has its own share, so spectators cannot push out what the players see.
        let same_side = |old: &ChatLine| old.from_the_stands == from_the_stands;
        if chat.iter().filter(|old| same_side(old)).count() == CHAT_LINES {
            chat.iter().position(same_side).map(|oldest| chat.remove(oldest));
        }
        chat.push(line);
        if from_the_stands { self.crowd_changed = true } else { self.show() }
    }

    async fn player_changed(&mut self, player: &Player) {
        Arc::make_mut(&mut self.record).seats.iter_mut().for_each(|seat| seat.update(player));
        self.wiring.lobby.game_changed(self.record.summary()).await;
        let leaves = self.record.seat_of(player.id).filter(|_| player.kind == Kind::Deleted);
        if leaves.is_some() {
            Arc::make_mut(&mut self.chat).retain(|line| line.from.id != player.id);
        }
        self.commit(Vec::from_iter(leaves.map(|seat| Event::Resign { seat })), None).await;
    }

    /// Stores the events, and only then tells the lobby and the screens.
    async fn commit(&mut self, events: Vec<Event>, mut verdict: Option<Verdict>) {
        let dictionary = Arc::clone(&self.wiring.dictionary);
        let (mut next, log) =
            referee::advance(&self.record, &dictionary, events, self.timer.spent());
        if !log.is_empty() {
            log.iter().for_each(|timed| referee::lapse_draw_offers(&mut self.seats, &timed.event));
            let over = next.game.ending().is_some();
            let longest =
                if over { referee::longest_words(&next.game, &dictionary) } else { Vec::new() };
            let entry = Arc::new((next.clone(), log, longest));
            let append = move |db: &Connection| games::append(db, &entry.0, &entry.1, &entry.2);
            let began = Instant::now();
            next.rating_changes = self.store(append, &mut verdict).await;
            metrics::histogram!("balda_move_commit_seconds").record(began.elapsed());
            self.record = Arc::new(next);
            self.timer.restart();
            self.wake_bot();
            self.reviewing = over.then(|| self.start_review());
            // The lobby hears first, so that whoever sees the end is free to start another game.
            self.wiring.lobby.game_changed(self.record.summary()).await;
        }
        self.show();
        verdict.map(|verdict| verdict.send(Ok(())));
    }

    /// Writes until it works. Meanwhile the game is paused, and nobody is kept waiting.
    async fn store<T: Send + 'static>(
        &mut self,
        job: impl Fn(&Connection) -> store::Result<T> + Clone + Send + 'static,
        verdict: &mut Option<Verdict>,
    ) -> T {
        loop {
            match self.wiring.resources.store.write(job.clone()).await {
                Ok(stored) => {
                    if std::mem::take(&mut self.storage_is_down) {
                        tracing::info!(game = %self.record.id, "the game is stored and goes on");
                    }
                    return stored;
                }
                Err(error) if !self.storage_is_down => {
                    tracing::warn!(game = %self.record.id, %error, "the game is paused until it can be stored");
                    self.storage_is_down = true;
                    self.show();
                    verdict.take().map(|verdict| verdict.send(Ok(())));
                }
                Err(_) => {}
            }
            self.refuse_actions_until(Instant::now() + RETRY).await;
        }
    }

    async fn refuse_actions_until(&mut self, retry: Instant) {
        while let Ok(Some(order)) = tokio::time::timeout_at(retry, self.wiring.mailbox.recv()).await
        {
            match order {
                Order::Act { verdict, .. } | Order::Abort(verdict) => {
                    drop(verdict.send(Err(Refusal::Paused)))
                }
                Order::Say(line) => self.say(line),
                other => self.deferred.push(other),
            }
        }
        sleep_until(retry).await;
    }

    fn wake_bot(&mut self) {
        self.bot = None;
        let Some(seat) = self.record.game.to_move() else { return };
        let Occupant::Bot(level) = self.record.seats[seat] else { return };
        let (record, dictionary) = (Arc::clone(&self.record), Arc::clone(&self.wiring.dictionary));
        let resources = Arc::clone(&self.wiring.resources);
        let is_person = |seat: &Occupant| matches!(seat.kind(), Some(Kind::Account | Kind::Guest));
        // People need a moment to see their own move before the answer lands.
        let pause =
            record.seats.iter().any(is_person).then(|| sleep(resources.timings.bot_pause.get()));
        self.bot = Some(Box::pin(async move {
            let think = move |crowded| {
                let unwatched =
                    record.game.remaining().all(|seat| record.seats[seat].player().is_none());
                let effort = if crowded || unwatched { Effort::Reduced } else { Effort::Full };
                engine::choose(&record.game, &dictionary, level, effort, &mut rand::rng())
            };
            let play = resources.searches.run(think).await.ok().flatten();
            OptionFuture::from(pause).await;
            play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play })
        }));
    }

    /// Once for everyone at the table, and nobody's keys wait for it.
    fn start_review(&self) -> BoxFuture<'static, Option<Arc<Review>>> {
        let view =
            TableView::at_rest(Arc::clone(&self.record), Arc::clone(&self.wiring.dictionary));
        let resources = Arc::clone(&self.wiring.resources);
        Box::pin(async move { resources.searches.run(move |_| view.work_out_review()).await.ok()? })
    }

    /// Notes who is at the board, and returns whether that changed.
    fn take_attendance(&mut self) -> bool {
        let before = self.seats.clone();
        let screens = self.wiring.attendance.borrow_and_update();
        let claim_at = Instant::now() + self.wiring.resources.timings.claim.get();
        let claim_at = claim_at.max(self.timer.waits_until().unwrap_or(claim_at));
        for (seat, occupant) in self.record.seats.iter().enumerate() {
            self.seats[seat].screen = screens.holder(seat);
            let expected = occupant.player().is_some() && self.record.clock().is_live();
            let gone = expected && self.seats[seat].screen.is_none();
            self.claim_at[seat] = gone.then(|| self.claim_at[seat].unwrap_or(claim_at));
            // Nobody is called disconnected in the moment it takes to reach a new game's board.
            self.seats[seat].disconnected = gone
                && (before[seat].screen.is_some()
                    || before[seat].disconnected
                    || self.record.events > 0);
            self.seats[seat].claimable &= gone;
        }
        if self.record.game.remaining().all(|seat| self.claim_at[seat].is_none()) {
            self.timer.stop_waiting();
        }
        self.seats != before
    }

    fn deadline(&self) -> Option<Instant> {
        let game = &self.record.game;
        Some(self.timer.deadline(game.standings()[game.to_move()?].time_left))
    }

    fn next_alarm(&self) -> Option<Instant> {
        let game = &self.record.game;
        let unclaimed =
            game.remaining().filter(|&seat| game.is_playing(seat) && !self.seats[seat].claimable);
        let claims = unclaimed.filter_map(|seat| self.claim_at[seat]);
        let crowd = self.crowd_changed.then(|| self.shown_at + CROWD_INTERVAL);
        claims.chain(crowd).chain(self.timer.waits_until()).chain(self.deadline()).min()
    }

    async fn check_the_time(&mut self) {
        let is_past = |time: Option<Instant>| time.is_some_and(|time| time <= Instant::now());
        for (seat, &claim_at) in self.seats.iter_mut().zip(&self.claim_at) {
            seat.claimable = is_past(claim_at);
        }
        let late = self.record.game.to_move().filter(|_| is_past(self.deadline()));
        match late {
            Some(seat) => self.commit(vec![Event::Timeout { seat }], None).await,
            None => self.show(),
        }
    }

    fn show(&mut self) {
        let playing = self.record.game.to_move().is_some();
        let restart = self.timer.waits_until().filter(|_| playing).map(|_| Pause::Restart);
        let pause = self.storage_is_down.then_some(Pause::Storage).or(restart);
        self.wiring.published.send_replace(Arc::new(TableView {
            record: Arc::clone(&self.record),
            dictionary: Arc::clone(&self.wiring.dictionary),
            seats: self.seats.clone(),
            spectators: self.wiring.attendance.borrow().spectators,
            chat: Arc::clone(&self.chat),
            pause,
            review: self.review.clone(),
            deadline: self.deadline().filter(|_| pause.is_none()).map(Instant::into_std),
        }));
        self.shown_at = Instant::now();
        self.crowd_changed = false;
    }
}
