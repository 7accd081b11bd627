//! A terminal session: keys in, frames out, and the terminal left as it was found.

pub mod decoder;
mod painter;
mod rest;
mod stylus;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use ratatui::layout::Size;
use tokio::sync::watch;
use tokio::time::Instant;

use super::agent::Agent;
use super::idleness::Idleness;
use super::request::Entry;
use super::{Failure, Link, Output, Services, Visitor};
use crate::accounts::Credential;
use crate::dictionary::Lang;
use crate::protocol::{Agenda, Announcement, Dismissal, GameId, Overview, Refusal};
use crate::rules::Clock;
use crate::ui::{App, Canvas, Freshness, Intent, World, describe};
use decoder::{Decoded, Decoder};
use painter::Painter;

/// Goes to the other screen, and saves the title.
const SET_UP: &str = "\x1b[?1049h\x1b[22;2t";

/// No cursor or wrapping; clicks, drags and pastes reported. Sending it twice does no harm.
const MODES: &str = "\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h";
pub const RESTORE: &str = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b]2;\x07\x1b[23;2t\x1b[?7h\x1b[?1049l\x1b[?25h";

/// For a client that does not know its size, such as `ssh -tt` in a pipe.
const ASSUMED_SIZE: Size = Size::new(80, 24);

/// Room for what a key changes.
const USUAL_OUTPUT: usize = 256;

enum Parting {
    Quit,
    Idle,
    Restart,
    Dismissed(Dismissal),
}

struct Terminal {
    agent: Agent,
    app: App,
    overview: watch::Receiver<Arc<Overview>>,
    size: watch::Receiver<Size>,
    decoder: Decoder,
    painter: Painter,
    freshness: Freshness,
    idleness: Idleness,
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
    link.output.write([SET_UP, MODES, decoder::ENCODING_PROBE].concat().into()).await?;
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
            Entry::With(intent) => (accounts.identify(&visitor.credential).await?, Some(intent)),
            Entry::Lobby => (accounts.identify(&visitor.credential).await?, None),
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
            key: agent.visitor.credential.key().cloned(),
            me: agent.me().cloned(),
            lang,
            agenda: agent.agenda(),
            overview: Arc::clone(&overview.borrow()),
            table: None,
            announcement: agent.announcement(),
            now: Instant::now().into_std(),
        };
        let mut app = App::new(world, &name, intent);
        if agent.me().is_none() {
            let Visitor { credential, user, .. } = &agent.visitor;
            match credential {
                Credential::Refused(Refusal::WrongPassword) => {
                    app.warn(t!(lang, "welcome-wrong-password"))
                }
                Credential::Refused(refusal) => app.warn(describe::refusal(lang, refusal, None)),
                _ if accounts.has_password(user).await => {
                    app.warn(t!(lang, "welcome-account-exists"))
                }
                _ => {}
            }
        }
        if agent.visitor.environment.names_another_encoding() {
            app.ask_for_utf8();
        }
        Ok(Self {
            app,
            decoder: Decoder::new(limits),
            idleness: Idleness::new(limits.idle_time.get()),
            agent,
            overview,
            size,
            painter,
            freshness: Freshness::default(),
        })
    }

    async fn interact(&mut self, link: &mut Link<impl Output>) -> Result<Parting, Failure> {
        let mut behind = false;
        loop {
            if let Some(why) = self.agent.dismissal() {
                return Ok(Parting::Dismissed(why));
            }
            // Keys typed ahead wait for the answer, so each lands on the screen it was meant for.
            if let Some(command) = self.app.next_command() {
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
                Some(Decoded::Repaint) => {
                    link.output.write(MODES.into()).await?;
                    self.painter.forget();
                }
                Some(Decoded::NotUtf8) => {
                    self.app.ask_for_utf8();
                    self.painter.forget();
                }
                Some(Decoded::Overflow) => self.app.warn(t!(self.app.world.lang, "too-much-input")),
                Some(Decoded::Input(input)) => {
                    let size = self.size();
                    self.app.input(input, size);
                    // A flood of keys must let other sessions have the thread.
                    tokio::task::consume_budget().await;
                }
                // Only after the input, since a click is meant for what the screen shows.
                None if std::mem::take(&mut behind) => {
                    self.catch_up();
                    self.app.refresh();
                }
                None => {
                    link.output.write(self.paint().into_bytes()).await?;
                    if let Some(parting) = self.rest(link).await? {
                        return Ok(parting);
                    }
                    (behind, self.app.world.now) = (true, Instant::now().into_std());
                }
            }
        }
    }

    fn catch_up(&mut self) {
        let (lag, world) = (self.lag_among(rest::LONGEST_LAG_MS), &mut self.app.world);
        world.agenda = self.agent.agenda();
        if world.me.as_ref() != self.agent.me() {
            world.me = self.agent.me().cloned();
        }
        // Or every screen would be drawn in the one instant that it ends.
        let prolong = |shown: Announcement| Announcement { until: shown.until + lag, ..shown };
        world.announcement = self.agent.announcement().map(prolong);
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

    /// Draws a frame, and returns what the client needs to show it.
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
