//! Bans and mutes.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::Result;
use super::column::{Json, Queries};
use crate::protocol::Sanction;

pub fn all(db: &Connection) -> Result<BTreeSet<Sanction>> {
    let stored = db.all("SELECT sanction FROM sanctions", [], |row| row.get(0))?;
    Ok(stored.into_iter().map(|Json(sanction)| sanction).collect())
}

/// Returns whether that changed anything.
pub fn set(db: &Connection, sanction: &Sanction, imposed: bool) -> Result<bool> {
    let sql = if imposed {
        "INSERT OR IGNORE INTO sanctions VALUES (?1)"
    } else {
        "DELETE FROM sanctions WHERE sanction = ?1"
    };
    Ok(db.run(sql, [Json(sanction)])? > 0)
}
