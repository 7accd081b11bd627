//! The way from a session to its client.
//!
//! Output usually goes through russh's queue, which wakes the connection's task. The answer to a
//! key is made in that very task, so it takes a shortcut, unless it would overtake earlier output.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio_util::bytes::Bytes;
use tokio_util::sync::CancellationToken;

use crate::limits::count_refusal;
use crate::ssh::streams::{Gone, Output};

const STDERR: u32 = 1;

/// Where a session can leave one piece of output for the code that is running it.
#[derive(Clone, Default)]
pub struct Shortcut(Arc<Mutex<ShortcutState>>);

#[derive(Default)]
enum ShortcutState {
    #[default]
    Closed,
    Open,
    Taken(Bytes),
}

impl Shortcut {
    fn replace(&self, state: ShortcutState) -> ShortcutState {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), state)
    }

    /// Returns what the session has left during the work.
    pub fn open_during(&self, work: impl FnOnce()) -> Option<Bytes> {
        self.replace(ShortcutState::Open);
        work();
        match self.replace(ShortcutState::Closed) {
            ShortcutState::Taken(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// Gives the bytes back if the shortcut is not open.
    fn take(&self, bytes: Bytes) -> Result<(), Bytes> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let ShortcutState::Open = *state else { return Err(bytes) };
        *state = ShortcutState::Taken(bytes);
        Ok(())
    }
}

/// A piece of output. russh drops it once it has put it in a packet, and not before: not while it
/// is queued, nor while the client's window is full.
struct Piece {
    bytes: Vec<u8>,
    _is_unsent: Arc<()>,
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Waits for a client that does not read, and only for so long, so what one costs is bounded.
pub struct ChannelOutput {
    channel: ChannelWriteHalf<Msg>,
    shortcut: Shortcut,
    /// Each [`Piece`] holds a clone of this.
    unsent: Arc<()>,
    patience: Duration,
    /// Cancelling it closes the socket.
    cut: CancellationToken,
}

impl ChannelOutput {
    pub fn new(
        channel: ChannelWriteHalf<Msg>,
        shortcut: Shortcut,
        patience: Duration,
        cut: CancellationToken,
    ) -> Self {
        Self { channel, shortcut, unsent: Arc::default(), patience, cut }
    }

    fn piece(&self, bytes: Vec<u8>) -> Bytes {
        Bytes::from_owner(Piece { bytes, _is_unsent: Arc::clone(&self.unsent) })
    }

    async fn in_time(
        &self,
        write: impl Future<Output = Result<(), russh::Error>>,
    ) -> Result<(), Gone> {
        match tokio::time::timeout(self.patience, write).await {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(_)) => {}
            Err(_) => count_refusal("write_time"),
        }
        // A disconnect message would wait in the same queue, so the socket itself is closed.
        self.cut.cancel();
        Err(Gone)
    }

    pub async fn close(&self, exit_status: u32) -> Result<(), Gone> {
        // Without all three, `ssh` exits with 255 or waits.
        let goodbye = self.in_time(async {
            self.channel.exit_status(exit_status).await?;
            self.channel.eof().await?;
            self.channel.close().await
        });
        self.cut.run_until_cancelled(goodbye).await.ok_or(Gone)?
    }
}

impl Output for ChannelOutput {
    async fn write(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        if bytes.is_empty() {
            return Ok(());
        }
        let is_first_in_line = Arc::strong_count(&self.unsent) == 1;
        let piece = self.piece(bytes);
        match if is_first_in_line { self.shortcut.take(piece) } else { Err(piece) } {
            Ok(()) => Ok(()),
            Err(piece) => self.in_time(self.channel.data_bytes(piece)).await,
        }
    }

    async fn write_error(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        Box::pin(self.in_time(self.channel.extended_data_bytes(STDERR, self.piece(bytes)))).await
    }
}
