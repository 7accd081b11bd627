//! The operator's invitations, which go by the hash of their code.

use jiff::Timestamp;
use rusqlite::{Row, params};

use crate::protocol::{Admission, Kind, Player, PlayerId, Refusal};
use crate::store::column::{Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// An invitation for anyone makes at most this many accounts, in case it gets out.
pub const MAX_ENROLMENTS: u32 = 200;
/// The most rows that one call ends, so that no move waits long behind it.
const BATCH: u32 = 500;

const WITH_OWNERS: &str =
    "SELECT admissions.*, name, kind FROM admissions LEFT JOIN players ON players.id = player";

/// Stores an invitation, in the place of any other to the same account.
pub fn add(db: &Db, owner: Option<PlayerId>, hash: &str, until: Timestamp) -> Result<Admission> {
    db.run(
        "INSERT OR REPLACE INTO admissions (player, code_hash, expires_at) VALUES (?1, ?2, ?3)",
        params![owner, hash, Millis(until)],
    )?;
    let sql = format!("{WITH_OWNERS} WHERE admissions.id = ?1");
    Ok(db.first(&sql, [db.last_insert_rowid()], read)?.ok_or(Refusal::Internal)?)
}

pub fn find(db: &Db, hash: &str, now: Timestamp) -> Result<Admission> {
    let sql = format!("{WITH_OWNERS} WHERE code_hash = ?1 AND expires_at > ?2");
    let mut found = db.sound_rows(SqlTable::Admissions, &sql, params![hash, Millis(now)], read)?;
    Ok(found.pop().ok_or(Refusal::DeadInvitation)?)
}

/// Those that are in force, the soonest to end first.
pub fn list(db: &Db, now: Timestamp) -> Result<Vec<Admission>> {
    let sql = format!(
        "{WITH_OWNERS} WHERE code_hash IS NOT NULL AND expires_at > ?1
         ORDER BY expires_at, admissions.id"
    );
    db.sound_rows(SqlTable::Admissions, &sql, [Millis(now)], read)
}

fn read(row: &Row) -> rusqlite::Result<Admission> {
    let owner = match (row.get("player")?, row.get("kind")?) {
        (None, _) => None,
        (Some(id), Some(kind @ Kind::Account)) => Some(Player { id, name: row.get("name")?, kind }),
        (Some(_), _) => return Err(unsound("its player is missing")),
    };
    let Millis(expires_at) = row.get("expires_at")?;
    Ok(Admission { id: row.get("id")?, owner, expires_at, uses: row.get("uses")? })
}

pub(super) fn audit(db: &Db) -> Result<()> {
    db.sound_rows(SqlTable::Admissions, WITH_OWNERS, [], read).map(drop)
}

/// Whether the operator made this account by inviting its owner.
pub fn has_made(db: &Db, player: PlayerId) -> Result<bool> {
    Ok(db.count("SELECT count(*) FROM admissions WHERE player = ?1", [player])? > 0)
}

pub fn count_use(db: &Db, admission: &Admission) -> Result<()> {
    db.run("UPDATE admissions SET uses = uses + 1 WHERE id = ?1", [admission.id])?;
    let is_used_up = admission.owner.is_none() && admission.uses >= MAX_ENROLMENTS - 1;
    if is_used_up { end(db, admission.id) } else { Ok(()) }
}

pub fn end(db: &Db, id: i64) -> Result<()> {
    db.run("DELETE FROM admissions WHERE id = ?1 AND player IS NULL", [id])?;
    db.run("UPDATE admissions SET code_hash = NULL WHERE id = ?1", [id]).map(drop)
}

pub(super) fn end_that_of(db: &Db, player: PlayerId) -> Result<()> {
    db.run("UPDATE admissions SET code_hash = NULL WHERE player = ?1", [player]).map(drop)
}

pub fn end_expired(db: &Db, now: Timestamp) -> Result<()> {
    let sql = "SELECT id FROM admissions WHERE code_hash IS NOT NULL AND expires_at <= ?1 LIMIT ?2";
    let expired = db.all(sql, params![Millis(now), BATCH], |row| row.get(0))?;
    expired.into_iter().try_for_each(|id| end(db, id))
}
