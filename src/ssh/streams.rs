//! A channel's input and output as a front end sees them, and the ways in which serving it fails.

use ratatui::layout::Size;

use super::environment::Environment;
use super::input::Input;
use crate::protocol::Refusal;
use crate::terminal;

pub const CTRL_C: u8 = 3;

/// The client has gone, or has stopped reading.
#[derive(Debug)]
pub struct Gone;

/// The way to the client. A write that cannot finish in time fails.
pub trait Output: Send + Sync {
    fn write(&self, bytes: Vec<u8>) -> impl Future<Output = Result<(), Gone>> + Send;
    fn write_error(&self, bytes: Vec<u8>) -> impl Future<Output = Result<(), Gone>> + Send;
}

/// A channel as a front end sees it.
pub struct Streams<O> {
    pub environment: Environment,
    pub input: Input,
    /// The size that the client's terminal had at the start, if it has one.
    pub terminal: Option<Size>,
    pub output: O,
}

impl<O: Output> Streams<O> {
    /// Undoes what a session may have done to the terminal, for one that could not do so itself.
    pub async fn restore_terminal(&self) -> Result<(), Gone> {
        let bytes =
            if self.terminal.is_some() { terminal::modes::restore() } else { String::new() };
        self.output.write(bytes.into_bytes()).await
    }

    /// Completes at Ctrl-C, which a client with a terminal sends as input and does not act on.
    pub async fn interrupted(&self) {
        let mut bytes = [0; 64];
        while let count @ 1.. = self.input.read(&mut bytes).await {
            if bytes[..count].contains(&CTRL_C) && self.terminal.is_some() {
                return;
            }
        }
        std::future::pending().await
    }

    /// Text that ends in a newline. A client with a terminal is in raw mode, and needs returns.
    pub fn lines(&self, text: &str) -> Vec<u8> {
        let ending = if self.terminal.is_some() { "\r\n" } else { "\n" };
        text.lines().flat_map(|line| [line, ending]).collect::<String>().into_bytes()
    }
}

/// Why a session ends with an error.
pub enum Failure {
    Gone,
    Flooded,
    Interrupted,
    Usage(String),
    Refused(Refusal),
}

impl From<Gone> for Failure {
    fn from(_: Gone) -> Self {
        Self::Gone
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
