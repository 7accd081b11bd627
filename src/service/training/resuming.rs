//! Where each player was in their drills, so that they can go on after a lost connection.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::TaskSlot;
use crate::dictionary::Lang;
use crate::protocol::{Drill, PlayerId, Refusal, Reply, Solution, Task};
use crate::service::Result;

/// Long enough for a whole rush, and for a phone to wake up after it.
pub const RESUMABLE_FOR: Duration = Duration::from_secs(600);

/// A player has one bookmark for each kind of drill.
type Key = (PlayerId, Discriminant<Drill>);

#[derive(Default)]
pub struct Bookmarks(Mutex<HashMap<Key, Bookmark>>);

#[derive(Clone)]
struct Bookmark {
    until: Instant,
    /// Holds the open task, in the session that has the drill.
    slot: Arc<TaskSlot>,
    /// The latest task that was shown or answered, and how that went.
    latest: Arc<(Task, Option<Solution>)>,
}

impl Bookmarks {
    fn all(&self) -> MutexGuard<'_, HashMap<Key, Bookmark>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn note(
        &self,
        player: PlayerId,
        slot: &Arc<TaskSlot>,
        task: Task,
        solution: Option<Solution>,
    ) {
        let now = Instant::now();
        let key = (player, discriminant(&task.stage.drill()));
        let latest = Arc::new((task, solution));
        let mut all = self.all();
        all.retain(|_, bookmark| now < bookmark.until);
        all.insert(key, Bookmark { until: now + RESUMABLE_FOR, slot: Arc::clone(slot), latest });
    }

    /// Moves the drill from another session to this one, so that no task can be answered twice.
    pub async fn resume(
        &self,
        player: PlayerId,
        lang: Lang,
        drill: Drill,
        slot: &Arc<TaskSlot>,
    ) -> Result<Reply> {
        let key = (player, discriminant(&drill));
        let bookmark = self.all().get(&key).cloned().ok_or(Refusal::NoTask)?;
        let (task, solution) = &*bookmark.latest;
        let is_the_same = (task.game.format().lang, task.stage.drill()) == (lang, drill);
        if !is_the_same || bookmark.until <= Instant::now() || Arc::ptr_eq(&bookmark.slot, slot) {
            return Err(Refusal::NoTask);
        }
        let open = bookmark.slot.lock().await.take_if(|open| {
            (open.player, open.lang(), open.stage.drill()) == (player, lang, drill)
        });
        *slot.lock().await = open;
        self.all().insert(key, Bookmark { slot: Arc::clone(slot), ..bookmark.clone() });
        Ok(Reply::Resumed(task.clone().into(), solution.clone().map(Box::new)))
    }
}
