//! Each player's latest rush, which is read only if a restart has interrupted it.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::training;
use crate::dictionary::Lang;
use crate::engine::Exercise;
use crate::protocol::{PlayerId, RESUMABLE_FOR, RUSH_TIME};
use crate::store::column::{Json, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// How a rush stood, and the puzzle that it had come to.
pub struct SavedRush {
    pub exercise: Exercise,
    pub solved: u32,
    pub missed: u32,
    pub best_before: u32,
    pub time_left: Duration,
}

impl SavedRush {
    pub fn lang(&self) -> Lang {
        self.exercise.puzzle.setup.format.lang
    }
}

/// Notes a rush whose clock is running.
pub fn save(db: &Db, player: PlayerId, rush: &SavedRush, now: Timestamp) -> Result<()> {
    db.run(
        "INSERT OR REPLACE INTO rushes
         SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, FALSE
         FROM players WHERE id = ?1 AND kind != 'deleted'",
        params![
            player,
            rush.lang(),
            Json(&rush.exercise),
            rush.solved,
            rush.missed,
            rush.best_before,
            rush.time_left.min(RUSH_TIME).as_millis() as u32,
            Millis(now)
        ],
    )
    .map(drop)
}

pub fn remove(db: &Db, player: PlayerId) -> Result<()> {
    db.run("DELETE FROM rushes WHERE player = ?1", [player]).map(drop)
}

/// Stops each clock where it stood when the server was last known to be up.
pub(super) fn interrupt_all(db: &Db, last_alive: Option<Timestamp>, now: Timestamp) -> Result<()> {
    db.run(
        "UPDATE rushes SET interrupted = TRUE,
                           time_left = max(0, time_left - max(0, ifnull(?1 - noted_at, 0)))
         WHERE NOT interrupted",
        [last_alive.map(Millis)],
    )?;
    // The time for coming back is counted from now, however long the server was down.
    db.run("UPDATE rushes SET noted_at = ?1 WHERE time_left > 0", [Millis(now)]).map(drop)
}

pub fn interrupted(db: &Db, player: PlayerId) -> Result<Option<SavedRush>> {
    let sql = "SELECT * FROM rushes WHERE player = ?1 AND interrupted";
    Ok(db.sound_rows(SqlTable::Rushes, sql, [player], read)?.pop())
}

/// Starts the clock of an interrupted rush again. Of two screens that ask, only one gets it.
pub fn take_up(db: &Db, player: PlayerId, lang: Lang, now: Timestamp) -> Result<Option<SavedRush>> {
    let rush = interrupted(db, player)?.filter(|rush| rush.lang() == lang);
    rush.map(|rush| save(db, player, &rush, now).map(|()| rush)).transpose()
}

pub(super) fn read(row: &Row) -> rusqlite::Result<SavedRush> {
    let time_left = Duration::from_millis(row.get::<_, u32>("time_left")?.into());
    if time_left > RUSH_TIME {
        return Err(unsound("no rush is so long"));
    }
    Ok(SavedRush {
        exercise: training::exercise(row)?,
        solved: row.get::<_, u16>("solved")?.into(),
        missed: row.get::<_, u16>("missed")?.into(),
        best_before: row.get("best_before")?,
        time_left,
    })
}

pub fn remove_old(db: &Db, now: Timestamp) -> Result<()> {
    let oldest = now.checked_sub(RESUMABLE_FOR).unwrap_or(Timestamp::MIN);
    db.run("DELETE FROM rushes WHERE noted_at < ?1", [Millis(oldest)]).map(drop)
}
