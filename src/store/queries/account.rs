//! What reads or changes one account across several subjects: its keys, blocks, friends and more.

use rusqlite::params;

use super::players::{by_id, check, read_key, strength};
use super::{complaints, friends, notices, push};
use crate::dictionary::Lang;
use crate::protocol::{Code, Me, PlayerId, Refusal, Settings, Strength};
use crate::store::column::{self, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const MAX_BLOCKS: usize = 500;

/// All that a player sees of their own account.
pub fn me(db: &Db, id: PlayerId) -> Result<Me> {
    let keys = db.sound_rows(
        SqlTable::Keys,
        "SELECT * FROM keys WHERE player = ?1 ORDER BY added_at",
        [id],
        read_key,
    )?;
    let blocked = db.sound_rows(
        SqlTable::Players,
        "SELECT id, name, kind FROM blocks JOIN players ON id = blocked WHERE player = ?1",
        [id],
        column::player,
    )?;
    let follows = friends::followed_by(db, id)?;
    let Strength { ratings, next_rung } = strength(db, id)?;
    let me =
        db.first("SELECT * FROM players WHERE id = ?1 AND kind != 'deleted'", [id], |row| {
            // A bad setting must not lock its owner out, so it reads as the usual one.
            if let Err(reason) = check(row) {
                db.set_aside(SqlTable::Players, &[&id], reason);
            }
            let interface = row.get("interface").ok();
            let words = row.get("words").ok();
            let either = interface.or(words).unwrap_or(Lang::En);
            Ok(Me {
                player: column::player(row)?,
                settings: Settings {
                    interface: interface.unwrap_or(either),
                    words: words.unwrap_or(either),
                    bell: row.get("bell")?,
                    warns: row.get("warns")?,
                    friends_only: row.get("friends_only")?,
                    silenced: push::read_silenced(row).unwrap_or_default(),
                },
                has_password: row.get::<_, Option<String>>("password")?.is_some(),
                has_recovery_code: row.get::<_, Option<String>>("recovery_hash")?.is_some(),
                resume_code: row
                    .get::<_, Option<String>>("resume_code")?
                    .as_deref()
                    .map(Code::read),
                keys,
                ratings,
                next_rung,
                blocked,
                follows,
            })
        })?;
    Ok(me.ok_or(Refusal::NoSuchPlayer)?)
}

pub fn remove_key(db: &Db, id: PlayerId, fingerprint: &str) -> Result<()> {
    db.run("DELETE FROM keys WHERE player = ?1 AND fingerprint = ?2", params![id, fingerprint])?;
    db.run("DELETE FROM browsers WHERE player = ?1 AND key = ?2", params![id, fingerprint])?;
    let me = me(db, id)?;
    if me.keys.is_empty() && !me.has_password { Err(Refusal::LastWayIn.into()) } else { Ok(()) }
}

pub fn set_blocked(db: &Db, id: PlayerId, other: PlayerId, blocked: bool) -> Result<()> {
    db.run("DELETE FROM blocks WHERE player = ?1 AND blocked = ?2", [id, other])?;
    if blocked {
        by_id(db, other)?;
        if db.count("SELECT count(*) FROM blocks WHERE player = ?1", [id])? >= MAX_BLOCKS {
            return Err(Refusal::TooManyBlocks(MAX_BLOCKS).into());
        }
        db.run("INSERT INTO blocks VALUES (?1, ?2)", [id, other])?;
        friends::set_followed(db, id, other, false)?;
    }
    Ok(())
}

/// Forgets all about a player but the seats they held.
pub fn delete(db: &Db, id: PlayerId) -> Result<()> {
    for table in [
        SqlTable::Keys,
        SqlTable::Browsers,
        SqlTable::Admissions,
        SqlTable::Standings,
        SqlTable::GameLines,
        SqlTable::BotRecords,
        SqlTable::History,
        SqlTable::CareerGames,
        SqlTable::Rivalries,
        SqlTable::Performances,
        SqlTable::Reports,
        SqlTable::PuzzleTries,
        SqlTable::DailyClocks,
        SqlTable::SolvedDays,
        SqlTable::PuzzleRecords,
        SqlTable::Rushes,
        SqlTable::TournamentLines,
        SqlTable::TournamentMarks,
        SqlTable::MissedWords,
    ] {
        db.run(&format!("DELETE FROM {table} WHERE player = ?1"), [id])?;
    }
    db.run("UPDATE seats SET sharer = '' WHERE player = ?1 AND sharer IS NOT NULL", [id])?;
    complaints::forget(db, id)?;
    push::forget_choices(db, id)?;
    notices::forget(db, id)?;
    db.run("DELETE FROM set_aside WHERE place = ?1", [SqlTable::Players.place(&[&id])])?;
    db.run("DELETE FROM blocks WHERE player = ?1 OR blocked = ?1", [id])?;
    db.run("DELETE FROM follows WHERE player = ?1 OR followed = ?1", [id])?;
    db.run(
        "UPDATE players SET kind = 'deleted', name = '', name_key = NULL, password = NULL,
                            resume_code = NULL, recovery_hash = NULL, seen_at = NULL, present = 0
         WHERE id = ?1",
        [id],
    )?;
    Ok(())
}
