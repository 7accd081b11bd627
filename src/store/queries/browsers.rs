//! Browsers that are signed in, and links that would sign one in. Both go by a token's hash.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use crate::protocol::{Browser, BrowserId, PlayerId, SshKey};
use crate::store::column::{Millis, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// How long a browser stays signed in without a visit.
const BROWSER_TIME: SignedDuration = SignedDuration::from_hours(30 * 24);
/// A browser is given its whole time again at most this often, so that few pages cost a write.
const RENEWAL_STEP: SignedDuration = SignedDuration::from_hours(1);
pub const LINK_TIME: SignedDuration = SignedDuration::from_mins(5);
/// Of one player's browsers, and of their links, only this many of the freshest are kept.
const MOST_PER_PLAYER: u32 = 20;
/// The most rows that one call removes, so that no move waits long behind it.
const BATCH: u32 = 500;

/// Where a token is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Carrier {
    Cookie,
    Link,
}

impl Carrier {
    fn expiry(self, now: Timestamp) -> Millis {
        let time = if self == Self::Link { LINK_TIME } else { BROWSER_TIME };
        Millis(now.checked_add(time).unwrap_or(now))
    }
}

pub fn add(
    db: &Db,
    carrier: Carrier,
    token_hash: &str,
    player: PlayerId,
    key: Option<&SshKey>,
    now: Timestamp,
) -> Result<()> {
    let is_link = carrier == Carrier::Link;
    db.run(
        "DELETE FROM browsers WHERE id IN (
             SELECT id FROM browsers WHERE player = ?1 AND is_link = ?2
             ORDER BY expires_at DESC LIMIT -1 OFFSET ?3)",
        params![player, is_link, MOST_PER_PLAYER - 1],
    )?;
    db.run(
        "INSERT INTO browsers (token_hash, player, key, is_link, expires_at)
         VALUES (?1, ?2, ?3, ?4, ?5)",
        params![token_hash, player, key.map(|key| &key.fingerprint), is_link, carrier.expiry(now)],
    )?;
    Ok(())
}

pub fn find(
    db: &Db,
    carrier: Carrier,
    token_hash: &str,
    now: Timestamp,
) -> Result<Option<Browser>> {
    let sql =
        "SELECT browsers.*, algorithm, expires_at < ?4 OR (unclaimed AND kind = 'guest') AS is_due
               FROM browsers
               JOIN players ON players.id = browsers.player AND kind != 'deleted'
               LEFT JOIN keys ON fingerprint = key
               WHERE token_hash = ?1 AND is_link = ?2 AND expires_at > ?3";
    let fresh = Millis(now.checked_add(BROWSER_TIME - RENEWAL_STEP).unwrap_or(now));
    let values = params![token_hash, carrier == Carrier::Link, Millis(now), fresh];
    Ok(db.sound_rows(SqlTable::Browsers, sql, values, read)?.pop())
}

fn read(row: &Row) -> rusqlite::Result<Browser> {
    check(row)?;
    let fingerprint: Option<String> = row.get("key")?;
    let key = fingerprint.zip(row.get("algorithm")?);
    Ok(Browser {
        id: BrowserId(row.get("id")?),
        player: row.get("player")?,
        key: key.map(|(fingerprint, algorithm)| SshKey { fingerprint, algorithm }),
        is_due: row.get("is_due")?,
        over_tls: row.get("over_tls")?,
    })
}

/// Refuses a row whose time of expiry cannot be read, since it would never expire.
pub(super) fn check(row: &Row) -> rusqlite::Result<()> {
    row.get::<_, Millis>("expires_at").map(drop)
}

pub fn is_signed_in(db: &Db, browser: &Browser) -> Result<bool> {
    Ok(db.count("SELECT count(*) FROM browsers WHERE id = ?1", [browser.id.0])? > 0)
}

/// Gives a browser its whole time again.
pub fn renew(db: &Db, id: BrowserId, now: Timestamp) -> Result<()> {
    let sql = "UPDATE browsers SET expires_at = ?2 WHERE id = ?1";
    db.run(sql, params![id.0, Carrier::Cookie.expiry(now)]).map(drop)
}

/// Notes that a token is given out in a cookie that only TLS carries.
pub fn set_over_tls(db: &Db, token_hash: &str) -> Result<()> {
    db.run("UPDATE browsers SET over_tls = 1 WHERE token_hash = ?1", [token_hash]).map(drop)
}

pub fn remove(db: &Db, id: BrowserId) -> Result<()> {
    db.run("DELETE FROM browsers WHERE id = ?1", [id.0]).map(drop)
}

pub fn remove_all(db: &Db, player: PlayerId, except: Option<BrowserId>) -> Result<()> {
    let sql = "DELETE FROM browsers WHERE player = ?1 AND id IS NOT ?2";
    db.run(sql, params![player, except.map(|id| id.0)]).map(drop)
}

pub fn remove_expired(db: &Db, now: Timestamp) -> Result<()> {
    let sql = "DELETE FROM browsers
               WHERE id IN (SELECT id FROM browsers WHERE expires_at <= ?1 LIMIT ?2)";
    db.run(sql, params![Millis(now), BATCH]).map(drop)
}
