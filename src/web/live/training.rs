//! A page with a position to solve: the daily puzzle, or a drill.

use std::time::Instant;

use super::messages::Ask;
use super::tab::Sequel;
use crate::dictionary::Lang;
use crate::protocol::{Command, Daily, DailyState, Drill, Refusal, Reply, Stage, TrainingCommand};
use crate::service::Session;
use crate::text;
use crate::web::pages::drill::Sitting;
use crate::web::pages::{daily, drill};
use crate::web::parts::layout::Page;
use crate::web::reader::Reader;

pub enum Training {
    /// Holds nothing until the player has started their clock.
    Daily(Lang, Option<Box<Daily>>),
    /// Holds why there is no task, unless it is simply that a rush has yet to begin.
    Drill(Lang, Drill, Result<Box<Sitting>, Option<Refusal>>),
}

impl Training {
    pub async fn daily(words: Lang, session: &mut Session) -> Result<Self, Refusal> {
        let mut training = Self::Daily(words, None);
        let summary = session.execute(TrainingCommand::Summary(words).into()).await?;
        if matches!(summary, Reply::Training(summary) if summary.daily != DailyState::Unseen) {
            training.begin(session).await?;
        }
        Ok(training)
    }

    pub async fn drill(words: Lang, drill: Drill, session: &mut Session) -> Self {
        let mut training = Self::Drill(words, drill, Err(None));
        if drill != Drill::Rush
            && let Err(refusal) = training.begin(session).await
        {
            return Self::Drill(words, drill, Err(Some(refusal)));
        }
        training
    }

    async fn begin(&mut self, session: &mut Session) -> Result<(), Refusal> {
        let command = match *self {
            Self::Daily(words, _) => Command::Daily(words),
            Self::Drill(words, drill, _) => TrainingCommand::Start(words, drill).into(),
        };
        self.take(session.execute(command).await?);
        Ok(())
    }

    fn take(&mut self, reply: Reply) {
        match (self, reply) {
            (Self::Daily(_, daily), Reply::Daily(fresh)) => *daily = Some(fresh),
            (Self::Drill(.., sitting), Reply::Task(task)) => {
                *sitting = Ok(Sitting::new(*task).into())
            }
            (Self::Drill(_, drill, Ok(sitting)), Reply::Solution(mut solution)) => {
                // A rush does not wait for the player to ask for the next task.
                match solution.next.take_if(|_| *drill == Drill::Rush) {
                    Some(next) => {
                        let last_in_rush =
                            Some(text::training::brief_verdict(&sitting.task, &solution));
                        **sitting = Sitting { last_in_rush, ..Sitting::new(next) };
                    }
                    None => sitting.solution = Some(*solution),
                }
            }
            _ => {}
        }
    }

    /// When the page changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Daily(_, daily) => daily.as_ref()?.deadline,
            Self::Drill(.., sitting) => match sitting.as_ref().ok()?.task.stage {
                Stage::Rush(rush) => Some(rush.deadline),
                _ => None,
            },
        }
    }

    pub fn page(&self, reader: &Reader) -> Page {
        match self {
            Self::Daily(_, Some(opened)) => daily::page(reader, opened),
            Self::Daily(_, None) => daily::before_the_start(reader),
            Self::Drill(_, kind, Ok(sitting)) => drill::page(reader, *kind, sitting),
            Self::Drill(_, kind, Err(refusal)) => {
                drill::before_the_start(reader, *kind, refusal.as_ref())
            }
        }
    }

    pub async fn carry_out(
        &mut self,
        ask: Ask,
        session: &mut Session,
        lang: Lang,
    ) -> Result<Sequel, Refusal> {
        let command = match (ask, &mut *self) {
            (Ask::Begin, _) => return self.begin(session).await.map(|()| Sequel::Nothing),
            (Ask::Preview(sketch), Self::Daily(_, Some(daily))) => {
                return Ok(Sequel::Show(sketch.preview(&daily.game, lang)));
            }
            (Ask::Preview(sketch), Self::Drill(.., Ok(sitting))) => {
                return Ok(Sequel::Show(sketch.preview(&sitting.task.game, lang)));
            }
            (Ask::Play { position, sketch }, Self::Daily(words, Some(daily))) => Command::Solve {
                lang: *words,
                day: daily.day,
                play: sketch.play(&position, &daily.game)?,
            },
            (Ask::Play { position, sketch }, Self::Drill(.., Ok(sitting)))
                if sitting.solution.is_none() =>
            {
                TrainingCommand::Answer(Some(sketch.play(&position, &sitting.task.game)?)).into()
            }
            (Ask::GiveUp, Self::Drill(.., Ok(sitting))) if sitting.solution.is_none() => {
                TrainingCommand::Answer(None).into()
            }
            (Ask::NextTask, Self::Drill(.., Ok(sitting))) => {
                let next = sitting.solution.as_mut().and_then(|solution| solution.next.take());
                **sitting = Sitting::new(next.ok_or(Refusal::NoTask)?);
                return Ok(Sequel::Nothing);
            }
            _ => return Err(Refusal::NoTask),
        };
        self.take(session.execute(command).await?);
        Ok(Sequel::Nothing)
    }
}
