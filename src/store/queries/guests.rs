//! Guests' coming and going, and the end of those who have stayed away.

use jiff::{SignedDuration, Timestamp};
use rusqlite::params;

use super::{browsers, sanctions};
use crate::protocol::{GUEST_DAYS, PlayerId, REMEMBERED_FOR};
use crate::store::column::{Millis, Queries};
use crate::store::{Db, Result};

/// How long after their last visit a guest can come back.
const GUEST_TIME: SignedDuration = SignedDuration::from_hours(GUEST_DAYS * 24);
/// A guest who is kept, as for a report or a mute, is looked at again after this long, since the
/// reason may have gone.
const NEXT_LOOK: SignedDuration = SignedDuration::from_hours(30 * 24);
/// The most guests that one call looks at, so that no move waits long behind it.
const BATCH: u32 = 200;

/// The operator can look a guest up for as long as the guest's address is remembered.
fn prune_time(left_at: Timestamp) -> Millis {
    Millis(left_at.checked_add(REMEMBERED_FOR).unwrap_or(left_at))
}

pub fn set_present(db: &Db, id: PlayerId, present: bool) -> Result<()> {
    let now = Timestamp::now();
    db.run(
        "UPDATE players SET present = ?2, prune_at = iif(?2, NULL, ?3), seen_at = ?4
         WHERE id = ?1 AND kind = 'guest' AND present != ?2",
        params![id, present, prune_time(now), Millis(now)],
    )?;
    Ok(())
}

/// Nobody is here when the server starts.
pub(super) fn set_all_absent(db: &Db, now: Timestamp) -> Result<()> {
    let sql = "UPDATE players SET present = 0, prune_at = ?1, seen_at = ?2 WHERE present";
    db.run(sql, [prune_time(now), Millis(now)]).map(drop)
}

/// A browser that does not keep its first cookie leaves a guest to whom nobody can return, so the
/// name is not held until [`note_visit`].
pub fn await_cookie(db: &Db, id: PlayerId) -> Result<()> {
    db.run("UPDATE players SET unclaimed = 1 WHERE id = ?1 AND kind = 'guest'", [id]).map(drop)
}

/// Gives a guest whose browser has shown its cookie their whole time again.
pub fn note_visit(db: &Db, id: PlayerId, now: Timestamp) -> Result<()> {
    db.run(
        "UPDATE players SET unclaimed = 0, seen_at = ?2, prune_at = iif(present, NULL, ?3)
         WHERE id = ?1 AND kind = 'guest'",
        params![id, Millis(now), prune_time(now)],
    )?;
    Ok(())
}

/// Removes guests who left long enough ago, and to whom no other row refers. The others keep
/// their row, and after `GUEST_TIME` lose only the ways back to it.
pub fn prune(db: &Db, now: Timestamp) -> Result<()> {
    let due: Vec<PlayerId> = db.all(
        "SELECT id FROM players WHERE prune_at <= ?1 ORDER BY prune_at LIMIT ?2",
        params![Millis(now), BATCH],
        |row| row.get(0),
    )?;
    if due.is_empty() {
        return Ok(());
    }
    let leaves_nothing = format!(
        "SELECT count(*) FROM players WHERE id = ?1 AND kind = 'guest' AND NOT present {}",
        nothing_refers_to_it(db)?
    );
    for id in due {
        let is_awaited = is_awaited(db, id)?;
        if !is_awaited && db.count(&leaves_nothing, [id])? > 0 {
            browsers::remove_all(db, id, None)?;
            db.run("DELETE FROM players WHERE id = ?1", [id])?;
            continue;
        }
        let lasts_until = lasts_until(db, id)?.filter(|&end| end > now);
        if lasts_until.is_none() && !is_awaited {
            close_ways_back(db, id)?;
        }
        let next_look = lasts_until.unwrap_or(now.checked_add(NEXT_LOOK).unwrap_or(Timestamp::MAX));
        db.run(
            "UPDATE players SET prune_at = iif(kind = 'guest', ?2, NULL) WHERE id = ?1",
            params![id, Millis(next_look)],
        )?;
    }
    Ok(())
}

fn lasts_until(db: &Db, id: PlayerId) -> Result<Option<Timestamp>> {
    let sql = "SELECT seen_at FROM players WHERE id = ?1 AND seen_at IS NOT NULL";
    let seen_at =
        db.value::<i64>(sql, [id])?.and_then(|time| Timestamp::from_millisecond(time).ok());
    Ok(seen_at.and_then(|time| time.checked_add(GUEST_TIME).ok()))
}

/// Whether an unfinished game, a tournament or a table of their own waits for the player.
fn is_awaited(db: &Db, id: PlayerId) -> Result<bool> {
    // SQLite uses an index on an expression only if it is compared with another expression. The
    // unary plus turns `players.id` into one.
    let sql = "SELECT count(*) FROM players WHERE id = ?1 AND (
        EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game
                WHERE player = players.id AND status = 'playing')
        OR EXISTS (SELECT 1 FROM competitors JOIN tournaments ON tournaments.id = tournament
                   WHERE player = players.id AND phase NOT IN ('finished', 'cancelled'))
        OR EXISTS (SELECT 1 FROM offers INDEXED BY offers_by_host
            WHERE iif(json_valid(offer), json_extract(offer, '$.host'), NULL) = +players.id))";
    Ok(db.count(sql, [id])? > 0)
}

/// Ends a guest's code and cookies, which leaves the name free for whoever asks for it next.
fn close_ways_back(db: &Db, id: PlayerId) -> Result<()> {
    let sql =
        "UPDATE players SET resume_code = NULL WHERE id = ?1 AND kind = 'guest' AND NOT present";
    if db.run(sql, [id])? > 0 { browsers::remove_all(db, id, None) } else { Ok(()) }
}

/// SQL conditions on player `?1`. They come from the schema, so a new table cannot be forgotten.
/// A cookie is only a way back to what a guest has, and so does not keep one who has nothing.
fn nothing_refers_to_it(db: &Db) -> Result<String> {
    let references: Vec<(String, String)> = db.all(
        r#"SELECT tables.name, "from"
           FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name)
           WHERE tables.type = 'table' AND "table" = 'players' AND tables.name != 'browsers'"#,
        [],
        |row| row.try_into(),
    )?;
    let condition =
        |(table, column)| format!(" AND NOT EXISTS (SELECT 1 FROM {table} WHERE {column} = ?1)");
    let unreferenced = String::from_iter(references.into_iter().map(condition));
    Ok(format!("{unreferenced} AND NOT EXISTS ({})", sanctions::OF_PLAYER))
}
