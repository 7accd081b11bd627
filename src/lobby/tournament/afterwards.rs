//! Tournaments that are over. All who have one open share a task, and so share its chat.

use std::sync::Arc;

use super::{Result, TournamentHandle, WeakHandle, supervisor};
use crate::lobby::LobbyHandle;
use crate::protocol::{ChatLine, Code, Tournament, TournamentView};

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
