//! The task that runs one table.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use tokio::time::{Instant, sleep, sleep_until};

use super::appeals::Appeals;
use super::supervisor::Wiring;
use super::timer::Timer;
use super::{Asker, Beginning, Order, referee};
use crate::engine::{self, Effort};
use crate::protocol::{
    ChatLine, GameId, Kind, Occupant, Pause, Player, Record, Refusal, SeatView, TableView,
};
use crate::rules::{Event, Foul, Seat, Source, Timed};
use crate::steady_time;
use crate::store::games::{self, Scoring};
use crate::store::{self, Db};
use crate::workers::Urgency;

const CHAT_LINES: usize = 50;
const RETRY: Duration = Duration::from_secs(1);

/// What spectators do is shown at most this often, or a crowd would redraw itself without end.
const CROWD_INTERVAL: Duration = Duration::from_secs(1);

/// The game's rows are damaged, so nothing more can be stored of it.
pub struct SetAside;

/// Events on their way to the store, with the record that they lead to.
#[derive(Clone)]
struct Entry {
    record: Record,
    log: Vec<Timed>,
    longest_words: Vec<Option<String>>,
}

impl Entry {
    fn append(&self, db: &Db) -> store::Result<Scoring> {
        games::append(db, &self.record, &self.log, &self.longest_words)
    }
}

pub struct Task<'a> {
    wiring: &'a mut Wiring,
    record: Arc<Record>,
    seats: Vec<SeatView>,
    appeals: Appeals,
    rematch: Option<GameId>,
    /// For each seat that a person has left, when the others may claim the game.
    claim_at: Vec<Option<Instant>>,
    chat: Arc<Vec<ChatLine>>,
    timer: Timer,
    storage_is_down: bool,
    /// The lobby's orders that came while the storage was down.
    deferred: Vec<Order>,
    /// The bot's answer to the present position. Any event drops it, so none comes late.
    bot: Option<BoxFuture<'static, Event>>,
    /// Whether any player has come to the board since this task began.
    was_attended: bool,
    shown_at: Instant,
    crowd_changed: bool,
}

impl<'a> Task<'a> {
    pub fn new(wiring: &'a mut Wiring, record: Arc<Record>, beginning: Beginning) -> Self {
        let timer = match beginning {
            Beginning::New => Timer::running(Duration::ZERO),
            Beginning::Recovered if record.clock().is_live() => {
                Timer::waiting(wiring.resources.timings.now().restart_grace.get())
            }
            Beginning::Recovered => {
                let since = steady_time::now().duration_since(record.clock_since);
                Timer::running(since.try_into().unwrap_or_default())
            }
        };
        let chat = Arc::clone(&wiring.published.borrow().chat);
        // Staying away from a new game on the ladder is leaving it.
        let was_attended = beginning == Beginning::New && record.source == Source::Ladder;
        Self {
            seats: vec![SeatView::default(); record.seats.len()],
            appeals: Appeals::default(),
            rematch: None,
            claim_at: vec![None; record.seats.len()],
            wiring,
            record,
            chat,
            timer,
            storage_is_down: false,
            deferred: Vec::new(),
            bot: None,
            was_attended,
            shown_at: Instant::now(),
            crowd_changed: false,
        }
    }

    /// Returns when nobody holds the table any more.
    pub async fn run(mut self, beginning: Beginning) -> Result<(), SetAside> {
        if beginning == Beginning::New {
            let record = Arc::clone(&self.record);
            self.store(move |db| games::create(db, &record), &mut None).await?;
            self.timer.restart();
        }
        self.take_attendance();
        self.wake_bot();
        // A chosen start word, or a new word list, may leave no move; a player may be deleted.
        let deleted = |&seat: &Seat| self.record.seats[seat].kind() == Some(Kind::Deleted);
        let resignations =
            self.record.game.remaining().filter(deleted).map(|seat| Event::Resign { seat });
        self.commit(resignations.collect(), Instant::now(), None).await?;
        loop {
            for order in std::mem::take(&mut self.deferred) {
                self.obey(order).await?;
            }
            let alarm = self.next_alarm().map(sleep_until);
            // The alarm comes last, so that a move which arrived in time is never beaten by it.
            tokio::select! {
                biased;
                Ok(()) = self.wiring.attendance.changed() => self.follow_attendance().await,
                order = self.wiring.mailbox.recv() => match order {
                    Some(order) => self.obey(order).await?,
                    None => return Ok(()),
                },
                Some(event) = OptionFuture::from(self.bot.as_mut()) => {
                    self.bot = None;
                    self.commit(vec![event], Instant::now(), None).await?;
                }
                Some(()) = OptionFuture::from(alarm) => {
                    self.check_the_time(Instant::now()).await?;
                    self.show();
                }
            }
        }
    }

    async fn obey(&mut self, order: Order) -> Result<(), SetAside> {
        match order {
            Order::Act { seat, action, arrived, asker } => {
                self.check_the_time(arrived).await?;
                let undecided = self.appeals.undecided();
                let Self { record, seats, appeals, wiring, .. } = self;
                let judged =
                    referee::judge(record, seats, appeals, &wiring.dictionary, seat, action);
                if self.appeals.undecided() != undecided {
                    self.tell_of_the_appeal().await;
                }
                match judged {
                    Ok(events) => self.commit(events, arrived, Some(asker)).await?,
                    Err(refusal) => drop(asker.send(Err(refusal))),
                }
            }
            Order::Abort(asker) => drop(asker.send(self.abort().await)),
            Order::Say(line) => self.say(line),
            Order::Rematch(id) => {
                self.rematch = Some(id);
                self.show();
            }
            Order::PlayerChanged(player) => self.player_changed(&player).await?,
            Order::NewDictionary(dictionary) => {
                self.wiring.dictionary = dictionary;
                self.show();
            }
            #[cfg(test)]
            Order::Panic => panic!("a test asked for it"),
        }
        Ok(())
    }

    fn say(&mut self, line: ChatLine) {
        let from_the_stands = line.from_the_stands;
        let chat = Arc::make_mut(&mut self.chat);
        // Each side has its own share, so spectators cannot push out what the players see.
        let same_side = |old: &ChatLine| old.from_the_stands == from_the_stands;
        if chat.iter().filter(|old| same_side(old)).count() == CHAT_LINES {
            let oldest = chat.iter().position(same_side).unwrap_or_default();
            chat.remove(oldest);
        }
        chat.push(line);
        if from_the_stands { self.crowd_changed = true } else { self.show() }
    }

    async fn player_changed(&mut self, player: &Player) -> Result<(), SetAside> {
        Arc::make_mut(&mut self.record).seats.iter_mut().for_each(|seat| seat.update(player));
        self.wiring.lobby.game_changed(Arc::clone(&self.record)).await;
        self.tell_of_the_appeal().await;
        let leaves = self.record.seat_of(player.id).filter(|_| player.kind == Kind::Deleted);
        if leaves.is_some() {
            Arc::make_mut(&mut self.chat).retain(|line| line.from.id != player.id);
        }
        let resignation = Vec::from_iter(leaves.map(|seat| Event::Resign { seat }));
        self.commit(resignation, Instant::now(), None).await
    }

    /// Stores the events that happened at this time, and only then tells the lobby and the screens.
    async fn commit(
        &mut self,
        events: Vec<Event>,
        at: Instant,
        mut asker: Option<Asker>,
    ) -> Result<(), SetAside> {
        if let Some(entry) = self.entry(events, at) {
            let (began, written) = (Instant::now(), Arc::clone(&entry));
            let scoring = self.store(move |db: &Db| written.append(db), &mut asker).await?;
            metrics::histogram!("balda_move_commit_seconds").record(began.elapsed());
            self.take_up(Arc::unwrap_or_clone(entry), scoring).await;
        }
        self.show();
        if let Some(asker) = asker {
            asker.send(Ok(())).ok();
        }
        Ok(())
    }

    /// Tried once, so that the operator's answer says what has really happened.
    async fn abort(&mut self) -> Result<(), Refusal> {
        let entry = self.entry(vec![Event::Abort], Instant::now()).ok_or(Foul::GameOver)?;
        let written = Arc::clone(&entry);
        self.wiring.resources.store.write(move |db| written.append(db)).await?;
        self.take_up(Arc::unwrap_or_clone(entry), Scoring::default()).await;
        self.show();
        Ok(())
    }

    /// Nothing if the events change nothing.
    fn entry(&self, events: Vec<Event>, at: Instant) -> Option<Arc<Entry>> {
        let dictionary = &self.wiring.dictionary;
        let (record, log) =
            referee::advance(&self.record, dictionary, events, self.timer.spent(at));
        let longest_words = match record.game.ending() {
            Some(_) => referee::longest_words(&record.game, dictionary),
            None => Vec::new(),
        };
        (!log.is_empty()).then(|| Arc::new(Entry { record, log, longest_words }))
    }

    async fn take_up(&mut self, stored: Entry, scoring: Scoring) {
        let Scoring { rating_changes, shortfalls, new_bests, strengths } = scoring;
        for (seat, beaten) in self.seats.iter_mut().zip(new_bests) {
            seat.new_bests = beaten;
        }
        stored
            .log
            .iter()
            .for_each(|timed| referee::lapse_draw_offers(&mut self.seats, &timed.event));
        self.appeals.open = None;
        self.record = Arc::new(Record { rating_changes, shortfalls, ..stored.record });
        for (player, strength) in strengths {
            self.wiring.lobby.post(move |lobby| lobby.strength_changed(player, strength)).await;
        }
        self.timer.restart();
        self.wake_bot();
        // The lobby hears first, so that whoever sees the end is free to start another game.
        self.wiring.lobby.game_changed(Arc::clone(&self.record)).await;
    }

    /// A game waits for those who have an appeal to answer, as it does for the player to move.
    async fn tell_of_the_appeal(&mut self) {
        let (id, undecided) = (self.record.id, self.appeals.undecided());
        self.wiring.lobby.post(move |lobby| lobby.appeal_changed(id, undecided)).await;
    }

    /// Writes until it works. Meanwhile the game is paused, and nobody is kept waiting.
    async fn store<T: Send + 'static>(
        &mut self,
        job: impl Fn(&Db) -> store::Result<T> + Clone + Send + 'static,
        asker: &mut Option<Asker>,
    ) -> Result<T, SetAside> {
        loop {
            match self.wiring.resources.store.write(job.clone()).await {
                Ok(stored) => {
                    if std::mem::take(&mut self.storage_is_down) {
                        tracing::info!(game = %self.record.id, "the game is stored and goes on");
                    }
                    return Ok(stored);
                }
                Err(store::Error::Damaged(_)) => {
                    if let Some(asker) = asker.take() {
                        asker.send(Err(Refusal::Damaged)).ok();
                    }
                    return Err(SetAside);
                }
                Err(error) if !self.storage_is_down => {
                    tracing::warn!(game = %self.record.id, %error, "the game is paused until it can be stored");
                    self.storage_is_down = true;
                    self.show();
                    if let Some(asker) = asker.take() {
                        asker.send(Ok(())).ok();
                    }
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
                Order::Act { asker, .. } | Order::Abort(asker) => {
                    drop(asker.send(Err(Refusal::Paused)))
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
        let pause = record
            .seats
            .iter()
            .any(is_person)
            .then(|| sleep(resources.timings.now().bot_pause.get()));
        self.bot = Some(Box::pin(async move {
            let think = move |crowded| {
                let unwatched =
                    record.game.remaining().all(|seat| record.seats[seat].player().is_none());
                // A bot's rating holds only at its full strength, however busy the server is.
                let saves_work = (crowded || unwatched) && !record.rated;
                let effort = if saves_work { Effort::Reduced } else { Effort::Full };
                engine::choose(&record.game, &dictionary, level, effort, &mut rand::rng())
            };
            let play = resources.workers.run(Urgency::Move, think).await.ok().flatten();
            OptionFuture::from(pause).await;
            play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play })
        }));
    }

    async fn follow_attendance(&mut self) {
        let is_attended = |seats: &[SeatView]| seats.iter().any(|seat| seat.screen.is_some());
        let was_attended = is_attended(&self.seats);
        if self.take_attendance() {
            self.show();
        } else {
            self.crowd_changed = true;
        }
        // A game is listed as being played only while a player is at it.
        if is_attended(&self.seats) != was_attended {
            self.wiring.lobby.post(|lobby| lobby.overview.mark_stale()).await;
        }
    }

    /// Whether all the people of a live game have left it or, after a restart, never came back.
    /// Someone who walks out on bots alone still loses.
    fn is_deserted(&self) -> bool {
        let people =
            self.record.game.remaining().filter(|&seat| self.record.seats[seat].player().is_some());
        let all_gone = people.clone().all(|seat| self.claim_at[seat].is_some());
        all_gone && people.count() > usize::from(self.was_attended)
    }

    /// Notes who is at the board, and returns whether that changed.
    fn take_attendance(&mut self) -> bool {
        let before = self.seats.clone();
        let screens = self.wiring.attendance.borrow_and_update();
        self.was_attended |= screens.has_a_player();
        let claim_at = Instant::now() + self.wiring.resources.timings.now().claim.get();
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

    /// The deadline, unless it is a rated bot's, which must not lose a turn to a busy server.
    fn expiry(&self) -> Option<Instant> {
        let is_bot = self.record.seats[self.record.game.to_move()?].bot().is_some();
        self.deadline().filter(|_| !(is_bot && self.record.rated))
    }

    fn next_alarm(&self) -> Option<Instant> {
        let game = &self.record.game;
        let unclaimed =
            game.remaining().filter(|&seat| game.is_playing(seat) && !self.seats[seat].claimable);
        let claims = unclaimed.filter_map(|seat| self.claim_at[seat]);
        let crowd = self.crowd_changed.then(|| self.shown_at + CROWD_INTERVAL);
        claims.chain(crowd).chain(self.timer.waits_until()).chain(self.expiry()).min()
    }

    async fn check_the_time(&mut self, now: Instant) -> Result<(), SetAside> {
        let is_past = |time: Option<Instant>| time.is_some_and(|time| time <= now);
        for (seat, &claim_at) in self.seats.iter_mut().zip(&self.claim_at) {
            seat.claimable = is_past(claim_at);
        }
        let Some(seat) = self.record.game.to_move().filter(|_| is_past(self.expiry())) else {
            return Ok(());
        };
        let event = if self.is_deserted() { Event::Abort } else { Event::Timeout { seat } };
        self.commit(vec![event], now, None).await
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
            deadline: self.deadline().filter(|_| pause.is_none()).map(Instant::into_std),
            appeal: self.appeals.open.clone(),
            rematch: self.rematch,
        }));
        self.shown_at = Instant::now();
        self.crowd_changed = false;
    }
}
