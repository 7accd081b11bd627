//! The daily puzzles, and each player's one try at them.

use rusqlite::{Connection, params};

use super::Result;
use super::column::{Json, Queries};
use super::results::period_number;
use crate::dictionary::Lang;
use crate::engine::Puzzle;
use crate::protocol::{Day, Period, PlayerId, Refusal, Try};
use crate::rules::Play;

pub fn find(db: &Connection, lang: Lang, day: Day) -> Result<Option<Puzzle>> {
    let stored =
        db.value("SELECT puzzle FROM puzzles WHERE lang = ?1 AND day = ?2", params![lang, day])?;
    Ok(stored.map(|Json(puzzle)| puzzle))
}

/// Stores a day's puzzle unless it has one, and returns the one it has.
pub fn keep(db: &Connection, lang: Lang, day: Day, puzzle: Puzzle) -> Result<Puzzle> {
    db.run("INSERT OR IGNORE INTO puzzles VALUES (?1, ?2, ?3)", params![lang, day, Json(&puzzle)])?;
    Ok(find(db, lang, day)?.unwrap_or(puzzle))
}

pub fn try_of(db: &Connection, player: PlayerId, lang: Lang, day: Day) -> Result<Option<Try>> {
    let sql = "SELECT play, streak FROM puzzle_tries WHERE player = ?1 AND lang = ?2 AND day = ?3";
    db.first(sql, params![player, lang, day], |row| {
        let (Json(play), streak) = row.try_into()?;
        Ok(Try { play, streak })
    })
}

pub fn score(db: &Connection, player: PlayerId, lang: Lang, day: Day, play: &Play) -> Result<()> {
    if try_of(db, player, lang, day)?.is_some() {
        return Err(Refusal::AlreadyTried.into());
    }
    let streak =
        try_of(db, player, lang, Day(day.0 - 1))?.map_or(0, |yesterday| yesterday.streak) + 1;
    db.run(
        "INSERT INTO puzzle_tries VALUES (?1, ?2, ?3, ?4, ?5)",
        params![player, lang, day, Json(play), streak],
    )?;
    for period in [Period::AllTime, Period::Week] {
        db.run(
            "INSERT INTO standings (player, lang, period, listed, puzzle_points)
             SELECT id, ?2, ?3, kind != 'program', ?4 FROM players WHERE id = ?1 AND kind != 'deleted'
             ON CONFLICT DO UPDATE SET puzzle_points = ifnull(puzzle_points, 0) + ?4",
            params![player, lang, period_number(period, day.start()), play.points()],
        )?;
    }
    Ok(())
}
