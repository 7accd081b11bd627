//! Asks for a row as player 1 or as the operator, and times the answer.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use balda::internals::AdminRequest;
use clap::Parser;
use russh::ChannelMsg;
use russh::client::Handle;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::task::block_in_place;
use tokio::time::{sleep, timeout};

use super::rows::{Row, Way};
use crate::server::Server;
use crate::visitor::{self, Trusting, Visitor};

const PATIENCE: Duration = Duration::from_secs(5);
/// The pause before a timed key, in which the screen before it comes to rest.
const SETTLING: Duration = Duration::from_millis(15);

/// How long an answer took, and its size.
type Answered = Result<(Duration, usize)>;

#[derive(Parser)]
#[command(no_binary_name = true)]
struct AdminLine {
    #[command(flatten)]
    request: AdminRequest,
}

pub struct Asker {
    port: u16,
    connection: Handle<Trusting>,
    browser: Browser,
    admin_socket: PathBuf,
}

/// An HTTP client that keeps its connection open.
pub struct Browser {
    agent: ureq::Agent,
    site: String,
    /// Sent with every request.
    header: (&'static str, String),
}

impl Browser {
    pub fn new(server: &Server) -> Self {
        let config = ureq::Agent::config_builder().proxy(None).max_redirects(0).no_delay(true);
        let site = format!("http://127.0.0.1:{}", server.port);
        Self { agent: config.build().new_agent(), header: ("origin", site.clone()), site }
    }

    /// The server believes what loopback says of a visitor's address, as it would a proxy.
    pub fn at(server: &Server, address: &str) -> Self {
        Self { header: ("x-forwarded-for", address.to_owned()), ..Self::new(server) }
    }

    pub fn get(&self, path: &str) -> Answered {
        let request = self.agent.get(format!("{}{path}", self.site));
        let began = Instant::now();
        let mut response = request.header(self.header.0, &self.header.1).call()?;
        let bytes = response.body_mut().with_config().limit(1 << 30).read_to_vec()?.len();
        Ok((began.elapsed(), bytes))
    }

    fn sign_in(&mut self, link: &str) -> Result<()> {
        let token = link.trim().rsplit('/').next().unwrap_or_default();
        let request = self.agent.post(format!("{}/sign-in/{token}", self.site));
        let response = request.header("origin", &self.site).send_empty()?;
        let cookie = response.headers().get("set-cookie").context("no cookie")?.to_str()?;
        self.header = ("cookie", cookie.split(';').next().unwrap_or_default().to_owned());
        Ok(())
    }
}

impl Asker {
    pub async fn sign_in(server: &Server, data: &Path) -> Result<Self> {
        let mut asker = Self {
            port: server.ssh_port,
            connection: visitor::connect(server.ssh_port, 1).await?,
            browser: Browser::new(server),
            admin_socket: data.join("admin.sock"),
        };
        let link = String::from_utf8(asker.command("web").await?.1)?;
        block_in_place(|| asker.browser.sign_in(&link))?;
        Ok(asker)
    }

    /// `fill_in` puts ids in the place of a column's placeholders.
    pub async fn ask(&self, row: &Row, fill_in: impl Fn(&str) -> String) -> Answered {
        let columns = Vec::from_iter(row.columns.iter().map(|column| fill_in(column)));
        match (row.way, &columns[..]) {
            (Way::Web, [path]) => block_in_place(|| self.browser.get(path)),
            (Way::Ssh, [line]) => self.command(line).await.map(|(time, out)| (time, out.len())),
            (Way::Admin, [line]) => self.admin(line).await,
            (Way::Admin, [before, line]) => {
                self.admin(before.trim_start_matches("after ")).await?;
                self.admin(line).await
            }
            (Way::Screen, [line, keys, shown]) => self.screen(line, keys, shown).await,
            (Way::Ssh, [line, shown]) => self.screen(line, "", shown).await,
            _ => bail!("the row has the wrong number of columns"),
        }
    }

    async fn command(&self, line: &str) -> Result<(Duration, Vec<u8>)> {
        let mut channel = self.connection.channel_open_session().await?;
        let (began, mut output, mut complaint) = (Instant::now(), Vec::new(), Vec::new());
        channel.exec(false, line).await?;
        while let Some(message) = channel.wait().await {
            match message {
                ChannelMsg::Data { data } => output.extend(data),
                ChannelMsg::ExtendedData { data, .. } => complaint.extend(data),
                ChannelMsg::ExitStatus { exit_status: 0 } => return Ok((began.elapsed(), output)),
                _ => {}
            }
        }
        bail!("it failed: {}", String::from_utf8_lossy(&complaint))
    }

    /// This speaks to the socket as `balda admin` does, so that starting a process is not timed.
    async fn admin(&self, line: &str) -> Answered {
        let request = AdminLine::try_parse_from(line.split_whitespace())?.request;
        let (began, mut reply) = (Instant::now(), Vec::new());
        let mut socket = UnixStream::connect(&self.admin_socket).await?;
        socket.write_all(&serde_json::to_vec(&request)?).await?;
        socket.shutdown().await?;
        socket.read_to_end(&mut reply).await?;
        let time = began.elapsed();
        let outcome: Result<String, String> = serde_json::from_slice(&reply)?;
        Ok((time, outcome.map_err(anyhow::Error::msg)?.len()))
    }

    /// Times the last of the keys, or else the command line, until the screen shows the text.
    async fn screen(&self, line: &str, keys: &str, shown: &str) -> Answered {
        let connection = visitor::connect(self.port, 1).await?;
        let mut began = Instant::now();
        let mut visitor = Visitor::start(connection, (80, 24), line).await?;
        for step in keys.split(',').map(str::trim).filter(|step| !step.is_empty()) {
            let (awaited, key) = step.rsplit_once('>').unwrap_or(("", step));
            see(&mut visitor, if awaited.is_empty() { "─" } else { awaited }).await?;
            visitor.read_during(sleep(SETTLING), drop).await?;
            let key = match key {
                "Enter" => "\r".to_owned(),
                "Left" => "\x1b[D".to_owned(),
                "Right" => "\x1b[C".to_owned(),
                "Click" => visitor.click_on(awaited).context("nothing to click")?,
                _ => key.to_owned(),
            };
            began = Instant::now();
            visitor.press(&key).await?;
            ensure!(timeout(PATIENCE, visitor.read()).await.is_ok(), "{step} changes nothing");
        }
        let bytes = see(&mut visitor, shown).await?;
        Ok((began.elapsed(), bytes))
    }
}

async fn see(visitor: &mut Visitor, text: &str) -> Result<usize> {
    match timeout(PATIENCE, visitor.until_shown(&[text])).await {
        Ok(screen) => Ok(screen?.len()),
        Err(_) => bail!("{text:?} is not on the screen:\n{}", visitor.screen()),
    }
}
