//! Fetching the daily puzzle, and scoring a timed try at it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::{Result, Service};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Puzzle;
use crate::protocol::{DAILY_TIME, Daily, DailyState, Day, PlayerId, Refusal, SolvedDaily, Try};
use crate::rules::{Foul, Play};
use crate::steady_time;
use crate::store::puzzles;
use crate::workers::Urgency;

impl Service {
    /// Today's puzzle. The player's clock starts the first time that they are shown it.
    pub(super) async fn daily(&self, player: PlayerId, lang: Lang) -> Result<Daily> {
        let dictionary = self.lobby.dictionary(lang).await?;
        let today = self.store.read(move |db| {
            let day = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            Ok((day, puzzles::attempt(db, player, lang, day)?))
        });
        let (day, (tried, mut opened_at)) = today.await?;
        let puzzle = self.puzzle_of(day, lang, &dictionary).await?;
        if tried.is_none() && opened_at.is_none() {
            let start =
                move |db: &_| puzzles::start_clock(db, player, lang, day, steady_time::now());
            opened_at = self.store.write(start).await?;
        }
        Ok(Daily {
            day,
            game: puzzle.game()?,
            best_points: puzzle.best.points(),
            deadline: opened_at.filter(|_| tried.is_none()).map(deadline),
            tried,
            dictionary,
        })
    }

    /// The latest puzzle whose answer may be shown, if anyone opened it on its day.
    pub async fn yesterdays_puzzle(&self, lang: Lang) -> Result<Option<SolvedDaily>> {
        let stored = self.store.read(move |db| {
            let day = Day(puzzles::open_day(db, Day::of(Timestamp::now()))?.0 - 1);
            Ok(puzzles::find(db, lang, day)?.map(|puzzle| (day, puzzle)))
        });
        let Some((day, puzzle)) = stored.await? else { return Ok(None) };
        let dictionary = self.lobby.dictionary(lang).await?;
        Ok(Some(SolvedDaily { day, game: puzzle.game()?, best: puzzle.best, dictionary }))
    }

    /// Whoever asks first for a day's puzzle has it made.
    pub(super) async fn puzzle_of(
        &self,
        day: Day,
        lang: Lang,
        dictionary: &Arc<Dictionary>,
    ) -> Result<Puzzle> {
        if let Some(stored) = self.store.read(move |db| puzzles::find(db, lang, day)).await? {
            return Ok(stored);
        }
        // Not from the date, or anyone with the source could work out tomorrow's answer.
        let (words, seed) = (Arc::clone(dictionary), rand::random());
        let made = self.workers.run(Urgency::Move, move |_| Puzzle::generate(lang, &words, seed));
        let made = made.await.map_err(|_| Refusal::Busy)?.ok_or(Refusal::NoPuzzle)?;
        Ok(self.store.write(move |db| puzzles::keep(db, lang, day, made)).await?)
    }

    /// A refused word does not use up the try.
    pub(super) async fn solve_daily(
        &self,
        player: PlayerId,
        lang: Lang,
        day: Day,
        play: Play,
    ) -> Result<Daily> {
        let arrived = steady_time::now();
        let daily = self.daily(player, lang).await?;
        if daily.day != day {
            return Err(Refusal::PuzzleOver);
        }
        daily.game.check(daily.game.to_move().ok_or(Foul::GameOver)?, &play, &daily.dictionary)?;
        self.store.write(move |db| puzzles::score(db, player, lang, day, &play, arrived)).await?;
        self.daily(player, lang).await
    }
}

/// The present moment once the time has run out.
fn deadline(opened_at: Timestamp) -> Instant {
    let spent = Duration::try_from(steady_time::now().duration_since(opened_at));
    Instant::now() + DAILY_TIME.saturating_sub(spent.unwrap_or_default())
}

pub(super) fn state(tried: Option<&Try>, opened_at: Option<Timestamp>) -> DailyState {
    match (tried, opened_at) {
        (Some(tried), _) => DailyState::Tried { points: tried.points() },
        (None, Some(opened_at)) => DailyState::Opened { deadline: deadline(opened_at) },
        (None, None) => DailyState::Unseen,
    }
}
