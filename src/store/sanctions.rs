//! Bans and mutes.

use std::collections::BTreeSet;

use super::column::{Json, Queries};
use super::damage::Table;
use super::{Db, Result};
use crate::protocol::Sanction;

pub fn all(db: &Db) -> Result<BTreeSet<Sanction>> {
    let stored =
        db.sound_rows(Table::Sanctions, "SELECT sanction FROM sanctions", [], |row| row.get(0))?;
    Ok(stored.into_iter().map(|Json(sanction)| sanction).collect())
}

/// Returns whether that changed anything.
pub fn set(db: &Db, sanction: &Sanction, imposed: bool) -> Result<bool> {
    let sql = if imposed {
        "INSERT OR IGNORE INTO sanctions VALUES (?1)"
    } else {
        "DELETE FROM sanctions WHERE sanction = ?1"
    };
    Ok(db.run(sql, [Json(sanction)])? > 0)
}
