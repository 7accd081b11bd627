//! Tournaments: one supervised task for each, beside the tables, and the handle to it.
//!
//! Every change is stored before it is shown or acted on. The task reads results from the stored
//! games, so after a crash it needs nothing but the store to go on.

mod afterwards;
mod calls;
mod directing;
mod directory;
mod progress;
mod recurring;
mod requests;
mod schedule;
mod seating;
mod supervisor;
mod task;

use std::sync::Arc;

use jiff::Timestamp;
use tokio::sync::{mpsc, oneshot, watch};

use crate::protocol::{
    Cancellation, Entrant, Player, PlayerId, Refusal, Tournament, TournamentView,
};
pub(super) use directory::Directory;
pub use recurring::Recurring;

const MAILBOX: usize = 256;

type Result<T> = std::result::Result<T, Refusal>;

/// A change to a tournament. It is made to a copy, which is kept only if it can be stored.
type Edit = Box<dyn FnOnce(&mut Tournament) -> Result<()> + Send>;

enum Order {
    Edit(Edit, oneshot::Sender<Result<()>>),
    ChatChanged,
    PlayerChanged(Player),
    #[cfg(test)]
    Panic,
}

/// The task lives on after its tournament, for the chat, as long as anyone holds one of these.
#[derive(Clone)]
pub struct TournamentHandle {
    orders: mpsc::Sender<Order>,
    pub views: watch::Receiver<Arc<TournamentView>>,
}

impl TournamentHandle {
    pub fn view(&self) -> Arc<TournamentView> {
        Arc::clone(&self.views.borrow())
    }

    pub async fn enter(&self, entrant: Entrant) -> Result<()> {
        self.edit(move |tournament| tournament.enter(&entrant)).await
    }

    pub async fn withdraw(&self, player: PlayerId) -> Result<()> {
        self.edit(move |tournament| tournament.withdraw(player)).await
    }

    pub async fn remove(&self, player: PlayerId) -> Result<()> {
        self.edit(move |tournament| tournament.remove(player)).await
    }

    pub async fn start(&self) -> Result<()> {
        self.edit(|tournament| tournament.start(wall_clock())).await
    }

    pub async fn cancel(&self, why: Cancellation) -> Result<()> {
        self.edit(move |tournament| tournament.cancel(why, wall_clock())).await
    }

    /// Has the chat read again from the store, and shown.
    pub async fn show_new_chat(&self) -> Result<()> {
        self.orders.send(Order::ChatChanged).await.map_err(|_| Refusal::Damaged)
    }

    /// Returns once the change is stored and shown.
    async fn edit(
        &self,
        edit: impl FnOnce(&mut Tournament) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let (asker, answer) = oneshot::channel();
        self.orders.send(Order::Edit(Box::new(edit), asker)).await.map_err(|_| Refusal::Damaged)?;
        answer.await.unwrap_or(Err(Refusal::Internal))
    }

    /// Delivers a rare order without making the lobby wait.
    fn send(&self, order: Order) {
        let orders = self.orders.clone();
        tokio::spawn(async move { orders.send(order).await.ok() });
    }

    fn send_edit(&self, edit: impl FnOnce(&mut Tournament) -> Result<()> + Send + 'static) {
        let (asker, _unread_answer) = oneshot::channel();
        self.send(Order::Edit(Box::new(edit), asker));
    }

    #[cfg(test)]
    pub fn provoke_a_panic(&self) {
        self.send(Order::Panic);
    }
}

/// A handle that does not keep its task alive.
struct WeakHandle {
    orders: mpsc::WeakSender<Order>,
    views: watch::Receiver<Arc<TournamentView>>,
}

impl WeakHandle {
    fn upgrade(&self) -> Option<TournamentHandle> {
        let orders = self.orders.upgrade().filter(|orders| !orders.is_closed())?;
        Some(TournamentHandle { orders, views: self.views.clone() })
    }
}

/// The time of day, plus however far a test has run tokio's paused clock ahead of the real one.
pub fn wall_clock() -> Timestamp {
    let timers = tokio::time::Instant::now().into_std();
    let now = Timestamp::now();
    let ahead = timers.saturating_duration_since(std::time::Instant::now());
    now.checked_add(ahead).unwrap_or(now)
}
