//! A terminal session: keys in, frames out, and the terminal left as it was found.

pub mod decoder;
mod painter;
mod stylus;

use std::sync::Arc;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Size;
use tokio::io::AsyncReadExt;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use super::agent::{Agent, change_of};
use super::request::Entry;
use super::{Failure, Gone, Link, Output, Services, Visitor};
use crate::dictionary::Lang;
use crate::protocol::{Agenda, Dismissal, GameId, Overview};
use crate::rules::Clock;
use crate::ui::{App, Canvas, Freshness, Intent, World, describe};
use decoder::{Decoded, Decoder};
use painter::Painter;

/// The other screen, with no cursor or wrapping; the title saved; clicks, drags and pastes reported.
const SET_UP: &str =
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[22;2t\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h";
pub const RESTORE: &str = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b]2;\x07\x1b[23;2t\x1b[?7h\x1b[?1049l\x1b[?25h";

/// For a client that does not know its size, such as `ssh -tt` in a pipe.
const ASSUMED_SIZE: Size = Size::new(80, 24);

/// More than any paste made by mistake.
const MAX_DROPPED_BYTES: usize = 1 << 20;

/// Room for what a key changes.
const USUAL_OUTPUT: usize = 256;

/// A resize costs a whole frame, so those that come this close together share one.
const RESIZE_REST: Duration = Duration::from_millis(50);

/// A change that many screens show reaches them a millisecond apart, over at most this many, so
/// that no player's key waits behind a crowd's frames.
const LONGEST_LAG_MS: usize = 500;

enum Parting {
    Quit,
    Idle,
    Restart,
    Dismissed(Dismissal),
}

enum Wake {
    HungUp,
    Tick,
    /// The frame is out of date, and is to be drawn after this long.
    Change(Duration),
}

struct Terminal {
    agent: Agent,
    app: App,
    overview: watch::Receiver<Arc<Overview>>,
    size: watch::Receiver<Size>,
    decoder: Decoder,
    painter: Painter,
    freshness: Freshness,
    idle_at: Instant,
}

pub(super) async fn run(
    services: Arc<Services>,
    visitor: Visitor,
    lang: Lang,
    entry: Entry,
    size: watch::Receiver<Size>,
    link: &mut Link<impl Output>,
) -> Result<(), Failure> {
    let stopping = services.stopping.clone();
    let mut terminal = Box::pin(Terminal::open(services, visitor, lang, entry, size)).await?;
    link.output.write(SET_UP.into()).await?;
    let parting = tokio::select! {
        parting = terminal.interact(link) => parting?,
        () = stopping.cancelled() => Parting::Restart,
    };
    let farewell = link.lines(&terminal.farewell(parting));
    drop(terminal);
    Ok(link.output.write([RESTORE.as_bytes(), &farewell].concat()).await?)
}

/// A game with no clock that was in play a moment ago, and so was probably cut off.
fn interrupted_game(agenda: &Agenda) -> Option<GameId> {
    let recently = Timestamp::now() - SignedDuration::from_mins(10);
    let untimed = agenda
        .slow_games
        .iter()
        .filter(|game| game.clock == Clock::None && game.last_event > recently);
    untimed.max_by_key(|game| game.last_event).map(|game| game.id)
}

impl Terminal {
    async fn open(
        services: Arc<Services>,
        visitor: Visitor,
        lang: Lang,
        entry: Entry,
        size: watch::Receiver<Size>,
    ) -> Result<Self, Failure> {
        let (accounts, limits) = (&services.accounts, &services.limits);
        let (me, intent) = match entry {
            Entry::Resume(code) => (Some(accounts.resume(visitor.origin, code).await?), None),
            Entry::With(intent) => (accounts.by_key(visitor.key.clone()).await?, Some(intent)),
            Entry::Lobby => (accounts.by_key(visitor.key.clone()).await?, None),
        };
        let painter = Painter::new(visitor.environment.depth());
        let mut agent = Agent::new(Arc::clone(&services), visitor);
        let mut name = String::new();
        match me {
            Some(me) => agent.become_player(me).await?,
            None => name = accounts.suggest_name(&agent.visitor.user).await?,
        }
        let intent = intent.or_else(|| interrupted_game(&agent.agenda()).map(Intent::Watch));
        let overview = services.lobby.overview();
        let world = World {
            site: Arc::clone(&services.site),
            session: agent.session,
            key: agent.visitor.key.clone(),
            me: agent.me().cloned(),
            lang,
            agenda: agent.agenda(),
            overview: Arc::clone(&overview.borrow()),
            table: None,
            announcement: agent.announcement(),
            now: Instant::now().into_std(),
        };
        Ok(Self {
            app: App::new(world, &name, intent),
            decoder: Decoder::new(limits),
            idle_at: Instant::now() + limits.idle_time.get(),
            agent,
            overview,
            size,
            painter,
            freshness: Freshness::default(),
        })
    }

    async fn interact(&mut self, link: &mut Link<impl Output>) -> Result<Parting, Failure> {
        loop {
            if let Some(why) = self.agent.dismissal() {
                return Ok(Parting::Dismissed(why));
            }
            // Keys typed ahead wait for the answer, so each lands on the screen it was meant for.
            if let Some(command) = self.app.next_command() {
                if command.is_slow() {
                    self.draw(link).await?;
                }
                let answer = Box::pin(self.agent.execute(command)).await;
                self.catch_up();
                self.app.answer(answer);
                continue;
            }
            if self.app.wants_to_quit() {
                return Ok(Parting::Quit);
            }
            match self.decoder.pop() {
                Some(Decoded::Interrupt) => return Ok(Parting::Quit),
                Some(Decoded::Overflow) => self.app.warn(t!(self.app.world.lang, "too-much-input")),
                Some(Decoded::Input(input)) => {
                    let size = self.size();
                    self.app.input(input, size);
                    // A flood of keys must let other sessions have the thread.
                    tokio::task::consume_budget().await;
                }
                None => {
                    self.draw(link).await?;
                    if let Some(parting) = self.rest(link).await? {
                        return Ok(parting);
                    }
                    self.catch_up();
                    self.app.refresh();
                }
            }
        }
    }

    /// Keeps the clock running until there is something to do, or a whole frame to draw.
    async fn rest(&mut self, link: &mut Link<impl Output>) -> Result<Option<Parting>, Failure> {
        let mut shown_at = self.app.world.now;
        loop {
            let countdown = self.freshness.countdown;
            let tick = countdown.and_then(|countdown| countdown.next_tick(shown_at));
            let wake = self.wait(link, tick.map(|tick| tick + self.lag_at_the_table())).await;
            let now = Instant::now();
            match (wake, self.decoder.dropping()) {
                _ if self.idle_at <= now => return Ok(Some(Parting::Idle)),
                (Wake::HungUp, _) => return Ok(Some(Parting::Quit)),
                (_, Some(MAX_DROPPED_BYTES..)) => return Err(Failure::Flooded),
                // Input that is being dropped is worth no frame.
                (Wake::Change(_), Some(_)) => self.freshness.stale_at = None,
                (Wake::Change(Duration::ZERO), None) => return Ok(None),
                (Wake::Change(lag), None) => self.freshness.ends_by(now.into_std() + lag),
                (Wake::Tick, _) => {
                    shown_at = now.into_std();
                    let mut bytes = String::new();
                    if let Some(countdown) = countdown {
                        self.painter.paint_part(&countdown.alone(shown_at), &mut bytes);
                    }
                    link.output.write(bytes.into_bytes()).await?;
                }
            }
        }
    }

    async fn wait(
        &mut self,
        link: &mut Link<impl Output>,
        tick: Option<std::time::Instant>,
    ) -> Wake {
        let mut bytes = [0; 256];
        let stale_at = self.freshness.stale_at.map(Instant::from_std);
        let due =
            stale_at.into_iter().chain(self.decoder.deadline()).fold(self.idle_at, Instant::min);
        let tick = tick.map(Instant::from_std).filter(|&tick| tick < due);
        let overview = self.app.shows_overview().then_some(&mut self.overview);
        tokio::select! {
            biased;
            read = link.input.read(&mut bytes) => {
                let Ok(count @ 1..) = read else { return Wake::HungUp };
                self.idle_at = Instant::now() + self.agent.services.limits.idle_time.get();
                self.decoder.feed(&bytes[..count]);
            }
            () = sleep_until(tick.unwrap_or(due)) => match tick {
                Some(_) => return Wake::Tick,
                None => self.decoder.expire(),
            },
            () = self.agent.changed() => return Wake::Change(self.lag_at_the_table()),
            () = change_of(overview) => return Wake::Change(self.lag_among(self.app.world.overview.online_count)),
            () = change_of(Some(&mut self.size)) => {
                sleep(RESIZE_REST).await;
                self.painter.forget();
            }
        }
        Wake::Change(Duration::ZERO)
    }

    fn lag_at_the_table(&self) -> Duration {
        let world = &self.app.world;
        let watched = world.table.as_ref().filter(|_| world.my_seat().is_none());
        self.lag_among(watched.map_or(0, |table| table.spectators))
    }

    fn lag_among(&self, screens: usize) -> Duration {
        let place = self.agent.session.0.unsigned_abs() % screens.clamp(1, LONGEST_LAG_MS) as u64;
        Duration::from_millis(place)
    }

    fn catch_up(&mut self) {
        let world = &mut self.app.world;
        world.agenda = self.agent.agenda();
        if world.me.as_ref() != self.agent.me() {
            world.me = self.agent.me().cloned();
        }
        world.announcement = self.agent.announcement();
        world.table = self.agent.table();
        world.overview = Arc::clone(&self.overview.borrow_and_update());
        world.now = Instant::now().into_std();
    }

    fn size(&self) -> Size {
        let (asked, limits) = (*self.size.borrow(), &self.agent.services.limits);
        let Size { width, height } =
            if asked.width == 0 || asked.height == 0 { ASSUMED_SIZE } else { asked };
        Size::new(width.min(limits.terminal_columns.get()), height.min(limits.terminal_rows.get()))
    }

    /// Sends what changed as one write.
    async fn draw(&mut self, link: &Link<impl Output>) -> Result<(), Gone> {
        let bytes = self.paint();
        link.output.write(bytes.into_bytes()).await
    }

    fn paint(&mut self) -> String {
        let (mut bytes, Canvas { frame, link, freshness, .. }) =
            (String::with_capacity(USUAL_OUTPUT), self.app.draw(self.size()));
        self.freshness = freshness;
        self.painter.paint(&frame, link.as_ref(), &mut bytes);
        self.painter.set_title(self.app.window_title(), &mut bytes);
        bytes.extend(self.app.take_bell().then_some('\x07'));
        bytes
    }

    fn farewell(&self, parting: Parting) -> String {
        let World { lang, site, agenda, .. } = &self.app.world;
        let reason = t!(
            *lang,
            match parting {
                Parting::Quit => "bye-quit",
                Parting::Idle => "bye-idle",
                Parting::Restart => "bye-restart",
                Parting::Dismissed(why) => return describe::dismissal(*lang, why),
            }
        );
        let way_back = match self.app.world.resume_command() {
            _ if agenda.live_game.is_none() => return reason,
            Some(command) => site.ssh_line(&command),
            None => format!("ssh {}", site.ssh_target),
        };
        format!("{reason}\n{}", t!(*lang, "bye-seat-kept", line = way_back))
    }
}
