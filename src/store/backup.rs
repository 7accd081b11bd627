//! Consistent copies of the database.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::open::{APPLICATION_ID, OpenError, Problem};

/// Copies the database in a directory, whether or not a server is using it.
pub fn backup(directory: &Path, to: &Path) -> Result<(), OpenError> {
    let from = directory.join(super::FILE_NAME);
    let open = || -> Result<_, Problem> {
        let identity = fs::metadata(&from)
            .map(|file| (file.dev(), file.ino()))
            .map_err(|_| Problem::Missing)?;
        Ok((identity, Connection::open_with_flags(&from, OpenFlags::SQLITE_OPEN_READ_WRITE)?))
    };
    let (identity, db) = open().map_err(|problem| problem.at(&from))?;
    match fs::metadata(to) {
        Ok(old) if (old.dev(), old.ino()) == identity || (old.len() > 0 && !is_a_backup(to)) => {
            Err(Problem::WouldOverwrite.at(to))
        }
        _ => copy(&db, to).map_err(|problem| problem.at(to)),
    }
}

fn is_a_backup(path: &Path) -> bool {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
    db.and_then(|db| db.pragma_query_value(None, "application_id", |row| row.get(0)))
        == Ok(APPLICATION_ID)
}

/// The copy takes the name only once it is whole and on disk, so a failure keeps the old one.
pub(super) fn copy(db: &Connection, to: &Path) -> Result<(), Problem> {
    let to = std::path::absolute(to)?;
    let directory = to.parent().unwrap_or(&to);
    let file = tempfile::NamedTempFile::new_in(directory)?;
    db.execute("VACUUM INTO ?1", [file.path().to_string_lossy()])?;
    file.as_file().sync_all()?;
    file.persist(&to).map_err(|refused| refused.error)?;
    Ok(File::open(directory)?.sync_all()?)
}
