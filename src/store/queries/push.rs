//! The key that signs pushes, the browsers that take them, and the kinds that a player wants.

use data_encoding::BASE64URL_NOPAD;
use jiff::Timestamp;
use rusqlite::{Row, params};
use web_push_native::p256::SecretKey;

use super::browsers;
use crate::protocol::{
    Browser, BrowserId, Endpoint, NoticeKind, PlayerId, Refusal, Silenced, Subscription,
    push_key_text,
};
use crate::store::column::{Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The server's key, which is made if there is no sound one. A browser that subscribed under
/// another key subscribes anew at its next visit.
pub fn key(db: &Db) -> Result<SecretKey> {
    let sql = "SELECT * FROM push_keys ORDER BY id";
    if let Some(key) = db.sound_rows(SqlTable::PushKeys, sql, [], read_key)?.into_iter().next() {
        return Ok(key);
    }
    // One number in four billion is too large for the curve.
    let key = loop {
        if let Ok(key) = SecretKey::from_slice(&rand::random::<[u8; 32]>()) {
            break key;
        }
    };
    let secret = BASE64URL_NOPAD.encode(&key.to_bytes());
    db.run("INSERT INTO push_keys (secret) VALUES (?1)", [secret])?;
    Ok(key)
}

fn read_key(row: &Row) -> rusqlite::Result<SecretKey> {
    let bytes = BASE64URL_NOPAD.decode(row.get::<_, String>("secret")?.as_bytes()).ok();
    let bytes = bytes.filter(|bytes| bytes.len() == 32);
    bytes
        .and_then(|bytes| SecretKey::from_slice(&bytes).ok())
        .ok_or_else(|| unsound("it is no key"))
}

/// Replaces the browser's earlier subscription. If the address was that of a browser which has
/// lost its cookie, it is taken from there, so that no browser is told of two players' games.
pub fn subscribe(db: &Db, browser: &Browser, subscription: &Subscription) -> Result<()> {
    if !browsers::is_signed_in(db, browser)? {
        return Err(Refusal::UnknownVisitor.into());
    }
    let Subscription { endpoint, public_key, auth, site } = subscription;
    let (public_key, auth) = (push_key_text(public_key), BASE64URL_NOPAD.encode(auth));
    let values = params![browser.id.0, endpoint.reveal(), public_key, auth, site];
    db.run("INSERT OR REPLACE INTO subscriptions VALUES (?1, ?2, ?3, ?4, ?5)", values).map(drop)
}

pub fn unsubscribe(db: &Db, browser: BrowserId) -> Result<()> {
    db.run("DELETE FROM subscriptions WHERE browser = ?1", [browser.0]).map(drop)
}

pub fn remove_endpoint(db: &Db, endpoint: &Endpoint) -> Result<()> {
    db.run("DELETE FROM subscriptions WHERE endpoint = ?1", [endpoint.reveal()]).map(drop)
}

/// There is at most one for each browser, so the limit on a player's browsers bounds them.
pub fn subscriptions(db: &Db, player: PlayerId, now: Timestamp) -> Result<Vec<Subscription>> {
    let sql = "SELECT subscriptions.* FROM browsers JOIN subscriptions ON browser = id
               WHERE player = ?1 AND expires_at > ?2";
    db.sound_rows(SqlTable::Subscriptions, sql, params![player, Millis(now)], read)
}

fn read(row: &Row) -> rusqlite::Result<Subscription> {
    let text = |column| row.get::<_, String>(column);
    Subscription::read(&text("endpoint")?, &text("public_key")?, &text("auth")?, &text("site")?)
        .ok_or_else(|| unsound("its address or its keys cannot be read"))
}

/// Reads a player's column `silenced`.
pub(super) fn read_silenced(row: &Row) -> rusqlite::Result<Silenced> {
    let names: String = row.get("silenced")?;
    let kind =
        |name: &str| name.parse::<NoticeKind>().map_err(|_| unsound("no such kind of notice"));
    names.split_whitespace().map(kind).collect()
}

pub(super) fn set_wanted(db: &Db, id: PlayerId, kind: NoticeKind, is_wanted: bool) -> Result<()> {
    let sql = "SELECT silenced FROM players WHERE id = ?1";
    let before = db.first(sql, [id], |row| Ok(read_silenced(row).unwrap_or_default()))?;
    let before = before.unwrap_or_default();
    let is_silenced =
        |&other: &NoticeKind| if other == kind { !is_wanted } else { before.has(other) };
    let names = NoticeKind::ALL.into_iter().filter(is_silenced).map(|kind| kind.to_string());
    let names = Vec::from_iter(names).join(" ");
    db.run("UPDATE players SET silenced = ?2 WHERE id = ?1", params![id, names]).map(drop)
}

pub(super) fn forget_choices(db: &Db, id: PlayerId) -> Result<()> {
    db.run("UPDATE players SET silenced = '' WHERE id = ?1", [id]).map(drop)
}

pub(super) fn audit(db: &Db) -> Result<()> {
    db.sound_rows(SqlTable::PushKeys, "SELECT * FROM push_keys", [], read_key)?;
    let sql = "SELECT subscriptions.*, id FROM subscriptions LEFT JOIN browsers ON id = browser";
    let check = |row: &Row| match row.get::<_, Option<i64>>("id")? {
        Some(_) => read(row).map(drop),
        None => Err(unsound("its browser is missing")),
    };
    db.sound_rows(SqlTable::Subscriptions, sql, [], check).map(drop)
}
