//! A table: the task that owns one game's position, clocks and chat, and the handle to it.
//!
//! A move is checked, stored, and only then shown, as one shared view on a `watch` channel.

mod appeals;
mod attendance;
mod referee;
pub mod resting;
mod supervisor;
mod take_backs;
mod task;
mod timer;

use std::sync::Arc;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use super::{LobbyHandle, Resources};
use crate::dictionary::Dictionary;
use crate::protocol::{
    Action, ChatLine, GameId, Oversight, Player, PlayerId, Record, Refusal, SessionId, TableView,
};
use crate::rules::Seat;
pub use attendance::Attendance;

const MAILBOX: usize = 32;

/// Whether a table starts a new game or takes up a stored one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beginning {
    /// The game is not stored yet.
    New,
    Recovered,
    /// The game has been at rest, and its clock goes on from the view that it starts with.
    Rested,
}

/// Where the answer to an order goes.
type Asker = oneshot::Sender<Result<(), Refusal>>;

enum Order {
    Act {
        seat: Seat,
        action: Action,
        /// A move is judged by this time, and not by when the table gets to it.
        arrived: Instant,
        asker: Asker,
    },
    Abort(Asker),
    Say(ChatLine),
    /// Takes away what this player has said in these words.
    Unsay(PlayerId, String),
    Oversee(Oversight),
    PlayerChanged(Player),
    NewDictionary(Arc<Dictionary>),
    Rematch(GameId),
    #[cfg(test)]
    Panic,
}

/// The table lives on after its game for as long as anyone holds one of these.
#[derive(Clone)]
pub struct Table {
    /// The orders are boxed, since a channel sets room aside for dozens of them.
    orders: mpsc::Sender<Box<Order>>,
    view: watch::Receiver<Arc<TableView>>,
    screens: watch::Sender<attendance::Screens>,
}

/// Reaches a table without keeping it alive.
pub struct WeakTable {
    orders: mpsc::WeakSender<Box<Order>>,
    view: watch::Receiver<Arc<TableView>>,
    screens: watch::Sender<attendance::Screens>,
}

impl WeakTable {
    pub fn is_held(&self) -> bool {
        self.orders.strong_count() > 0
    }

    pub fn upgrade(&self) -> Option<Table> {
        let orders = self.orders.upgrade()?;
        Some(Table { orders, view: self.view.clone(), screens: self.screens.clone() })
    }

    pub fn note_rematch(&self, id: GameId) {
        if let Some(table) = self.upgrade() {
            table.send(Order::Rematch(id));
        }
    }
}

impl Table {
    pub(super) fn start(
        first: TableView,
        beginning: Beginning,
        resources: Arc<Resources>,
        lobby: LobbyHandle,
    ) -> Self {
        let (record, dictionary) = (Arc::clone(&first.record), Arc::clone(&first.dictionary));
        let (orders, mailbox) = mpsc::channel(MAILBOX);
        let (screens, attendance) = watch::channel(attendance::Screens::default());
        let (published, view) = watch::channel(Arc::new(first));
        let wiring = task::Wiring { mailbox, attendance, published, dictionary, resources, lobby };
        tokio::spawn(supervisor::supervise(wiring, record, beginning));
        Self { orders, view, screens }
    }

    /// The view, once there is one to show. A new game is shown nowhere until it is stored, or
    /// paused for want of that.
    pub async fn view_once_started(&self) -> Result<Arc<TableView>, Refusal> {
        let mut views = self.view.clone();
        let view =
            views.wait_for(|view| !view.is_starting()).await.map_err(|_| Refusal::Internal)?;
        Ok(Arc::clone(&view))
    }

    pub(super) fn view(&self) -> Arc<TableView> {
        Arc::clone(&self.view.borrow())
    }

    /// Whether this is the only handle, and no order waits.
    pub(super) fn is_unused(&self) -> bool {
        self.orders.strong_count() == 1 && self.orders.capacity() == MAILBOX
    }

    pub fn record(&self) -> Arc<Record> {
        Arc::clone(&self.view.borrow().record)
    }

    /// Puts a screen at the table: in the player's seat if they have one, else among the watchers.
    pub fn attend(self, session: SessionId, viewer: Option<PlayerId>) -> Attendance {
        let seat = viewer.and_then(|viewer| self.record().seat_of(viewer));
        Attendance::begin(self, session, seat, false)
    }

    /// The same for a screen that nobody looks at, which takes the seat from no other.
    pub fn attend_in_the_background(
        self,
        session: SessionId,
        viewer: Option<PlayerId>,
    ) -> Attendance {
        let seat = viewer.and_then(|viewer| self.record().seat_of(viewer));
        Attendance::begin(self, session, seat, true)
    }

    /// Ends the game so that it counts for nothing. If that cannot be stored, the game goes on.
    pub async fn abort(&self) -> Result<(), Refusal> {
        let (asker, answer) = oneshot::channel();
        self.send(Order::Abort(asker));
        answer.await.unwrap_or(Err(Refusal::Internal))
    }

    /// Has the table show what a tournament's organiser has decided of its chat.
    pub fn oversee(&self, oversight: Oversight) {
        self.send(Order::Oversee(oversight));
    }

    /// Takes a line that has been deleted from the store off the screens.
    pub fn unsay(&self, author: PlayerId, text: String) {
        self.send(Order::Unsay(author, text));
    }

    pub(super) fn downgrade(&self) -> WeakTable {
        let (view, screens) = (self.view.clone(), self.screens.clone());
        WeakTable { orders: self.orders.downgrade(), view, screens }
    }

    /// Whether the game has started and a player is at the board.
    pub(super) fn is_being_played(&self) -> bool {
        self.screens.borrow().has_a_player() && !self.view.borrow().is_starting()
    }

    pub(super) fn player_changed(&self, player: &Player) {
        if self.view.borrow().names(player.id) {
            self.send(Order::PlayerChanged(player.clone()));
        }
    }

    pub(super) fn set_dictionary(&self, dictionary: Arc<Dictionary>) {
        self.send(Order::NewDictionary(dictionary));
    }

    /// Delivers an order without waiting: at once, unless the mailbox is full.
    fn send(&self, order: Order) {
        if let Err(TrySendError::Full(order)) = self.orders.try_send(Box::new(order)) {
            let orders = self.orders.clone();
            tokio::spawn(async move { orders.send(order).await.ok() });
        }
    }

    #[cfg(test)]
    pub(super) fn provoke_a_panic(&self) {
        self.send(Order::Panic);
    }
}
