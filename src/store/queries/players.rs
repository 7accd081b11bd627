//! Players, their names, keys and passwords.

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::push;
use super::{ladder, ratings};
use crate::dictionary::{Lang, PerLang};
use crate::engine::Placement;
use crate::protocol::{
    Code, Entrant, Kind, Player, PlayerId, Refusal, Setting, Settings, SshKey, Strength,
};
use crate::store::column::{self, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const MAX_KEYS: usize = 10;

/// A name, with the folded form by which it is unique.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name {
    pub shown: String,
    pub key: String,
}

pub fn create(db: &Db, name: &Name, kind: Kind, settings: Settings) -> Result<PlayerId> {
    let code = (kind == Kind::Guest).then(Code::random);
    db.run(
        "INSERT INTO players (kind, name, resume_code, present, interface, words, bell, created_at)
         VALUES (?1, '', ?2, ?2 IS NOT NULL, ?3, ?4, ?5, ?6)",
        params![
            kind,
            code.as_ref().map(Code::reveal),
            settings.interface,
            settings.words,
            settings.bell,
            Millis(Timestamp::now())
        ],
    )?;
    let id = PlayerId(db.last_insert_rowid());
    rename(db, id, name)?;
    Ok(id)
}

/// Who holds the name, if anyone but `asker` does. A guest holds one for as long as they have a
/// way back to it.
pub fn holder_of(db: &Db, name: &Name, asker: Option<PlayerId>) -> Result<Option<Kind>> {
    db.value(
        "SELECT kind FROM players WHERE name_key = ?1 AND id IS NOT ?2
         AND (kind != 'guest' OR present OR (resume_code IS NOT NULL AND NOT unclaimed))",
        params![name.key, asker],
    )
}

pub fn rename(db: &Db, id: PlayerId, name: &Name) -> Result<()> {
    if holder_of(db, name, Some(id))?.is_some() {
        return Err(Refusal::NameTaken.into());
    }
    // A guest who loses a name leaves the leaderboards, or they would list it twice.
    db.run(
        "UPDATE standings SET listed = 0
         WHERE player = (SELECT id FROM players WHERE name_key = ?1 AND id != ?2)",
        params![name.key, id],
    )?;
    db.run(
        "DELETE FROM browsers
         WHERE player = (SELECT id FROM players WHERE name_key = ?1 AND id != ?2)",
        params![name.key, id],
    )?;
    db.run(
        "UPDATE players SET name_key = NULL, resume_code = NULL WHERE name_key = ?1 AND id != ?2",
        params![name.key, id],
    )?;
    db.run(
        "UPDATE players SET name = ?2, name_key = ?3 WHERE id = ?1 AND kind != 'deleted'",
        params![id, name.shown, name.key],
    )?;
    Ok(())
}

pub fn by_id(db: &Db, id: PlayerId) -> Result<Player> {
    let sql = "SELECT id, name, kind FROM players WHERE id = ?1 AND kind != 'deleted'";
    Ok(db.first(sql, [id], column::player)?.ok_or(Refusal::NoSuchPlayer)?)
}

pub fn by_name(db: &Db, name_key: &str) -> Result<Player> {
    let sql = "SELECT id, name, kind FROM players WHERE name_key = ?1";
    Ok(db.first(sql, [name_key], column::player)?.ok_or(Refusal::NoSuchPlayer)?)
}

pub fn by_key(db: &Db, key: &SshKey) -> Result<Option<PlayerId>> {
    let sql = "SELECT fingerprint, id, kind FROM keys LEFT JOIN players ON id = player
               WHERE fingerprint = ?1";
    let owner =
        db.sound_rows(SqlTable::Keys, sql, [&key.fingerprint], |row| match row.get("kind")? {
            Some(Kind::Deleted) | None => Err(unsound("its player is missing")),
            Some(_) => row.get("id"),
        });
    Ok(owner?.pop())
}

/// The hash of the player's password, if they have one.
pub fn password_of(db: &Db, id: PlayerId) -> Result<Option<String>> {
    db.value("SELECT password FROM players WHERE id = ?1", [id])
}

/// Refuses a whole row of which any part cannot be right.
pub(super) fn check(row: &Row) -> rusqlite::Result<()> {
    let player = column::player(row)?;
    let _languages: [Lang; 2] = [row.get("interface")?, row.get("words")?];
    push::read_silenced(row)?;
    if player.name != row.get::<_, String>("name")?
        || player.name.is_empty() != (player.kind == Kind::Deleted)
    {
        return Err(unsound("nobody has such a name"));
    }
    match row.get::<_, Option<String>>("password")? {
        Some(hash) if !hash.starts_with("$argon2") => Err(unsound("the password is no hash")),
        _ => Ok(()),
    }
}

pub(super) fn read_key(row: &Row) -> rusqlite::Result<(SshKey, Timestamp)> {
    let key = SshKey { fingerprint: row.get("fingerprint")?, algorithm: row.get("algorithm")? };
    if key.fingerprint.chars().chain(key.algorithm.chars()).all(|c| c.is_ascii_graphic()) {
        Ok((key, row.get::<_, Millis>("added_at")?.0))
    } else {
        Err(unsound("no key is written like this"))
    }
}

pub fn entrant(db: &Db, id: PlayerId) -> Result<Entrant> {
    let sql = "SELECT blocked FROM blocks WHERE player = ?1
               UNION SELECT player FROM blocks WHERE blocked = ?1";
    let avoids = db.all(sql, [id], |row| row.get(0))?.into_iter().collect();
    Ok(Entrant { player: by_id(db, id)?, ratings: strength(db, id)?.ratings, avoids })
}

pub(super) fn strength(db: &Db, id: PlayerId) -> Result<Strength> {
    let sql = "SELECT player, lang, period, rating, rated_at, next_rung, bot_tests FROM standings
               WHERE player = ?1 AND period = 0";
    let read = |row: &Row| {
        Ok((row.get::<_, Lang>("lang")?, ratings::read(row)?, ladder::read_placement(row)?))
    };
    let next_rung = PerLang::from_fn(|_| Placement::untested(None).next);
    let mut strength = Strength { ratings: PerLang::default(), next_rung };
    for (lang, rating, placement) in db.sound_rows(SqlTable::Standings, sql, [id], read)? {
        strength.ratings[lang] = rating.unwrap_or_default();
        strength.next_rung[lang] = placement.next;
    }
    Ok(strength)
}

/// Writes one column only, so that another screen's change to another setting stands.
pub fn set(db: &Db, id: PlayerId, setting: Setting) -> Result<()> {
    let changed = match setting {
        Setting::Interface(lang) => {
            db.run("UPDATE players SET interface = ?2 WHERE id = ?1", params![id, lang])
        }
        Setting::Words(lang) => {
            db.run("UPDATE players SET words = ?2 WHERE id = ?1", params![id, lang])
        }
        Setting::Bell(on) => db.run("UPDATE players SET bell = ?2 WHERE id = ?1", params![id, on]),
        Setting::Warn(on) => db.run("UPDATE players SET warns = ?2 WHERE id = ?1", params![id, on]),
        Setting::FriendsOnly(on) => {
            db.run("UPDATE players SET friends_only = ?2 WHERE id = ?1", params![id, on])
        }
        Setting::Notify(kind, on) => return push::set_wanted(db, id, kind, on),
    };
    changed.map(drop)
}

/// Stores a password hash, which makes a guest an account, and ends the old recovery code and any
/// invitation to the account.
pub fn set_password(db: &Db, id: PlayerId, hash: &str) -> Result<()> {
    super::admissions::end_that_of(db, id)?;
    let changed = db.run(
        "UPDATE players SET password = ?2, recovery_hash = NULL, resume_code = NULL, present = 0,
                            seen_at = NULL, kind = iif(kind = 'guest', 'account', kind)
         WHERE id = ?1 AND name_key IS NOT NULL",
        params![id, hash],
    )?;
    if changed == 0 { Err(Refusal::NameTaken.into()) } else { Ok(()) }
}

/// Stores the hash of a recovery code in place of the old one.
pub fn set_recovery_hash(db: &Db, id: PlayerId, hash: &str) -> Result<()> {
    db.run("UPDATE players SET recovery_hash = ?2 WHERE id = ?1", params![id, hash]).map(drop)
}

pub fn has_recovery_hash(db: &Db, id: PlayerId, hash: &str) -> Result<bool> {
    let sql = "SELECT count(*) FROM players WHERE id = ?1 AND recovery_hash = ?2";
    Ok(db.count(sql, params![id, hash])? > 0)
}

pub fn add_key(db: &Db, id: PlayerId, key: &SshKey) -> Result<()> {
    match by_key(db, key)? {
        Some(owner) if owner == id => return Ok(()),
        Some(_) => return Err(Refusal::KeyInUse.into()),
        None => {}
    }
    if db.count("SELECT count(*) FROM keys WHERE player = ?1", [id])? >= MAX_KEYS {
        return Err(Refusal::TooManyKeys(MAX_KEYS).into());
    }
    db.run(
        "INSERT OR REPLACE INTO keys VALUES (?1, ?2, ?3, ?4)",
        params![key.fingerprint, key.algorithm, id, Millis(Timestamp::now())],
    )?;
    Ok(())
}

/// The guest whom a resume code belongs to.
pub fn by_resume_code(db: &Db, code: &Code) -> Result<PlayerId> {
    let guest = db.value("SELECT id FROM players WHERE resume_code = ?1", [code.reveal()])?;
    Ok(guest.ok_or(Refusal::NoSuchSeat)?)
}

pub fn joined_at(db: &Db, id: PlayerId) -> Result<Option<Timestamp>> {
    let time = db.value::<Millis>("SELECT created_at FROM players WHERE id = ?1", [id])?;
    Ok(time.map(|time| time.0))
}
