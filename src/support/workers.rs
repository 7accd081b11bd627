//! A fixed pool of low-priority threads, for work that would stall the async ones: searches and
//! hashes.
//!
//! Each urgency has its own threads and its own queue, and the system's scheduler decides between
//! them. So an urgent job never waits for a lesser one, which a busy machine may hardly run at all.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, mpsc};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

/// A hash takes 19 MiB, so a machine with many cores does not use them all.
const MAX_THREADS: usize = 8;

/// Enough for a school class that signs in at once, which is about two seconds of work. A sign-in
/// past this many is told to try again.
const MAX_WAITING_SIGN_INS: usize = 64;

/// How soon a job is needed, which decides its share of a busy processor.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount)]
pub enum Urgency {
    SignIn,
    /// A short job that someone is waiting for, such as a puzzle.
    Awaited,
    /// A bot's move. A table has one at a time, which bounds them.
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
pub struct Workers(Arc<[Lane; <Urgency as strum::EnumCount>::COUNT]>);

/// The threads of one urgency.
struct Lane {
    size: usize,
    /// A job holds one of these while it runs.
    turns: Arc<Semaphore>,
    waiting_sign_ins: Semaphore,
    /// The way to the threads, which the first job starts.
    threads: OnceLock<mpsc::Sender<Job>>,
}

impl Lane {
    /// Also says whether the job had to wait.
    async fn take_turn(&self, urgency: Urgency) -> Result<(OwnedSemaphorePermit, bool), NotDone> {
        if let Ok(turn) = Arc::clone(&self.turns).try_acquire_owned() {
            return Ok((turn, false));
        }
        let place = (urgency == Urgency::SignIn).then(|| self.waiting_sign_ins.try_acquire());
        let _place = place.transpose().map_err(|_| NotDone::QueueFull)?;
        Ok((Arc::clone(&self.turns).acquire_owned().await.map_err(|_| NotDone::Failed)?, true))
    }

    fn threads(&self, urgency: Urgency) -> Result<&mpsc::Sender<Job>, NotDone> {
        if let Some(threads) = self.threads.get() {
            return Ok(threads);
        }
        // If two jobs get here at once, the threads of one are not kept, and end by themselves.
        let started = start_threads(self.size, urgency).ok_or(NotDone::Failed)?;
        Ok(self.threads.get_or_init(|| started))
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

    /// With this many threads for each urgency.
    pub fn new(size: usize) -> Self {
        Self(Arc::new(std::array::from_fn(|_| Lane {
            size,
            turns: Arc::new(Semaphore::new(size)),
            waiting_sign_ins: Semaphore::new(MAX_WAITING_SIGN_INS),
            threads: OnceLock::new(),
        })))
    }

    /// Runs a job, telling it whether it had to wait, so that it can do less.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        job: impl FnOnce(bool) -> T + Send + 'static,
    ) -> Result<T, NotDone> {
        let lane = &self.0[urgency as usize];
        let (turn, waited) = lane.take_turn(urgency).await?;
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
        lane.threads(urgency)?.send(job).map_err(|_| NotDone::Failed)?;
        outcome.await.unwrap_or(Err(NotDone::Failed))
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
        Urgency::SignIn | Urgency::Awaited => 3,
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

    use super::*;

    async fn occupy(workers: &Workers, urgency: Urgency) -> OwnedSemaphorePermit {
        workers.0[urgency as usize].take_turn(urgency).await.unwrap().0
    }

    #[tokio::test]
    async fn a_job_waits_only_behind_those_of_its_own_urgency() {
        let workers = Workers::new(1);
        let held = [occupy(&workers, Urgency::Move).await, occupy(&workers, Urgency::Review).await];
        let mut bot = Box::pin(workers.run(Urgency::Move, |waited| waited));
        assert!((&mut bot).now_or_never().is_none());
        for urgency in [Urgency::SignIn, Urgency::Awaited] {
            assert_eq!(workers.run(urgency, |waited| waited).await, Ok(false));
        }
        drop(held);
        assert_eq!(bot.await, Ok(true));
    }

    #[tokio::test]
    async fn too_many_sign_ins_are_refused_at_once_and_a_panic_costs_only_its_job() {
        let workers = Workers::new(1);
        let held = occupy(&workers, Urgency::SignIn).await;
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
