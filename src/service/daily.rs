//! Fetching the daily puzzle, and scoring a timed try at it.

use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;

use super::{Result, Service};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Puzzle;
use crate::protocol::{DAILY_TIME, Daily, DailyState, Day, PlayerId, Refusal, SolvedDaily, Try};
use crate::rules::{Foul, Play};
use crate::store::puzzles;
use crate::support::steady_time;
use crate::support::workers::Urgency;

impl Service {
    /// The player's puzzle of the day. Their clock starts the first time that they are shown it.
    pub(super) async fn daily(&self, player: PlayerId, lang: Lang) -> Result<Daily> {
        self.daily_of(self.day_for(player, lang).await?, player, lang).await
    }

    /// The same, but it starts no clock: a puzzle that the player has yet to see is refused.
    pub(super) async fn daily_if_seen(&self, player: PlayerId, lang: Lang) -> Result<Daily> {
        let day = self.day_for(player, lang).await?;
        match self.store.read(move |db| puzzles::attempt(db, player, lang, day)).await? {
            (None, None) => Err(Refusal::NoTask),
            _ => self.daily_of(day, player, lang).await,
        }
    }

    async fn day_for(&self, player: PlayerId, lang: Lang) -> Result<Day> {
        let day = self.store.read(move |db| {
            puzzles::day_for(db, player, lang, puzzles::open_day(db, Day::of(Timestamp::now()))?)
        });
        Ok(day.await?)
    }

    async fn daily_of(&self, day: Day, player: PlayerId, lang: Lang) -> Result<Daily> {
        let dictionary = self.lobby.dictionary(lang).await?;
        let (tried, mut opened_at) =
            self.store.read(move |db| puzzles::attempt(db, player, lang, day)).await?;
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
            let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            let day = puzzles::last_closed_day(db, lang, today)?;
            Ok(puzzles::find(db, lang, day)?.map(|puzzle| (day, puzzle)))
        });
        let Some((day, puzzle)) = stored.await? else { return Ok(None) };
        let dictionary = self.lobby.dictionary(lang).await?;
        Ok(Some(SolvedDaily { day, game: puzzle.game()?, best: puzzle.best, dictionary }))
    }

    /// The puzzle of a day. It is made when the first player asks for it.
    pub(super) async fn puzzle_of(
        &self,
        day: Day,
        lang: Lang,
        dictionary: &Arc<Dictionary>,
    ) -> Result<Puzzle> {
        if let Some(stored) = self.store.read(move |db| puzzles::find(db, lang, day)).await? {
            return Ok(stored);
        }
        // If the seed came from the date alone, anyone with the source could work out tomorrow's
        // answer.
        let words = Arc::clone(dictionary);
        let seed = self.chance.seed_for(format_args!("daily puzzle {day} in {lang}"));
        let made =
            self.workers.run(Urgency::Awaited, move |_| Puzzle::generate(lang, &words, seed));
        let made = made.await?.ok_or(Refusal::NoPuzzle)?;
        Ok(self.store.write(move |db| puzzles::keep(db, lang, day, made)).await?)
    }

    /// A refused word does not use up the try. One that was begun before midnight counts for the
    /// day on which it was begun, and leaves the new day's puzzle unseen.
    pub(super) async fn solve_daily(
        &self,
        player: PlayerId,
        lang: Lang,
        day: Day,
        play: Play,
        arrived: tokio::time::Instant,
    ) -> Result<Daily> {
        let now = steady_time::now();
        let arrived = now.checked_sub(arrived.elapsed()).unwrap_or(now);
        let may_answer = self.store.read(move |db| {
            let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            let (_, opened_at) = puzzles::attempt(db, player, lang, day)?;
            Ok(day == today || (day.0 == today.0 - 1 && opened_at.is_some()))
        });
        if !may_answer.await? {
            return Err(Refusal::PuzzleOver);
        }
        let daily = self.daily_of(day, player, lang).await?;
        daily.game.check(daily.game.to_move().ok_or(Foul::GameOver)?, &play, &daily.dictionary)?;
        self.store.write(move |db| puzzles::score(db, player, lang, day, &play, arrived)).await?;
        self.daily_of(day, player, lang).await
    }
}

/// When a try must be answered by. If that time has passed, this gives the present moment.
fn deadline(opened_at: Timestamp) -> Instant {
    Instant::now() + DAILY_TIME.saturating_sub(steady_time::since(opened_at))
}

pub(super) fn state(tried: Option<&Try>, opened_at: Option<Timestamp>) -> DailyState {
    match (tried, opened_at) {
        (Some(tried), _) => DailyState::Tried { points: tried.points() },
        (None, Some(opened_at)) => DailyState::Opened { deadline: deadline(opened_at) },
        (None, None) => DailyState::Unseen,
    }
}
