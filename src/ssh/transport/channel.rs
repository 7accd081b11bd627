//! One channel of a connection, and the task that runs a session on it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use futures_util::FutureExt;
use ratatui::layout::Size;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::io::{AsyncWriteExt, DuplexStream};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use crate::limits::count_refusal;
use crate::service::{Service, Visitor};
use crate::ssh::environment::Environment;
use crate::ssh::serving;
use crate::ssh::streams::{Gone, Output, Streams};

/// Input that may wait for its session. Past it the session ends: waiting for room would stop the
/// connection, and with it the very output that the session is waiting to write.
const INPUT_BYTES: usize = 256 * 1024;

const STDERR: u32 = 1;

/// The exit status of a session that panicked.
const SOFTWARE_ERROR: u32 = 70;

/// How far a connection has come, which decides how long it may stay open.
#[derive(Debug, Clone, Copy, Default)]
pub struct Activity {
    pub authenticated: bool,
    pub sessions: usize,
}

/// What the channels of one connection share.
pub struct Shared {
    pub service: Arc<Service>,
    pub activity: watch::Sender<Activity>,
    /// Cancelling it closes the socket.
    pub cut: CancellationToken,
    /// Set by any input, which spares the client the next keepalive probe.
    pub heard: AtomicBool,
}

impl Shared {
    pub fn new(service: Arc<Service>) -> Self {
        Self {
            service,
            activity: watch::Sender::default(),
            cut: CancellationToken::new(),
            heard: AtomicBool::new(false),
        }
    }
}

/// The connection's end of one channel, which passes input and resizes on to its session.
pub struct Channel {
    /// The session takes this when it starts.
    writer: Option<ChannelWriteHalf<Msg>>,
    environment: Environment,
    terminal: Option<watch::Sender<Size>>,
    input: Option<DuplexStream>,
    flooded: CancellationToken,
    over: CancellationToken,
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.over.cancel();
    }
}

fn size(columns: u32, rows: u32) -> Size {
    let cells = |count| u16::try_from(count).unwrap_or(u16::MAX);
    Size::new(cells(columns), cells(rows))
}

impl Channel {
    pub fn new(channel: russh::Channel<Msg>, shared: &Shared) -> Self {
        // A read half that is kept and not drained would freeze the connection.
        let (_, writer) = channel.split();
        Self {
            writer: Some(writer),
            environment: Environment::default(),
            terminal: None,
            input: None,
            flooded: CancellationToken::new(),
            over: shared.cut.child_token(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.over.is_cancelled()
    }

    // Each of these requests returns whether it is granted. The first two must come before the
    // start.

    pub fn attach_terminal(&mut self, term: &str, columns: u32, rows: u32) -> bool {
        if self.set_variable("TERM", term) {
            self.terminal = Some(watch::Sender::new(size(columns, rows)));
        }
        self.writer.is_some()
    }

    pub fn set_variable(&mut self, name: &str, value: &str) -> bool {
        self.environment.set(name, value);
        self.writer.is_some()
    }

    pub fn resize(&self, columns: u32, rows: u32) -> bool {
        let Some(terminal) = &self.terminal else { return false };
        terminal.send_replace(size(columns, rows));
        true
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        let Some(input) = &mut self.input else { return };
        // A write that would have to wait means that the buffer is full.
        if tokio::task::coop::unconstrained(input.write_all(bytes)).now_or_never().is_none() {
            self.flooded.cancel();
        }
    }

    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// Starts the channel's one session.
    pub fn start(&mut self, command: &[u8], shared: &Shared, visitor: &Visitor) -> bool {
        let Some(channel) = self.writer.take() else { return false };
        let (near, input) = tokio::io::duplex(INPUT_BYTES);
        self.input = Some(near);
        let output = ChannelOutput {
            channel,
            patience: shared.service.limits.now().write_time.get(),
            cut: shared.cut.clone(),
        };
        let streams = Streams {
            input,
            environment: std::mem::take(&mut self.environment),
            flooded: self.flooded.clone(),
            terminal: self.terminal.as_ref().map(watch::Sender::subscribe),
            output,
        };
        let service = Arc::clone(&shared.service);
        let command = command.to_vec();
        // Boxed, since a future that is moved into another takes its room twice.
        let serving = Box::pin(
            serve(service, visitor.clone(), command, streams, self.over.clone()).in_current_span(),
        );
        let activity = shared.activity.clone();
        activity.send_modify(|activity| activity.sessions += 1);
        metrics::gauge!("balda_sessions").increment(1);
        tokio::spawn(async move {
            serving.await.ok();
            activity.send_modify(|activity| activity.sessions -= 1);
            metrics::gauge!("balda_sessions").decrement(1);
        });
        true
    }
}

async fn serve(
    service: Arc<Service>,
    visitor: Visitor,
    command: Vec<u8>,
    mut streams: Streams<ChannelOutput>,
    over: CancellationToken,
) -> Result<(), Gone> {
    // A write to a dead peer never returns, so the session is dropped and not awaited.
    let ended = tokio::select! {
        biased;
        () = over.cancelled() => return Err(Gone),
        ended = AssertUnwindSafe(serving::run(service, visitor, command, &mut streams))
            .catch_unwind() => ended,
    };
    let status = match ended {
        Ok(status) => status?,
        Err(_) => {
            tracing::error!("a session panicked");
            streams.restore_terminal().await?;
            SOFTWARE_ERROR
        }
    };
    over.cancel();
    let Streams { input, output, .. } = streams;
    drop(input);
    // Without all three, `ssh` exits with 255 or waits.
    let goodbye = Box::pin(output.in_time(async {
        output.channel.exit_status(status).await?;
        output.channel.eof().await?;
        output.channel.close().await
    }));
    output.cut.run_until_cancelled(goodbye).await.ok_or(Gone)?
}

/// Honours the client's window, so what a stalled reader costs is bounded.
struct ChannelOutput {
    channel: ChannelWriteHalf<Msg>,
    patience: Duration,
    cut: CancellationToken,
}

impl ChannelOutput {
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
}

impl Output for ChannelOutput {
    async fn write(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        self.in_time(self.channel.data_bytes(bytes)).await
    }

    async fn write_error(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        self.in_time(self.channel.extended_data_bytes(STDERR, bytes)).await
    }
}
