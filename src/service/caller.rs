//! What a command knows of its session, and what it may change there.
//!
//! `commands` picks the method of [`Caller`] that carries a command out, and those methods are in
//! the file of their subject.

use std::sync::Arc;

use tokio::sync::{Mutex, watch};
use tokio::time::Instant;

use super::reviews::{Asker, Reviewing};
use super::{Service, Visitor};
use crate::dictionary::Dictionary;
use crate::engine::Exercise;
use crate::lobby::{Approach, Attendance, Presence, TournamentHandle};
use crate::protocol::{
    ChatLine, Code, PlayerId, Record, Reply, SessionId, Stage, TableView, TournamentView,
};

/// A session as it stood when a command began. It holds the player's place in the lobby and at the
/// table until the command has ended, even if the session has gone.
pub struct Caller {
    pub service: Arc<Service>,
    pub visitor: Arc<Visitor>,
    pub session: SessionId,
    /// The screen is hidden, or has lost the focus.
    pub is_in_the_background: bool,
    pub presence: Option<Arc<Presence>>,
    pub open: Option<OpenGame>,
    pub last_table: Option<TableTalk>,
    pub task_slot: Arc<TaskSlot>,
    pub tournament: Option<OpenTournament>,
    /// The code of the table whose invitation the visitor is reading.
    pub approached: Option<Code>,
    /// When the front end handed the command over. Whatever is timed is judged by this, so that
    /// the server's own lag is charged to nobody.
    pub arrived: Instant,
}

impl Caller {
    pub fn asker(&self) -> Asker {
        self.visitor.asker(self.me().ok().as_deref())
    }
}

/// The game that a session is looking at, from a seat or as a spectator.
#[derive(Clone)]
pub struct OpenGame {
    pub views: watch::Receiver<Arc<TableView>>,
    /// This is `None` for a game that was over before it was opened, unless the visitor played in
    /// it and may still talk at it.
    pub attendance: Option<Arc<Attendance>>,
    /// The private tournament by which a spectator has come to the game. They may lose their place
    /// in it while they watch.
    pub admitted_by: Option<OpenTournament>,
}

impl OpenGame {
    pub fn is_visible_to(&self, viewer: Option<PlayerId>) -> bool {
        self.admitted_by.as_ref().is_none_or(|open| open.view().tournament.is_visible_to(viewer))
    }
}

/// What a command hands back for its session to keep or show.
pub enum SessionUpdate {
    Reply(Reply),
    SignedIn(Presence),
    /// An update whose answer is this reply, in place of its own.
    Replying(Box<SessionUpdate>, Reply),
    /// The game that is open from now on, if any is.
    Opened(Option<OpenGame>),
    /// The review of the open game, as it comes.
    Reviewing(Reviewing),
    /// The tournament that is open from now on, if any is.
    Tournament(Option<OpenTournament>),
    /// The table that the visitor is on their way to from now on, if there is one.
    Approaching(Option<Approach>, Reply),
}

/// The tournament that a session is looking at.
#[derive(Clone)]
pub struct OpenTournament {
    pub views: watch::Receiver<Arc<TournamentView>>,
    /// This is `None` for a tournament whose task has given up.
    pub handle: Option<TournamentHandle>,
}

impl OpenTournament {
    pub fn view(&self) -> Arc<TournamentView> {
        Arc::clone(&self.views.borrow())
    }
}

/// What was said at a table, and by whom it was played.
#[derive(Clone)]
pub struct TableTalk {
    pub record: Arc<Record>,
    pub chat: Arc<Vec<ChatLine>>,
}

/// Holds a session's open task.
pub type TaskSlot = Mutex<Option<Box<OpenTask>>>;

/// A task with its answer.
pub struct OpenTask {
    /// Whose task it is. The session may have signed in as someone else since.
    pub player: PlayerId,
    pub dictionary: Arc<Dictionary>,
    pub exercise: Exercise,
    pub stage: Stage,
}
