//! Tables and correspondence challenges, which outlive their host's connection and the server.

use rusqlite::{Row, params};

use super::column::{Json, Queries};
use super::damage::{Table, unsound};
use super::{Db, Result, players};
use crate::protocol::{Code, GameId, Offer, Slot};
use crate::rules::{Clock, Setup};

pub fn save(db: &Db, offer: &Offer) -> Result<()> {
    db.run("INSERT OR REPLACE INTO offers VALUES (?1, ?2)", params![offer.id, Json(offer)])?;
    Ok(())
}

pub fn remove(db: &Db, id: GameId) -> Result<()> {
    db.run("DELETE FROM offers WHERE id = ?1", [id])?;
    Ok(())
}

pub(super) fn all(db: &Db) -> Result<Vec<Offer>> {
    let sql = "SELECT *, id IN (SELECT id FROM games) AS started FROM offers";
    db.sound_rows(Table::Offers, sql, [], |row| read(db, row))
}

fn read(db: &Db, row: &Row) -> rusqlite::Result<Offer> {
    let Json::<Offer>(mut offer) = row.get("offer")?;
    // Earlier formats gave a code to private tables alone.
    if offer.slots.contains(&Slot::Open) {
        offer.code.get_or_insert_with(Code::random);
    }
    for slot in &mut offer.slots {
        // Everyone but the host gives up a seat at a live table with their connection.
        if offer.terms.clock.is_live()
            && slot.player().is_some_and(|player| player.id != offer.host)
        {
            *slot = Slot::Open;
        }
        if let Some(id) = slot.player().map(|player| player.id) {
            slot.update(
                &players::by_id(db, id).map_err(|_| unsound("one of its players is missing"))?,
            );
        }
    }
    let (format, clock) = (offer.terms.format, offer.terms.clock);
    let seated = || offer.slots.iter().filter_map(Slot::occupant);
    let can_start = offer.id == row.get("id")?
        && offer.id.is_possible()
        && !row.get::<_, bool>("started")?
        && clock != Clock::None
        && clock.is_possible()
        && offer
            .terms
            .start
            .clone()
            .is_none_or(|start| Setup { format, start, clock }.is_possible())
        && offer.slots.len() == format.players.get()
        && seated().count() < offer.slots.len()
        && seated().filter_map(|seat| seat.rating()).all(|rating| rating.is_possible())
        && offer.seats(offer.host)
        && offer
            .players()
            .all(|one| offer.players().filter(|other| other.id == one.id).count() == 1);
    if can_start { Ok(offer) } else { Err(unsound("no game could start from it")) }
}
