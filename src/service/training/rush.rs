//! Keeping a rush through a restart, going back to it, and ending it early.

use tokio::time::Instant;

use crate::dictionary::Lang;
use crate::protocol::{Drill, PlayerId, Refusal, Reply, Rush, Stage};
use crate::service::caller::{Caller, OpenTask};
use crate::service::{Result, Service};
use crate::store::rushes::{self, SavedRush};
use crate::support::steady_time;

impl Service {
    /// The language of the player's rush, if it has time left.
    pub async fn running_rush(&self, player: PlayerId) -> Option<Lang> {
        match self.bookmarks.running_rush(player) {
            Some(lang) => Some(lang),
            None => {
                let saved = self.store.read(move |db| rushes::interrupted(db, player)).await;
                saved.ok()?.filter(|rush| !rush.time_left.is_zero()).map(|rush| rush.lang())
            }
        }
    }

    /// Stores the task that a rush has come to, or that it has none left. The player's clock is
    /// running, so nothing waits for the disk.
    pub(super) fn save_rush(&self, player: PlayerId, open: Option<&OpenTask>) {
        let Some(OpenTask { exercise, stage: Stage::Rush(rush), .. }) = open else {
            return self.store.write_behind(move |db| rushes::remove(db, player));
        };
        let Rush { deadline, solved, missed, best_before } = *rush;
        let time_left = deadline.saturating_duration_since(Instant::now().into_std());
        let saved =
            SavedRush { exercise: exercise.clone(), solved, missed, best_before, time_left };
        let now = steady_time::now();
        self.store.write_behind(move |db| rushes::save(db, player, &saved, now));
    }
}

impl Caller {
    pub(super) async fn resume_drill(
        &self,
        player: PlayerId,
        lang: Lang,
        drill: Drill,
    ) -> Result<Reply> {
        match self.service.bookmarks.resume(player, lang, drill, &self.task_slot).await {
            Err(Refusal::NoTask) if drill == Drill::Rush => self.take_up_rush(player, lang).await,
            resumed => resumed,
        }
    }

    /// Goes on with a rush that a restart has interrupted, with the time that it had then.
    async fn take_up_rush(&self, player: PlayerId, lang: Lang) -> Result<Reply> {
        let Service { store, lobby, .. } = &*self.service;
        // Each visit to the rush comes here, and seldom finds anything to write.
        store.read(move |db| rushes::interrupted(db, player)).await?.ok_or(Refusal::NoTask)?;
        let dictionary = lobby.dictionary(lang).await?;
        let saved = store.write(move |db| rushes::take_up(db, player, lang, steady_time::now()));
        let SavedRush { exercise, solved, missed, best_before, time_left } =
            saved.await?.ok_or(Refusal::NoTask)?;
        let deadline = (Instant::now() + time_left).into_std();
        let stage = Stage::Rush(Rush { deadline, solved, missed, best_before });
        let open = OpenTask { player, dictionary, exercise, stage };
        let task = open.view()?;
        *self.task_slot.lock().await = Some(Box::new(open));
        self.service.bookmarks.note(player, &self.task_slot, task.clone(), None);
        Ok(Reply::Resumed(task.into(), None))
    }

    pub(super) async fn end_rush(&self, player: PlayerId) -> Result<Reply> {
        let is_own_rush =
            |open: &mut Box<OpenTask>| (open.player, open.stage.drill()) == (player, Drill::Rush);
        let mut open = self.task_slot.lock().await.take_if(is_own_rush).ok_or(Refusal::NoTask)?;
        if let Stage::Rush(rush) = &mut open.stage {
            rush.deadline = rush.deadline.min(self.arrived.into_std());
        }
        self.service.save_rush(player, Some(&open));
        let task = open.view()?;
        self.service.bookmarks.note(player, &self.task_slot, task.clone(), None);
        Ok(Reply::Resumed(task.into(), None))
    }
}
