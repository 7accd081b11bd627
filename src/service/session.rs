//! One visitor's stay: their place in the lobby and at a table, and what they are shown.

mod attention;

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::stream::{self, BoxStream, SelectAll};
use futures_util::{FutureExt, StreamExt};
use tokio::sync::watch;
use tokio::time::Instant;

use self::attention::Confirmed;
use super::attention::{CountedGaze, Gaze};
use super::caller::{Caller, OpenGame, OpenTournament, SessionUpdate, TableTalk, TaskSlot};
use super::reviews::Reviewing;
use super::{Result, Service, Token, Visitor, spawn_uncancellable};
use crate::dictionary::Lang;
use crate::engine::Review;
use crate::lobby::{Approach, Presence};
use crate::overload::Stage;
use crate::protocol::{
    Action, Agenda, Announcement, Answer, Code, Command, Dismissal, EntryCode, LobbyCommand, Me,
    Moderation, Overview, Refusal, Reply, SessionId, Subject, TableView, TournamentView,
    TrainingCommand, TrainingSummary,
};

/// A change that many screens show reaches them a millisecond apart, over at most this many, so
/// that no player's key waits behind a crowd's frames.
const LONGEST_LAG_MS: usize = 500;

/// A server that is behind shows spectators and the lobby what has changed only this often.
const SLOW_VIEW_LAG: Duration = Duration::from_secs(4);

/// How a session finds its player.
pub enum WayIn {
    /// By the visitor's credential. One that opens no account leaves them to sign in or register.
    Credential,
    /// By a guest's code.
    Resume(Code),
    /// By the operator's invitation. One that is for anyone leaves them to their credential.
    Invitation(EntryCode, Lang),
    /// By a key of a program, which gets an account if it is new.
    Program,
}

/// What a front end has to look at again.
#[derive(Debug)]
pub enum Change {
    /// The command that was begun has ended.
    Answer(Answer),
    Agenda,
    Table,
    Tournament,
    Overview,
    Announcement,
    Training,
    Dismissed(Dismissal),
    /// The server is about to stop.
    Stopping,
}

/// A channel that a session listens to.
#[derive(Clone, Copy)]
enum Feed {
    Agenda,
    Table,
    Tournament,
    Overview,
    Moderation,
    Stopping,
}

/// One visitor's connection to the service: it takes their commands and gives their views.
pub struct Session {
    pub id: SessionId,
    pub service: Arc<Service>,
    pub visitor: Arc<Visitor>,
    signed_in: Option<(Arc<Presence>, watch::Receiver<Arc<Agenda>>)>,
    /// The server has been open to anyone during this session, so closing it sends a stranger away.
    has_seen_it_open: bool,
    gaze: Arc<Gaze>,
    counted_gaze: Option<CountedGaze>,
    /// The screen has said that nobody looks at it. One that has said nothing is not.
    is_in_the_background: bool,
    /// This is `None` for a screen that has never said whether it is looked at.
    confirmed: Option<Confirmed>,
    open: Option<OpenGame>,
    /// The game that was open before, since a player is often reported only after it.
    last_table: Option<TableTalk>,
    /// The notice that was last marked as seen, which takes a moment to leave the agenda.
    last_seen: Option<(Subject, jiff::Timestamp)>,
    task_slot: Arc<TaskSlot>,
    tournament: Option<OpenTournament>,
    approach: Option<Approach>,
    reviewing: Option<Reviewing>,
    training: Option<Arc<TrainingSummary>>,
    summing_up: Option<BoxFuture<'static, Answer>>,
    moderation: watch::Receiver<Moderation>,
    overview: watch::Receiver<Arc<Overview>>,
    follows_overview: bool,
    /// Kept from one wait to the next, so that a key does not cost a look at each feed.
    feeds: SelectAll<BoxStream<'static, Feed>>,
    command: Option<BoxFuture<'static, Result<SessionUpdate>>>,
}

impl Session {
    pub async fn open(service: Arc<Service>, visitor: Visitor, way_in: WayIn) -> Result<Self> {
        let mut session = Self {
            id: SessionId(service.last_session.fetch_add(1, Ordering::Relaxed) + 1),
            moderation: service.moderation.subscribe(),
            overview: service.lobby.overview(),
            has_seen_it_open: !service.site.now().is_closed(),
            service,
            visitor: Arc::new(visitor),
            signed_in: None,
            gaze: Gaze::new(),
            counted_gaze: None,
            is_in_the_background: false,
            confirmed: None,
            open: None,
            last_table: None,
            last_seen: None,
            task_slot: Arc::default(),
            tournament: None,
            approach: None,
            reviewing: None,
            training: None,
            summing_up: None,
            follows_overview: false,
            feeds: SelectAll::new(),
            command: None,
        };
        let update = spawn_uncancellable(session.caller().arrive(way_in)).await?;
        session.apply(update);
        session.listen();
        match session.dismissal() {
            Some(Dismissal::Banned(notice)) => Err(Refusal::Banned(notice)),
            _ => Ok(session),
        }
    }

    /// Starts a command, whose answer comes as a [`Change`]. One runs at a time.
    pub fn begin(&mut self, command: Command) {
        let caller = self.caller();
        // The visitor stops counting as on their way before they sit down, or the table would show
        // them twice.
        if matches!(command, Command::Lobby(LobbyCommand::JoinByCode(_))) {
            self.approach = None;
        }
        self.command = Some(match command {
            // A move is in the table's mailbox before this returns. In a task of its own it could
            // still be waiting for its turn when the player's clock runs out.
            Command::Act(action @ (Action::Move { .. } | Action::Pass { .. })) => {
                let outcome = caller.attendance().map(|seat| seat.act(action, caller.arrived));
                async { outcome?.await.map(|()| SessionUpdate::Reply(Reply::Done)) }.boxed()
            }
            command => spawn_uncancellable(caller.carry_out(command)).boxed(),
        });
    }

    /// A token by which a browser comes back as the player who is signed in.
    pub async fn issue_cookie(&mut self) -> Result<Token> {
        spawn_uncancellable(self.caller().issue_cookie()).await
    }

    /// Whether the player's last connection ended while they were in the queue. Only their first
    /// session after that is told.
    pub fn has_lost_the_queue(&self) -> bool {
        self.signed_in.as_ref().is_some_and(|(presence, _)| presence.has_lost_the_queue)
    }

    pub fn is_busy(&self) -> bool {
        self.command.is_some()
    }

    /// Waits for the answer to the command that was begun, and for nothing else.
    pub async fn answer(&mut self) -> Answer {
        let Some(command) = &mut self.command else { return pending().await };
        let update = command.await;
        self.finish(update)
    }

    pub async fn execute(&mut self, command: Command) -> Answer {
        self.begin(command);
        self.answer().await
    }

    /// Completes when something has changed since it was last read. Safe to cancel.
    pub async fn changed(&mut self) -> Change {
        loop {
            let more_of_the_review = self.reviewing.as_mut().map(Reviewing::advance);
            let feed = tokio::select! {
                biased;
                Some(update) = OptionFuture::from(self.command.as_mut()) => {
                    return Change::Answer(self.finish(update));
                }
                Some(feed) = self.feeds.next() => feed,
                Some(true) = OptionFuture::from(more_of_the_review) => return Change::Table,
                Some(answer) = OptionFuture::from(self.summing_up.as_mut()) => {
                    self.summing_up = None;
                    let Ok(Reply::Training(summary)) = answer else { continue };
                    self.training = Some(summary.into());
                    return Change::Training;
                }
                else => return Change::Stopping,
            };
            if let Feed::Moderation = feed {
                self.has_seen_it_open |= !self.service.site.now().is_closed();
            }
            if let Some(change) = self.change_from(feed) {
                return change;
            }
        }
    }

    /// The change that a feed brings, or `None` if the front end has already read the new value.
    fn change_from(&self, feed: Feed) -> Option<Change> {
        // A table that has stopped counts as changed, so that its last view is read.
        fn is_unread<T>(channel: &watch::Receiver<T>) -> bool {
            channel.has_changed().unwrap_or(true)
        }
        match feed {
            Feed::Agenda | Feed::Moderation if self.dismissal().is_some() => {
                self.dismissal().map(Change::Dismissed)
            }
            Feed::Agenda => is_unread(&self.signed_in.as_ref()?.1).then_some(Change::Agenda),
            Feed::Table => is_unread(&self.open.as_ref()?.views).then_some(Change::Table),
            Feed::Tournament => {
                is_unread(&self.tournament.as_ref()?.views).then_some(Change::Tournament)
            }
            Feed::Overview => is_unread(&self.overview).then_some(Change::Overview),
            Feed::Moderation => is_unread(&self.moderation).then_some(Change::Announcement),
            Feed::Stopping => Some(Change::Stopping),
        }
    }

    /// How long a front end should wait before it shows a change.
    pub fn lag_for(&self, change: &Change) -> Duration {
        let screens = match change {
            Change::Table => self.fellow_spectators(),
            Change::Overview | Change::Tournament | Change::Announcement => {
                self.overview.borrow().online_count
            }
            _ => 0,
        };
        let can_wait = screens > 0 && !matches!(change, Change::Announcement);
        let is_slowed = can_wait && self.service.overload.stage() >= Stage::SlowViews;
        self.lag_among(screens) + if is_slowed { SLOW_VIEW_LAG } else { Duration::ZERO }
    }

    /// How long this session waits so that this many screens, which show the same thing, are not
    /// all drawn at once.
    pub fn lag_among(&self, screens: usize) -> Duration {
        Duration::from_millis(self.id.0.unsigned_abs() % screens.clamp(1, LONGEST_LAG_MS) as u64)
    }

    /// How many spectators the open game has. For someone who plays in it this is 0, so that their
    /// screen is never delayed.
    pub fn fellow_spectators(&self) -> usize {
        let Some(open) = &self.open else { return 0 };
        let me = self.me();
        let view = open.views.borrow();
        let has_a_seat = me.is_some_and(|me| view.record.seat_of(me.player.id).is_some());
        if has_a_seat { 0 } else { view.spectators }
    }

    /// Whether the agenda or the table has changed since it was last read.
    pub fn has_news(&self) -> bool {
        let agenda = self.signed_in.as_ref().map(|(_, agenda)| agenda.has_changed());
        let table = self.open.as_ref().map(|open| open.views.has_changed());
        agenda.into_iter().chain(table).any(|changed| changed.unwrap_or(false))
    }

    /// The overview changes every second, so only a front end that shows it should hear of that.
    pub fn follow_overview(&mut self, follow: bool) {
        if self.follows_overview != follow {
            self.follows_overview = follow;
            self.listen();
        }
    }

    fn listen(&mut self) {
        let stopping = self.service.stopping.clone().cancelled_owned().map(|()| Feed::Stopping);
        self.feeds = stream::select_all([
            stopping.into_stream().boxed(),
            changes(&self.moderation, Feed::Moderation),
        ]);
        if let Some((_, agenda)) = &self.signed_in {
            self.feeds.push(changes(agenda, Feed::Agenda));
        }
        // While a game is open, its tournament is not listened to, since that changes with every
        // move on every board.
        if let Some(game) = &self.open {
            self.feeds.push(changes(&game.views, Feed::Table));
        } else if let Some(tournament) = &self.tournament {
            self.feeds.push(changes(&tournament.views, Feed::Tournament));
        }
        if self.follows_overview {
            self.feeds.push(changes(&self.overview, Feed::Overview));
        }
    }

    pub fn me(&self) -> Option<Arc<Me>> {
        self.signed_in.as_ref()?.1.borrow().me.clone()
    }

    pub fn agenda(&mut self) -> Arc<Agenda> {
        let agenda =
            self.signed_in.as_mut().map(|(_, agenda)| Arc::clone(&agenda.borrow_and_update()));
        self.service.cut_agenda(agenda.unwrap_or_default())
    }

    pub fn table(&mut self) -> Option<Arc<TableView>> {
        self.open.as_mut()?.views.mark_unchanged();
        self.table_unread()
    }

    /// The same for a look that shows the visitor nothing, after which a change is still told.
    pub fn table_unread(&self) -> Option<Arc<TableView>> {
        let me = self.me();
        let open = self.open.as_ref()?;
        let view = Arc::clone(&open.views.borrow());
        let is_visible = open.is_visible_to(me.as_ref().map(|me| me.player.id));
        (is_visible && !self.is_shut_out()).then(|| self.service.cut_table(view, me.as_deref()))
    }

    pub fn tournament(&mut self) -> Option<Arc<TournamentView>> {
        let view = Arc::clone(&self.tournament.as_mut()?.views.borrow_and_update());
        let cut = || Arc::new(self.service.cut_tournament(&view, self.me().as_deref()));
        (!self.is_shut_out()).then(cut)
    }

    /// The review of the open game, after [`Command::Review`]. It gains assessments as they come.
    pub fn review(&self) -> Option<Arc<Review>> {
        self.reviewing.as_ref().map(Reviewing::review)
    }

    /// Fetches the summary of the player's training. It is no command, so no key waits for it.
    pub fn refresh_training(&mut self, lang: Lang) {
        let caller = self.caller();
        let summary = async move { caller.train(TrainingCommand::Summary(lang)).await };
        self.summing_up = Some(spawn_uncancellable(summary).boxed());
    }

    pub fn training(&self) -> Option<Arc<TrainingSummary>> {
        self.training.clone()
    }

    pub fn overview(&mut self) -> Arc<Overview> {
        let overview = Arc::clone(&self.overview.borrow_and_update());
        self.service.cut_overview(overview, self.me().as_deref())
    }

    pub fn announcement(&mut self) -> Option<Announcement> {
        let announcement = self.moderation.borrow_and_update().announcement.clone();
        announcement.filter(|_| !self.is_shut_out())
    }

    /// Whether the visitor is a stranger to a closed server.
    pub fn is_shut_out(&self) -> bool {
        self.service.ensure_invited(self.me().as_deref()).is_err()
    }

    fn dismissal(&self) -> Option<Dismissal> {
        let is_sent_away = self.has_seen_it_open && self.is_shut_out();
        let closed = || Dismissal::NotInvited(self.service.site.now().contact.clone());
        self.caller().dismissal().or_else(|| is_sent_away.then(closed))
    }

    fn caller(&self) -> Caller {
        Caller {
            service: Arc::clone(&self.service),
            visitor: Arc::clone(&self.visitor),
            session: self.id,
            is_in_the_background: self.is_in_the_background,
            presence: self.signed_in.as_ref().map(|(presence, _)| Arc::clone(presence)),
            open: self.open.clone(),
            last_table: self.last_table.clone(),
            task_slot: Arc::clone(&self.task_slot),
            tournament: self.tournament.clone(),
            approached: self.approach.as_ref().map(|approach| approach.code.clone()),
            arrived: Instant::now(),
        }
    }

    fn finish(&mut self, update: Result<SessionUpdate>) -> Answer {
        self.command = None;
        Ok(self.apply(update?))
    }

    fn apply(&mut self, update: SessionUpdate) -> Reply {
        match update {
            SessionUpdate::Reply(reply) => {
                // Whoever has a seat is no longer on their way to one.
                if let Reply::Seated(_) = reply {
                    self.approach = None;
                }
                return reply;
            }
            SessionUpdate::Approaching(approach, reply) => {
                self.approach = approach;
                return reply;
            }
            SessionUpdate::Replying(update, reply) => {
                self.apply(*update);
                return reply;
            }
            SessionUpdate::SignedIn(presence) => {
                let mut agenda = presence.agenda.clone();
                // The player may have been dismissed in the moment since they entered.
                agenda.mark_changed();
                self.signed_in = Some((Arc::new(presence), agenda));
                let count = |me: Arc<Me>| self.service.gazes.count_for(me.player.id, &self.gaze);
                self.counted_gaze = self.me().map(count);
            }
            SessionUpdate::Opened(game) => {
                self.last_table = self.open.as_ref().map(TableTalk::at).or(self.last_table.take());
                self.change_game(game);
                self.reviewing = None;
                self.listen();
                return if self.open.is_some() { Reply::Opened } else { Reply::Done };
            }
            SessionUpdate::Tournament(open) => {
                let id = open.as_ref().map(|open| open.view().tournament.id);
                self.tournament = open;
                self.listen();
                return id
                    .filter(|_| self.me().is_some())
                    .map_or(Reply::Done, Reply::TournamentOpened);
            }
            SessionUpdate::Reviewing(reviewing) => {
                self.reviewing = Some(reviewing);
                return Reply::Done;
            }
        }
        self.listen();
        Reply::Done
    }
}

/// Yields the feed at each change, and ends with the channel.
fn changes<T: Send + Sync + 'static>(
    channel: &watch::Receiver<T>,
    feed: Feed,
) -> BoxStream<'static, Feed> {
    let next = move |mut channel: watch::Receiver<T>| async move {
        channel.changed().await.ok().map(|()| (feed, channel))
    };
    stream::unfold(channel.clone(), next).boxed()
}
