//! The connections that only read, and the queue of queries that wait for one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::store::{Db, Error, Result, contain};

type Job = Box<dyn FnOnce(&Db) + Send>;

/// A handle to the reading connections, which runs each query on the first that is free.
#[derive(Clone)]
pub struct Readers(Arc<Mutex<Pool>>);

struct Pool {
    idle: Vec<Db>,
    waiting: VecDeque<Job>,
}

impl Readers {
    pub fn new(idle: Vec<Db>) -> Self {
        Self(Arc::new(Mutex::new(Pool { idle, waiting: VecDeque::new() })))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (asker, outcome) = oneshot::channel();
        self.add(Box::new(move |db| {
            if !asker.is_closed() {
                let in_a_snapshot = || {
                    let _snapshot = db.unchecked_transaction()?;
                    work(db)
                };
                asker.send(contain(in_a_snapshot)).ok();
            }
        }));
        outcome.await.unwrap_or(Err(Error::Dropped))
    }

    fn add(&self, job: Job) {
        let mut pool = self.pool();
        pool.waiting.push_back(job);
        if let Some(db) = pool.idle.pop() {
            let readers = self.clone();
            tokio::task::spawn_blocking(move || readers.work_through_the_queue(db));
        }
    }

    /// A connection goes straight on to the next query. Handed from task to task, it would stand
    /// idle for as long as a busy server takes to wake each one.
    fn work_through_the_queue(&self, db: Db) {
        loop {
            let mut pool = self.pool();
            let Some(job) = pool.waiting.pop_front() else {
                pool.idle.push(db);
                return;
            };
            drop(pool);
            job(&db);
        }
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
