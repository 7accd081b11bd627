//! Fetching the daily puzzle, and scoring a try at it.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Result, Service};
use crate::dictionary::Lang;
use crate::engine::Puzzle;
use crate::protocol::{Daily, Day, PlayerId, Refusal};
use crate::rules::{Foul, Play};
use crate::store::puzzles;
use crate::workers::Urgency;

impl Service {
    /// Today's puzzle. Whoever asks first in a day has it made.
    pub(super) async fn daily(&self, player: PlayerId, lang: Lang) -> Result<Daily> {
        let dictionary = self.lobby.dictionary(lang).await?;
        let today = self.store.read(move |db| {
            let day = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            Ok((day, puzzles::find(db, lang, day)?, puzzles::try_of(db, player, lang, day)?))
        });
        let (day, stored, tried) = today.await?;
        let puzzle = match stored {
            Some(puzzle) => puzzle,
            None => {
                // Not from the date, or anyone with the source could work out tomorrow's answer.
                let (words, seed) = (Arc::clone(&dictionary), rand::random());
                let made = self
                    .workers
                    .run(Urgency::Move, move |_| Puzzle::generate(lang, &words, seed))
                    .await;
                let made = made.map_err(|_| Refusal::Busy)?.ok_or(Refusal::NoPuzzle)?;
                self.store.write(move |db| puzzles::keep(db, lang, day, made)).await?
            }
        };
        let (game, best_points) = (puzzle.game()?, puzzle.best.points());
        Ok(Daily {
            day,
            game,
            best_points,
            best: tried.is_some().then_some(puzzle.best),
            tried,
            dictionary,
        })
    }

    /// A refused word does not use up the try.
    pub(super) async fn solve_daily(
        &self,
        player: PlayerId,
        lang: Lang,
        day: Day,
        play: Play,
    ) -> Result<Daily> {
        let daily = self.daily(player, lang).await?;
        if daily.day != day {
            return Err(Refusal::PuzzleOver);
        }
        daily.game.check(daily.game.to_move().ok_or(Foul::GameOver)?, &play, &daily.dictionary)?;
        self.store.write(move |db| puzzles::score(db, player, lang, day, &play)).await?;
        self.daily(player, lang).await
    }
}
