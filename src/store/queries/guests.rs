//! Guests' coming and going, and the removal of those who left nothing behind.

use jiff::{SignedDuration, Timestamp};
use rusqlite::params;

use super::{browsers, sanctions};
use crate::protocol::{PlayerId, REMEMBERED_FOR};
use crate::store::column::{Millis, Queries};
use crate::store::{Db, Result};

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
    db.run(
        "UPDATE players SET present = ?2, prune_at = iif(?2, NULL, ?3)
         WHERE id = ?1 AND kind = 'guest' AND present != ?2",
        params![id, present, prune_time(Timestamp::now())],
    )?;
    Ok(())
}

/// Nobody is here when the server starts.
pub(super) fn set_all_absent(db: &Db, now: Timestamp) -> Result<()> {
    db.run("UPDATE players SET present = 0, prune_at = ?1 WHERE present", [prune_time(now)])
        .map(drop)
}

/// Removes guests who left long enough ago, and to whom no other row refers.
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
    let next_look = now.checked_add(NEXT_LOOK).unwrap_or(Timestamp::MAX);
    for id in due {
        if db.count(&leaves_nothing, [id])? > 0 {
            browsers::remove_all(db, id, None)?;
            db.run("DELETE FROM players WHERE id = ?1", [id])?;
        } else {
            db.run(
                "UPDATE players SET prune_at = iif(kind = 'guest', ?2, NULL) WHERE id = ?1",
                params![id, Millis(next_look)],
            )?;
        }
    }
    Ok(())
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
