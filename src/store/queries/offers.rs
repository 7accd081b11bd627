//! Tables and correspondence challenges, which outlive their host's connection and the server.

use rusqlite::{Row, params};

use super::players;
use crate::protocol::{Code, GameId, Kind, Offer, Player, Slot, Terms};
use crate::rules::{Clock, Setup};
use crate::store::column::{Json, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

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
    db.sound_rows(SqlTable::Offers, sql, [], |row| read(db, row))
}

fn read(db: &Db, row: &Row) -> rusqlite::Result<Offer> {
    let Json::<Offer>(mut offer) = row.get("offer")?;
    offer.terms.clock = offer.terms.clock.renewed();
    // A guest's seat at a table with no clock lasts only as long as their connection.
    if offer.terms.clock == Clock::None && offer.rematch_of.is_none() {
        let is_visiting = |player: &Player| player.kind == Kind::Guest && player.id != offer.host;
        for slot in offer.slots.iter_mut().filter(|slot| slot.player().is_some_and(is_visiting)) {
            *slot = Slot::Open;
        }
    }
    // Earlier formats gave a code to private tables alone.
    if offer.slots.contains(&Slot::Open) {
        offer.code.get_or_insert_with(Code::random);
    }
    for slot in &mut offer.slots {
        // A restart has closed every connection, and at a live table only the host keeps a seat
        // without one.
        if offer.terms.clock.is_live()
            && slot.player().is_some_and(|player| player.id != offer.host)
        {
            *slot = Slot::Open;
        }
        if let Some(id) = slot.player().map(|player| player.id) {
            let player =
                players::by_id(db, id).map_err(|_| unsound("one of its players is missing"))?;
            slot.update(&player);
        }
    }
    let is_still_open = offer.id == row.get("id")? && !row.get::<_, bool>("started")?;
    if !is_still_open || !can_start(&offer) {
        return Err(unsound("no game could start from it"));
    }
    Ok(offer)
}

fn can_start(offer: &Offer) -> bool {
    let Terms { format, clock, kindness, ref start, .. } = offer.terms;
    let seated = || offer.slots.iter().filter_map(Slot::occupant);
    let stands_once =
        |one: &Player| offer.players().filter(|other| other.id == one.id).count() == 1;
    offer.id.is_possible()
        && clock.is_possible()
        && kindness.is_possible(format.players)
        && start.clone().is_none_or(|start| Setup::new(format, start, clock).is_possible())
        && offer.slots.len() == format.players.get()
        && seated().count() < offer.slots.len()
        && seated().filter_map(|seat| seat.rating()).all(|rating| rating.is_possible())
        && offer.seats(offer.host)
        && offer.players().all(stands_once)
}
