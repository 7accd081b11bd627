//! A fixed pool of low-priority threads, for work that would stall the async ones: searches and
//! hashes.
//!
//! A job first waits for a turn, and there are only as many turns as cores. It then runs on a
//! thread of its own urgency. Each urgency has its own threads, because a thread that has lowered
//! its priority is not allowed to raise it again.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use tokio::sync::oneshot;

/// A hash takes 19 MiB, so a machine with many cores does not use them all.
const MAX_THREADS: usize = 8;

/// Enough for a school class that signs in at once, which is about two seconds of work. A sign-in
/// past this many is told to try again.
const MAX_WAITING_SIGN_INS: usize = 64;

/// How soon a job is needed. A free turn goes to the first of these that has a job waiting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    SignIn,
    /// A bot's move or a puzzle. A table or a session has one at a time, which bounds them.
    Move,
    Review,
}

/// Why a job has no result.
#[derive(Debug, PartialEq, Eq)]
pub enum NotDone {
    QueueFull,
    /// The job panicked, or the system would not start a thread.
    Failed,
}

type Job = Box<dyn FnOnce() + Send>;

/// A handle to the pool. Its threads end when the last handle is dropped.
#[derive(Clone)]
pub struct Workers(Arc<Mutex<Pool>>);

struct Pool {
    /// How many jobs may run at once.
    size: usize,
    free: usize,
    /// For each urgency, the jobs that wait for a turn.
    waiting: [VecDeque<oneshot::Sender<Turn>>; 3],
    /// For each urgency, the way to its threads, which its first job starts.
    threads: [Option<mpsc::Sender<Job>>; 3],
}

/// The right to run, which passes to the next job when it is dropped.
struct Turn(Option<Workers>);

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(workers) = self.0.take() else { return };
        let mut pool = workers.pool();
        while let Some(next) = pool.waiting.iter_mut().find_map(VecDeque::pop_front) {
            match next.send(Turn(Some(workers.clone()))) {
                Ok(()) => return,
                // That job's caller has gone. The turn is emptied, or its own `drop` would try
                // to take the lock that is held here.
                Err(mut unwanted) => unwanted.0 = None,
            }
        }
        pool.free += 1;
    }
}

impl Default for Workers {
    fn default() -> Self {
        Self::new(Self::usual_size())
    }
}

impl Workers {
    /// One for each core.
    pub fn usual_size() -> usize {
        std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS))
    }

    pub fn new(size: usize) -> Self {
        let (waiting, threads) = Default::default();
        Self(Arc::new(Mutex::new(Pool { size, free: size, waiting, threads })))
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a job, telling it whether it had to wait, so that it can do less.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        job: impl FnOnce(bool) -> T + Send + 'static,
    ) -> Result<T, NotDone> {
        let (turn, waited) = self.take_turn(urgency).await?;
        let (reply, outcome) = oneshot::channel();
        #[cfg(test)]
        let hold = hold_the_paused_clock();
        let job = Box::new(move || {
            let result = catch_unwind(AssertUnwindSafe(|| job(waited)));
            // The turn is given up first, so that the caller's next job does not find it taken.
            drop(turn);
            // The caller may have stopped waiting.
            reply.send(result.map_err(|_panic| NotDone::Failed)).ok();
            #[cfg(test)]
            drop(hold);
        });
        self.threads_for(urgency)?.send(job).map_err(|_| NotDone::Failed)?;
        outcome.await.unwrap_or(Err(NotDone::Failed))
    }

    fn threads_for(&self, urgency: Urgency) -> Result<mpsc::Sender<Job>, NotDone> {
        let Pool { size, threads, .. } = &mut *self.pool();
        let threads = &mut threads[urgency as usize];
        if threads.is_none() {
            *threads = start_threads(*size, urgency);
        }
        threads.clone().ok_or(NotDone::Failed)
    }

    async fn take_turn(&self, urgency: Urgency) -> Result<(Turn, bool), NotDone> {
        let (place, called) = oneshot::channel();
        {
            let mut pool = self.pool();
            if let Some(free) = pool.free.checked_sub(1) {
                pool.free = free;
                return Ok((Turn(Some(self.clone())), false));
            }
            let queue = &mut pool.waiting[urgency as usize];
            if queue.len() == queue.capacity() {
                queue.retain(|place| !place.is_closed());
            }
            if urgency == Urgency::SignIn && queue.len() >= MAX_WAITING_SIGN_INS {
                return Err(NotDone::QueueFull);
            }
            queue.push_back(place);
        }
        Ok((called.await.map_err(|_| NotDone::Failed)?, true))
    }
}

/// Starts the threads of one urgency, and returns the way to them unless none could be started.
fn start_threads(count: usize, urgency: Urgency) -> Option<mpsc::Sender<Job>> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let jobs = Arc::new(Mutex::new(jobs));
    let start = || {
        let jobs = Arc::clone(&jobs);
        let next_job = move || jobs.lock().ok()?.recv().ok();
        std::thread::Builder::new().name("worker".into()).spawn(move || {
            lower_priority(urgency);
            while let Some(job) = next_job() {
                job();
            }
        })
    };
    let started = (0..count).filter(|_| start().is_ok()).count();
    (started > 0).then_some(sender)
}

/// In a test, tokio's paused clock jumps ahead whenever the runtime has nothing to do, and it knows
/// nothing of these threads. It does wait for a blocking task, so one lasts until this is dropped.
#[cfg(test)]
fn hold_the_paused_clock() -> mpsc::Sender<()> {
    let (hold, released) = mpsc::channel();
    tokio::task::spawn_blocking(move || released.recv());
    hold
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
    use std::time::Duration;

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
        assert_eq!(first_to_end, Err(NotDone::QueueFull));
        drop(held);
        assert_eq!(
            workers.run(Urgency::Move, |_| panic!("a bug")).await,
            Err::<(), _>(NotDone::Failed)
        );
        assert_eq!(workers.run(Urgency::Move, |waited| waited).await, Ok(false));
    }

    #[tokio::test]
    async fn one_thread_runs_job_after_job_and_outlives_a_panic() {
        let workers = Workers::new(1);
        let thread = || workers.run(Urgency::Move, |_| std::thread::current().id());
        let first = thread().await.unwrap();
        assert!(workers.run(Urgency::Move, |_| -> () { panic!("a bug") }).await.is_err());
        assert_eq!(thread().await, Ok(first));
    }

    #[tokio::test(start_paused = true)]
    async fn paused_time_does_not_skip_ahead_while_a_job_runs() {
        let workers = Workers::new(1);
        let job = workers.run(Urgency::Move, |_| std::thread::sleep(Duration::from_millis(20)));
        assert_eq!(tokio::time::timeout(Duration::from_secs(3600), job).await, Ok(Ok(())));
    }
}
