//! A terminal session: keys in, frames out, and the terminal left as it was found.

mod between_frames;
mod frames;
#[cfg(test)]
mod tests;

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::commands::request::Entry;
use super::streams::{Failure, Output, Streams};
use crate::dictionary::Lang;
use crate::limits::{Limits, count_refusal};
use crate::present::inbox::Arrivals;
use crate::present::{World, queue};
use crate::protocol::{Announcement, Answer, Dismissal, Refusal};
use crate::service::{Attention, Credential, Idleness, Service, Session, Visitor, WayIn};
use crate::terminal::{Decoded, Decoder, Excess, InputLimits, Notifier, Pace, Painter, modes};
use crate::text::describe;
use crate::ui::theme::Theme;
use crate::ui::{App, Freshness, Intent};

/// The size that is assumed for a client that does not know its own, such as `ssh -tt` in a pipe.
const ASSUMED_SIZE: Size = Size::new(80, 24);

/// A command that takes longer than this is waited for with the screen alive.
const QUICK_ANSWER: Duration = Duration::from_millis(200);

enum Parting {
    Quit,
    Idle,
    Restart,
    Dismissed(Dismissal),
}

/// Joins one client's terminal to the screens, and the screens to the service.
struct Interactive {
    session: Session,
    app: App,
    size: Size,
    decoder: Decoder,
    painter: Painter<Theme>,
    pace: Pace,
    freshness: Freshness,
    clock_shown_at: std::time::Instant,
    /// How late this screen shows each tick, so that a game's spectators do not all get it at once.
    tick_lag: Duration,
    /// It is kept from one wait to the next, since moving a timer costs less than making one.
    alarm: Pin<Box<Sleep>>,
    idleness: Idleness,
    notifier: Option<Notifier>,
    arrivals: Arrivals,
    /// Something has changed that the screens have yet to hear of.
    behind: bool,
}

pub(super) async fn run(
    service: Arc<Service>,
    visitor: Visitor,
    lang: Lang,
    entry: Entry,
    size: Size,
    streams: &Streams<impl Output>,
) -> Result<(), Failure> {
    let painter = Painter::new(
        Theme::new(streams.environment.depth()),
        streams.environment.clears_in_colour(),
    );
    let mut interactive =
        Box::pin(Interactive::open(service, visitor, lang, entry, size, painter)).await?;
    interactive.notifier = streams.environment.notifier();
    interactive.app.world.lang_is_a_guess = streams.environment.lang().is_none();
    if streams.environment.names_another_encoding() {
        interactive.app.ask_for_utf8();
    }
    streams.output.write(modes::set_up().into()).await?;
    let parting = interactive.interact(streams).await?;
    let farewell = streams.lines(&interactive.farewell(parting));
    drop(interactive);
    Ok(streams.output.write([modes::restore().as_bytes(), &farewell].concat()).await?)
}

fn input_limits(limits: &Limits) -> InputLimits {
    InputLimits { bytes: limits.input_bytes.quota(), paste_bytes: limits.paste_bytes.get() }
}

/// Explains to a visitor who may have expected to be signed in why they are not.
async fn why_not_signed_in(service: &Service, visitor: &Visitor, lang: Lang) -> Option<String> {
    let is_closed = service.site.now().is_closed();
    match &visitor.credential {
        Credential::Refused(Refusal::WrongPassword) if !is_closed => {
            Some(t!(lang, "welcome-wrong-password"))
        }
        Credential::Refused(refusal) => Some(describe::refusal(lang, refusal, None)),
        _ if is_closed => None,
        _ if service.is_a_guests_name(&visitor.name).await => {
            Some(t!(lang, "welcome-guest-exists"))
        }
        _ => service.has_password(&visitor.name).await.then(|| t!(lang, "welcome-account-exists")),
    }
}

/// A rush that is still running is opened at once, unless people are waiting for its player.
async fn rush_to_return_to(session: &mut Session) -> Option<Intent> {
    let agenda = session.agenda();
    if agenda.live_game.is_some() || agenda.current_tournament.is_some() {
        return None;
    }
    session.service.running_rush(session.me()?.player.id).await.map(Intent::Rush)
}

impl Interactive {
    /// It is boxed, since a future keeps room for each place that a value is moved through.
    async fn open(
        service: Arc<Service>,
        visitor: Visitor,
        lang: Lang,
        entry: Entry,
        size: Size,
        painter: Painter<Theme>,
    ) -> Result<Box<Self>, Failure> {
        let (way_in, intent) = match entry {
            Entry::Resume(code) => (WayIn::Resume(code), None),
            Entry::Invitation(code) => {
                (WayIn::Invitation(code.clone(), lang), Some(Intent::Enter(code)))
            }
            Entry::With(intent) => (WayIn::Credential, Some(intent)),
            Entry::Lobby => (WayIn::Credential, None),
        };
        let mut session = Session::open(Arc::clone(&service), visitor, way_in).await?;
        // The visitor has just typed the line that connects.
        session.note_attention(Attention::Key);
        let intent = match intent {
            None => rush_to_return_to(&mut session).await,
            asked_for => asked_for,
        };
        let (name, warning) = match session.me() {
            Some(me) => {
                let lost = session.has_lost_the_queue() && intent.is_none();
                (String::new(), lost.then(|| queue::lost(me.settings.interface)))
            }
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
            ..World::new(service.site_for(&session.visitor), lang)
        };
        let mut app = App::new(world, &name, intent);
        if let Some(warning) = warning {
            app.warn(warning);
        }
        Ok(Box::new(Self {
            app,
            decoder: Decoder::new(input_limits(&service.limits.now())),
            idleness: Idleness::new(service.limits.now().idle_time.get()),
            session,
            size,
            painter,
            pace: Pace::default(),
            freshness: Freshness::default(),
            clock_shown_at: Instant::now().into_std(),
            tick_lag: Duration::ZERO,
            alarm: Box::pin(sleep(Duration::ZERO)),
            notifier: None,
            arrivals: Arrivals::default(),
            behind: false,
        }))
    }

    async fn interact(&mut self, streams: &Streams<impl Output>) -> Result<Parting, Failure> {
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
                            streams.output.write(modes::full_screen_modes(true).into()).await?;
                            self.painter.forget();
                        }
                        Decoded::NotUtf8 => {
                            self.app.ask_for_utf8();
                            self.painter.forget();
                        }
                        Decoded::Overflow(excess) => {
                            count_refusal(match excess {
                                Excess::Rate => "input_bytes",
                                Excess::Paste => "paste_bytes",
                            });
                            self.app.warn(t!(self.app.world.lang, "too-much-input"))
                        }
                        Decoded::Background(colour) => self.painter.set_background(colour),
                        Decoded::Focus(true) => self.session.note_attention(Attention::Focused),
                        Decoded::Focus(false) => self.session.note_attention(Attention::Away),
                        Decoded::Input(input) => {
                            self.session.note_attention(Attention::Key);
                            self.app.input(input);
                        }
                    }
                    // A flood of keys must let other sessions have the thread.
                    tokio::task::consume_budget().await;
                    continue;
                }
            } else if self.decoder.is_interrupted() {
                return Ok(Parting::Quit);
            }
            // The screens catch up only after the input is handled, since a click is meant for what
            // they show now.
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
        self.tick_lag = self.session.lag_among(self.session.fellow_spectators());
        let world = &mut self.app.world;
        world.agenda = self.session.agenda();
        world.site = self.session.service.site_for(&self.session.visitor);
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
        let asked = self.size;
        let limits = self.session.service.limits.now();
        let Size { width, height } =
            if asked.width == 0 || asked.height == 0 { ASSUMED_SIZE } else { asked };
        Size::new(width.min(limits.terminal_columns.get()), height.min(limits.terminal_rows.get()))
    }

    fn farewell(&self, parting: Parting) -> String {
        let World { lang, site, agenda, .. } = &self.app.world;
        let was_cut_off = matches!(parting, Parting::Idle | Parting::Restart);
        let mut reason = t!(
            *lang,
            match parting {
                Parting::Quit => "bye-quit",
                Parting::Idle => "bye-idle",
                Parting::Restart => "bye-restart",
                Parting::Dismissed(why) => return describe::dismissal(*lang, why),
            }
        );
        if was_cut_off && agenda.seeking.is_some() {
            reason = format!("{reason}\n{}", queue::lost(*lang));
        }
        let hosts_a_table = agenda
            .offers
            .iter()
            .any(|offer| self.app.world.is_me(offer.host) && offer.code.is_some());
        let has_a_seat =
            agenda.live_game.is_some() || hosts_a_table || !agenda.tournaments.is_empty();
        let way_back = match self.app.world.resume_command() {
            Some(command) if !has_a_seat => {
                let line = site.ssh_line(&command);
                return format!("{reason}\n{}", t!(*lang, "bye-guest", line = line));
            }
            Some(command) => site.ssh_line(&command),
            None if !has_a_seat && !was_cut_off => return reason,
            None => format!("ssh {}", site.ssh_target),
        };
        let advice = if has_a_seat { "bye-seat-kept" } else { "bye-way-back" };
        format!("{reason}\n{}", t!(*lang, advice, line = way_back))
    }
}
