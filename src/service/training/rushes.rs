//! The rushes that are running, so that one can go on after a lost connection.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::TaskSlot;
use crate::dictionary::Lang;
use crate::protocol::{PlayerId, Refusal, Stage, Task};
use crate::service::Result;

/// Each player's rush: when it ends, and the session's slot that holds its task.
#[derive(Default)]
pub struct Rushes(Mutex<HashMap<PlayerId, (Instant, Arc<TaskSlot>)>>);

impl Rushes {
    fn running(&self) -> MutexGuard<'_, HashMap<PlayerId, (Instant, Arc<TaskSlot>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(&self, player: PlayerId, deadline: Instant, task_slot: &Arc<TaskSlot>) {
        let now = Instant::now();
        let mut running = self.running();
        running.retain(|_, (deadline, _)| now < *deadline);
        running.insert(player, (deadline, Arc::clone(task_slot)));
    }

    /// Moves the player's rush to this session's slot, so that no task can be answered twice.
    pub async fn take_over(
        &self,
        player: PlayerId,
        lang: Lang,
        task_slot: &Arc<TaskSlot>,
    ) -> Result<Task> {
        let noted = self.running().get(&player).cloned();
        let (deadline, earlier_slot) =
            noted.filter(|(deadline, _)| Instant::now() < *deadline).ok_or(Refusal::NoTask)?;
        let taken = earlier_slot.lock().await.take_if(|open| {
            open.player == player && open.lang() == lang && matches!(open.stage, Stage::Rush(_))
        });
        let open = taken.ok_or(Refusal::NoTask)?;
        let task = open.view()?;
        *task_slot.lock().await = Some(open);
        self.note(player, deadline, task_slot);
        Ok(task)
    }
}
