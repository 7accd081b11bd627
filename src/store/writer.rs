//! The one writer. It commits all that is queued as a group, so many moves share one disk sync.

use std::fs::File;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::column::Queries;
use super::{Error, Result, contain};

const QUEUE: usize = 16_384;
const GROUP: usize = 512;

/// Tells a job's caller how it went, given how the group's commit went.
type Report = Box<dyn FnOnce(Result<()>) + Send>;

/// Runs in the group's transaction, or learns that there is none.
type Job = Box<dyn FnOnce(Result<&Connection>) -> Report + Send>;

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// The lock is held for as long as the connection is open.
    pub fn start(mut connection: Connection, lock: File) -> Self {
        let (sender, mut jobs) = mpsc::channel(QUEUE);
        tokio::spawn(async move {
            let _lock = lock;
            loop {
                let mut group = Vec::new();
                if jobs.recv_many(&mut group, GROUP).await == 0 {
                    return drop(connection);
                }
                let committing = tokio::task::spawn_blocking(move || {
                    commit(&mut connection, group);
                    connection
                });
                let Ok(returned) = committing.await else { return };
                connection = returned;
            }
        });
        Self(sender)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        self.0
            .send(job(work, |result| drop(reply.send(result))))
            .await
            .map_err(|_| Error::Dropped)?;
        outcome.await.unwrap_or(Err(Error::Dropped))
    }

    pub fn queue(
        &self,
        work: impl FnOnce(&Connection) -> Result<()> + Send + 'static,
        report: impl FnOnce(Result<()>) + Send + 'static,
    ) {
        if let Err(refused) = self.0.try_send(job(work, report)) {
            refused.into_inner()(Err(Error::Dropped))(Ok(()));
        }
    }
}

fn job<T: Send + 'static>(
    work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    report: impl FnOnce(Result<T>) + Send + 'static,
) -> Job {
    Box::new(|connection| {
        let outcome = connection.and_then(|connection| all_or_nothing(connection, work));
        Box::new(|committed| report(committed.and(outcome)))
    })
}

fn all_or_nothing<T>(db: &Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    // A full disk makes SQLite roll back the whole group; later jobs must not run outside it.
    if db.is_autocommit() {
        return Err(Error::Dropped);
    }
    db.run("SAVEPOINT job", [])?;
    let outcome = contain(|| work(db));
    if !db.is_autocommit() {
        if outcome.is_err() {
            db.run("ROLLBACK TO job", [])?;
        }
        db.run("RELEASE job", [])?;
    }
    outcome
}

fn commit(connection: &mut Connection, group: Vec<Job>) {
    let transaction =
        connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Error::from);
    let reports: Vec<Report> =
        group.into_iter().map(|job| job(transaction.as_deref().map_err(Error::clone))).collect();
    let committed = transaction.and_then(|transaction| Ok(transaction.commit()?));
    for report in reports {
        report(committed.clone());
    }
}
