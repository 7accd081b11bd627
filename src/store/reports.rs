//! Players' reports that a word is missing from a list, or should not be in it.

use rusqlite::{Row, params};

use super::column::Queries;
use super::damage::Table;
use super::{Db, Result};
use crate::dictionary::{Lang, Word};
use crate::protocol::{PlayerId, Report};

/// The most reported words that are listed at once.
const LISTED: u32 = 500;

/// A player's report counts once however often it is made.
pub fn add(db: &Db, player: PlayerId, report: &Report) -> Result<()> {
    let Report { lang, word, missing } = report;
    db.run(
        "INSERT OR IGNORE INTO reports VALUES (?1, ?2, ?3, ?4)",
        params![lang, word, missing, player],
    )?;
    Ok(())
}

/// Each report with the number of players who made it, most first.
pub fn by_count(db: &Db) -> Result<Vec<(Report, u32)>> {
    let sql = "SELECT lang, word, missing, count(*), player FROM reports GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2 LIMIT ?1";
    db.sound_rows(Table::Reports, sql, [LISTED], |row| Ok((read(row)?, row.get(3)?)))
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Report> {
    Ok(Report { lang: row.get("lang")?, word: row.get("word")?, missing: row.get("missing")? })
}

/// What the reports on a word say: for each kind that there is, whether the word is missing.
pub fn on(db: &Db, lang: Lang, word: &Word) -> Result<Vec<bool>> {
    db.all(
        "SELECT DISTINCT missing FROM reports WHERE lang = ?1 AND word = ?2",
        params![lang, word],
        |row| row.get(0),
    )
}

pub fn close(db: &Db, lang: Lang, word: &Word) -> Result<()> {
    db.run("DELETE FROM reports WHERE lang = ?1 AND word = ?2", params![lang, word])?;
    Ok(())
}
