//! The rushes that are running, so that one can go on after a lost connection.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::Desk;
use crate::dictionary::Lang;
use crate::protocol::{PlayerId, Refusal, Stage, Task};
use crate::service::Result;

/// Each player's rush: when it ends, and the desk that holds its task.
#[derive(Default)]
pub struct Rushes(Mutex<HashMap<PlayerId, (Instant, Arc<Desk>)>>);

impl Rushes {
    fn running(&self) -> MutexGuard<'_, HashMap<PlayerId, (Instant, Arc<Desk>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, player: PlayerId, deadline: Instant, desk: &Arc<Desk>) {
        let now = Instant::now();
        let mut running = self.running();
        running.retain(|_, (deadline, _)| now < *deadline);
        running.insert(player, (deadline, Arc::clone(desk)));
    }

    /// Moves the player's rush to this desk, so that no task can be answered twice.
    pub async fn take_over(&self, player: PlayerId, lang: Lang, desk: &Arc<Desk>) -> Result<Task> {
        let noted = self.running().get(&player).cloned();
        let (deadline, earlier_desk) =
            noted.filter(|(deadline, _)| Instant::now() < *deadline).ok_or(Refusal::NoTask)?;
        let taken = earlier_desk.lock().await.take_if(|open| {
            open.player == player && open.lang() == lang && matches!(open.stage, Stage::Rush(_))
        });
        let open = taken.ok_or(Refusal::NoTask)?;
        let task = open.view()?;
        *desk.lock().await = Some(open);
        self.note(player, deadline, desk);
        Ok(task)
    }
}
