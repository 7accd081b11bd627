//! Opening the database: one server at a time, and nothing written to a file that is not ours.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::disk::{Owner, Staging, directory_of};
use crate::store::FILE_NAME;

/// A released migration is never edited: a change is a new file at the end.
const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("../migrations/01-first.sql")),
    M::up(include_str!("../migrations/02-reports-puzzles-sanctions.sql")),
    M::up(include_str!("../migrations/03-damage-ladder-training.sql")),
    M::up(include_str!("../migrations/04-fair-results.sql")),
    M::up(include_str!("../migrations/05-absence-coach-family.sql")),
];

/// Checking reads every page, so a larger file is left to fail where it is read.
pub const MAX_CHECKED_BYTES: i64 = 64 << 20;

/// The first format whose deleted rows are overwritten with zeros.
const ZEROING_FORMAT: usize = 3;

/// Marks the file as Balda's: "Blda" in ASCII.
pub const APPLICATION_ID: i32 = 0x426c_6461;

/// How long a write waits for another program's lock before its games are paused.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// A database file, and why it cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct OpenError {
    path: PathBuf,
    problem: Problem,
}

/// What is wrong with a database file, in words that tell the operator what to do.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("there is no database here; pass the server's --config or --data-dir")]
    Missing,
    #[error("the database is empty")]
    Empty,
    #[error(
        "this backup holds accounts or games that the database has lost, so it is not replaced; \
         restore it, or move it away"
    )]
    HoldsMore,
    #[error("this file is not an earlier backup, so it is not replaced; choose another name")]
    WouldOverwrite,
    #[error("another balda server is using this database; stop it, or choose another --data-dir")]
    InUse,
    #[error("the database is damaged ({0}); it was left as it is, so restore a sound backup")]
    Damaged(String),
    #[error("this is not a Balda database; move it away, or choose another --data-dir")]
    Foreign,
    #[error(
        "a newer Balda wrote this database (format {0}, and this one reads up to {known}); upgrade",
        known = MIGRATIONS.len()
    )]
    Newer(usize),
    #[error("cannot use it: {0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("the upgrade failed and was rolled back: {0}")]
    Migration(String),
}

impl OpenError {
    /// Whether trying again is useless until the operator has done something.
    pub fn is_lasting(&self) -> bool {
        match &self.problem {
            Problem::Damaged(_) | Problem::Foreign | Problem::Newer(_) => true,
            Problem::Io(error) => error.kind() == ErrorKind::PermissionDenied,
            _ => false,
        }
    }
}

impl Problem {
    pub fn at(self, path: &Path) -> OpenError {
        OpenError { path: path.to_owned(), problem: self }
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Sqlite(error),
        }
    }
}

pub fn for_writing(path: &Path) -> Result<(Connection, File), OpenError> {
    let open = || -> Result<_, Problem> {
        let lock = take_lock(path)?;
        Staging::sweep(directory_of(path));
        // SQLite gives its side files the mode of this one, which holds password hashes.
        private_file(path)?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // Closing would fold the write-ahead log into a file that may yet be refused.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let version = inspect(&connection, MAX_CHECKED_BYTES)?;
        if (1..MIGRATIONS.len()).contains(&version) {
            let copy = path.with_extension(format!("format-{version}.db"));
            copy_to(&connection, &copy)?;
            tracing::info!(
                copy = %copy.display(),
                "the database is copied aside, and will be upgraded",
            );
        }
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "secure_delete", true)?;
        if (1..ZEROING_FORMAT).contains(&version) {
            connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?;
        }
        keep_statements_prepared(&connection)?;
        // Adding a column checks each row of its table, and one damaged row must not stop a start.
        connection.pragma_update(None, "ignore_check_constraints", true)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                // This error would quote the whole file of the migration.
                rusqlite_migration::Error::RusqliteError { err, .. } => {
                    Problem::Migration(err.to_string())
                }
                other => Problem::Migration(other.to_string()),
            },
        )?;
        connection.pragma_update(None, "ignore_check_constraints", false)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        // Each job can be rolled back by itself, and the journal for that need not touch the disk.
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        Ok((connection, lock))
    };
    open().map_err(|problem| problem.at(path))
}

pub fn for_reading(path: &Path) -> Result<Connection, OpenError> {
    let open = || -> Result<_, Problem> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.pragma_update(None, "query_only", true)?;
        keep_statements_prepared(&connection)?;
        // Opens the write-ahead log now, while there are descriptors to be had.
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        Ok(connection)
    };
    open().map_err(|problem| problem.at(path))
}

/// Left to itself, SQLite plans many statements again for each new value of a parameter.
pub fn keep_statements_prepared(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(256);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map(drop)
}

fn private_file(path: &Path) -> std::io::Result<File> {
    OpenOptions::new().create(true).append(true).mode(0o600).open(path)
}

/// Opens a database that must exist, and never writes to it.
pub(super) fn untouched(path: &Path) -> Result<Connection, Problem> {
    // The file is not opened here. Closing it would drop every lock that SQLite holds on it in this
    // process, and the server backs up its own database.
    let is_readable = rustix::fs::access(path, rustix::fs::Access::READ_OK);
    match is_readable.map_err(std::io::Error::from).and_then(|()| path.metadata()) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(Problem::Missing),
        Err(error) => return Err(error.into()),
        Ok(file) if file.len() == 0 => return Err(Problem::Empty),
        Ok(_) => {}
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
    Ok(Connection::open_with_flags(std::path::absolute(path)?, flags)?)
}

/// Goes by the header alone, so that a damaged file is known too.
pub(super) fn is_marked_as_ours(path: &Path) -> std::io::Result<bool> {
    let mut header = [0; 72];
    let is_whole = File::open(path)?.read_exact(&mut header).is_ok();
    Ok(is_whole && header.ends_with(&APPLICATION_ID.to_be_bytes()))
}

/// Refuses the database in a directory if a start would. A server may be using it.
pub fn check(data: &Path) -> Result<(), OpenError> {
    let path = data.join(FILE_NAME);
    match untouched(&path).and_then(|db| inspect(&db, MAX_CHECKED_BYTES)) {
        Ok(_) | Err(Problem::Missing | Problem::Empty) => Ok(()),
        Err(problem) => Err(problem.at(&path)),
    }
}

/// Keeps every server away from a directory for as long as the file is held.
pub fn lock(data: &Path) -> Result<File, OpenError> {
    let path = data.join(FILE_NAME);
    take_lock(&path).map_err(|problem| problem.at(&path))
}

fn take_lock(database: &Path) -> Result<File, Problem> {
    let path = database.with_extension("lock");
    let file = private_file(&path)?;
    Owner::of(directory_of(&path))?.take(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Problem::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Refuses a file that is another program's, newer or damaged, and returns its format. Only reads.
pub(super) fn inspect(db: &Connection, most_checked_bytes: i64) -> Result<usize, Problem> {
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
    let tables: i64 = db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    let version = number("user_version")? as usize;
    if tables > 0 && number("application_id")? != i64::from(APPLICATION_ID) {
        return Err(Problem::Foreign);
    }
    if version > MIGRATIONS.len() {
        return Err(Problem::Newer(version));
    }
    if number("page_count")? * number("page_size")? <= most_checked_bytes {
        // A row that breaks a CHECK is set aside like any other, and is no reason not to start.
        db.pragma_update(None, "ignore_check_constraints", true)?;
        let finding: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        db.pragma_update(None, "ignore_check_constraints", false)?;
        if finding != "ok" {
            return Err(Problem::Damaged(finding.replace('\n', " ")));
        }
    }
    Ok(version)
}

/// Writes a consistent copy of the database into the staging directory, and returns its path.
pub(super) fn stage(db: &Connection, staging: &Staging) -> Result<PathBuf, Problem> {
    let file = std::path::absolute(staging.file(&[])?)?;
    // The name goes as bytes, since it need not be UTF-8.
    db.execute("VACUUM INTO CAST(?1 AS TEXT)", [file.as_os_str().as_encoded_bytes()])?;
    Ok(file)
}

/// The copy takes the name only once it is whole and on disk, so a failure keeps the old one.
fn copy_to(db: &Connection, to: &Path) -> Result<(), Problem> {
    let staging = Staging::inside(directory_of(to))?;
    Ok(staging.publish(&stage(db, &staging)?, to)?)
}
