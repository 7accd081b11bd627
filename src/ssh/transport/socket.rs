//! The socket as russh sees it, after the version line has been sent and the answer read.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use tokio::io::{AsyncRead, AsyncWrite, BufReader, ReadBuf};
use tokio_util::sync::CancellationToken;

use super::opening::{Opening, VERSION_LINE};
use super::proxy::Stream;

/// russh reads a packet in two parts, and then looks for another. With room for the whole packet
/// of a key and a little more, one call to the system does for all three.
const READ_AHEAD_BYTES: usize = 128;

/// Lets russh begin from the start, although the first bytes have already been exchanged.
pub struct Socket {
    stream: BufReader<Stream>,
    /// What the client has sent and russh has not read yet.
    unread: Vec<u8>,
    /// How much of russh's own version line is still to be dropped, since one was sent already.
    already_written: usize,
    /// Cancelled when russh has nothing more to say. It then waits for the client without limit.
    finished: CancellationToken,
}

impl Socket {
    pub fn new(stream: Stream, opening: Opening, finished: CancellationToken) -> Self {
        let stream = BufReader::with_capacity(READ_AHEAD_BYTES, stream);
        Self { stream, unread: opening.0, already_written: VERSION_LINE.len(), finished }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.unread.is_empty() {
            return Pin::new(&mut self.stream).poll_read(context, buffer);
        }
        let (now, later) = self.unread.split_at(self.unread.len().min(buffer.remaining()));
        buffer.put_slice(now);
        self.unread = later.to_vec();
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if self.already_written == 0 {
            return Pin::new(&mut self.stream).poll_write(context, bytes);
        }
        let dropped = self.already_written.min(bytes.len());
        self.already_written -= dropped;
        Poll::Ready(Ok(dropped))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        self.finished.cancel();
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
