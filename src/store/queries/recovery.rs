//! What a starting server takes up again, and how it knows how long it was down.

use jiff::Timestamp;
use rusqlite::params;

use super::talk::{self, Talk};
use super::{games, guests, offers, ratings, rushes, tournaments};
use crate::protocol::{Code, GameId, Offer, Record, Tournament, TournamentId};
use crate::store::column::{Millis, Queries};
use crate::store::integrity::damage::{SqlTable, only_sound};
use crate::store::{Db, Result};

// Every column that holds an id. An orphaned row counts too, or the next new id would inherit it.
const GAME_IDS: [(&str, &str); 8] = [
    ("games", "id"),
    ("offers", "id"),
    ("closed_tables", "id"),
    ("game_lines", "game"),
    ("draw_offers", "game"),
    ("seats", "game"),
    ("events", "game"),
    ("fixtures", "game"),
];
const TOURNAMENT_IDS: [(&str, &str); 4] = [
    ("tournaments", "id"),
    ("competitors", "tournament"),
    ("fixtures", "tournament"),
    ("tournament_lines", "tournament"),
];

/// All that was unfinished when the server stopped, and the last ids that it had given out.
pub struct Recovered {
    pub games: Vec<(Record, Talk)>,
    pub offers: Vec<Offer>,
    pub last_id: GameId,
    pub tournaments: Vec<(Tournament, Code)>,
    pub last_tournament: TournamentId,
}

/// Loads what was unfinished. Each clock goes on from where it stood at the last heartbeat, so
/// nobody pays for the downtime or for a wall clock that was set meanwhile.
pub fn recover(db: &Db, now: Timestamp) -> Result<Recovered> {
    let beats = db.sound_rows(SqlTable::Heartbeat, "SELECT * FROM heartbeat", [], |row| {
        row.get::<_, Millis>(0)
    })?;
    if beats.len() != 1 {
        db.set_aside(SqlTable::Heartbeat, &[], "it should have one row");
    }
    // A heartbeat from the future would use up every clock, and no clock can be checked against it.
    let last_alive = beats.into_iter().map(|beat| beat.0).min().filter(|&time| time <= now);
    let unfinished =
        db.all("SELECT id FROM games WHERE status = 'playing'", [], |row| row.get(0))?;
    let mut games = only_sound(unfinished.into_iter().map(|id| games::load(db, id)))?;
    for record in &mut games {
        let used = last_alive
            .map(|time| time.duration_since(record.clock_since))
            .filter(|used| used.is_positive());
        record.clock_since = now.checked_sub(used.unwrap_or_default()).unwrap_or(now);
        db.run(
            "UPDATE games SET clock_since = ?2 WHERE id = ?1",
            params![record.id, Millis(record.clock_since)],
        )?;
    }
    rushes::interrupt_all(db, last_alive, now)?;
    heartbeat(db, now)?;
    ratings::reorder_idle(db, Timestamp::now())?;
    guests::set_all_absent(db, Timestamp::now())?;
    let with_talk = |record: Record| talk::load(db, record.id).map(|talk| (record, talk));
    Ok(Recovered {
        games: games.into_iter().map(with_talk).collect::<Result<_>>()?,
        offers: offers::all(db)?,
        last_id: GameId(last_id(db, &GAME_IDS, GameId::LIMIT.0)?),
        tournaments: tournaments::unfinished(db)?,
        last_tournament: TournamentId(last_id(db, &TOURNAMENT_IDS, TournamentId::LIMIT.0)?),
    })
}

/// The greatest id below the limit in any of these columns, or 0.
fn last_id(db: &Db, columns: &[(&str, &str)], limit: i64) -> Result<i64> {
    let mut last = 0;
    for (table, column) in columns {
        let sql = format!("SELECT max({column}) FROM {table} WHERE {column} < ?1");
        last = last.max(db.value(&sql, [limit])?.unwrap_or(0));
    }
    Ok(last)
}

/// Notes that the server was running at this time.
pub fn heartbeat(db: &Db, now: Timestamp) -> Result<()> {
    if db.run("UPDATE heartbeat SET last_alive = ?1", [Millis(now)])? == 0 {
        db.run("INSERT INTO heartbeat VALUES (?1)", [Millis(now)])?;
    }
    Ok(())
}
