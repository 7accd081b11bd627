//! Tournaments that are over. All who have one open share a task, and so share its chat.

use std::sync::Arc;

use tokio::sync::{mpsc, watch};

use super::directory::Directory;
use super::{Order, Result, TournamentHandle, supervisor};
use crate::lobby::LobbyHandle;
use crate::protocol::{ChatLine, Code, Tournament, TournamentId, TournamentView};

/// A handle that does not keep its task alive.
pub(super) struct WeakHandle {
    orders: mpsc::WeakSender<Order>,
    views: watch::Receiver<Arc<TournamentView>>,
}

impl WeakHandle {
    pub fn upgrade(&self) -> Option<TournamentHandle> {
        let orders = self.orders.upgrade().filter(|orders| !orders.is_closed())?;
        Some(TournamentHandle { orders, views: self.views.clone() })
    }
}

impl Directory {
    pub(super) fn note_ended(&mut self, id: TournamentId, handle: &TournamentHandle) {
        let weak = WeakHandle { orders: handle.orders.downgrade(), views: handle.views.clone() };
        self.ended.insert(id, weak);
    }

    /// Forgets those that nobody has open any more.
    pub fn forget_the_deserted(&mut self) {
        self.ended.retain(|_, weak| weak.orders.strong_count() > 0);
    }
}

impl LobbyHandle {
    /// The task of a stored tournament that is over, which is started if nobody has it open.
    pub async fn revisit_tournament(
        &self,
        tournament: Tournament,
        code: Code,
        chat: Vec<ChatLine>,
    ) -> Result<TournamentHandle> {
        // The standings are worked out here, so that the lobby does not wait for them.
        let id = tournament.id;
        let view = TournamentView::at_rest(tournament.into(), code.clone());
        let view = TournamentView { chat: chat.into(), ..view };
        self.ask(move |lobby| {
            if let Some(open) = lobby.tournaments.ended.get(&id).and_then(WeakHandle::upgrade) {
                return Ok(open);
            }
            let resources = Arc::clone(&lobby.resources);
            let handle = supervisor::start(view, code, resources, lobby.handle.clone());
            lobby.tournaments.note_ended(id, &handle);
            Ok(handle)
        })
        .await
    }
}
