//! Consistent copies of the database, and whether one may take another's place.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags};

use super::open::{self, OpenError, Problem};
use crate::disk::{Staging, is_same_file};
use crate::store::FILE_NAME;

/// A file in the data directory, which holds the time of the last backup that succeeded.
const LAST_BACKUP: &str = "last-backup";

/// A database that has been checked from end to end, and that is only read.
pub struct Original {
    path: PathBuf,
    db: Connection,
}

impl Original {
    /// Opens and checks a database, which a running server may be using.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let open = || -> Result<_, Problem> {
            let db = open::untouched(path)?;
            if open::inspect(&db, i64::MAX)? == 0 { Err(Problem::Empty) } else { Ok(db) }
        };
        Ok(Self { path: path.to_owned(), db: open().map_err(|problem| problem.at(path))? })
    }

    /// The most that a copy will take.
    pub fn bytes(&self) -> Result<u64, OpenError> {
        let sql = "SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        let bytes = self.db.query_row(sql, [], |row| row.get(0));
        bytes.map(i64::unsigned_abs).map_err(|error| Problem::from(error).at(&self.path))
    }

    /// Refuses a file that is no backup, or that holds something which this database has lost.
    pub fn may_replace(&self, old: &Path) -> Result<(), OpenError> {
        match fs::metadata(old) {
            Ok(file) if file.len() > 0 || !file.is_file() => {}
            _ => return Ok(()),
        }
        let compare = || -> Result<_, Problem> {
            let is_live = old.with_extension("lock").exists() && old.ends_with(FILE_NAME);
            if is_same_file(old, &self.path) || is_live || !open::is_marked_as_ours(old)? {
                return Err(Problem::WouldOverwrite);
            }
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
            match has_more(&Connection::open_with_flags(old, flags)?, &self.db)
                .map_err(Problem::from)
            {
                Ok(true) => Err(Problem::HoldsMore),
                // Nothing can be restored from a damaged backup.
                Ok(false) | Err(Problem::Damaged(_)) => Ok(()),
                Err(other) => Err(other),
            }
        };
        compare().map_err(|problem| problem.at(old))
    }

    /// Copies the database into the staging directory, on its way to `to`.
    pub fn stage(&self, staging: &Staging, to: &Path) -> Result<PathBuf, OpenError> {
        open::stage(&self.db, staging).map_err(|problem| match problem {
            Problem::Damaged(_) => problem.at(&self.path),
            _ => problem.at(to),
        })
    }
}

/// Accounts, games and moves are never removed, so a later state of the same database has as many
/// of each, and has the very account and game that were the newest.
fn has_more(old: &Connection, new: &Connection) -> rusqlite::Result<bool> {
    for rows in ["players WHERE kind != 'guest'", "games", "events"] {
        let sql = format!("SELECT count(*) FROM {rows}");
        let count = |db: &Connection| db.query_row(&sql, [], |row| row.get::<_, i64>(0));
        if count(old)? > count(new)? {
            return Ok(true);
        }
    }
    for (table, time, kept) in
        [("players", "created_at", "kind != 'guest'"), ("games", "started_at", "TRUE")]
    {
        let newest = format!("SELECT max(id), {time} FROM {table} WHERE {kept}");
        let newest: (Option<i64>, Option<i64>) =
            old.query_row(&newest, [], |row| row.try_into())?;
        let same = format!("SELECT count(*) FROM {table} WHERE id = ?1 AND {time} = ?2");
        if newest.0.is_some() && !new.query_row(&same, newest, |row| row.get::<_, bool>(0))? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn note_success(data: &Path) -> std::io::Result<()> {
    Staging::write(&data.join(LAST_BACKUP), format!("{:.0}\n", Timestamp::now()).as_bytes())
}

pub(in crate::store) fn last_success(data: &Path) -> Option<Timestamp> {
    fs::read_to_string(data.join(LAST_BACKUP)).ok()?.trim().parse().ok()
}
