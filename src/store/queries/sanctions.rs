//! Bans, mutes, and players who are kept off the leaderboards.

use std::collections::BTreeMap;

use ipnet::IpNet;
use jiff::Timestamp;
use rusqlite::{Row, params};

use crate::protocol::{ADDRESS_COVERED_FOR, MAX_REASON_CHARS, Ruling, Sanction, plain_text};
use crate::store::column::{Json, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// SQL for the player whom a row of `sanctions` names, which is null for a key or a network.
pub(super) const PLAYER: &str = "iif(json_valid(sanction),
    coalesce(sanction ->> 'mute', sanction ->> 'ban_account', sanction ->> 'unlist'), NULL)";

/// A query for the sanctions on player `?1`.
pub(super) const OF_PLAYER: &str = "SELECT 1 FROM sanctions WHERE sanction IN (
    json_object('mute', ?1), json_object('ban_account', ?1), json_object('unlist', ?1))";

/// A query for the players whom no leaderboard shows now. It reads no other kind of sanction.
pub(super) const UNLISTED: &str = r#"SELECT unlisted FROM (
        SELECT iif(json_valid(sanction),
        ifnull(sanction ->> 'ban_account', sanction ->> 'unlist'), NULL)
            AS unlisted
        FROM sanctions
        WHERE (sanction GLOB '{"ban_account":*' OR sanction GLOB '{"unlist":*')
            AND ifnull(until > unixepoch('subsec') * 1000, TRUE))
    WHERE unlisted IS NOT NULL"#;

/// All the sanctions, including those that have run out and have yet to be removed.
pub fn all(db: &Db) -> Result<BTreeMap<Sanction, Ruling>> {
    // The search passes over all who have joined since, so it is made only for a recent ruling.
    let query = "SELECT *, iif(guest_networks IS NOT NULL AND since > ?1,
            (SELECT id FROM players WHERE created_at < since ORDER BY id DESC LIMIT 1), NULL)
            AS last_player_before
        FROM sanctions";
    let recent = Millis(Timestamp::now() - ADDRESS_COVERED_FOR);
    Ok(db.sound_rows(SqlTable::Sanctions, query, [recent], read)?.into_iter().collect())
}

fn read(row: &Row) -> rusqlite::Result<(Sanction, Ruling)> {
    let time = |column| row.get::<_, Option<Millis>>(column).map(|time| time.map(|time| time.0));
    let text = |column| row.get::<_, Option<String>>(column);
    let networks = text("guest_networks")?.unwrap_or_default();
    let networks = networks.split_whitespace().map(|network| network.parse());
    let ruling = Ruling {
        since: time("since")?,
        until: time("until")?,
        reason: text("reason")?.map(|reason| plain_text(&reason, MAX_REASON_CHARS)),
        guest_networks: networks
            .collect::<std::result::Result<_, _>>()
            .map_err(|_| unsound("no network is written like this"))?,
        last_player_before: row.get("last_player_before")?,
    };
    Ok((row.get::<_, Json<Sanction>>("sanction")?.0, ruling))
}

/// Replaces an earlier ruling on the same sanction.
pub fn impose(db: &Db, sanction: &Sanction, ruling: &Ruling) -> Result<()> {
    let Ruling { since, until, reason, guest_networks, .. } = ruling;
    let networks = Vec::from_iter(guest_networks.iter().map(IpNet::to_string)).join(" ");
    db.run(
        "INSERT OR REPLACE INTO sanctions VALUES (?1, ?2, ?3, ?4, nullif(?5, ''))",
        params![Json(sanction), since.map(Millis), until.map(Millis), reason, networks],
    )?;
    Ok(())
}

pub fn lift(db: &Db, sanction: &Sanction) -> Result<()> {
    db.run("DELETE FROM sanctions WHERE sanction = ?1", [Json(sanction)]).map(drop)
}

pub fn remove_ended(db: &Db, now: Timestamp) -> Result<()> {
    db.run("DELETE FROM sanctions WHERE until <= ?1", [Millis(now)]).map(drop)
}
