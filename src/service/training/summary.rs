//! What the lobby shows of a player's training, and the search of their games for missed words.

use std::time::Duration;

use jiff::Timestamp;

use crate::dictionary::Lang;
use crate::engine::Exercise;
use crate::protocol::{Day, PAST_DAYS, PastDaily, PlayerId, TrainingSummary};
use crate::service::{Result, Service, daily};
use crate::store::{missed_words, puzzles, training};

/// Only a game's worst misses are kept, or one bad game would fill a week.
const WORDS_FROM_A_GAME: usize = 3;

/// A busy server leaves a game to be looked through another time, and does not hold up the lobby.
const LOBBY_PATIENCE: Duration = Duration::from_millis(300);

impl Service {
    pub(super) async fn training_summary(
        &self,
        player: PlayerId,
        lang: Lang,
    ) -> Result<TrainingSummary> {
        self.study_games(player, LOBBY_PATIENCE).await?;
        let summary = self.store.read(move |db| {
            let now = Timestamp::now();
            let today = puzzles::open_day(db, Day::of(now))?;
            let (missed_words_due, missed_words) = missed_words::count(db, player, lang, now)?;
            let own_day = puzzles::day_for(db, player, lang, today)?;
            let (tried, opened_at) = puzzles::attempt(db, player, lang, own_day)?;
            Ok(TrainingSummary {
                progress: training::progress(db, player, lang, today)?,
                missed_words_due,
                missed_words,
                today,
                daily: daily::state(tried.as_ref(), opened_at),
                bots: training::results_against_bots(db, player, lang)?,
            })
        });
        let summary = summary.await?;
        // Whoever looks at their training may be about to start, and should find the shelves full.
        self.stock.prepare(lang, &self.lobby.dictionary(lang).await?);
        Ok(summary)
    }

    /// The newest day comes first.
    pub async fn past_dailies(&self, player: PlayerId, lang: Lang) -> Result<Vec<PastDaily>> {
        let days = self.store.read(move |db| {
            let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            let latest = puzzles::last_closed_day(db, lang, today)?;
            let past = |day| {
                let tried = puzzles::try_of(db, player, lang, day)?;
                let letters = tried.map(|tried| tried.play.points());
                let is_solved = puzzles::is_solved(db, player, lang, day, letters)?;
                Ok(PastDaily { day, letters, is_solved })
            };
            (today.0 - PAST_DAYS..=latest.0).rev().map(Day).map(past).collect()
        });
        Ok(days.await?)
    }

    /// Looks through the player's new games. This waits until they ask, so a game's end costs
    /// nothing.
    pub(super) async fn study_games(&self, player: PlayerId, patience: Duration) -> Result<()> {
        let (ids, records) =
            self.store.read(move |db| missed_words::unstudied_games(db, player)).await?;
        for id in ids {
            let mut missed = Vec::new();
            if let Some(record) = records.iter().find(|record| record.id == id)
                && let Some(seat) = record.seat_of(player)
            {
                let dictionary = self.lobby.dictionary(record.game.format().lang).await?;
                let game = record.game.clone();
                let study = move || Exercise::missed_in(&game, seat, &dictionary);
                let Ok(found) = self.stock.work(patience, study).await else { break };
                missed.extend(found.into_iter().take(WORDS_FROM_A_GAME));
            }
            let add = move |db: &_| missed_words::add(db, player, id, &missed, Timestamp::now());
            self.store.write(add).await?;
        }
        Ok(())
    }
}
