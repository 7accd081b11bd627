//! What each simulated person does. A role ends only if something goes wrong.

use std::future::pending;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::meter::Meter;
use crate::visitor::{self, Visitor};
use crate::{floor, screen};

/// A player types only in their own turn, so this makes a key every two seconds in all.
const KEY_GAP: Duration = Duration::from_secs(1);

/// People set about their roles over this time.
pub const SETTING_OUT: Duration = Duration::from_secs(10);

/// Some resign their first game, or all games would be at the same stage for a long time.
pub const FIRST_GAME_MOVES: RangeInclusive<usize> = 1..=20;

/// With five who chat, the lobby hears about a line a second.
const CHAT_GAP: Duration = Duration::from_secs(5);

const SIGN_IN_GAP: Duration = Duration::from_millis(200);
/// How long it takes to read that the server has no room.
const READING_TIME: Duration = Duration::from_millis(500);
const PASSWORD: &str = "correct horse";

const ESC: &str = "\x1b";
const DOWN: &str = "\x1b[B";
const PASS: &str = "\x10y";
const RESIGN: &str = "\x12y";

/// What the people of one crowd share.
pub struct Venue {
    pub port: u16,
    pub size: (u16, u16),
    pub is_floor: bool,
    pub key_gap: Duration,
    pub meter: Meter,
    /// Until this is cancelled, everyone sits at a still screen.
    pub opening: CancellationToken,
    /// The game that the star plays.
    pub featured: watch::Sender<Option<u32>>,
}

impl Venue {
    pub fn new(port: u16, size: (u16, u16)) -> Self {
        Self {
            port,
            size,
            is_floor: false,
            key_gap: KEY_GAP,
            meter: Meter::default(),
            opening: CancellationToken::new(),
            featured: watch::Sender::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Playing,
    PlayingInABrowser,
    /// Plays the games that are watched.
    Star,
    Watching,
    Idling,
    Chatting,
    NotReading,
    PlayingTheMaster,
    SigningIn,
    AskingForPuzzles,
    Returning,
}

impl Role {
    /// Of each hundred, five watch one game, five idle in the lobby and one stops reading.
    pub fn in_a_crowd(place: u32) -> Self {
        match place % 100 {
            0 if place == 0 => Self::Star,
            94..99 if place < 100 => Self::Chatting,
            89..94 => Self::Watching,
            94..99 => Self::Idling,
            99 => Self::NotReading,
            _ => Self::Playing,
        }
    }
}

pub struct Person {
    venue: Arc<Venue>,
    number: u32,
    role: Role,
    visitor: Visitor,
    rng: Xoshiro256PlusPlus,
}

impl Person {
    pub async fn arrive(venue: Arc<Venue>, number: u32, role: Role) -> Result<Self> {
        let mut visitor = Visitor::arrive(venue.port, number, venue.size, "").await?;
        if venue.is_floor {
            visitor.until_sent(floor::GREETING).await?;
        } else if role == Role::Returning {
            let screen = visitor.until_next_shown(&[screen::BOARD, screen::LOBBY]).await?;
            venue.meter.tally().back_at_a_board += usize::from(screen.contains(screen::BOARD));
        } else {
            visitor.press("\rh").await?;
            visitor.until_next_shown(&[screen::RULES]).await?;
        }
        let rng = Xoshiro256PlusPlus::seed_from_u64(number.into());
        Ok(Self { venue, number, role, visitor, rng })
    }

    pub async fn live(mut self) -> Result<()> {
        let venue = Arc::clone(&self.venue);
        let count = |bytes| venue.meter.tally().still_bytes += bytes;
        self.visitor.read_during(venue.opening.cancelled(), count).await?;
        let delay = SETTING_OUT.mul_f64(self.rng.random());
        self.visitor.read_during(sleep(delay), drop).await?;
        if venue.is_floor {
            return self.imitate().await;
        }
        self.leave_the_rules().await?;
        match self.role {
            Role::Playing | Role::Star => self.play("s", "2").await,
            Role::PlayingTheMaster => self.play("b5", "1").await,
            Role::Watching | Role::NotReading => self.watch().await,
            Role::PlayingInABrowser => bail!("this role has no terminal"),
            Role::Chatting => self.chat().await,
            Role::SigningIn => self.sign_in_again_and_again().await,
            Role::AskingForPuzzles => self.ask_for_puzzles().await,
            Role::Idling | Role::Returning => self.visitor.read_during(pending(), drop).await,
        }
    }

    async fn leave_the_rules(&mut self) -> Result<()> {
        self.visitor.press(ESC).await?;
        self.visitor.until_next_shown(&[screen::LOBBY]).await.map(drop)
    }

    /// The same keys and ticks as the role has in Balda.
    async fn imitate(&mut self) -> Result<()> {
        if !matches!(self.role, Role::Idling | Role::Chatting) {
            self.visitor.press("t").await?;
        }
        while matches!(self.role, Role::Playing | Role::Star) {
            self.think(2 * KEY_GAP).await?;
            self.timed_key("a").await?;
        }
        if self.role == Role::NotReading {
            pending::<()>().await;
        }
        self.visitor.read_during(pending(), drop).await
    }

    fn about(&mut self, mean: Duration) -> Duration {
        mean.mul_f64(self.rng.random_range(0.5..1.5))
    }

    async fn rest(&mut self, mean: Duration) -> Result<()> {
        let time = self.about(mean);
        self.visitor.read_during(sleep(time), drop).await
    }

    /// Rests in one's own turn, when nothing but the clock changes.
    async fn think(&mut self, mean: Duration) -> Result<()> {
        let time = self.about(mean);
        let meter = &self.venue.meter;
        self.visitor.read_during(sleep(time), |bytes| meter.tally().tick_bytes.add(bytes)).await
    }

    /// Presses a key, and times it until its answer comes.
    async fn timed_key(&mut self, key: &str) -> Result<()> {
        let pressed = Instant::now();
        self.visitor.press(key).await?;
        let bytes = if self.venue.is_floor {
            self.visitor.until_sent(floor::ANSWER).await?
        } else {
            self.visitor.until_echoed().await?
        };
        let mut tally = self.venue.meter.tally();
        tally.key_ms.add_ms_since(pressed);
        tally.key_bytes.add(bytes);
        Ok(())
    }

    async fn chat(&mut self) -> Result<()> {
        self.visitor.press("c").await?;
        loop {
            self.rest(CHAT_GAP).await?;
            self.visitor.press("is anyone up for a game?\r").await?;
        }
    }

    async fn watch(mut self) -> Result<()> {
        let mut featured = self.venue.featured.subscribe();
        loop {
            let Some(game) = *featured.borrow_and_update() else {
                self.rest(KEY_GAP).await?;
                continue;
            };
            self.visitor = self.visitor.run_instead(&format!("watch {game}")).await?;
            if self.role == Role::NotReading {
                pending::<()>().await;
            }
            self.visitor.read_during(async { drop(featured.changed().await) }, drop).await?;
            self.rest(SETTING_OUT).await?;
        }
    }

    async fn sign_in_again_and_again(&mut self) -> Result<()> {
        /// Nobody else has this number, so its key opens no account.
        const STRANGER: u32 = u32::MAX;

        let set_password = format!("p{DOWN}\r{PASSWORD}\r{PASSWORD}\r");
        self.visitor.press(&set_password).await?;
        self.visitor.until_shown(&["Saved."]).await?;
        let sign_in = format!("{DOWN}{DOWN}\r{}\r{PASSWORD}\r", visitor::name(self.number));
        loop {
            self.rest(SIGN_IN_GAP).await?;
            let mut other = Visitor::arrive(self.venue.port, STRANGER, self.venue.size, "").await?;
            if !other
                .until_shown(&[screen::WELCOME, screen::NO_ROOM])
                .await?
                .contains(screen::WELCOME)
            {
                other.read_during(sleep(READING_TIME), drop).await?;
            }
            let began = Instant::now();
            if !other.screen().contains(screen::WELCOME) {
                other.press("\r").await?;
                other.until_shown(&[screen::WELCOME]).await?;
            }
            other.press(&sign_in).await?;
            other.until_shown(&["Add the key in use"]).await?;
            self.venue.meter.tally().sign_in_ms.add_ms_since(began);
        }
    }

    /// A player's puzzle stays theirs until they answer it, so each is asked for by someone new.
    async fn ask_for_puzzles(&mut self) -> Result<()> {
        const FIRST_STRANGER: u32 = 1_000_000;

        for number in FIRST_STRANGER.. {
            self.rest(KEY_GAP).await?;
            let mut other =
                Visitor::arrive(self.venue.port, number, self.venue.size, "puzzle").await?;
            other.until_shown(&[screen::WELCOME]).await?;
            let began = Instant::now();
            other.press("\r").await?;
            other.until_shown(&[screen::MY_TURN]).await?;
            self.venue.meter.tally().puzzle_ms.add_ms_since(began);
        }
        Ok(())
    }

    async fn play(&mut self, first: &str, again: &str) -> Result<()> {
        self.visitor.press(first).await?;
        let mut most_moves = self.rng.random_range(FIRST_GAME_MOVES);
        loop {
            self.play_a_game(std::mem::replace(&mut most_moves, usize::MAX)).await?;
            self.rest(3 * KEY_GAP).await?;
            self.visitor.press(again).await?;
            self.visitor.until_next_shown(&[screen::BOARD]).await?;
        }
    }

    /// For someone who has just arrived.
    pub async fn play_a_quick_match(mut self) -> Result<()> {
        self.leave_the_rules().await?;
        self.visitor.press("s").await?;
        self.play_a_game(usize::MAX).await
    }

    async fn play_a_game(&mut self, most_moves: usize) -> Result<()> {
        let awaited = [screen::MY_TURN, screen::GAME_OVER];
        let mut screen = self.visitor.until_shown(&awaited).await?;
        let mut moves = 0;
        while !screen.contains(screen::GAME_OVER) {
            self.note_my_turn(&screen);
            let keys = match screen::word_to_play(&screen) {
                _ if moves == most_moves => RESIGN,
                Some(word) => self.type_word(&word).await.map(|()| "\r")?,
                None => PASS,
            };
            moves += 1;
            let sent = Instant::now();
            self.venue.meter.tally().unseen_moves.insert(visitor::name(self.number), sent);
            self.visitor.press(keys).await?;
            screen = self.visitor.until_next_shown(&awaited).await?;
            let mut tally = self.venue.meter.tally();
            tally.unseen_moves.remove(&visitor::name(self.number));
            if self.role == Role::PlayingTheMaster {
                tally.bot_answer_ms.add_ms_since(sent);
            }
        }
        Ok(())
    }

    fn note_my_turn(&self, screen: &str) {
        if let Some(mover) = screen::last_mover(screen) {
            self.venue.meter.tally().note_move_seen(mover);
        }
        if self.role == Role::Star
            && let Some(game) = screen::game_number(screen)
        {
            self.venue.featured.send_if_modified(|featured| featured.replace(game) != Some(game));
        }
    }

    async fn type_word(&mut self, word: &str) -> Result<()> {
        for letter in word.split_inclusive(|_| true) {
            self.think(self.venue.key_gap).await?;
            self.timed_key(letter).await?;
        }
        self.think(self.venue.key_gap).await
    }
}
