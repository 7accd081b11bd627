//! The form for a new tournament.

use std::time::Duration;

use jiff::Timestamp;

use crate::dictionary::Lang;
use crate::present::tournament as words;
use crate::protocol::{Plan, System, TournamentCommand};
use crate::rules::{Format, Size, Variant};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{self, Request};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Name,
    System,
    Length,
    Language,
    Variant,
    Size,
    Clock,
    Start,
    Private,
    NoChat,
    Submit,
}

const ROWS: [Row; 11] = [
    Row::Name,
    Row::System,
    Row::Length,
    Row::Language,
    Row::Variant,
    Row::Size,
    Row::Clock,
    Row::Start,
    Row::Private,
    Row::NoChat,
    Row::Submit,
];

/// The screen with the form.
pub struct NewTournament {
    plan: Plan,
    name: Field,
    delay: u64,
    focus: Row,
}

impl NewTournament {
    pub fn new(world: &World) -> Self {
        let plan = Plan {
            name: String::new(),
            system: System::Rounds,
            length: System::Rounds.usual_length(),
            format: Format::usual(world.settings().words),
            clock: Plan::usual_clock(world.site.usual_clock),
            private: false,
            no_chat: false,
            starts_at: None,
        };
        Self { plan, name: Field::new(Plan::MAX_NAME_CHARS), delay: 0, focus: Row::Name }
    }

    fn delay(&self) -> Option<Duration> {
        (self.delay > 0).then(|| Duration::from_secs(60 * self.delay))
    }

    fn label_and_value(&self, row: Row, lang: Lang) -> (String, String) {
        let Plan { system, length, format, clock, private, no_chat, .. } = self.plan;
        let (label, value) = match row {
            Row::Name => ("tournament-form-name", String::new()),
            Row::System => ("tournament-form-system", words::system(lang, system)),
            Row::Length => ("tournament-form-length", words::length(lang, system, length)),
            Row::Language => ("account-words", describe::language(lang, format.lang)),
            Row::Variant => ("form-variant", describe::variant(lang, format.variant)),
            Row::Size => ("form-size", format.size.to_string()),
            Row::Clock => ("form-clock", describe::clock(lang, clock)),
            Row::Start => ("tournament-form-start", words::start(lang, self.delay)),
            Row::Private => ("form-private", describe::yes_or_no(lang, private)),
            Row::NoChat => ("tournament-form-no-chat", describe::yes_or_no(lang, no_chat)),
            Row::Submit => ("tournament-form-submit", String::new()),
        };
        (t!(lang, label), value)
    }

    fn step(&mut self, forward: bool, world: &World) {
        let Plan { system, length, format, clock, private, no_chat, .. } = &mut self.plan;
        match self.focus {
            Row::System => {
                *system = cycled(&[System::Rounds, System::Arena], *system, forward);
                *length = system.usual_length();
            }
            Row::Length if *system == System::Arena => {
                *length = cycled(&Plan::ARENA_MINUTES, *length, forward)
            }
            Row::Length => *length = cycled(&Vec::from_iter(system.lengths()), *length, forward),
            Row::Language => format.lang = cycled(&Lang::ALL, format.lang, forward),
            Row::Variant => format.variant = cycled(&Variant::ALL, format.variant, forward),
            Row::Size => format.size = cycled(&Size::ALL, format.size, forward),
            Row::Clock => *clock = cycled(&world.site.tournament_clocks(), *clock, forward),
            Row::Start => self.delay = cycled(&Plan::START_DELAYS, self.delay, forward),
            Row::Private => *private = !*private,
            Row::NoChat => *no_chat = !*no_chat,
            Row::Name | Row::Submit => {}
        }
    }

    fn command(&self) -> TournamentCommand {
        let starts_at = self.delay().and_then(|delay| Timestamp::now().checked_add(delay).ok());
        TournamentCommand::New(Plan {
            name: self.name.text().to_owned(),
            starts_at,
            ..self.plan.clone()
        })
    }
}

impl Screen for NewTournament {
    fn letters(&self, _: &World) -> Letters {
        if self.focus == Row::Name { Letters::Word } else { Letters::Hotkeys }
    }

    /// A phone needs a way down from the name, so a digit is part of it only once it has begun.
    fn stand_ins(&self, _: &World) -> StandIns {
        let is_naming = self.focus == Row::Name && !self.name.text().is_empty();
        if is_naming { StandIns::None } else { StandIns::Digits }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "tournaments-new")
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (labels, values): (Vec<_>, Vec<_>) =
            ROWS.iter().map(|&row| self.label_and_value(row, world.lang)).unzip();
        form::draw(frame, area, &labels, self.focus as usize, |frame, area, index| {
            match ROWS[index] {
                Row::Name => self.name.draw(frame, area, self.focus == Row::Name),
                _ => form::draw_choice(frame, area, index, values[index].clone()),
            }
        });
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let about = match self.focus {
            Row::Name => "tournament-form-name-about",
            Row::System | Row::Length if self.plan.system == System::Arena => {
                "tournament-form-arena-about"
            }
            Row::System | Row::Length => "tournament-form-rounds-about",
            Row::Variant if self.plan.format.variant == Variant::Royal => "form-royal-about",
            Row::Private => "tournament-form-private-about",
            Row::NoChat => "tournament-form-no-chat-about",
            _ => return None,
        };
        Some(Notice::quiet(t!(world.lang, about)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        form::keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match form::read(act, &ROWS, &mut self.focus) {
            Request::Leave => out.close(),
            // Enter ends the name, which is the only way on from it without arrows.
            Request::Submit if self.focus == Row::Name => self.focus = Row::System,
            Request::Submit => out.send(self.command().into()),
            Request::Step { .. } | Request::Edit if self.focus == Row::Name => {
                self.name.edit(act);
            }
            Request::Step { forward } => self.step(forward, world),
            Request::Nothing | Request::Edit => {}
        }
    }
}
