//! A terminal session: keys in, frames out, and the terminal left as it was found.

mod ansi_writer;
mod between_frames;
pub mod decoder;
mod frames;
pub mod modes;
mod pace;
mod painter;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use super::request::Entry;
use super::serving::{Failure, Output, Streams};
use crate::dictionary::Lang;
use crate::present::World;
use crate::protocol::{Announcement, Answer, Dismissal, Refusal};
use crate::service::{Credential, Idleness, Service, Session, Visitor, WayIn};
use crate::text::describe;
use crate::ui::theme::Theme;
use crate::ui::{App, Freshness};
use decoder::{Decoded, Decoder};
use pace::Pace;
use painter::Painter;

/// For a client that does not know its size, such as `ssh -tt` in a pipe.
const ASSUMED_SIZE: Size = Size::new(80, 24);

/// A command that takes longer than this is waited for with the screen alive.
const QUICK_ANSWER: Duration = Duration::from_millis(200);

enum Parting {
    Quit,
    Idle,
    Restart,
    Dismissed(Dismissal),
}

struct Terminal {
    session: Session,
    app: App,
    size: watch::Receiver<Size>,
    decoder: Decoder,
    painter: Painter,
    pace: Pace,
    freshness: Freshness,
    clock_shown_at: std::time::Instant,
    idleness: Idleness,
    /// Something has changed that the screens have yet to hear of.
    behind: bool,
}

pub(super) async fn run(
    service: Arc<Service>,
    visitor: Visitor,
    lang: Lang,
    entry: Entry,
    size: watch::Receiver<Size>,
    streams: &mut Streams<impl Output>,
) -> Result<(), Failure> {
    let painter = Painter::new(
        Theme::new(streams.environment.depth()),
        streams.environment.clears_in_colour(),
    );
    let mut terminal =
        Box::pin(Terminal::open(service, visitor, lang, entry, size, painter)).await?;
    if streams.environment.names_another_encoding() {
        terminal.app.ask_for_utf8();
    }
    streams.output.write(modes::set_up().into()).await?;
    let parting = terminal.interact(streams).await?;
    let farewell = streams.lines(&terminal.farewell(parting));
    drop(terminal);
    Ok(streams.output.write([modes::restore().as_bytes(), &farewell].concat()).await?)
}

/// What a visitor who may have expected to be signed in should know.
async fn why_not_signed_in(service: &Service, visitor: &Visitor, lang: Lang) -> Option<String> {
    match &visitor.credential {
        Credential::Refused(Refusal::WrongPassword) => Some(t!(lang, "welcome-wrong-password")),
        Credential::Refused(refusal) => Some(describe::refusal(lang, refusal, None)),
        _ => service.has_password(&visitor.name).await.then(|| t!(lang, "welcome-account-exists")),
    }
}

impl Terminal {
    async fn open(
        service: Arc<Service>,
        visitor: Visitor,
        lang: Lang,
        entry: Entry,
        size: watch::Receiver<Size>,
        painter: Painter,
    ) -> Result<Self, Failure> {
        let (way_in, intent) = match entry {
            Entry::Resume(code) => (WayIn::Resume(code), None),
            Entry::With(intent) => (WayIn::Credential, Some(intent)),
            Entry::Lobby => (WayIn::Credential, None),
        };
        let mut session = Session::open(Arc::clone(&service), visitor, way_in).await?;
        let (name, warning) = match session.me() {
            Some(_) => (String::new(), None),
            None => (
                service.suggest_name(&session.visitor.name, lang).await?,
                why_not_signed_in(&service, &session.visitor, lang).await,
            ),
        };
        let world = World {
            session: Some(session.id),
            key: session.visitor.credential.key().cloned(),
            me: session.me(),
            agenda: session.agenda(),
            overview: session.overview(),
            announcement: session.announcement(),
            now: Instant::now().into_std(),
            ..World::new(service.site.now(), lang)
        };
        let mut app = App::new(world, &name, intent);
        if let Some(warning) = warning {
            app.warn(warning);
        }
        Ok(Self {
            app,
            decoder: Decoder::new(&service.limits.now()),
            idleness: Idleness::new(service.limits.now().idle_time.get()),
            session,
            size,
            painter,
            pace: Pace::new(),
            freshness: Freshness::default(),
            clock_shown_at: Instant::now().into_std(),
            behind: false,
        })
    }

    async fn interact(&mut self, streams: &mut Streams<impl Output>) -> Result<Parting, Failure> {
        loop {
            // Keys typed ahead wait for the answer, so each lands on the screen it was meant for.
            if !self.session.is_busy() {
                if let Some(command) = self.app.next_command() {
                    self.session.begin(command);
                    match timeout(QUICK_ANSWER, self.session.answer()).await {
                        Ok(answer) => self.take_answer(answer),
                        Err(_) => self.app.wait_for_answer(),
                    }
                    continue;
                }
                if self.app.wants_to_quit() {
                    return Ok(Parting::Quit);
                }
                if let Some(decoded) = self.decoder.pop() {
                    match decoded {
                        Decoded::Interrupt => return Ok(Parting::Quit),
                        Decoded::Repaint => {
                            streams.output.write(modes::while_playing(true).into()).await?;
                            self.painter.forget();
                        }
                        Decoded::NotUtf8 => {
                            self.app.ask_for_utf8();
                            self.painter.forget();
                        }
                        Decoded::Overflow => {
                            self.app.warn(t!(self.app.world.lang, "too-much-input"))
                        }
                        Decoded::Background(colour) => self.painter.set_background(colour),
                        Decoded::Input(input) => self.app.input(input),
                    }
                    // A flood of keys must let other sessions have the thread.
                    tokio::task::consume_budget().await;
                    continue;
                }
            } else if self.decoder.is_interrupted() {
                return Ok(Parting::Quit);
            }
            // Only after the input, since a click is meant for what the screen shows.
            if std::mem::take(&mut self.behind) {
                self.catch_up();
                self.app.refresh();
                continue;
            }

            streams.output.write(self.paint().into_bytes()).await?;
            if let Some(parting) = self.wait_for_a_frame(streams).await? {
                return Ok(parting);
            }
            self.app.world.now = Instant::now().into_std();
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        self.catch_up();
        self.app.answer(answer);
    }

    fn catch_up(&mut self) {
        let lag = self.session.lag_among(usize::MAX);
        let world = &mut self.app.world;
        world.agenda = self.session.agenda();
        world.site = self.session.service.site.now();
        world.me.clone_from(&world.agenda.me);
        // Each screen keeps an announcement a little longer than the last, so that they are not
        // all redrawn in the instant that it ends.
        let prolong = |shown: Announcement| Announcement { until: shown.until + lag, ..shown };
        world.announcement = self.session.announcement().map(prolong);
        world.table = self.session.table();
        world.review = self.session.review();
        world.tournament = self.session.tournament();
        world.overview = self.session.overview();
        world.training = self.session.training();
        world.now = Instant::now().into_std();
    }

    fn size(&self) -> Size {
        let asked = *self.size.borrow();
        let limits = self.session.service.limits.now();
        let Size { width, height } =
            if asked.width == 0 || asked.height == 0 { ASSUMED_SIZE } else { asked };
        Size::new(width.min(limits.terminal_columns.get()), height.min(limits.terminal_rows.get()))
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
        let hosts_a_table = agenda
            .offers
            .iter()
            .any(|offer| self.app.world.is_me(offer.host) && offer.code.is_some());
        let way_back = match self.app.world.resume_command() {
            _ if agenda.live_game.is_none() && !hosts_a_table => return reason,
            Some(command) => site.ssh_line(&command),
            None => format!("ssh {}", site.ssh_target),
        };
        format!("{reason}\n{}", t!(*lang, "bye-seat-kept", line = way_back))
    }
}
