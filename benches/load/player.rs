//! One simulated visitor.

use std::future::pending;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use balda::internals::dictionary::{Dictionary, Lang, Word};
use balda::internals::rules::{Variant, legal_moves};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use russh::client::{self, Msg};
use russh::keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use crate::meter::Meter;
use crate::{floor, screen};

/// Longer than a turn.
const PATIENCE: Duration = Duration::from_secs(200);

/// A player types only in their own turn, so this makes a key every two seconds in all.
const KEY_GAP: Duration = Duration::from_secs(1);

/// The whole lobby says about one thing in this time.
const CHAT_GAP: Duration = Duration::from_secs(1);

pub struct Crowd {
    pub port: u16,
    pub size: (u16, u16),
    pub floor: bool,
    pub meter: Meter,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Playing,
    Watching,
    Idling,
    Chatting,
    NotReading,
}

impl Role {
    /// Of each hundred, five watch the first game, five idle in the lobby and one stops reading.
    pub fn of(number: u32) -> Self {
        match number % 100 {
            94..99 if number < 100 => Self::Chatting,
            89..94 => Self::Watching,
            94..99 => Self::Idling,
            99 => Self::NotReading,
            _ => Self::Playing,
        }
    }
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

struct Visitor {
    crowd: Arc<Crowd>,
    name: String,
    channel: Channel<Msg>,
    terminal: vt100::Parser,
    rng: Xoshiro256PlusPlus,
}

/// Ends only if something goes wrong.
pub async fn visit(
    crowd: Arc<Crowd>,
    number: u32,
    role: Role,
    arrival: OwnedSemaphorePermit,
) -> Result<()> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(number.into());
    let name = format!("p{number}");
    let still = crowd.floor && matches!(role, Role::Idling | Role::Chatting);
    let config = client::Config { nodelay: true, ..client::Config::default() };
    let mut connection =
        client::connect(Arc::new(config), ("127.0.0.1", crowd.port), Trusting).await?;
    let key = PrivateKeyWithHashAlg::new(
        Arc::new(PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?),
        None,
    );
    ensure!(
        connection
            .authenticate_publickey(if still { floor::STILL } else { &name }, key)
            .await?
            .success(),
        "refused"
    );
    let (channel, (columns, rows)) = (connection.channel_open_session().await?, crowd.size);
    channel.request_pty(false, "xterm-256color", columns.into(), rows.into(), 0, 0, &[]).await?;
    let watches = matches!(role, Role::Watching | Role::NotReading);
    channel.exec(false, if watches { "watch 1" } else { "" }).await?;
    let terminal = vt100::Parser::new(rows.try_into()?, columns.try_into()?, 0);
    let mut visitor = Visitor { crowd, name, channel, terminal, rng };
    if !visitor.crowd.floor && !watches {
        visitor.press("\r").await?;
        visitor.until(|screen| screen.contains("Quick match")).await?;
    }
    drop(arrival);
    match role {
        Role::Playing if visitor.crowd.floor => visitor.tap().await,
        Role::Playing => visitor.play().await,
        Role::Chatting if !visitor.crowd.floor => visitor.chat().await,
        Role::NotReading => pending().await,
        _ => loop {
            visitor.read().await?;
        },
    }
}

impl Visitor {
    async fn press(&self, keys: &str) -> Result<()> {
        Ok(self.channel.data_bytes(keys.to_owned()).await?)
    }

    /// The next piece of output, which the emulator has taken in.
    async fn read(&mut self) -> Result<Vec<u8>> {
        loop {
            match self.channel.wait().await {
                Some(ChannelMsg::Data { data }) => {
                    self.terminal.process(&data);
                    return Ok(data.into());
                }
                Some(_) => {}
                None => bail!("{} was disconnected", self.name),
            }
        }
    }

    /// Reads until the screen passes the test, and returns the screen.
    async fn until(&mut self, test: impl Fn(&str) -> bool) -> Result<String> {
        let mut screen = self.terminal.screen().contents();
        while !test(&screen) {
            let output = timeout(PATIENCE, self.read())
                .await
                .with_context(|| format!("stuck at:\n{screen}"))??;
            // Reading the whole screen after each tick of the clock would be most of the generator's work.
            if !is_a_tick(&output) {
                screen = self.terminal.screen().contents();
            }
        }
        Ok(screen)
    }

    /// Keeps reading for about this long.
    async fn rest(&mut self, mean: Duration) -> Result<()> {
        let time = mean.mul_f64(self.rng.random_range(0.5..1.5));
        let reading = async {
            loop {
                self.read().await?;
            }
        };
        timeout(time, reading).await.unwrap_or(Ok(()))
    }

    /// Presses a key, and times it until output comes that holds `mark`.
    async fn timed_key(&mut self, key: char, mark: &str) -> Result<()> {
        let pressed = Instant::now();
        self.press(&key.to_string()).await?;
        loop {
            let output = timeout(PATIENCE, self.read()).await.context("a key got no answer")??;
            if String::from_utf8_lossy(&output).contains(mark) {
                self.crowd.meter.key_answered(pressed, output.len());
                return Ok(());
            }
        }
    }

    async fn tap(&mut self) -> Result<()> {
        loop {
            self.rest(2 * KEY_GAP).await?;
            self.timed_key('a', floor::ANSWER).await?;
        }
    }

    async fn chat(&mut self) -> Result<()> {
        self.press("c").await?;
        loop {
            self.rest(5 * CHAT_GAP).await?;
            self.press("is anyone up for a game?\r").await?;
        }
    }

    async fn play(&mut self) -> Result<()> {
        self.press("\r").await?;
        loop {
            self.play_one_game().await?;
            self.rest(3 * KEY_GAP).await?;
            self.press("n").await?;
            self.until(|screen| !screen.contains("Game over")).await?;
        }
    }

    async fn play_one_game(&mut self) -> Result<()> {
        let (dictionary, mut played) = (Dictionary::built_in(Lang::En), Vec::<Word>::new());
        loop {
            let screen = self
                .until(|screen| screen.contains("Your word: █") || screen.contains("Game over"))
                .await?;
            if screen.contains("Game over") {
                return Ok(());
            }
            if let Some((by, word)) = screen::last_move(&screen) {
                self.crowd.meter.move_seen(by);
                played.push(word.parse()?);
            }
            let board =
                screen::board(&screen).with_context(|| format!("no board in:\n{screen}"))?;
            played.push(screen::start_word(&board).parse()?);
            let word = legal_moves(&board, Variant::Classic, &dictionary, &played)
                .into_iter()
                .next()
                .context("no move")?
                .word;
            for letter in word.letters() {
                self.rest(KEY_GAP).await?;
                self.timed_key(letter.to_char(), "█").await?;
            }
            self.rest(KEY_GAP).await?;
            self.crowd.meter.move_sent(&self.name);
            self.press("\r").await?;
            self.until(|screen| !screen.contains(&format!("{}█", word.to_string().to_uppercase())))
                .await?;
            played.push(word);
        }
    }
}

/// A cursor move, a pen and a few digits. Any other change to the screen is longer.
fn is_a_tick(output: &[u8]) -> bool {
    output.len() < 40
}
