//! One channel of a connection, and the session that runs on it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Waker;

use futures_util::FutureExt;
use ratatui::layout::Size;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::sync::watch;
use tokio_util::bytes::Bytes;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::output::{ChannelOutput, Shortcut};
use super::session_task::SessionTask;
use crate::service::{Service, Visitor, on_behalf_of};
use crate::ssh::environment::Environment;
use crate::ssh::input::Input;
use crate::ssh::serving;
use crate::ssh::streams::{Gone, Streams};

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
    terminal: Option<Size>,
    input: Input,
    shortcut: Shortcut,
    session: Option<SessionTask>,
    /// Set once the session has ended, and only the closing of the channel is left.
    is_over: Arc<AtomicBool>,
}

impl Drop for Channel {
    fn drop(&mut self) {
        // A write to a dead peer never returns, so the session is dropped and not awaited.
        if let Some(session) = self.session.as_ref().filter(|_| !self.is_over()) {
            session.abort();
        }
    }
}

/// Counts a session as running for as long as it is kept.
struct Counted(watch::Sender<Activity>);

impl Counted {
    fn begin(activity: &watch::Sender<Activity>) -> Self {
        activity.send_modify(|activity| activity.sessions += 1);
        metrics::gauge!("balda_sessions").increment(1);
        Self(activity.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.send_modify(|activity| activity.sessions -= 1);
        metrics::gauge!("balda_sessions").decrement(1);
    }
}

fn size(columns: u32, rows: u32) -> Size {
    let cells = |count| u16::try_from(count).unwrap_or(u16::MAX);
    Size::new(cells(columns), cells(rows))
}

impl Channel {
    pub fn new(channel: russh::Channel<Msg>) -> Self {
        // A read half that is kept and not drained would freeze the connection.
        let (_, writer) = channel.split();
        Self {
            writer: Some(writer),
            environment: Environment::default(),
            terminal: None,
            input: Input::default(),
            shortcut: Shortcut::default(),
            session: None,
            is_over: Arc::default(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.is_over.load(Ordering::Relaxed)
    }

    // Each of these requests returns whether it is granted. The first two must come before the
    // start.

    pub fn attach_terminal(&mut self, term: &str, columns: u32, rows: u32) -> bool {
        if self.set_variable("TERM", term) {
            self.terminal = Some(size(columns, rows));
        }
        self.writer.is_some()
    }

    pub fn set_variable(&mut self, name: &str, value: &str) -> bool {
        self.environment.set(name, value);
        self.writer.is_some()
    }

    pub fn resize(&mut self, columns: u32, rows: u32) -> bool {
        let Some(terminal) = &mut self.terminal else { return false };
        *terminal = size(columns, rows);
        if self.session.is_some() {
            self.input.resize(*terminal).into_iter().for_each(Waker::wake);
        }
        true
    }

    /// Gives the session some input, and returns its answer if that is ready at once.
    pub fn receive(&self, bytes: &[u8]) -> Option<Bytes> {
        let session = self.session.as_ref().filter(|_| !self.is_over())?;
        let waker = self.input.add(bytes)?;
        self.shortcut.open_during(|| session.run_here(waker))
    }

    pub fn end_input(&self) {
        self.input.end().into_iter().for_each(Waker::wake);
    }

    /// Starts the channel's one session.
    pub fn start(&mut self, command: &[u8], shared: &Shared, visitor: &Visitor) -> bool {
        let Some(channel) = self.writer.take() else { return false };
        let patience = shared.service.limits.now().write_time.get();
        let streams = Streams {
            input: self.input.clone(),
            environment: std::mem::take(&mut self.environment),
            terminal: self.terminal,
            output: ChannelOutput::new(
                channel,
                self.shortcut.clone(),
                patience,
                shared.cut.clone(),
            ),
        };
        let (service, is_over) = (Arc::clone(&shared.service), Arc::clone(&self.is_over));
        let counted = Counted::begin(&shared.activity);
        let serving = serve(service, visitor.clone(), command.to_vec(), streams, is_over);
        let serving = on_behalf_of(visitor.origin, serving).map(move |_gone| drop(counted));
        self.session = Some(SessionTask::spawn(Box::pin(serving.in_current_span())));
        true
    }
}

async fn serve(
    service: Arc<Service>,
    visitor: Visitor,
    command: Vec<u8>,
    streams: Streams<ChannelOutput>,
    is_over: Arc<AtomicBool>,
) -> Result<(), Gone> {
    let ended =
        AssertUnwindSafe(serving::run(service, visitor, command, &streams)).catch_unwind().await;
    let status = match ended {
        Ok(status) => status?,
        Err(_) => {
            tracing::error!("a session panicked");
            streams.restore_terminal().await?;
            SOFTWARE_ERROR
        }
    };
    is_over.store(true, Ordering::Relaxed);
    Box::pin(streams.output.close(status)).await
}
