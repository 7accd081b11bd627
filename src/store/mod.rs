//! SQLite: opening and migrating the database, the one writer, and the queries.
//!
//! - `db` opens the file, and runs jobs on its one writing and a few reading connections.
//! - `queries` holds those jobs, as plain functions of a connection, in one file for each subject.
//! - `integrity` notices damaged rows, a failing disk and a lost file.
//! - `column` and `formats` say how Balda's types are written in columns.
//!
//! [`Store::write`] runs a job in a transaction that is on disk before it returns, and
//! [`Store::read`] runs one against a snapshot.

mod column;
mod db;
pub mod formats;
mod integrity;
mod queries;
#[cfg(test)]
pub mod tests;

use std::cell::Cell;
use std::ops::Deref;
use std::path::Path;
use std::sync::Arc;

use rusqlite::Connection;

use crate::protocol::Refusal;
pub use db::backup;
pub use db::open::{OpenError, check, lock};
pub use db::readers::{asker, on_behalf_of};
use db::{open, readers, writer};
use integrity::damage::Damage;
pub use integrity::loss::{MARK as LOSS_MARK, has_run_in, is_lost_from};
use integrity::{health, loss};
pub use queries::admissions;
pub use queries::audit::audit;
pub use queries::{
    account, browsers, codes, complaints, friends, games, guests, leaderboard, missed_words,
    notices, offers, players, profile, push, puzzles, ratings, recovery, reports, rushes,
    sanctions, talk, tournament_chat, tournaments, training,
};
pub use queries::{export, history};
pub use queries::{performances, reviews};

pub const FILE_NAME: &str = "balda.db";
/// One network uses at most one of these at a time, so a few greedy ones leave room for the rest.
const READERS: usize = 4;

/// The outcome of a job.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a job failed.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// The job broke a rule that can be checked only against the data. Its changes are rolled back.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("{0}")]
    Sqlite(Arc<rusqlite::Error>),
    #[error("{0} is damaged, and set aside")]
    Damaged(String),
    #[error("the job was dropped")]
    Dropped,
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(Arc::new(error))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal,
            Error::Damaged(_) => Self::Damaged,
            error => {
                tracing::warn!(%error, "the database failed");
                Self::Storage
            }
        }
    }
}

/// One connection to the database, with the list in which it notes the damage that it finds.
pub struct Db {
    connection: Connection,
    damage: Arc<Damage>,
    /// The write-ahead log holds something that must not stay on the disk.
    log_holds_secrets: Cell<bool>,
}

impl Deref for Db {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl Db {
    /// Has the write-ahead log emptied after this commit, since it keeps what rows used to hold.
    pub fn forget_old_pages(&self) -> Result<()> {
        self.log_holds_secrets.set(true);
        Ok(())
    }
}

/// A handle to the open database. It is cheap to clone.
#[derive(Clone)]
pub struct Store {
    damage: Arc<Damage>,
    health: Arc<health::Health>,
    writer: writer::Writer,
    readers: readers::Readers,
    lookout: Arc<loss::Lookout>,
}

impl Store {
    /// Opens the database in a directory, making or migrating it as needed.
    pub fn open(directory: &Path) -> std::result::Result<Self, OpenError> {
        let path = directory.join(FILE_NAME);
        let was_lost = is_lost_from(directory);
        let (connection, lock) = open::for_writing(&path)?;
        let lookout = Arc::new(loss::Lookout::new(directory, was_lost));
        let damage = Arc::default();
        let db = |connection| Db {
            connection,
            damage: Arc::clone(&damage),
            log_holds_secrets: Cell::new(false),
        };
        let readers = (0..READERS).map(|_| open::for_reading(&path).map(db));
        let readers = readers::Readers::new(readers.collect::<std::result::Result<_, _>>()?);
        // The last server may have stopped before it could empty the log.
        let writing = Db { log_holds_secrets: Cell::new(true), ..db(connection) };
        let health = Arc::default();
        let writer = writer::Writer::start(writing, lock, Arc::clone(&health));
        Ok(Self { writer, health, readers, damage, lookout })
    }

    /// What keeps the database from being written, or soon will. A new trouble is also logged.
    pub fn troubles(&self) -> Vec<String> {
        self.health.look_at_the_disk(&self.lookout.data);
        self.health.troubles()
    }

    /// Says so if the database has been lost, lately or just now.
    pub fn look_for_the_file(&self) -> Option<&'static str> {
        self.lookout.look()
    }

    pub fn last_backup(&self) -> Option<jiff::Timestamp> {
        backup::last_success(&self.lookout.data)
    }

    /// Each row that has been set aside since the start, and why.
    pub fn set_aside(&self) -> Vec<String> {
        self.damage.lines()
    }

    /// Runs a job as a whole or not at all, and returns once it is on disk.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.run(job).await
    }

    /// Queues a job behind all earlier ones without waiting for it. A failure is only logged.
    pub fn write_behind(&self, job: impl FnOnce(&Db) -> Result<()> + Send + 'static) {
        let written = self.writer.queue(job);
        tokio::spawn(async {
            if let Err(error) = written.await {
                tracing::warn!(%error, "a background write failed");
            }
        });
    }

    /// Queues a job at once, and not when the result is first awaited. The job fails if the queue
    /// is full.
    pub fn write_in_order<J>(&self, job: J) -> impl Future<Output = Result<()>> + use<J>
    where
        J: FnOnce(&Db) -> Result<()> + Send + 'static,
    {
        self.writer.queue(job)
    }

    /// Runs queries against one snapshot of the database.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.readers.run(job).await
    }
}

/// Keeps a panicking job from taking its connection with it.
fn contain<T>(job: impl FnOnce() -> Result<T>) -> Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(job)).unwrap_or(Err(Error::Dropped))
}
