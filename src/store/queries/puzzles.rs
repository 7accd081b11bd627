//! The daily puzzles, and each player's one timed try at them.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::results::period_number;
use super::standings;
use crate::dictionary::Lang;
use crate::engine::Puzzle;
use crate::protocol::{DAILY_TIME, Day, PAST_DAYS, Period, PlayerId, Refusal, Try};
use crate::rules::{Event, Play, Timed};
use crate::store::column::{Json, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};
use crate::support::steady_time;

/// The day whose puzzle is open. A wall clock that is set back does not reopen an earlier one.
pub fn open_day(db: &Db, by_the_clock: Day) -> Result<Day> {
    // This is asked for each language, since the table's index begins with the language. A day that
    // no clock can show is damage, and is ignored.
    let sql = "SELECT max(day) FROM puzzles WHERE lang = ?1 AND day < ?2";
    let mut open = by_the_clock;
    for lang in Lang::ALL {
        let latest = db.value(sql, params![lang, Day::of(Timestamp::MAX)])?;
        open = open.max(latest.unwrap_or(open));
    }
    Ok(open)
}

/// A clock that was started after the time which this returns is still running.
fn running_since() -> Millis {
    let now = steady_time::now();
    Millis(now.checked_sub(DAILY_TIME).unwrap_or(now))
}

/// The day of the player's puzzle: the open day, or the one before while a try that they began
/// before midnight is still running.
pub fn day_for(db: &Db, player: PlayerId, lang: Lang, today: Day) -> Result<Day> {
    let running = db.value(
        "SELECT day FROM daily_clocks
         WHERE player = ?1 AND lang = ?2 AND day = ?3 - 1
           AND answered_at IS NULL AND opened_at > ?4",
        params![player, lang, today, running_since()],
    )?;
    Ok(running.unwrap_or(today))
}

/// The latest day whose answer may be shown. That is yesterday, once nobody can score with it.
pub fn last_closed_day(db: &Db, lang: Lang, today: Day) -> Result<Day> {
    let running = db.count(
        "SELECT count(*) FROM daily_clocks
         WHERE answered_at IS NULL AND opened_at > ?3 AND lang = ?1 AND day = ?2 - 1",
        params![lang, today, running_since()],
    )?;
    Ok(Day(today.0 - if running > 0 { 2 } else { 1 }))
}

pub fn find(db: &Db, lang: Lang, day: Day) -> Result<Option<Puzzle>> {
    let sql = "SELECT * FROM puzzles WHERE lang = ?1 AND day = ?2";
    Ok(db.sound_rows(SqlTable::Puzzles, sql, params![lang, day], read)?.pop())
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Puzzle> {
    let Json::<Puzzle>(puzzle) = row.get("puzzle")?;
    check(&puzzle, row.get("lang")?).map(|()| puzzle)
}

pub(super) fn check(puzzle: &Puzzle, lang: Lang) -> rusqlite::Result<()> {
    let solves = || {
        let mut game = puzzle.game().ok()?;
        let event = Event::Move { seat: game.to_move()?, play: puzzle.best.clone() };
        game.apply(&Timed { event, spent: Default::default() }).ok()
    };
    let sound =
        puzzle.setup.is_possible() && puzzle.setup.format.lang == lang && solves().is_some();
    if sound { Ok(()) } else { Err(unsound("it does not replay")) }
}

/// Stores a day's puzzle unless it has a sound one, and returns the one it has.
pub fn keep(db: &Db, lang: Lang, day: Day, puzzle: Puzzle) -> Result<Puzzle> {
    if let Some(stored) = find(db, lang, day)? {
        return Ok(stored);
    }
    db.run(
        "INSERT OR REPLACE INTO puzzles VALUES (?1, ?2, ?3)",
        params![lang, day, Json(&puzzle)],
    )?;
    Ok(puzzle)
}

pub fn try_of(db: &Db, player: PlayerId, lang: Lang, day: Day) -> Result<Option<Try>> {
    let sql = "SELECT * FROM puzzle_tries WHERE player = ?1 AND lang = ?2 AND day = ?3";
    Ok(db.sound_rows(SqlTable::PuzzleTries, sql, params![player, lang, day], read_try)?.pop())
}

pub(super) fn read_try(row: &Row) -> rusqlite::Result<Try> {
    Ok(Try { play: row.get::<_, Json<Play>>("play")?.0, streak: row.get("streak")?, took: None })
}

/// Notes that a past day's puzzle was solved for practice, and forgets days too old to be listed.
pub fn note_solved(db: &Db, player: PlayerId, lang: Lang, day: Day) -> Result<()> {
    let sql = "DELETE FROM solved_days WHERE player = ?1 AND lang = ?2 AND day < ?3";
    db.run(sql, params![player, lang, Day(day.0 - PAST_DAYS)])?;
    let sql = "INSERT OR IGNORE INTO solved_days
               SELECT id, ?2, ?3 FROM players WHERE id = ?1 AND kind != 'deleted'";
    db.run(sql, params![player, lang, day]).map(drop)
}

/// Whether a day's puzzle was solved, by the try of this many letters or for practice since.
pub fn is_solved(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    day: Day,
    tried: Option<u32>,
) -> Result<bool> {
    if let Some(letters) = tried
        && find(db, lang, day)?.is_some_and(|puzzle| letters >= puzzle.best.points())
    {
        return Ok(true);
    }
    let sql = "SELECT count(*) FROM solved_days WHERE player = ?1 AND lang = ?2 AND day = ?3";
    Ok(db.count(sql, params![player, lang, day])? > 0)
}

/// The streak that is still alive today, and the longest.
pub(super) fn streaks(db: &Db, player: PlayerId, lang: Lang, today: Day) -> Result<(u32, u32)> {
    let sql = "SELECT ifnull((SELECT max(+streak) FROM puzzle_tries
                              WHERE player = ?1 AND lang = ?2 AND day >= ?3 - 1
                                AND +streak BETWEEN 0 AND ?3), 0),
                      ifnull((SELECT max(streak) FROM puzzle_tries
                              WHERE player = ?1 AND lang = ?2 AND streak BETWEEN 0 AND ?3), 0)";
    let read = |row: &Row| Ok((row.get(0)?, row.get(1)?));
    Ok(db.first(sql, params![player, lang, today], read)?.unwrap_or_default())
}

/// When a player opened their latest daily puzzle, and when they answered it.
#[derive(Clone, Copy)]
pub(super) struct DailyClock {
    opened_at: Timestamp,
    answered_at: Option<Timestamp>,
}

impl DailyClock {
    fn time_taken(self) -> Option<Duration> {
        Some(self.answered_at?.duration_since(self.opened_at).try_into().unwrap_or_default())
    }
}

pub(super) fn read_clock(row: &Row) -> rusqlite::Result<DailyClock> {
    Ok(DailyClock {
        opened_at: row.get::<_, Millis>("opened_at")?.0,
        answered_at: row.get::<_, Option<Millis>>("answered_at")?.map(|time| time.0),
    })
}

fn clock(db: &Db, player: PlayerId, lang: Lang, day: Day) -> Result<Option<DailyClock>> {
    let sql = "SELECT * FROM daily_clocks WHERE player = ?1 AND lang = ?2 AND day = ?3";
    Ok(db.sound_rows(SqlTable::DailyClocks, sql, params![player, lang, day], read_clock)?.pop())
}

/// The player's try at a day's puzzle, and when they first saw it.
pub fn attempt(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    day: Day,
) -> Result<(Option<Try>, Option<Timestamp>)> {
    let clock = clock(db, player, lang, day)?;
    let took = clock.and_then(DailyClock::time_taken);
    let tried = try_of(db, player, lang, day)?.map(|tried| Try { took, ..tried });
    Ok((tried, clock.map(|clock| clock.opened_at)))
}

/// Starts the clock unless it runs already, and returns when it started.
pub fn start_clock(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    day: Day,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    if clock(db, player, lang, day)?.is_none() {
        db.run(
            "INSERT OR REPLACE INTO daily_clocks
             SELECT id, ?2, ?3, ?4, NULL FROM players WHERE id = ?1 AND kind != 'deleted'",
            params![player, lang, day, Millis(now)],
        )?;
    }
    Ok(clock(db, player, lang, day)?.map(|clock| clock.opened_at))
}

/// Even a damaged try has been made, so there is never a second.
pub fn score(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    day: Day,
    play: &Play,
    now: Timestamp,
) -> Result<()> {
    let streak = try_of(db, player, lang, Day(day.0 - 1))?.map_or(0, |yesterday| yesterday.streak);
    let values = params![player, lang, day, Json(play), streak.saturating_add(1)];
    if db.run("INSERT OR IGNORE INTO puzzle_tries VALUES (?1, ?2, ?3, ?4, ?5)", values)? == 0 {
        return Err(Refusal::AlreadyTried.into());
    }
    let sql =
        "UPDATE daily_clocks SET answered_at = ?4 WHERE player = ?1 AND lang = ?2 AND day = ?3";
    db.run(sql, params![player, lang, day, Millis(now)])?;
    let (tried, _) = attempt(db, player, lang, day)?;
    let Some(tried) = tried.filter(|tried| !tried.is_late()) else { return Ok(()) };
    for period in [Period::AllTime, Period::Week] {
        let period = period_number(period, day.start());
        standings::open(db, player, lang, period)?;
        db.run(
            "UPDATE standings SET puzzle_points = ifnull(puzzle_points, 0) + ?4
             WHERE player = ?1 AND lang = ?2 AND period = ?3",
            params![player, lang, period, tried.points()],
        )?;
    }
    Ok(())
}
