//! Training alone. A session has one task at a time, and never sees its answer before giving its
//! own.

mod drills;
mod resuming;
mod rush;
mod stock;
mod summary;

use std::sync::Arc;

use super::Result;
use super::caller::{Caller, OpenTask, TaskSlot};
use crate::dictionary::Lang;
use crate::engine::{Exercise, Goal};
use crate::protocol::{Drill, PlayerId, Refusal, Reply, Solution, Stage, Task, TrainingCommand};
use crate::rules::Play;
use drills::Trainee;
pub use resuming::Bookmarks;
pub use stock::Stock;

impl OpenTask {
    fn lang(&self) -> Lang {
        self.exercise.puzzle.setup.format.lang
    }

    fn view(&self) -> Result<Task> {
        let Exercise { puzzle, goal, .. } = &self.exercise;
        Ok(Task {
            game: puzzle.game()?,
            goal: *goal,
            letters: (*goal == Goal::Longest).then(|| puzzle.best.points()),
            clue: (*goal == Goal::Advised).then(|| (puzzle.best.points(), puzzle.best.cell)),
            stage: self.stage,
            dictionary: Arc::clone(&self.dictionary),
        })
    }
}

impl Caller {
    pub async fn train(&self, command: TrainingCommand) -> Result<Reply> {
        let service = &self.service;
        let player = self.player()?;
        Ok(match command {
            TrainingCommand::Summary(lang) => {
                Reply::Training(service.training_summary(player, lang).await?.into())
            }
            TrainingCommand::PastDailies(lang) => {
                Reply::PastDailies(lang, service.past_dailies(player, lang).await?)
            }
            TrainingCommand::Start(lang, drill) => {
                Reply::Task(self.start_drill(player, lang, drill).await?.into())
            }
            TrainingCommand::Resume(lang, drill) => self.resume_drill(player, lang, drill).await?,
            TrainingCommand::EndRush => self.end_rush(player).await?,
            TrainingCommand::ResumeDaily(lang) => {
                Reply::Daily(service.daily_if_seen(player, lang).await?.into())
            }
            TrainingCommand::Answer(play) => {
                Reply::Solution(self.answer_task(player, play).await?.into())
            }
        })
    }

    async fn start_drill(&self, player: PlayerId, lang: Lang, drill: Drill) -> Result<Task> {
        let service = &*self.service;
        if !service.puzzle_rate.admits(&player) {
            return Err(Refusal::TooFast);
        }
        let dictionary = service.lobby.dictionary(lang).await?;
        let open = Trainee { service, player, lang, dictionary }.first_task(drill).await?;
        let task = open.view()?;
        if drill == Drill::Rush {
            service.save_rush(player, Some(&open));
        }
        *self.task_slot.lock().await = Some(Box::new(open));
        service.bookmarks.note(player, &self.task_slot, task.clone(), None);
        Ok(task)
    }

    /// A refusal leaves the task open.
    async fn answer_task(&self, player: PlayerId, play: Option<Play>) -> Result<Solution> {
        let service = &*self.service;
        let arrived = self.arrived.into_std();
        let mut task_slot = self.task_slot.lock().await;
        let open =
            task_slot.as_deref().filter(|open| open.player == player).ok_or(Refusal::NoTask)?;
        if matches!(open.stage, Stage::Rush(rush) if arrived > rush.deadline) {
            return Err(Refusal::TimeIsUp);
        }
        let exercise = &open.exercise;
        let dictionary = Arc::clone(&open.dictionary);
        let attempt = match play {
            Some(play) => Some(exercise.judge(&play, &dictionary).map(|judged| (play, judged))?),
            None => None,
        };
        let task = open.view()?;
        let is_a_miss = attempt.as_ref().is_some_and(|(_, judged)| !judged.solved);
        if let Some(letters) = task.letters.filter(|_| is_a_miss) {
            return Err(Refusal::NeedsLetters(letters));
        }
        if !service.puzzle_rate.admits(&player) {
            return Err(Refusal::TooFast);
        }
        let best = exercise.puzzle.best.clone();
        let best_reply = exercise.judge(&best, &dictionary).ok().and_then(|judged| judged.reply);
        let difficulty = (!matches!(open.stage, Stage::PastDaily(_))).then_some(exercise.rating);

        let solved = attempt.as_ref().is_some_and(|(_, judged)| judged.solved);
        let trainee = Trainee { service, player, lang: open.lang(), dictionary };
        let (stage, next) = trainee.count_answer(open, solved).await?;
        *task_slot = next.map(|exercise| Box::new(trainee.open(exercise, stage)));
        if stage.drill() == Drill::Rush {
            service.save_rush(player, task_slot.as_deref());
        }
        let next = task_slot.as_deref().map(OpenTask::view).transpose()?;
        let solution = Solution { attempt, best, best_reply, difficulty, stage, next };
        service.bookmarks.note(player, &self.task_slot, task, Some(solution.clone()));
        Ok(solution)
    }
}
