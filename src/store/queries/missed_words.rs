//! The words that a player missed in their games, and when each comes back.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use super::{games, training};
use crate::dictionary::{Lang, Word};
use crate::engine::Exercise;
use crate::protocol::{GameId, PlayerId, Record};
use crate::store::column::{Json, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The most missed words that are kept for a player in each language. Past this, those of the
/// oldest games are dropped.
const MOST_KEPT: u32 = 200;

/// The most games that are looked through at once, newest first.
const GAMES_AT_ONCE: u32 = 5;

/// How long a word rests after each time that it is missed again. The last one repeats.
const REST_HOURS: [i64; 5] = [1, 24, 3 * 24, 7 * 24, 21 * 24];

/// Finished games that have not been looked through for this player, with those that still load.
pub fn unstudied_games(db: &Db, player: PlayerId) -> Result<(Vec<GameId>, Vec<Record>)> {
    let sql = "SELECT game FROM seats INDEXED BY unstudied_seats
               WHERE player = ?1 AND unstudied ORDER BY game DESC LIMIT ?2";
    let ids: Vec<GameId> = db.all(sql, params![player, GAMES_AT_ONCE], |row| row.get(0))?;
    let records = ids.iter().filter_map(|&id| games::load(db, id).ok()).collect();
    Ok((ids, records))
}

/// Keeps the words of a game, due at once, unless another screen has done so.
pub fn add(
    db: &Db,
    player: PlayerId,
    game: GameId,
    missed: &[Exercise],
    now: Timestamp,
) -> Result<()> {
    let sql = "UPDATE seats SET unstudied = NULL WHERE game = ?2 AND player = ?1 AND unstudied";
    if db.run(sql, params![player, game])? == 0 {
        return Ok(());
    }
    missed.iter().try_for_each(|exercise| keep(db, player, game, exercise, now))
}

/// Keeps one word of a game, due at once.
pub fn keep(
    db: &Db,
    player: PlayerId,
    game: GameId,
    exercise: &Exercise,
    now: Timestamp,
) -> Result<()> {
    let lang = exercise.puzzle.setup.format.lang;
    let word = &exercise.puzzle.best.word;
    db.run(
        "INSERT OR REPLACE INTO missed_words
         SELECT id, ?2, ?3, ?4, 0, ?5, ?6 FROM players WHERE id = ?1 AND kind != 'deleted'",
        params![player, lang, word, game, Millis(now), Json(exercise)],
    )?;
    // The word itself is spared, since its game may be the oldest of all.
    db.run(
        "DELETE FROM missed_words WHERE player = ?1 AND lang = ?2 AND word IN (
             SELECT word FROM missed_words WHERE player = ?1 AND lang = ?2
             ORDER BY word = ?4 DESC, game DESC LIMIT -1 OFFSET ?3)",
        params![player, lang, MOST_KEPT, word],
    )
    .map(drop)
}

/// How many words are due, and how many are kept.
pub fn count(db: &Db, player: PlayerId, lang: Lang, now: Timestamp) -> Result<(u32, u32)> {
    let sql = "SELECT count(*) FILTER (WHERE due_at <= ?3), count(*) FROM missed_words
               WHERE player = ?1 AND lang = ?2";
    let read = |row: &Row| Ok((row.get(0)?, row.get(1)?));
    Ok(db.first(sql, params![player, lang, Millis(now)], read)?.unwrap_or_default())
}

/// The word that has been due longest, of those that `is_playable` takes. The others are dropped.
pub fn first_due(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    now: Timestamp,
    is_playable: impl Fn(&Word) -> bool,
) -> Result<Option<Exercise>> {
    let sql = "SELECT word FROM missed_words WHERE player = ?1 AND lang = ?2 AND due_at <= ?3
               ORDER BY due_at, game, word";
    for word in db.all(sql, params![player, lang, Millis(now)], |row| row.get::<_, String>(0))? {
        let sql = "SELECT * FROM missed_words WHERE player = ?1 AND lang = ?2 AND word = ?3";
        let key = params![player, lang, word];
        match db.sound_rows(SqlTable::MissedWords, sql, key, read)?.pop() {
            Some(exercise) if is_playable(&exercise.puzzle.best.word) => return Ok(Some(exercise)),
            // A damaged row has been copied aside, and would otherwise count as due for ever.
            _ => db.run(
                "DELETE FROM missed_words WHERE player = ?1 AND lang = ?2 AND word = ?3",
                key,
            )?,
        };
    }
    Ok(None)
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Exercise> {
    let exercise = training::exercise(row)?;
    row.get::<_, u32>("misses")?;
    if row.get::<_, Word>("word")? == exercise.puzzle.best.word {
        Ok(exercise)
    } else {
        Err(unsound("it asks for another word"))
    }
}

/// A word that is found is done with. One that is not comes back, later each time.
pub fn answer(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    word: &Word,
    found: bool,
    now: Timestamp,
) -> Result<()> {
    const THE_ROW: &str = "player = ?1 AND lang = ?2 AND word = ?3";
    let key = params![player, lang, word];
    if found {
        return db.run(&format!("DELETE FROM missed_words WHERE {THE_ROW}"), key).map(drop);
    }
    let misses = db.count(&format!("SELECT misses FROM missed_words WHERE {THE_ROW}"), key)?;
    let rest = SignedDuration::from_hours(REST_HOURS[misses.min(REST_HOURS.len() - 1)]);
    db.run(
        &format!("UPDATE missed_words SET misses = misses + 1, due_at = ?4 WHERE {THE_ROW}"),
        params![player, lang, word, Millis(now.checked_add(rest).unwrap_or(now))],
    )
    .map(drop)
}
