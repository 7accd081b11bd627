//! Where each drill's tasks come from, and what an answer counts for.

use std::sync::Arc;

use jiff::Timestamp;
use tokio::time::Instant;

use super::OpenTask;
use super::stock::PATIENCE;
use crate::dictionary::{Dictionary, Lang, Word};
use crate::engine::{Exercise, Goal};
use crate::protocol::{
    Day, Drill, PAST_DAYS, PlayerId, PuzzleRecord, RUSH_TIME, Refusal, Rush, Stage,
};
use crate::service::{Result, Service};
use crate::store::{missed_words, puzzles, training};

/// Puzzles are set this far below the player's rating, so that about two in three are solved.
const EASIER_BY: f64 = 100.0;

/// A rush begins with the easiest puzzles, and each one is this much harder than the last.
const RUSH_STEP: u32 = 70;

/// A player who trains in one language.
pub struct Trainee<'a> {
    pub service: &'a Service,
    pub player: PlayerId,
    pub lang: Lang,
    pub dictionary: Arc<Dictionary>,
}

impl Trainee<'_> {
    pub fn open(&self, exercise: Exercise, stage: Stage) -> OpenTask {
        OpenTask { player: self.player, dictionary: Arc::clone(&self.dictionary), exercise, stage }
    }

    pub async fn first_task(&self, drill: Drill) -> Result<OpenTask> {
        let (exercise, stage) = match drill {
            Drill::Puzzles => self.waiting_puzzle().await?,
            Drill::Rush => self.begin_rush().await?,
            Drill::MissedWords => {
                self.service.study_games(self.player, PATIENCE).await?;
                let (stage, due) = self.next_missed_word(None).await?;
                (due.ok_or(Refusal::NothingDue)?, stage)
            }
            Drill::PastDaily(day) => (self.past_daily(day).await?, Stage::PastDaily(day)),
        };
        Ok(self.open(exercise, stage))
    }

    /// Stores the answer, and returns where the player stands and what comes next.
    pub async fn count_answer(
        &self,
        open: &OpenTask,
        solved: bool,
    ) -> Result<(Stage, Option<Exercise>)> {
        match open.stage {
            Stage::Puzzles(record) => self.answer_puzzle(record, &open.exercise, solved).await,
            Stage::Rush(rush) => self.answer_in_rush(rush, solved).await,
            Stage::MissedWords { .. } => {
                self.next_missed_word(Some((open.exercise.puzzle.best.word.clone(), solved))).await
            }
            Stage::PastDaily(day) => {
                let Self { player, lang, .. } = *self;
                if solved {
                    let note = move |db: &_| puzzles::note_solved(db, player, lang, day);
                    self.service.store.write(note).await?;
                }
                Ok((open.stage, None))
            }
        }
    }

    async fn new_puzzle(&self, rating: u16) -> Result<Exercise> {
        self.service.stock.take(self.lang, &self.dictionary, rating).await
    }

    async fn puzzle_for(&self, record: PuzzleRecord) -> Result<Exercise> {
        self.new_puzzle((record.rating.value - EASIER_BY) as u16).await
    }

    /// A puzzle is stored before it is shown, so that leaving is no way to skip a hard one.
    async fn waiting_puzzle(&self) -> Result<(Exercise, Stage)> {
        let store = &self.service.store;
        let Self { player, lang, .. } = *self;
        let (record, waiting) =
            store.read(move |db| training::puzzles_of(db, player, lang)).await?;
        let (record, exercise) = match waiting {
            Some(waiting) if self.dictionary.contains(&waiting.puzzle.best.word) => {
                (record, waiting)
            }
            unplayable => {
                let new = self.puzzle_for(record).await?;
                store
                    .write(move |db| {
                        training::set_puzzle(db, player, lang, unplayable.as_ref(), new)
                    })
                    .await?
            }
        };
        Ok((exercise, Stage::Puzzles(record)))
    }

    async fn answer_puzzle(
        &self,
        record: PuzzleRecord,
        answered: &Exercise,
        solved: bool,
    ) -> Result<(Stage, Option<Exercise>)> {
        // The answer counts even if no puzzle can be had to follow it.
        let next = self.puzzle_for(record.after(answered.rating, solved)).await.ok();
        let Self { player, lang, .. } = *self;
        let answered = answered.clone();
        let stored = self.service.store.write(move |db| {
            let record =
                training::answer_puzzle(db, player, lang, &answered, solved, next.as_ref())?;
            Ok((Stage::Puzzles(record), next))
        });
        Ok(stored.await?)
    }

    async fn begin_rush(&self) -> Result<(Exercise, Stage)> {
        let Self { player, lang, .. } = *self;
        let best_before =
            self.service.store.read(move |db| training::rush_best(db, player, lang)).await?;
        let first = self.rush_puzzle(0).await?;
        let deadline = (Instant::now() + RUSH_TIME).into_std();
        Ok((first, Stage::Rush(Rush { deadline, solved: 0, missed: 0, best_before })))
    }

    /// A miss makes the next one harder too, or skipping would be a way to fish for easy ones.
    async fn rush_puzzle(&self, answered: u32) -> Result<Exercise> {
        let harder_by = u16::try_from(RUSH_STEP.saturating_mul(answered)).unwrap_or(u16::MAX);
        self.new_puzzle(Exercise::RATINGS.start().saturating_add(harder_by)).await
    }

    /// Each point is stored as it is won, so a rush needs no ending and outlives its connection.
    async fn answer_in_rush(
        &self,
        mut rush: Rush,
        solved: bool,
    ) -> Result<(Stage, Option<Exercise>)> {
        if solved {
            rush.solved += 1;
            let Self { player, lang, .. } = *self;
            self.service
                .store
                .write(move |db| training::note_rush(db, player, lang, rush.solved))
                .await?;
        } else {
            rush.missed += 1;
        }
        Ok((Stage::Rush(rush), self.rush_puzzle(rush.solved + rush.missed).await.ok()))
    }

    /// Stores whether a word was found, if one was asked for, and gives the next that is due.
    async fn next_missed_word(
        &self,
        answered: Option<(Word, bool)>,
    ) -> Result<(Stage, Option<Exercise>)> {
        let Self { player, lang, .. } = *self;
        let dictionary = Arc::clone(&self.dictionary);
        let stored = self.service.store.write(move |db| {
            let now = Timestamp::now();
            if let Some((word, found)) = answered {
                missed_words::answer(db, player, lang, &word, found, now)?;
            }
            let next =
                missed_words::first_due(db, player, lang, now, |word| dictionary.contains(word))?;
            let (due, _) = missed_words::count(db, player, lang, now)?;
            Ok((Stage::MissedWords { due }, next))
        });
        Ok(stored.await?)
    }

    /// A day is refused for as long as anyone can still score with its solution.
    async fn past_daily(&self, day: Day) -> Result<Exercise> {
        let lang = self.lang;
        let past_days = self.service.store.read(move |db| {
            let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            Ok(today.0 - PAST_DAYS..=puzzles::last_closed_day(db, lang, today)?.0)
        });
        if !past_days.await?.contains(&day.0) {
            return Err(Refusal::NoSuchDay);
        }
        let puzzle = self.service.puzzle_of(day, self.lang, &self.dictionary).await?;
        Ok(Exercise { puzzle, goal: Goal::Longest, rating: *Exercise::RATINGS.start() })
    }
}
