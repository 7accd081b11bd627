//! The connections that only read, and the queue of queries that wait for one.
//!
//! The queries of one network run one at a time, and the networks take turns. So however much one
//! visitor asks for, they hold one connection, and everyone else has the others.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;
use tokio::sync::oneshot;
use tokio::task::futures::TaskLocalFuture;

use crate::store::{Db, Error, Result, contain};

type Job = Box<dyn FnOnce(&Db) + Send>;

tokio::task_local! {
    /// The network that the running task works for. It is kept with the task, so that no query can
    /// be left out by mistake.
    static ASKER: Option<IpNet>;
}

/// Counts all that the work reads against a network. What is read for none waits for no other.
pub fn on_behalf_of<F: Future>(
    network: Option<IpNet>,
    work: F,
) -> TaskLocalFuture<Option<IpNet>, F> {
    ASKER.scope(network, work)
}

/// The network that the running task works for, to be handed on to a task that it starts.
pub fn asker() -> Option<IpNet> {
    ASKER.try_get().ok().flatten()
}

/// A handle to the reading connections, which runs each query on the first that is free.
#[derive(Clone)]
pub struct Readers(Arc<Mutex<Pool>>);

struct Pool {
    idle: Vec<Db>,
    /// The queries that wait only for a connection.
    ready: VecDeque<(Option<IpNet>, Job)>,
    /// For each network that has a query ready or running, those that wait behind it.
    behind: HashMap<IpNet, VecDeque<Job>>,
}

impl Pool {
    /// Puts a network's next query at the end of the queue, now that its last one is done.
    fn take_next_of(&mut self, network: IpNet) {
        match self.behind.get_mut(&network).and_then(VecDeque::pop_front) {
            Some(job) => self.ready.push_back((Some(network), job)),
            None => drop(self.behind.remove(&network)),
        }
    }
}

impl Readers {
    pub fn new(idle: Vec<Db>) -> Self {
        Self(Arc::new(Mutex::new(Pool { idle, ready: VecDeque::new(), behind: HashMap::new() })))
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
        let (mut pool, network) = (self.pool(), asker());
        match network.map(|network| pool.behind.entry(network)) {
            Some(Entry::Occupied(mut earlier)) => return earlier.get_mut().push_back(job),
            Some(Entry::Vacant(first)) => _ = first.insert(VecDeque::new()),
            None => {}
        }
        pool.ready.push_back((network, job));
        if let Some(db) = pool.idle.pop() {
            let readers = self.clone();
            tokio::task::spawn_blocking(move || readers.work_through_the_queue(db));
        }
    }

    /// A connection goes straight on to the next query. Handed from task to task, it would stand
    /// idle for as long as a busy server takes to wake each one.
    fn work_through_the_queue(&self, db: Db) {
        let mut served = None;
        loop {
            let mut pool = self.pool();
            if let Some(network) = served {
                pool.take_next_of(network);
            }
            let Some((network, job)) = pool.ready.pop_front() else {
                pool.idle.push(db);
                return;
            };
            drop(pool);
            job(&db);
            served = network;
        }
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;
    use crate::store::READERS;
    use crate::store::tests::store_with;

    fn network(last: usize) -> Option<IpNet> {
        Some(std::net::IpAddr::from([192, 0, 2, last as u8]).into())
    }

    #[tokio::test]
    async fn a_network_whose_queries_never_end_holds_up_only_itself() {
        let (store, _directory) = store_with(0).await;
        let (gates, slow): (Vec<_>, Vec<_>) = (0..3 * READERS)
            .map(|_| {
                let (gate, opened) = mpsc::channel::<()>();
                (gate, on_behalf_of(network(1), store.read(move |_| Ok(opened.recv().is_err()))))
            })
            .collect();
        let mut slow = Box::pin(join_all(slow));
        assert!((&mut slow).now_or_never().is_none());
        assert_eq!(on_behalf_of(network(2), store.read(|_| Ok(2))).await.unwrap(), 2);
        assert_eq!(store.read(|_| Ok(0)).await.unwrap(), 0);
        drop(gates);
        assert!(slow.await.into_iter().all(Result::unwrap));
    }

    #[tokio::test]
    async fn networks_take_turns_when_they_are_more_than_the_connections() {
        let (store, _directory) = store_with(0).await;
        let one_connection = Readers::new(Vec::from_iter(store.readers.pool().idle.pop()));
        let ((gate, opened), (done, order)) = (mpsc::channel::<()>(), mpsc::channel());
        let first = on_behalf_of(network(1), one_connection.run(move |_| Ok(opened.recv())));
        let later = [1, 1, 2, 2, 3].map(|last| {
            let done = done.clone();
            on_behalf_of(network(last), one_connection.run(move |_| Ok(done.send(last))))
        });
        drop(tokio::join!(biased; first, join_all(later), async { drop(gate) }));
        assert_eq!(Vec::from_iter(order.try_iter()), [2, 3, 1, 2, 1]);
    }
}
