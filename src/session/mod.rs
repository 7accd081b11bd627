//! One visitor: a terminal session, a one-shot command, or the API. Knows nothing of russh.

mod agent;
mod api;
mod daily;
mod environment;
mod idleness;
mod report;
pub mod request;
pub mod terminal;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use ipnet::IpNet;
use ratatui::layout::Size;
use tokio::io::DuplexStream;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::accounts::{Accounts, Credential};
use crate::dictionary::Lang;
use crate::limits::{Limits, Origin, Throttle};
use crate::lobby::LobbyHandle;
use crate::protocol::{PlayerId, Refusal, Rulings, SessionId};
use crate::store::Store;
use crate::ui::{Site, describe};
use crate::workers::Workers;
pub use environment::Environment;
use request::Request;

/// Reviews, hints and puzzles that may wait for a worker.
const ANALYSIS_QUEUE: usize = 256;

/// What every session shares.
pub struct Services {
    pub store: Store,
    pub lobby: LobbyHandle,
    pub limits: Limits,
    pub site: Arc<Site>,
    pub default_lang: Lang,
    /// Cancelled when the server is about to stop.
    pub stopping: CancellationToken,
    pub accounts: Accounts,
    pub rulings: watch::Sender<Rulings>,
    analysis: Workers,
    report_rate: Throttle<PlayerId>,
    chat_rate: Throttle<PlayerId>,
    game_rate: Throttle<IpNet>,
    command_rate: Throttle<IpNet>,
    last_session: AtomicI64,
}

impl Services {
    pub fn new(
        store: Store,
        lobby: LobbyHandle,
        limits: Limits,
        site: Site,
        default_lang: Lang,
    ) -> Self {
        Self {
            accounts: Accounts::new(store.clone(), &limits),
            analysis: Workers::new(ANALYSIS_QUEUE),
            report_rate: Throttle::new("reports_per_player", limits.reports_per_player),
            chat_rate: Throttle::new("chat_per_player", limits.chat_per_player),
            command_rate: Throttle::new("commands_per_address", limits.commands_per_address),
            game_rate: Throttle::new("games_per_address", limits.games_per_address),
            last_session: AtomicI64::new(0),
            stopping: CancellationToken::new(),
            rulings: watch::Sender::default(),
            site: Arc::new(site),
            store,
            lobby,
            limits,
            default_lang,
        }
    }

    fn next_session(&self) -> SessionId {
        SessionId(self.last_session.fetch_add(1, Ordering::Relaxed) + 1)
    }
}

/// Who has connected, as far as SSH can tell.
#[derive(Clone)]
pub struct Visitor {
    pub origin: Origin,
    pub user: String,
    pub credential: Credential,
    pub environment: Environment,
}

/// The client has gone, or has stopped reading.
#[derive(Debug)]
pub struct Gone;

/// The way to the client. A write that cannot finish in time fails.
pub trait Output: Send + Sync {
    fn write(&self, bytes: Vec<u8>) -> impl Future<Output = Result<(), Gone>> + Send;
    fn write_error(&self, bytes: Vec<u8>) -> impl Future<Output = Result<(), Gone>> + Send;
}

pub struct Link<O> {
    pub input: DuplexStream,
    /// Cancelled when the client has sent more than can wait in `input`.
    pub flooded: CancellationToken,
    /// The size of the client's terminal, if it has one.
    pub terminal: Option<watch::Receiver<Size>>,
    pub output: O,
}

impl<O: Output> Link<O> {
    /// Undoes what a session may have done to the terminal, for one that could not do so itself.
    pub async fn restore_terminal(&self) -> Result<(), Gone> {
        self.output
            .write(Vec::from(if self.terminal.is_some() { terminal::RESTORE } else { "" }))
            .await
    }

    /// Text that ends in a newline. A client with a terminal is in raw mode, and needs returns.
    fn lines(&self, text: &str) -> Vec<u8> {
        let ending = if self.terminal.is_some() { "\r\n" } else { "\n" };
        text.lines().flat_map(|line| [line, ending]).collect::<String>().into_bytes()
    }
}

/// Why a session ends with an error.
enum Failure {
    Gone,
    Flooded,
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

/// Serves one command line, which is empty for a plain `ssh`, and returns the exit status.
pub async fn run(
    services: Arc<Services>,
    visitor: Visitor,
    command: Vec<u8>,
    link: &mut Link<impl Output>,
) -> Result<u32, Gone> {
    let lang = visitor.environment.lang().unwrap_or(services.default_lang);
    let flooded = link.flooded.clone();
    let served = tokio::select! {
        biased;
        served = serve(services, visitor, command, lang, link) => served,
        () = flooded.cancelled() => Err(Failure::Flooded),
    };
    let (status, complaint) = match served {
        Err(Failure::Flooded) => {
            crate::limits::count_refusal("input_bytes");
            link.restore_terminal().await?;
            (1, t!(lang, "bye-flood"))
        }
        Ok(()) => return Ok(0),
        Err(Failure::Gone) => return Err(Gone),
        Err(Failure::Usage(text)) => (2, text),
        Err(Failure::Refused(refusal)) => (1, describe::refusal(lang, &refusal, None)),
    };
    link.output.write_error(link.lines(&complaint)).await?;
    Ok(status)
}

async fn serve(
    services: Arc<Services>,
    visitor: Visitor,
    command: Vec<u8>,
    lang: Lang,
    link: &mut Link<impl Output>,
) -> Result<(), Failure> {
    if services.rulings.borrow().bans(visitor.origin.address, visitor.credential.key(), None) {
        return Err(Refusal::Banned.into());
    }
    if !services.command_rate.admits_from(visitor.origin) {
        return Err(Refusal::TooFast.into());
    }
    let request =
        request::parse(&command, services.limits.line_bytes.get(), lang).map_err(Failure::Usage)?;
    if visitor.environment.names_another_encoding() && !matches!(request, Request::Screen(_)) {
        link.output.write_error(link.lines(&t!(lang, "needs-unicode"))).await?;
    }
    let text = match (request, link.terminal.clone()) {
        (Request::Screen(entry), Some(size)) => {
            return terminal::run(services, visitor, lang, entry, size, link).await;
        }
        (Request::Screen(request::Entry::Lobby) | Request::Help, _) => {
            report::help(&services.site, lang)
        }
        (Request::Screen(_), None) => {
            let asked = crate::protocol::plain_text(&String::from_utf8_lossy(&command), 100);
            return Err(Failure::Usage(t!(
                lang,
                "shell-needs-terminal",
                line = services.site.ssh_line(&asked)
            )));
        }
        (Request::Api, _) => return Box::pin(api::run(services, visitor, link)).await,
        (Request::Report(query), _) => {
            Box::pin(report::answer(&services, &visitor, query, lang)).await?
        }
    };
    Ok(link.output.write(link.lines(&text)).await?)
}
