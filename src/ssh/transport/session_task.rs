//! A session that has a task of its own, and that the connection's task can run too.
//!
//! Timers and changes in the game wake the session's task. A key is answered where it arrives,
//! which saves the switch to that task and back.

use std::future::poll_fn;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use futures_util::future::BoxFuture;
use tokio::task::AbortHandle;

/// The session, until it has ended.
type Slot = Mutex<Option<BoxFuture<'static, ()>>>;

/// A handle to a running session.
pub struct SessionTask {
    slot: Arc<Slot>,
    task: AbortHandle,
}

fn advance(session: &mut Option<BoxFuture<'static, ()>>, context: &mut Context) -> Poll<()> {
    session.take_if(|session| session.as_mut().poll(context).is_ready());
    if session.is_some() { Poll::Pending } else { Poll::Ready(()) }
}

impl SessionTask {
    pub fn spawn(session: BoxFuture<'static, ()>) -> Self {
        let slot = Arc::new(Mutex::new(Some(session)));
        let own = Arc::clone(&slot);
        // The lock is held elsewhere only for one poll, which never waits.
        let running = poll_fn(move |context| {
            advance(&mut own.lock().unwrap_or_else(PoisonError::into_inner), context)
        });
        Self { slot, task: tokio::spawn(running).abort_handle() }
    }

    /// Runs the session until it waits again. `waker` is that of its own task, so whatever it waits
    /// for next wakes that task.
    pub fn run_here(&self, waker: Waker) {
        let context = &mut Context::from_waker(&waker);
        let polled = self.slot.try_lock().map(|mut session| advance(&mut session, context));
        // The session's own task has to go on if it is running just now, or has to end.
        if !matches!(polled, Ok(Poll::Pending)) {
            waker.wake_by_ref();
        }
    }

    pub fn abort(&self) {
        self.task.abort();
    }
}
