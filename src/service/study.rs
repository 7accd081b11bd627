//! The analysis board and "Try again". Both are about the open game, and keep no state here.

use std::sync::Arc;

use jiff::Timestamp;

use super::Result;
use super::caller::Caller;
use crate::engine::{Analysis, Assessment, Exercise, Level};
use crate::protocol::{
    Examination, GameId, Refusal, Reply, Retried, StudyCommand, TableView, Variation,
};
use crate::rules::{Foul, Game, Play};
use crate::store::missed_words;

impl Caller {
    pub async fn study(&self, command: StudyCommand) -> Result<Reply> {
        let table = &*self.view()?;
        Ok(match command {
            StudyCommand::Examine(variation) => {
                Reply::Examined(self.examine(table, variation).await?.into())
            }
            StudyCommand::PlayOn(variation, level) => {
                Reply::Seated(self.play_on(table, &variation, level).await?)
            }
            StudyCommand::Retry { ply, play } => {
                Reply::Retried(self.retry(table, ply, play).await?.into())
            }
        })
    }

    async fn examine(&self, table: &TableView, variation: Variation) -> Result<Examination> {
        let position = position_after(&variation, table)?;
        let analysis = self.analysis_of(position, table).await?;
        let mut earlier = variation.clone();
        let last_move = match earlier.tried.pop() {
            Some(play) => self.assessment_of(position_after(&earlier, table)?, play, table).await?,
            None => None,
        };
        Ok(Examination { variation, last_move, analysis })
    }

    async fn play_on(&self, table: &TableView, line: &Variation, level: Level) -> Result<GameId> {
        let (entrant, position) = (self.entrant().await?, position_after(line, table)?);
        // A strong bot's moves are advice too, so a position that the coach refuses is not played.
        if self.analysis_of(position.clone(), table).await?.lines.is_empty() {
            return Err(Foul::GameOver.into());
        }
        if !self.service.game_rate.admits_from(self.visitor.origin) {
            return Err(Refusal::TooFast);
        }
        self.service.lobby.play_on(entrant, position, level).await
    }

    async fn retry(&self, table: &TableView, ply: usize, play: Option<Play>) -> Result<Retried> {
        let (player, record) = (self.player()?, &table.record);
        let position = position_after(&Variation::at(ply), table)?;
        let made = record.game.moves().get(ply).ok_or(Refusal::NoSuchMove)?;
        let maker = &record.seats[made.seat];
        if maker.id() != Some(player) {
            return Err(Refusal::NotSeated);
        }
        play.iter().try_for_each(|play| position.check(made.seat, play, &table.dictionary))?;
        let original = self.assessment_of(position.clone(), made.play.clone(), table).await?;
        let attempt = match play {
            Some(play) => self.assessment_of(position.clone(), Some(play), table).await?,
            None => None,
        };
        let retried = Retried::new(ply, original.ok_or(Refusal::NoSuchMove)?, attempt);
        if !retried.has_passed
            && !maker.is_a_sharer()
            && let Some(exercise) = Exercise::advised(&position, &retried.answer.play)
        {
            let game = record.id;
            let keep =
                move |db: &_| missed_words::keep(db, player, game, &exercise, Timestamp::now());
            self.service.store.write(keep).await?;
        }
        Ok(retried)
    }

    async fn analysis_of(&self, position: Game, table: &TableView) -> Result<Analysis> {
        self.service.analyse(self.asker(), position, Arc::clone(&table.dictionary)).await
    }

    async fn assessment_of(
        &self,
        position: Game,
        play: Option<Play>,
        table: &TableView,
    ) -> Result<Option<Assessment>> {
        self.service.assess(self.asker(), position, play, Arc::clone(&table.dictionary)).await
    }
}

fn position_after(variation: &Variation, table: &TableView) -> Result<Game> {
    variation.position(&table.record.game, &table.dictionary)
}
