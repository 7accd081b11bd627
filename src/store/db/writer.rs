//! The one writer. It commits all that is queued as a group, so many moves share one disk sync.

use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Transaction, TransactionBehavior};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use super::open::BUSY_TIMEOUT;
use crate::store::column::Queries;
use crate::store::integrity::health::{self, Health};
use crate::store::{Db, Error, Result, contain};

const QUEUE: usize = 16_384;
const GROUP: usize = 512;
/// A busy writer commits no more often than this, so that more moves share each disk sync.
const BETWEEN_BUSY_COMMITS: Duration = Duration::from_millis(12);
/// The writer counts as busy for this long after so many jobs have met in one group. On a quiet
/// server, waiting would only hold up the next job.
const BUSY_FOR: Duration = Duration::from_millis(100);
const BUSY_GROUP: usize = 3;

/// Emptying the log needs a moment with no reader, and no write goes on meanwhile. So it waits only
/// as long as the server's own readers take, and is tried again later if that was not enough.
const EMPTYING_PATIENCE: Duration = Duration::from_millis(10);
const EMPTYING_RETRY: Duration = Duration::from_secs(1);

/// A job with the type of its outcome hidden, so that one queue holds them all. It is run, and then
/// answered once its group is on disk.
trait Job: Send {
    /// Returns the error, if it failed.
    fn run(&mut self, db: &Db) -> Option<&Error>;
    fn answer(self: Box<Self>, committed: Result<()>);
}

struct TypedJob<F, T> {
    work: Option<F>,
    outcome: Result<T>,
    asker: oneshot::Sender<Result<T>>,
}

impl<F: FnOnce(&Db) -> Result<T> + Send, T: Send> Job for TypedJob<F, T> {
    fn run(&mut self, db: &Db) -> Option<&Error> {
        if let Some(work) = self.work.take() {
            self.outcome = all_or_nothing(db, work);
        }
        self.outcome.as_ref().err()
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

/// A handle to the one writing connection, which runs jobs in the order they are queued.
#[derive(Clone)]
pub struct Writer(mpsc::Sender<Box<dyn Job>>);

impl Writer {
    /// The lock is held for as long as the connection is open.
    pub fn start(db: Db, lock: File, health: Arc<Health>) -> Self {
        let (sender, jobs) = mpsc::channel(QUEUE);
        let next_emptying = Instant::now();
        let worker = Worker { db, jobs, health, next_emptying, busy_until: None, _lock: lock };
        tokio::spawn(worker.run());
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

    /// Queues a job. If the queue is full, the job is dropped and its outcome is an error.
    pub fn queue<F>(&self, work: F) -> impl Future<Output = Result<()>> + use<F>
    where
        F: FnOnce(&Db) -> Result<()> + Send + 'static,
    {
        let (job, outcome) = job(work);
        self.0.try_send(job).ok();
        async { outcome.await.unwrap_or(Err(Error::Dropped)) }
    }
}

/// The writing connection and its queue. The connection comes first, so that it is closed before
/// the lock is let go.
struct Worker {
    db: Db,
    jobs: mpsc::Receiver<Box<dyn Job>>,
    health: Arc<Health>,
    next_emptying: Instant,
    busy_until: Option<std::time::Instant>,
    _lock: File,
}

impl Worker {
    /// Waits as a task, and takes a thread only while there is something to write.
    async fn run(mut self) {
        loop {
            let first = match self.db.log_holds_secrets.get() {
                true => timeout_at(self.next_emptying, self.jobs.recv()).await.ok(),
                false => Some(self.jobs.recv().await),
            };
            if let Some(None) = first {
                return;
            }
            let working = tokio::task::spawn_blocking(move || {
                self.work_through_the_queue(Vec::from_iter(first.flatten()));
                self
            });
            let Ok(returned) = working.await else { return };
            self = returned;
        }
    }

    fn work_through_the_queue(&mut self, mut group: Vec<Box<dyn Job>>) {
        self.fill(&mut group);
        loop {
            let began = std::time::Instant::now();
            let committed = commit(&self.db, &mut group, &self.health);
            self.empty_the_log_if_due();
            if group.len() >= BUSY_GROUP {
                self.busy_until = Some(began + BUSY_FOR);
            }
            // A full group means that more jobs are waiting already.
            let is_worth_waiting = self.busy_until > Some(began) && group.len() < GROUP;
            for job in group.drain(..) {
                job.answer(committed.clone());
            }
            if is_worth_waiting {
                std::thread::sleep(BETWEEN_BUSY_COMMITS.saturating_sub(began.elapsed()));
            }
            self.fill(&mut group);
            if group.is_empty() {
                return;
            }
        }
    }

    fn fill(&mut self, group: &mut Vec<Box<dyn Job>>) {
        let room = GROUP - group.len();
        group.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(room));
    }

    fn empty_the_log_if_due(&mut self) {
        if self.db.log_holds_secrets.get() && self.next_emptying <= Instant::now() {
            let is_done = empty_the_log(&self.db).unwrap_or(false);
            self.db.log_holds_secrets.set(!is_done);
            if !is_done {
                self.next_emptying = Instant::now() + EMPTYING_RETRY;
            }
        }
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

fn commit(db: &Db, group: &mut [Box<dyn Job>], health: &Health) -> Result<()> {
    if group.is_empty() {
        return Ok(());
    }
    let (mut outage, mut has_written) = (None, false);
    let mut run_and_commit = || -> Result<()> {
        let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
        for job in group.iter_mut() {
            let changes = db.total_changes();
            match job.run(db) {
                None => has_written |= db.total_changes() > changes,
                Some(error) if health::is_outage(error) => outage = Some(error.clone()),
                Some(_) => {}
            }
        }
        let copied = all_or_nothing(db, Db::copy_damaged_rows).unwrap_or(0);
        transaction.commit()?;
        db.note_copies_committed(copied);
        Ok(())
    };
    let committed = run_and_commit();
    // After a job has met a full disk, the commit says only that its transaction is gone.
    match outage.as_ref().or(committed.as_ref().err()) {
        Some(error) => health.write_failed(error),
        // Only a commit that wrote something shows that the disk works, since an empty one succeeds
        // even on a full disk.
        None if has_written => health.write_succeeded(),
        None => {}
    }
    committed
}

/// Returns whether it is done, which it is not while a reader holds the log.
fn empty_the_log(db: &Db) -> Result<bool> {
    db.busy_timeout(EMPTYING_PATIENCE)?;
    let was_held_up = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    db.busy_timeout(BUSY_TIMEOUT)?;
    Ok(was_held_up.map(|was_held_up: bool| !was_held_up)?)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use rusqlite::hooks::{AuthAction, AuthContext, Authorization};

    use super::*;
    use crate::store::db::open;

    #[tokio::test(start_paused = true)]
    async fn writes_do_not_wait_for_an_outside_reader_and_a_deletion_is_erased_when_it_leaves() {
        let directory = tempfile::tempdir().unwrap();
        let files = ["balda.db", "balda.db-wal"].map(|name| directory.path().join(name));
        let is_on_disk = || {
            let bytes = files.each_ref().map(|file| std::fs::read(file).unwrap()).concat();
            String::from_utf8_lossy(&bytes).contains("zebedee")
        };
        let (mut connection, lock) = open::for_writing(&files[0]).unwrap();
        connection.execute_batch("CREATE TABLE names AS SELECT 'zebedee' AS name").unwrap();
        let tries = Arc::new(AtomicU32::new(0));
        let counted = Arc::clone(&tries);
        let count_tries = move |asked: AuthContext<'_>| {
            if matches!(asked.action, AuthAction::Pragma { pragma_name: "wal_checkpoint", .. }) {
                counted.fetch_add(1, Ordering::Relaxed);
            }
            Authorization::Allow
        };
        connection.authorizer(Some(count_tries)).unwrap();
        let db = Db { connection, damage: Arc::default(), log_holds_secrets: false.into() };
        let writer = Writer::start(db, lock, Arc::default());
        let reader = rusqlite::Connection::open(&files[0]).unwrap();
        reader.execute_batch("BEGIN").unwrap();
        reader.query_row("SELECT count(*) FROM names", [], |_| Ok(())).unwrap();

        writer.run(|db| db.run("DELETE FROM names", []).and(db.forget_old_pages())).await.unwrap();
        for _ in 0..20 {
            writer.run(|db| db.run("INSERT INTO names VALUES ('ann')", [])).await.unwrap();
        }
        assert_eq!((tries.load(Ordering::Relaxed), is_on_disk()), (1, true));

        // No write follows, so the writer must come back to it by itself.
        reader.execute_batch("COMMIT").unwrap();
        tokio::time::sleep(2 * EMPTYING_RETRY).await;
        assert!(!is_on_disk());
    }
}
