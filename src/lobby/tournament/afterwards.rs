//! Tournaments that are over. All who have one open share a task, and so share its chat.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Result, TournamentHandle, WeakHandle, supervisor};
use crate::lobby::LobbyHandle;
use crate::protocol::{Code, TournamentId, TournamentView};

/// A large tournament is slow to load, and the same few are asked for again and again. So this many
/// stay open by themselves, each for this long after it was loaded.
const MOST_KEPT: usize = 32;
const KEPT_FOR: Duration = Duration::from_secs(600);

/// The tournaments that were loaded lately, with the one that was asked for last at the end.
#[derive(Default)]
pub struct Revisited(VecDeque<(TournamentId, Instant, TournamentHandle)>);

impl Revisited {
    fn find(&mut self, id: TournamentId) -> Option<TournamentHandle> {
        let place = self.0.iter().position(|&(kept, ..)| kept == id)?;
        let found = self.0.remove(place).filter(|(.., handle)| !handle.orders.is_closed())?;
        self.0.push_back(found.clone());
        Some(found.2)
    }

    fn keep(&mut self, id: TournamentId, handle: TournamentHandle) {
        self.0.retain(|&(kept, ..)| kept != id);
        if self.0.len() == MOST_KEPT {
            self.0.pop_front();
        }
        self.0.push_back((id, Instant::now(), handle));
    }

    pub fn forget_old_ones(&mut self) {
        self.0.retain(|(_, loaded_at, _)| loaded_at.elapsed() < KEPT_FOR);
    }
}

impl LobbyHandle {
    /// A tournament that is over, if it need not be loaded again.
    pub async fn lately_revisited(&self, id: TournamentId) -> Result<Option<TournamentHandle>> {
        self.ask(move |lobby| Ok(lobby.tournaments.revisited.find(id))).await
    }

    /// The task of a stored tournament that is over, which is started if nobody has it open.
    pub async fn revisit_tournament(
        &self,
        view: TournamentView,
        code: Code,
    ) -> Result<TournamentHandle> {
        self.ask(move |lobby| {
            let id = view.tournament.id;
            let open = lobby.tournaments.ended.get(&id).and_then(WeakHandle::upgrade);
            let handle = open.unwrap_or_else(|| {
                supervisor::start(view, code, Arc::clone(&lobby.resources), lobby.handle.clone())
            });
            lobby.tournaments.note_ended(id, &handle);
            lobby.tournaments.revisited.keep(id, handle.clone());
            Ok(handle)
        })
        .await
    }
}
