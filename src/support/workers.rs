//! Bounded, low-priority threads for work that would stall the async ones: searches and hashes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

/// A hash takes 19 MiB, so a machine with many cores does not use them all.
const MAX_THREADS: usize = 8;

/// A class at once, or about two seconds of work. Past it, a sign-in is told to try again.
const MAX_WAITING_SIGN_INS: usize = 64;

/// A free thread takes the first kind that has a job waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    SignIn,
    /// A bot's move, a hint or a puzzle. A table or a session has one at a time, which bounds them.
    Move,
    Review,
}

/// The queue was full, or the job panicked.
#[derive(Debug, PartialEq, Eq)]
pub struct NotDone;

#[derive(Clone)]
pub struct Workers(Arc<Mutex<Threads>>);

struct Threads {
    free: usize,
    /// For each urgency.
    waiting: [VecDeque<oneshot::Sender<Turn>>; 3],
}

/// The right to a thread, which passes to the next job when it is dropped.
struct Turn(Option<Workers>);

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(workers) = self.0.take() else { return };
        let mut threads = workers.threads();
        while let Some(next) = threads.waiting.iter_mut().find_map(VecDeque::pop_front) {
            match next.send(Turn(Some(workers.clone()))) {
                Ok(()) => return,
                // That job's caller has gone. The turn is emptied, or its own `drop` would try
                // to take the lock that is held here.
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
        threads.free += 1;
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::new(
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS)),
        )
    }
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self(Arc::new(Mutex::new(Threads { free: threads, waiting: Default::default() })))
    }

    fn threads(&self) -> MutexGuard<'_, Threads> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a job, telling it whether it had to wait, so that it can do less.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        job: impl FnOnce(bool) -> T + Send + 'static,
    ) -> Result<T, NotDone> {
        let (turn, waited) = self.take_turn(urgency).await?;
        // A thread cannot get its priority back, so the job gets a new one and not the pool's.
        let lowered = move || {
            let _turn = turn;
            lower_priority(urgency);
            job(waited)
        };
        let outcome = tokio::task::spawn_blocking(|| {
            std::thread::Builder::new().name("worker".into()).spawn(lowered).ok()?.join().ok()
        });
        outcome.await.ok().flatten().ok_or(NotDone)
    }

    async fn take_turn(&self, urgency: Urgency) -> Result<(Turn, bool), NotDone> {
        let (place, called) = oneshot::channel();
        {
            let mut threads = self.threads();
            if let Some(free) = threads.free.checked_sub(1) {
                threads.free = free;
                return Ok((Turn(Some(self.clone())), false));
            }
            let queue = &mut threads.waiting[urgency as usize];
            if queue.len() == queue.capacity() {
                queue.retain(|place| !place.is_closed());
            }
            if urgency == Urgency::SignIn && queue.len() >= MAX_WAITING_SIGN_INS {
                return Err(NotDone);
            }
            queue.push_back(place);
        }
        Ok((called.await.map_err(|_| NotDone)?, true))
    }
}

/// Only Linux keeps a priority for each thread; elsewhere this would slow the whole server.
fn lower_priority(urgency: Urgency) {
    let niceness = match urgency {
        Urgency::SignIn => 10,
        Urgency::Move => 15,
        Urgency::Review => 19,
    };
    // On a busy machine, a unit test would wait minutes for a thread of the lowest priority.
    if cfg!(all(target_os = "linux", not(test)))
        && let Err(error) = rustix::process::nice(niceness)
    {
        tracing::debug!(%error, "a worker keeps the usual priority");
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn sign_ins_go_before_moves_and_moves_before_reviews() {
        let (workers, (done, order)) = (Workers::new(1), std::sync::mpsc::channel());
        let held = workers.take_turn(Urgency::Review).await.unwrap();
        assert!(workers.run(Urgency::Move, |_| ()).now_or_never().is_none());
        let jobs = [Urgency::Review, Urgency::Move, Urgency::SignIn].map(|urgency| {
            let done = done.clone();
            workers.run(urgency, move |waited| done.send((urgency, waited)).unwrap())
        });
        tokio::join!(biased; join_all(jobs), async { drop(held) });
        let expected =
            [Urgency::SignIn, Urgency::Move, Urgency::Review].map(|urgency| (urgency, true));
        assert_eq!(Vec::from_iter(order.try_iter()), expected);
    }

    #[tokio::test]
    async fn too_many_sign_ins_are_refused_at_once_and_a_panic_costs_only_its_job() {
        let workers = Workers::new(1);
        let held = workers.take_turn(Urgency::Move).await.unwrap();
        let jobs = Vec::from_iter(
            (0..=MAX_WAITING_SIGN_INS).map(|_| Box::pin(workers.run(Urgency::SignIn, |_| ()))),
        );
        let (first_to_end, ..) = futures_util::future::select_all(jobs).await;
        assert_eq!(first_to_end, Err(NotDone));
        drop(held);
        assert_eq!(workers.run(Urgency::Move, |_| panic!("a bug")).await, Err::<(), _>(NotDone));
        assert_eq!(workers.run(Urgency::Move, |waited| waited).await, Ok(false));
    }
}
