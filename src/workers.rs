//! Bounded, low-priority threads for work that would stall the async ones: searches and hashes.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// The queue was full, or the job panicked.
#[derive(Debug, PartialEq, Eq)]
pub struct NotDone;

#[derive(Clone)]
pub struct Workers {
    threads: Arc<Semaphore>,
    places: Arc<Semaphore>,
}

impl Workers {
    /// Runs jobs on half of the cores, with up to `queue` jobs running or waiting.
    pub fn new(queue: usize) -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |n| n.get().div_ceil(2));
        Self { threads: Arc::new(Semaphore::new(threads)), places: Arc::new(Semaphore::new(queue)) }
    }

    /// Runs a job, telling it whether it had to wait, so that it can do less.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(bool) -> T + Send + 'static,
    ) -> Result<T, NotDone> {
        let _place = self.places.try_acquire().map_err(|_| NotDone)?;
        let crowded = self.threads.available_permits() == 0;
        let thread = Arc::clone(&self.threads).acquire_owned().await.map_err(|_| NotDone)?;
        // A thread cannot get its priority back, so the job gets a new one and not the pool's.
        let lowered = move || {
            let _thread = thread;
            lower_priority();
            job(crowded)
        };
        let outcome = tokio::task::spawn_blocking(|| {
            std::thread::Builder::new().name("worker".into()).spawn(lowered).ok()?.join().ok()
        });
        outcome.await.ok().flatten().ok_or(NotDone)
    }
}

/// Only Linux keeps a priority for each thread; elsewhere this would slow the whole server.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(15) {
        tracing::debug!(%error, "a worker keeps the usual priority");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_a_panic_costs_only_its_job() {
        let workers = Workers::new(1);
        let (first, second) = tokio::join!(biased; workers.run(|_| 1), workers.run(|_| 2));
        assert_eq!((first, second), (Ok(1), Err(NotDone)));
        assert_eq!(workers.run(|_| panic!("a bug")).await, Err::<(), _>(NotDone));
        assert_eq!(workers.run(|crowded| crowded).await, Ok(false));
    }
}
