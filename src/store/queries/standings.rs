//! A player's running totals in one language and period.

use rusqlite::{Row, params};

use super::ratings;
use crate::dictionary::{Lang, Word};
use crate::protocol::{Career, PlayerId, Tally};
use crate::store::column::{self, Json, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// Far above any real total, and far enough below the largest integer to be added to.
const MOST: u32 = 1_000_000_000;

const COUNTS: [&str; 8] =
    ["wins", "draws", "losses", "points", "best_game", "word_length", "puzzle_points", "rush_best"];

/// Reads a whole row, and refuses one of which any part cannot be right.
pub fn read(row: &Row) -> rusqlite::Result<Career> {
    for column in COUNTS {
        if row.get::<_, Option<u32>>(column)? > Some(MOST) {
            return Err(unsound("a total is too large"));
        }
    }
    row.get::<_, Option<Word>>("word")?;
    Ok(Career {
        lang: row.get("lang")?,
        rating: ratings::read(row)?,
        history: Vec::new(),
        tally: Tally {
            wins: row.get("wins")?,
            draws: row.get("draws")?,
            losses: row.get("losses")?,
        },
        points: row.get("points")?,
        best_game: row.get("best_game")?,
        longest_word: row.get("word")?,
        different_words: 0,
    })
}

/// Makes a row ready to be updated. A deleted player gets none, so an update then does nothing.
pub fn open(db: &Db, player: PlayerId, lang: Lang, period: i64) -> Result<()> {
    mend(db, player, lang, period)?;
    let sql = "INSERT OR IGNORE INTO standings (player, lang, period, listed)
               SELECT id, ?2, ?3, kind != 'program' FROM players
               WHERE id = ?1 AND kind != 'deleted'";
    db.run(sql, params![player, lang, period]).map(drop)
}

/// Makes a row fit to be added to. A damaged one is copied aside, and its bad columns start afresh.
pub fn mend(db: &Db, player: PlayerId, lang: Lang, period: i64) -> Result<()> {
    const THE_ROW: &str = "player = ?1 AND lang = ?2 AND period = ?3";
    let key = params![player, lang, period];
    let found = db.first(&format!("SELECT * FROM standings WHERE {THE_ROW}"), key, |row| {
        let word = row.get::<_, Word>("word").and_then(|_| row.get::<_, String>("word"));
        Ok((read(row).err(), column::rating(row, "rating").unwrap_or(None), word.ok()))
    })?;
    let Some((Some(reason), rating, word)) = found else { return Ok(()) };
    db.set_aside(SqlTable::Standings, key, reason);
    let counts = COUNTS
        .map(|count| format!("{count} = iif({count} NOT BETWEEN 0 AND {MOST}, 0, {count})"))
        .join(", ");
    let sql = format!(
        "UPDATE standings SET {counts}, word = ?5, rating = ?4,
         rating_order = iif(?4 IS NULL, NULL, rating_order)
         WHERE {THE_ROW}"
    );
    db.run(&sql, params![player, lang, period, rating.as_ref().map(Json), word]).map(drop)
}
