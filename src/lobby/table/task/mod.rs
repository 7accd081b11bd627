//! The task that runs one table: it takes orders, and shows the game.

mod absent;
mod bots;
mod clocks;
mod storing;
mod talk;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use super::appeals::Appeals;
use super::attendance::Screens;
use super::take_backs::TakeBacks;
use super::timer::Timer;
use super::{Asker, Beginning, Order, referee};
use crate::dictionary::Dictionary;
use crate::lobby::{LobbyHandle, Resources};
use crate::protocol::{
    ChatLine, GameId, Kind, Oversight, Pause, Player, Record, Refusal, SeatView, TableView,
};
use crate::rules::{Event, Seat, Source};
use crate::store::games;
use crate::store::talk::DrawOffer;
use crate::support::steady_time;

/// What spectators do is shown at most this often, since each change is drawn on all their screens.
const CROWD_INTERVAL: Duration = Duration::from_secs(1);

/// The game's rows are damaged, so nothing more can be stored of it.
pub struct SetAside;

/// The task's channels and resources. The supervisor keeps them, so they outlive a panic.
pub struct Wiring {
    pub mailbox: mpsc::Receiver<Box<Order>>,
    pub attendance: watch::Receiver<Screens>,
    pub published: watch::Sender<Arc<TableView>>,
    pub dictionary: Arc<Dictionary>,
    pub resources: Arc<Resources>,
    pub lobby: LobbyHandle,
}

/// The state of one running table. After a panic it is made anew from the stored game.
pub struct TableTask<'a> {
    wiring: &'a mut Wiring,
    record: Arc<Record>,
    seats: Vec<SeatView>,
    appeals: Appeals,
    take_backs: TakeBacks,
    rematch: Option<GameId>,
    /// For each seat that a person has left, when the others may claim the game.
    claim_at: Vec<Option<Instant>>,
    chat: Arc<Vec<ChatLine>>,
    oversight: Oversight,
    stored_draw_offers: Vec<DrawOffer>,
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

impl<'a> TableTask<'a> {
    pub fn new(wiring: &'a mut Wiring, record: Arc<Record>, beginning: Beginning) -> Self {
        // The chat and the offers of a draw go on from what was last shown.
        let shown = Arc::clone(&wiring.published.borrow());
        let timer = match beginning {
            Beginning::New => Timer::running(Duration::ZERO),
            Beginning::Recovered if record.clock().is_live() => {
                Timer::waiting(wiring.resources.timings.now().restart_grace.get())
            }
            Beginning::Recovered => Timer::running(steady_time::since(record.clock_since)),
            Beginning::Rested => {
                let seat = record.game.to_move().unwrap_or_default();
                let left = shown.deadline.map(|time| Instant::from_std(time) - Instant::now());
                let had = record.game.standings()[seat].time_left;
                Timer::running(had.saturating_sub(left.unwrap_or(had)))
            }
        };
        let seats = Vec::from_iter(shown.seats.iter().map(|seat| SeatView {
            offers_draw: seat.offers_draw,
            has_offered_draw: seat.has_offered_draw,
            ..SeatView::default()
        }));
        // A new game on the ladder counts as attended, so that never coming to it loses it.
        let was_attended = beginning == Beginning::New && record.source == Source::Ladder;
        Self {
            stored_draw_offers: DrawOffer::all_of(&seats),
            seats,
            appeals: Appeals::default(),
            take_backs: TakeBacks::default(),
            rematch: None,
            claim_at: vec![None; record.seats.len()],
            wiring,
            record,
            chat: Arc::clone(&shown.chat),
            oversight: shown.oversight,
            timer,
            storage_is_down: false,
            deferred: Vec::new(),
            bot: None,
            was_attended,
            shown_at: Instant::now(),
            crowd_changed: false,
        }
    }

    /// Runs the table until nobody holds a handle to it any more, or its game is laid to rest.
    ///
    /// A table mostly waits, so each piece of work is boxed, and takes room only while it is done.
    pub async fn run(mut self, beginning: Beginning) -> Result<(), SetAside> {
        Box::pin(self.begin(beginning)).await?;
        loop {
            for order in std::mem::take(&mut self.deferred) {
                Box::pin(self.obey(order)).await?;
            }
            let alarm = self.next_alarm().map(sleep_until);
            // The alarm comes last, so that a move which arrived in time is never beaten by it.
            tokio::select! {
                biased;
                Ok(()) = self.wiring.attendance.changed() => {
                    Box::pin(self.attendance_changed()).await
                }
                order = self.wiring.mailbox.recv() => match order {
                    Some(order) => Box::pin(self.obey(*order)).await?,
                    None => return Ok(()),
                },
                Some(event) = OptionFuture::from(self.bot.as_mut()) => {
                    self.bot = None;
                    Box::pin(self.commit(vec![event], Instant::now(), None)).await?;
                }
                Some(()) = OptionFuture::from(alarm) => {
                    if Box::pin(self.is_laid_to_rest()).await {
                        return Ok(());
                    }
                    Box::pin(self.check_the_time(Instant::now())).await?;
                    self.show();
                }
            }
        }
    }

    async fn begin(&mut self, beginning: Beginning) -> Result<(), SetAside> {
        if beginning == Beginning::New {
            let record = Arc::clone(&self.record);
            self.store(move |db| games::create(db, &record), &mut None).await?;
            self.timer.restart();
        }
        self.take_attendance();
        self.wake_bot();
        // A player who was deleted meanwhile resigns. Even with no events, a commit ends a game in
        // which a chosen start word or a new word list has left no move.
        let deleted = |&seat: &Seat| self.record.seats[seat].kind() == Some(Kind::Deleted);
        let resignations =
            self.record.game.remaining().filter(deleted).map(|seat| Event::Resign { seat });
        self.commit(resignations.collect(), Instant::now(), None).await?;
        if self.was_attended {
            self.wiring.lobby.send(|lobby| lobby.overview.mark_stale()).await;
        }
        Ok(())
    }

    async fn obey(&mut self, order: Order) -> Result<(), SetAside> {
        match order {
            Order::Act { seat, action, arrived, asker } => {
                self.check_the_time(arrived).await?;
                let arrived = arrived.checked_sub(self.time_owed()).unwrap_or(arrived);
                let player = self.record.seats[seat].id();
                let seat =
                    player.and_then(|player| self.record.acting_seat(player)).unwrap_or(seat);
                let undecided = self.undecided();
                let offered_a_draw = self.seats[seat].offers_draw;
                let Self { record, seats, appeals, take_backs, wiring, .. } = self;
                let dictionary = &wiring.dictionary;
                let judged =
                    referee::judge(record, seats, appeals, take_backs, dictionary, seat, action);
                if self.undecided() != undecided {
                    self.stop_the_clock_for_a_request(arrived);
                    self.tell_of_the_request().await;
                }
                match judged {
                    Ok(events) => self.commit(events, arrived, Some(asker)).await?,
                    Err(refusal) => answer(asker, Err(refusal)),
                }
                if !offered_a_draw && self.seats[seat].offers_draw {
                    self.tell_the_absent_of_a_draw_offer(seat).await;
                }
            }
            Order::Abort(asker) => answer(asker, self.abort().await),
            Order::Say(line) => self.say(line).await,
            Order::Unsay(author, text) => self.unsay(author, &text),
            Order::Oversee(oversight) => self.oversee(oversight),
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

    async fn player_changed(&mut self, player: &Player) -> Result<(), SetAside> {
        for seat in Arc::make_mut(&mut self.record).seats.iter_mut() {
            seat.update(player);
        }
        self.wiring.lobby.game_changed(Arc::clone(&self.record)).await;
        self.tell_of_the_request().await;
        self.update_author(player);
        let is_gone = |&seat: &Seat| {
            player.kind == Kind::Deleted && self.record.seats[seat].id() == Some(player.id)
        };
        let gone = self.record.game.remaining().filter(is_gone);
        let events = gone.map(|seat| Event::Resign { seat }).collect();
        self.commit(events, Instant::now(), None).await
    }

    /// The seats that have a request to answer. At most one request is open at a time.
    fn undecided(&self) -> Vec<Seat> {
        [self.appeals.undecided(), self.take_backs.undecided()].concat()
    }

    /// A game waits for those who have a request to answer, as it does for the player to move.
    async fn tell_of_the_request(&mut self) {
        let id = self.record.id;
        let undecided = self.undecided();
        self.wiring.lobby.send(move |lobby| lobby.appeal_changed(id, undecided)).await;
    }

    fn show(&mut self) {
        let pause = if self.storage_is_down {
            Some(Pause::Storage)
        } else if self.record.game.to_move().is_some() && self.timer.waits_until().is_some() {
            Some(Pause::Restart)
        } else {
            None
        };
        let stopped_clock = self.stopped_clock();
        let is_running = pause.is_none() && stopped_clock.is_none();
        self.wiring.published.send_replace(Arc::new(TableView {
            record: Arc::clone(&self.record),
            dictionary: Arc::clone(&self.wiring.dictionary),
            seats: self.seats.clone(),
            spectators: self.wiring.attendance.borrow().spectators,
            chat: Arc::clone(&self.chat),
            oversight: self.oversight,
            pause,
            deadline: self.deadline().filter(|_| is_running).map(Instant::into_std),
            stopped_clock,
            appeal: self.appeals.open.clone(),
            take_back: self.take_backs.open.clone(),
            rematch: self.rematch,
        }));
        self.shown_at = Instant::now();
        self.crowd_changed = false;
    }
}

fn answer(asker: Asker, outcome: Result<(), Refusal>) {
    // The asker may have stopped waiting.
    asker.send(outcome).ok();
}
