//! What a client has sent to a channel, and its session has yet to read.
//!
//! Adding to it wakes nobody. Each such method returns the session's waker, so that the caller can
//! choose between waking the session's task and running the session on the spot.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use ratatui::layout::Size;

/// Input that may wait for its session. Past it the session ends: waiting for room would stop the
/// connection, and with it the very output that the session is waiting to write.
const MAX_WAITING_BYTES: usize = 256 * 1024;

/// The room that is kept once a paste has been read.
const USUAL_BYTES: usize = 64;

/// A handle to one channel's input. One task reads it.
#[derive(Clone, Default)]
pub struct Input(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    bytes: VecDeque<u8>,
    new_size: Option<Size>,
    has_ended: bool,
    is_flooded: bool,
    reader: Option<Waker>,
}

/// What has come from a client.
pub enum Received {
    /// This many bytes have been put in the buffer.
    Bytes(usize),
    Resize(Size),
    End,
}

impl Input {
    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Waiting)) -> Option<Waker> {
        let mut waiting = self.waiting();
        change(&mut waiting);
        waiting.reader.clone()
    }

    #[must_use]
    pub fn add(&self, bytes: &[u8]) -> Option<Waker> {
        self.change(|waiting| {
            waiting.is_flooded |= waiting.bytes.len() + bytes.len() > MAX_WAITING_BYTES;
            if !waiting.is_flooded && !waiting.has_ended {
                waiting.bytes.extend(bytes);
            }
        })
    }

    #[must_use]
    pub fn resize(&self, size: Size) -> Option<Waker> {
        self.change(|waiting| waiting.new_size = Some(size))
    }

    #[must_use]
    pub fn end(&self) -> Option<Waker> {
        self.change(|waiting| waiting.has_ended = true)
    }

    /// Completes once `look` finds something.
    fn until<T>(&self, mut look: impl FnMut(&mut Waiting) -> Option<T>) -> impl Future<Output = T> {
        poll_fn(move |context| {
            let mut waiting = self.waiting();
            if let Some(found) = look(&mut waiting) {
                return Poll::Ready(found);
            }
            if !waiting.reader.as_ref().is_some_and(|known| known.will_wake(context.waker())) {
                waiting.reader = Some(context.waker().clone());
            }
            Poll::Pending
        })
    }

    /// Safe to cancel.
    pub fn receive(&self, buffer: &mut [u8]) -> impl Future<Output = Received> {
        self.until(move |waiting| {
            if let Some(size) = waiting.new_size.take() {
                return Some(Received::Resize(size));
            }
            let count = waiting.bytes.read(buffer).unwrap_or(0);
            if waiting.bytes.is_empty() {
                waiting.bytes.shrink_to(USUAL_BYTES);
            }
            (count > 0)
                .then_some(Received::Bytes(count))
                .or(waiting.has_ended.then_some(Received::End))
        })
    }

    /// The same for a reader to whom the size is nothing. Returns 0 at the end.
    pub async fn read(&self, buffer: &mut [u8]) -> usize {
        // A flood of input must let other sessions have the thread.
        tokio::task::consume_budget().await;
        loop {
            match self.receive(buffer).await {
                Received::Bytes(count) => return count,
                Received::Resize(_) => {}
                Received::End => return 0,
            }
        }
    }

    /// The size that the terminal has taken since the last [`Received::Resize`], if any.
    pub fn take_new_size(&self) -> Option<Size> {
        self.waiting().new_size.take()
    }

    pub fn waiting_bytes(&self) -> usize {
        self.waiting().bytes.len()
    }

    /// Drops all that comes after the first bytes, until one of these keys comes. Returns that key,
    /// or nothing at the end of the input.
    pub fn skip_to(&self, kept: usize, keys: &[u8]) -> impl Future<Output = Option<u8>> {
        self.until(move |waiting| {
            let kept = kept.min(waiting.bytes.len());
            let key = waiting.bytes.drain(kept..).find(|byte| keys.contains(byte));
            key.map(Some).or(waiting.has_ended.then_some(None))
        })
    }

    /// Completes when the client has sent more than can wait.
    pub fn flooded(&self) -> impl Future<Output = ()> {
        self.until(|waiting| waiting.is_flooded.then_some(()))
    }
}
