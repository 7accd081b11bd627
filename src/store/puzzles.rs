//! The daily puzzles, and each player's one try at them.

use rusqlite::{Row, params};

use super::column::{Json, Queries};
use super::damage::{Table, unsound};
use super::results::period_number;
use super::{Db, Result, standings};
use crate::dictionary::Lang;
use crate::engine::Puzzle;
use crate::protocol::{Day, Period, PlayerId, Refusal, Try};
use crate::rules::{Event, Play, Timed};

/// The day whose puzzle is open. A wall clock that is set back does not reopen an earlier one.
pub fn open_day(db: &Db, by_the_clock: Day) -> Result<Day> {
    let latest = "SELECT max(day) FROM puzzles WHERE lang IN ('uk', 'ru', 'en') AND day < ?1";
    Ok(db.value(latest, [Day::of(jiff::Timestamp::MAX)])?.unwrap_or(by_the_clock).max(by_the_clock))
}

pub fn find(db: &Db, lang: Lang, day: Day) -> Result<Option<Puzzle>> {
    let sql = "SELECT * FROM puzzles WHERE lang = ?1 AND day = ?2";
    Ok(db.sound_rows(Table::Puzzles, sql, params![lang, day], read)?.pop())
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Puzzle> {
    let Json::<Puzzle>(puzzle) = row.get("puzzle")?;
    let solves = || {
        let mut game = puzzle.game().ok()?;
        let event = Event::Move { seat: game.to_move()?, play: puzzle.best.clone() };
        game.apply(&Timed { event, spent: Default::default() }).ok()
    };
    let sound = puzzle.setup.is_possible()
        && puzzle.setup.format.lang == row.get("lang")?
        && solves().is_some();
    if sound { Ok(puzzle) } else { Err(unsound("it does not replay")) }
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
    Ok(db.sound_rows(Table::PuzzleTries, sql, params![player, lang, day], read_try)?.pop())
}

pub(super) fn read_try(row: &Row) -> rusqlite::Result<Try> {
    Ok(Try { play: row.get::<_, Json<Play>>("play")?.0, streak: row.get("streak")? })
}

/// Even a damaged try has been made, so there is never a second.
pub fn score(db: &Db, player: PlayerId, lang: Lang, day: Day, play: &Play) -> Result<()> {
    let streak = try_of(db, player, lang, Day(day.0 - 1))?.map_or(0, |yesterday| yesterday.streak);
    let values = params![player, lang, day, Json(play), streak.saturating_add(1)];
    if db.run("INSERT OR IGNORE INTO puzzle_tries VALUES (?1, ?2, ?3, ?4, ?5)", values)? == 0 {
        return Err(Refusal::AlreadyTried.into());
    }
    for period in [Period::AllTime, Period::Week] {
        let period = period_number(period, day.start());
        standings::mend(db, player, lang, period)?;
        db.run(
            "INSERT INTO standings (player, lang, period, listed, puzzle_points)
             SELECT id, ?2, ?3, kind != 'program', ?4 FROM players WHERE id = ?1 AND kind != 'deleted'
             ON CONFLICT DO UPDATE SET puzzle_points = ifnull(puzzle_points, 0) + ?4",
            params![player, lang, period, play.points()],
        )?;
    }
    Ok(())
}
