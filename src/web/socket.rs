//! A socket that notes how far its exchange has come, so that each kind of wait has its own limit.
//!
//! hyper has one timer for both an idle connection and a slow head, and none for writing.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;

/// What the server is waiting for the client to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    FirstRequest,
    NextRequest,
    RestOfHead,
    Reading,
}

/// How far one connection has come. The socket and the code that answers its requests share it.
#[derive(Clone)]
pub struct Progress(Arc<Mutex<State>>);

struct State {
    /// The wait for a request, and when it began. Nothing while a request is being answered.
    request: Option<(Wait, Instant)>,
    /// Since when the client has taken no output.
    stalled_since: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        let request = Some((Wait::FirstRequest, Instant::now()));
        Self(Arc::new(Mutex::new(State { request, stalled_since: None })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The present wait and when it began, or nothing if it is the server's turn.
    pub fn wait(&self) -> Option<(Wait, Instant)> {
        let state = self.state();
        state.stalled_since.map(|since| (Wait::Reading, since)).or(state.request)
    }

    pub fn note_request(&self) {
        self.state().request = None;
    }

    pub fn note_answer(&self) {
        self.state().request = Some((Wait::NextRequest, Instant::now()));
    }

    /// Only the first byte of a head starts its time, so that more bytes win no more.
    fn note_input(&self) {
        let request = &mut self.state().request;
        if matches!(request, Some((Wait::FirstRequest | Wait::NextRequest, _))) {
            *request = Some((Wait::RestOfHead, Instant::now()));
        }
    }

    fn note_output(&self, was_taken: bool) {
        let state = &mut *self.state();
        if !was_taken {
            state.stalled_since.get_or_insert_with(Instant::now);
            return;
        }
        state.stalled_since = None;
        // A client cannot be blamed for not asking while its last answer is still on its way.
        if let Some((_, since)) = &mut state.request {
            *since = Instant::now();
        }
    }
}

/// A client's connection, which reports each read and write to its [`Progress`].
pub struct Socket {
    pub stream: TcpStream,
    pub progress: Progress,
}

impl Drop for Socket {
    fn drop(&mut self) {
        // After a plain close the kernel would hold the unsent output, which can be megabytes.
        if matches!(self.progress.wait(), Some((Wait::Reading, _))) {
            socket2::SockRef::from(&self.stream).set_linger(Some(Default::default())).ok();
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        if buffer.filled().len() > before {
            self.progress.note_input();
        }
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.progress.note_output(written.is_ready());
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn each_wait_is_timed_from_its_own_start() {
        let progress = Progress::new();
        let a_second_after = async |event: fn(&Progress)| {
            event(&progress);
            tokio::time::advance(Duration::from_secs(1)).await;
            progress.wait().map(|(wait, since)| (wait, since.elapsed().as_secs()))
        };
        let refuse = |progress: &Progress| progress.note_output(false);
        let take = |progress: &Progress| progress.note_output(true);
        assert_eq!(a_second_after(|_| {}).await, Some((Wait::FirstRequest, 1)));
        assert_eq!(a_second_after(Progress::note_input).await, Some((Wait::RestOfHead, 1)));
        assert_eq!(a_second_after(Progress::note_input).await, Some((Wait::RestOfHead, 2)));
        assert_eq!(a_second_after(Progress::note_request).await, None);
        assert_eq!(a_second_after(Progress::note_input).await, None);
        assert_eq!(a_second_after(Progress::note_answer).await, Some((Wait::NextRequest, 1)));
        assert_eq!(a_second_after(refuse).await, Some((Wait::Reading, 1)));
        assert_eq!(a_second_after(refuse).await, Some((Wait::Reading, 2)));
        assert_eq!(a_second_after(take).await, Some((Wait::NextRequest, 1)));
    }
}
