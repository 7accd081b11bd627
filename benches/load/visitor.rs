//! One simulated person's SSH connection and terminal.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::timeout;

/// Longer than a turn, and than the wait in the queue of an overloaded server.
const PATIENCE: Duration = Duration::from_secs(200);

/// Two moves of the cursor, a look and a few digits.
const LONGEST_TICK: usize = 56;

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub fn name(number: u32) -> String {
    format!("player{number}")
}

/// The same number always comes with the same name and key.
pub async fn connect(port: u16, number: u32) -> Result<Handle<Trusting>> {
    let config = client::Config { nodelay: true, ..client::Config::default() };
    let mut connection = client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await?;
    let mut seed = [0; 32];
    seed[..4].copy_from_slice(&number.to_le_bytes());
    let key = PrivateKeyWithHashAlg::new(Arc::new(Ed25519Keypair::from_seed(&seed).into()), None);
    ensure!(connection.authenticate_publickey(name(number), key).await?.success(), "refused");
    Ok(connection)
}

pub struct Visitor {
    connection: Handle<Trusting>,
    channel: Channel<Msg>,
    size: (u16, u16),
    terminal: vt100::Parser,
}

impl Visitor {
    pub async fn arrive(port: u16, number: u32, size: (u16, u16), command: &str) -> Result<Self> {
        Self::start(connect(port, number).await?, size, command).await
    }

    /// Ends the session, and starts another on the same connection.
    pub async fn run_instead(self, command: &str) -> Result<Self> {
        self.channel.close().await?;
        drop(self.channel);
        Self::start(self.connection, self.size, command).await
    }

    pub async fn start(
        connection: Handle<Trusting>,
        size: (u16, u16),
        command: &str,
    ) -> Result<Self> {
        let channel = connection.channel_open_session().await?;
        let (columns, rows) = size;
        channel
            .request_pty(false, "xterm-256color", columns.into(), rows.into(), 0, 0, &[])
            .await?;
        channel.exec(false, command).await?;
        let terminal = vt100::Parser::new(rows.try_into()?, columns.try_into()?, 0);
        Ok(Self { connection, channel, size, terminal })
    }

    pub async fn press(&self, keys: &str) -> Result<()> {
        Ok(self.channel.data_bytes(keys.to_owned()).await?)
    }

    /// The text on the screen, without the frame's sides and with a block for the cursor.
    pub fn screen(&self) -> String {
        let screen = self.terminal.screen();
        let mut rows = Vec::from_iter(screen.rows(0, self.size.0).map(|row| row.replace('│', " ")));
        let (row, column) = screen.cursor_position();
        if let Some(row) = rows.get_mut(usize::from(row)).filter(|_| !screen.hide_cursor()) {
            let cells = row.chars().chain(std::iter::repeat(' ')).zip(0..self.size.0);
            *row = cells.map(|(c, at)| if at == column { '█' } else { c }).collect();
        }
        rows.join("\n")
    }

    /// What a terminal sends for a click on this text.
    pub fn click_on(&self, text: &str) -> Option<String> {
        let screen = self.screen();
        let (row, before) = (1..)
            .zip(screen.lines())
            .find_map(|(row, line)| Some((row, line.split_once(text)?.0)))?;
        let column = before.chars().count() + 1;
        Some(format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    /// The next piece of output, which the emulator has taken in.
    pub async fn read(&mut self) -> Result<Vec<u8>> {
        loop {
            match self.channel.wait().await {
                Some(ChannelMsg::Data { data }) => {
                    self.terminal.process(&data);
                    return Ok(data.into());
                }
                Some(_) => {}
                None => bail!("disconnected at:\n{}", self.screen()),
            }
        }
    }

    /// Reads until a piece of output holds the mark, and returns its size.
    pub async fn until_sent(&mut self, mark: &str) -> Result<usize> {
        loop {
            let output = timeout(PATIENCE, self.read()).await;
            let output = output.with_context(|| format!("{mark:?} never came"))??;
            if String::from_utf8_lossy(&output).contains(mark) {
                return Ok(output.len());
            }
        }
    }

    /// Reads until a typed letter has moved the cursor, and returns the size of that output.
    pub async fn until_echoed(&mut self) -> Result<usize> {
        let before = self.terminal.screen().cursor_position();
        loop {
            let output = timeout(PATIENCE, self.read()).await.context("a key got no answer")??;
            if self.terminal.screen().cursor_position() != before {
                return Ok(output.len());
            }
        }
    }

    /// Reads until the screen shows one of the texts, and returns the screen.
    pub async fn until_shown(&mut self, texts: &[&str]) -> Result<String> {
        let screen = self.screen();
        if texts.iter().any(|text| screen.contains(text)) {
            return Ok(screen);
        }
        self.until_next_shown(texts).await
    }

    /// The same, but what is on the screen now does not count.
    pub async fn until_next_shown(&mut self, texts: &[&str]) -> Result<String> {
        loop {
            let Ok(output) = timeout(PATIENCE, self.read()).await else {
                bail!("stuck at:\n{}", self.screen())
            };
            // Reading the whole screen after each tick would be most of the generator's work.
            if output?.len() > LONGEST_TICK {
                let screen = self.screen();
                if texts.iter().any(|text| screen.contains(text)) {
                    return Ok(screen);
                }
            }
        }
    }

    /// Keeps reading until the future completes, and tells the size of each piece of output.
    pub async fn read_during(
        &mut self,
        time: impl Future<Output = ()>,
        mut seen: impl FnMut(usize),
    ) -> Result<()> {
        let mut time = std::pin::pin!(time);
        loop {
            tokio::select! {
                () = &mut time => return Ok(()),
                output = self.read() => seen(output?.len()),
            }
        }
    }
}
