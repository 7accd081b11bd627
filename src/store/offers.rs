//! Correspondence tables and challenges, which outlive their host's connection and the server.

use rusqlite::{Connection, params};

use super::Result;
use super::column::{Json, Queries};
use crate::protocol::{GameId, Offer};

pub fn save(db: &Connection, offer: &Offer) -> Result<()> {
    db.run("INSERT OR REPLACE INTO offers VALUES (?1, ?2)", params![offer.id, Json(offer)])?;
    Ok(())
}

pub fn remove(db: &Connection, id: GameId) -> Result<()> {
    db.run("DELETE FROM offers WHERE id = ?1", [id])?;
    Ok(())
}

pub(super) fn all(db: &Connection) -> Result<Vec<Offer>> {
    db.all("SELECT offer FROM offers", [], |row| Ok(row.get::<_, Json<Offer>>(0)?.0))
}
