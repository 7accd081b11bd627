//! Where each player was in their drills, so that they can go on after a lost connection.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::TaskSlot;
use crate::dictionary::Lang;
use crate::protocol::{Drill, PlayerId, RESUMABLE_FOR, Refusal, Reply, Solution, Stage, Task};
use crate::rules::Game;
use crate::service::Result;

/// A player has one bookmark for each kind of drill.
type Key = (PlayerId, Discriminant<Drill>);

/// Where each player was in their training, for when a lost connection comes back.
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

impl Bookmark {
    fn open_task(&self) -> Option<&Task> {
        let (task, solution) = &*self.latest;
        solution.as_ref().map_or(Some(task), |solution| solution.next.as_ref())
    }

    fn is_a_running_rush(&self) -> bool {
        let (open, now) = (self.open_task(), Instant::now().into_std());
        open.is_some_and(|task| matches!(task.stage, Stage::Rush(rush) if now < rush.deadline))
    }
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

    /// The language of the player's rush, if its clock is running.
    pub fn running_rush(&self, player: PlayerId) -> Option<Lang> {
        let all = self.all();
        let bookmark = all.get(&(player, discriminant(&Drill::Rush)))?;
        bookmark.is_a_running_rush().then(|| bookmark.latest.0.game.format().lang)
    }

    /// The positions of the rated puzzles and the rushes that anyone has open.
    pub fn scored_positions(&self) -> Vec<Game> {
        let scored = |bookmark: &Bookmark| {
            let task = bookmark.open_task()?;
            let is_scored = matches!(task.stage, Stage::Puzzles(_)) || bookmark.is_a_running_rush();
            is_scored.then(|| task.game.clone())
        };
        self.all().values().filter_map(scored).collect()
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
        // A session has seen its own result, but may have left its rush for another screen.
        let is_own = Arc::ptr_eq(&bookmark.slot, slot);
        let is_seen = is_own && !bookmark.is_a_running_rush();
        if !is_the_same || bookmark.until <= Instant::now() || is_seen {
            return Err(Refusal::NoTask);
        }
        let open = bookmark.slot.lock().await.take_if(|open| {
            (open.player, open.lang(), open.stage.drill()) == (player, lang, drill)
        });
        if is_own && open.is_none() {
            return Err(Refusal::NoTask);
        }
        *slot.lock().await = open;
        self.all().insert(key, Bookmark { slot: Arc::clone(slot), ..bookmark.clone() });
        Ok(Reply::Resumed(task.clone().into(), solution.clone().map(Box::new)))
    }
}
