//! A page with a position to solve: the daily puzzle, or a drill.

use std::time::Instant;

use super::messages::Ask;
use super::tab::Sequel;
use crate::dictionary::Lang;
use crate::protocol::{Command, Daily, DailyState, Drill, Refusal, Reply, TrainingCommand};
use crate::service::Session;
use crate::text::drill_state::DrillState;
use crate::web::pages::{daily, drill};
use crate::web::parts::layout::Page;
use crate::web::reader::Reader;

pub struct Training {
    words: Lang,
    /// The daily puzzle is no drill.
    drill: Option<Drill>,
    shown: Shown,
}

enum Shown {
    /// What is timed waits for the player's word.
    Start,
    /// Why there is no task.
    Refusal(Refusal),
    Daily(Box<Daily>),
    Task(Box<DrillState>),
}

impl Training {
    pub async fn daily(words: Lang, session: &mut Session) -> Result<Self, Refusal> {
        let mut training = Self { words, drill: None, shown: Shown::Start };
        let summary = session.execute(TrainingCommand::Summary(words).into()).await?;
        if matches!(summary, Reply::Training(summary) if summary.daily != DailyState::Unseen) {
            training.take(session.execute(training.first_command()).await?);
        }
        Ok(training)
    }

    pub async fn drill(words: Lang, drill: Drill, session: &mut Session) -> Self {
        let mut training = Self { words, drill: Some(drill), shown: Shown::Start };
        let is_rush = drill == Drill::Rush;
        let command = if is_rush {
            TrainingCommand::ResumeRush(words).into()
        } else {
            training.first_command()
        };
        match session.execute(command).await {
            Ok(reply) => training.take(reply),
            Err(Refusal::NoTask) if is_rush => {}
            Err(refusal) => training.shown = Shown::Refusal(refusal),
        }
        training
    }

    fn first_command(&self) -> Command {
        match self.drill {
            Some(drill) => TrainingCommand::Start(self.words, drill).into(),
            None => Command::Daily(self.words),
        }
    }

    fn take(&mut self, reply: Reply) {
        match (reply, &mut self.shown) {
            (Reply::Daily(daily), shown) => *shown = Shown::Daily(daily),
            (Reply::Task(task), shown) => *shown = Shown::Task(DrillState::new(*task).into()),
            (Reply::Solution(solution), Shown::Task(sitting)) => sitting.take_solution(*solution),
            _ => {}
        }
    }

    /// When the page changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.shown {
            Shown::Daily(daily) => daily.deadline,
            Shown::Task(sitting) => sitting.rush().map(|rush| rush.deadline),
            Shown::Start | Shown::Refusal(_) => None,
        }
    }

    pub fn page(&self, reader: &Reader) -> Page {
        match (&self.shown, self.drill) {
            (Shown::Daily(opened), _) => daily::page(reader, opened),
            (_, None) => daily::before_the_start(reader),
            (Shown::Task(sitting), Some(kind)) => drill::page(reader, kind, sitting),
            (Shown::Refusal(why), Some(kind)) => drill::before_the_start(reader, kind, Some(why)),
            (Shown::Start, Some(kind)) => drill::before_the_start(reader, kind, None),
        }
    }

    pub async fn carry_out(
        &mut self,
        ask: Ask,
        session: &mut Session,
        lang: Lang,
    ) -> Result<Sequel, Refusal> {
        let command = match (ask, &mut self.shown) {
            (Ask::Begin, _) => self.first_command(),
            (Ask::Preview(sketch), Shown::Daily(daily)) => {
                return Ok(Sequel::Show(sketch.preview(&daily.game, lang)));
            }
            (Ask::Preview(sketch), Shown::Task(sitting)) => {
                return Ok(Sequel::Show(sketch.preview(&sitting.task.game, lang)));
            }
            (Ask::Play { position, sketch }, Shown::Daily(daily)) => {
                let play = sketch.play(&position, &daily.game)?;
                Command::Solve { lang: self.words, day: daily.day, play }
            }
            (Ask::Play { position, sketch }, Shown::Task(sitting))
                if sitting.solution.is_none() =>
            {
                TrainingCommand::Answer(Some(sketch.play(&position, &sitting.task.game)?)).into()
            }
            (Ask::GiveUp, Shown::Task(sitting)) if sitting.solution.is_none() => {
                TrainingCommand::Answer(None).into()
            }
            (Ask::NextTask, Shown::Task(sitting)) => {
                return if sitting.go_on() { Ok(Sequel::Nothing) } else { Err(Refusal::NoTask) };
            }
            _ => return Err(Refusal::NoTask),
        };
        self.take(session.execute(command).await?);
        Ok(Sequel::Nothing)
    }
}
