//! What the code of an invitation has become, once nothing waits under it any more.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use crate::protocol::{Code, GameId, TournamentId};
use crate::store::column::{Millis, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// For how long the code of a table that never had a game tells what became of it.
const CLOSED_TABLE_LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);

/// Why a table went without a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closure {
    Withdrawn,
    Expired,
}

/// What became of the table or the tournament that had a code.
#[derive(Debug, PartialEq, Eq)]
pub enum Fate {
    Game(GameId),
    Tournament(TournamentId),
    Closed(Closure),
}

pub fn fate_of(db: &Db, code: &Code) -> Result<Option<Fate>> {
    let code = [code.reveal()];
    if let Some(id) = db.value("SELECT id FROM games WHERE code = ?1", code)? {
        return Ok(Some(Fate::Game(id)));
    }
    if let Some(id) = db.value("SELECT id FROM tournaments WHERE code = ?1", code)? {
        return Ok(Some(Fate::Tournament(id)));
    }
    let sql = "SELECT * FROM closed_tables WHERE code = ?1";
    Ok(db.sound_rows(SqlTable::ClosedTables, sql, code, read)?.pop().map(Fate::Closed))
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Closure> {
    row.get::<_, Millis>("closed_at")?;
    Ok(if row.get("expired")? { Closure::Expired } else { Closure::Withdrawn })
}

pub fn note_closed(db: &Db, id: GameId, code: &Code, closure: Closure) -> Result<()> {
    db.run(
        "INSERT OR REPLACE INTO closed_tables VALUES (?1, ?2, ?3, ?4)",
        params![id, code.reveal(), closure == Closure::Expired, Millis(Timestamp::now())],
    )
    .map(drop)
}

pub fn remove_old(db: &Db, now: Timestamp) -> Result<()> {
    let oldest = now.checked_sub(CLOSED_TABLE_LIFE).unwrap_or(Timestamp::MIN);
    db.run("DELETE FROM closed_tables WHERE closed_at < ?1", [Millis(oldest)]).map(drop)
}
