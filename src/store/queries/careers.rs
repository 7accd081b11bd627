//! Running totals and indexes that keep a long career as quick to show as a short one.
//!
//! Both tables are made from the games. The views `due_career_games` and `due_meetings` say how.

use std::collections::HashSet;

use rusqlite::{Row, params};

use crate::dictionary::Lang;
use crate::protocol::{GameId, PlayerId, Tally};
use crate::rules::Rating;
use crate::store::column::{self, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const RATING_HISTORY: u32 = 60;
/// Words are counted over this many games, so that a long career costs no more to show.
const WORD_HISTORY: u32 = 500;

/// Adds a game that has just been scored. It must be added only once.
pub(super) fn add_game(db: &Db, game: GameId) -> Result<()> {
    db.run(
        "INSERT OR REPLACE INTO career_games SELECT * FROM due_career_games WHERE game = ?1",
        [game],
    )?;
    db.run(
        "INSERT INTO rivalries SELECT * FROM due_meetings WHERE game = ?1
         ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, draws = draws + excluded.draws,
             losses = losses + excluded.losses, last_game = max(last_game, excluded.last_game)",
        [game],
    )
    .map(drop)
}

/// The player's rating after each of their latest rated games, the oldest first.
pub(super) fn rating_history(db: &Db, player: PlayerId, lang: Lang) -> Result<Vec<i64>> {
    db.sound_rows(
        SqlTable::Games,
        "SELECT rating_after, id FROM (
             SELECT game FROM career_games INDEXED BY rated_career_games
             WHERE player = ?1 AND lang = ?2 AND rated ORDER BY game DESC LIMIT ?3) AS latest
         CROSS JOIN games ON id = latest.game CROSS JOIN seats ON seats.game = id
         WHERE player = ?1 AND rating_after IS NOT NULL ORDER BY clock_since, id",
        params![player, lang, RATING_HISTORY],
        |row| Ok(column::rating(row, "rating_after")?.map_or(0, Rating::rounded)),
    )
}

pub(super) fn different_words(db: &Db, player: PlayerId, lang: Lang) -> Result<u32> {
    let words: Option<Vec<u8>> = db.value(
        "SELECT CAST(group_concat(words, ' ') AS BLOB) FROM (
             SELECT words FROM career_games WHERE player = ?1 AND lang = ?2
             ORDER BY game DESC LIMIT ?3)",
        params![player, lang, WORD_HISTORY],
    )?;
    let words = words.unwrap_or_default();
    let each = words.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    Ok(HashSet::<_>::from_iter(each).len() as u32)
}

/// How a player has done against another, if they have ever finished a game together.
pub(super) fn head_to_head(db: &Db, player: PlayerId, rival: PlayerId) -> Result<Option<Tally>> {
    Ok(rivalry(db, player, rival)?.map(|(tally, _)| tally))
}

/// The same, with their latest game.
pub(super) fn rivalry(
    db: &Db,
    player: PlayerId,
    rival: PlayerId,
) -> Result<Option<(Tally, GameId)>> {
    let sql = "SELECT * FROM rivalries WHERE player = ?1 AND rival = ?2";
    Ok(db.sound_rows(SqlTable::Rivalries, sql, [player, rival], read_rivalry)?.pop())
}

fn read_rivalry(row: &Row) -> rusqlite::Result<(Tally, GameId)> {
    let (wins, draws, losses) = (row.get("wins")?, row.get("draws")?, row.get("losses")?);
    Ok((Tally { wins, draws, losses }, row.get("last_game")?))
}

/// Names the rows that are missing, and those that the games do not account for.
pub(super) fn audit(db: &Db) -> Result<()> {
    for (table, due) in
        [(SqlTable::CareerGames, "due_career_games"), (SqlTable::Rivalries, "due_rivalries")]
    {
        for sql in [
            format!("SELECT * FROM {due} EXCEPT SELECT * FROM {table}"),
            format!("SELECT * FROM {table} EXCEPT SELECT * FROM {due}"),
        ] {
            let differs = |_: &Row| Err::<(), _>(unsound("it does not agree with the games"));
            db.sound_rows(table, &sql, [], differs)?;
        }
    }
    Ok(())
}
