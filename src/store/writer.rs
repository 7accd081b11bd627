//! The one writer. It commits all that is queued as a group, so many moves share one disk sync.

use std::fs::File;
use std::time::Duration;

use rusqlite::{Transaction, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};

use super::column::Queries;
use super::{Db, Error, Result, contain};

const QUEUE: usize = 16_384;
const GROUP: usize = 512;
/// A busy writer rests this long after a commit, so that more moves share the next one.
const GATHERING: Duration = Duration::from_millis(4);

/// A job with the type of its outcome hidden, so that one queue holds them all. It is run, and then
/// answered once its group is on disk.
trait Job: Send {
    fn run(&mut self, db: &Db);
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct TypedJob<F, T> {
    work: Option<F>,
    outcome: Result<T>,
    asker: oneshot::Sender<Result<T>>,
}

impl<F: FnOnce(&Db) -> Result<T> + Send, T: Send> Job for TypedJob<F, T> {
    fn run(&mut self, db: &Db) {
        if let Some(work) = self.work.take() {
            self.outcome = all_or_nothing(db, work);
        }
    }

    fn answer(self: Box<Self>, committed: Result<()>) {
        // The asker may have stopped waiting.
        self.asker.send(committed.and(self.outcome)).ok();
    }
}

fn job<T: Send + 'static>(
    work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (asker, outcome) = oneshot::channel();
    (Box::new(TypedJob { work: Some(work), outcome: Err(Error::Dropped), asker }), outcome)
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Box<dyn Job>>);

impl Writer {
    /// The lock is held for as long as the connection is open.
    pub fn start(mut db: Db, lock: File) -> Self {
        let (sender, mut jobs) = mpsc::channel(QUEUE);
        tokio::spawn(async move {
            let _lock = lock;
            loop {
                let mut group = Vec::new();
                if jobs.recv_many(&mut group, GROUP).await == 0 {
                    // The connection closes before the lock is let go.
                    drop(db);
                    return;
                }
                let committing = tokio::task::spawn_blocking(move || {
                    let committed = commit(&db, &mut group);
                    empty_the_log_if_due(&db);
                    // A lone job means a quiet server, and a full group that more are waiting already.
                    let is_worth_gathering = (2..GROUP).contains(&group.len());
                    for job in group {
                        job.answer(committed.clone());
                    }
                    if is_worth_gathering {
                        std::thread::sleep(GATHERING);
                    }
                    db
                });
                let Ok(returned) = committing.await else { return };
                db = returned;
            }
        });
        Self(sender)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (job, outcome) = job(work);
        self.0.send(job).await.map_err(|_| Error::Dropped)?;
        outcome.await.unwrap_or(Err(Error::Dropped))
    }

    /// A full queue drops the job, which its outcome then tells.
    pub fn queue<F>(&self, work: F) -> impl Future<Output = Result<()>> + use<F>
    where
        F: FnOnce(&Db) -> Result<()> + Send + 'static,
    {
        let (job, outcome) = job(work);
        self.0.try_send(job).ok();
        async { outcome.await.unwrap_or(Err(Error::Dropped)) }
    }
}

fn all_or_nothing<T>(db: &Db, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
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

fn commit(db: &Db, group: &mut [Box<dyn Job>]) -> Result<()> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    for job in group.iter_mut() {
        job.run(db);
    }
    let copied = all_or_nothing(db, Db::copy_damaged_rows).unwrap_or(0);
    transaction.commit()?;
    db.note_copies_committed(copied);
    Ok(())
}

/// A reader can hold this up, and it is then tried again after the next commit.
fn empty_the_log_if_due(db: &Db) {
    if db.log_holds_secrets.get() {
        let was_held_up = db.value::<bool>("PRAGMA wal_checkpoint(TRUNCATE)", []);
        if let Ok(Some(false)) = was_held_up {
            db.log_holds_secrets.set(false);
        }
    }
}
