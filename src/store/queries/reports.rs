//! Players' reports that a word is missing from a list, should not be in it, or has a wrong
//! meaning.

use rusqlite::{Row, params};

use crate::dictionary::{Lang, Word};
use crate::protocol::{PlayerId, ReportedWord, WordFault};
use crate::store::column::{Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The most reported words that are listed at once.
const LISTED: u32 = 500;

/// A player's report counts once however often it is made.
pub fn add(db: &Db, player: PlayerId, report: &ReportedWord) -> Result<()> {
    let ReportedWord { lang, word, fault } = report;
    db.run(
        "INSERT OR IGNORE INTO reports VALUES (?1, ?2, ?3, ?4)",
        params![lang, word, *fault as u8, player],
    )?;
    Ok(())
}

/// Each report with the number of players who made it, most first.
pub fn by_count(db: &Db) -> Result<Vec<(ReportedWord, u32)>> {
    let sql = "SELECT lang, word, fault, count(*), player FROM reports
               GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2 LIMIT ?1";
    db.sound_rows(SqlTable::Reports, sql, [LISTED], |row| Ok((read(row)?, row.get(3)?)))
}

pub(super) fn read(row: &Row) -> rusqlite::Result<ReportedWord> {
    let fault = WordFault::from_repr(row.get("fault")?).ok_or(unsound("no report says this"))?;
    Ok(ReportedWord { lang: row.get("lang")?, word: row.get("word")?, fault })
}

/// What the reports on a word say, each fault once.
pub fn on(db: &Db, lang: Lang, word: &Word) -> Result<Vec<WordFault>> {
    let sql = "SELECT * FROM reports WHERE lang = ?1 AND word = ?2 GROUP BY fault";
    db.sound_rows(SqlTable::Reports, sql, params![lang, word], |row| Ok(read(row)?.fault))
}

pub fn close(db: &Db, lang: Lang, word: &Word, faults: &[WordFault]) -> Result<()> {
    let sql = "DELETE FROM reports WHERE lang = ?1 AND word = ?2 AND fault = ?3";
    faults.iter().try_for_each(|&fault| db.run(sql, params![lang, word, fault as u8]).map(drop))
}
