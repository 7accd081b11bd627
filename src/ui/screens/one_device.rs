//! The form for a game at one device.

use super::account;
use super::new_table::KindRow;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::present::one_device::{self, FEWEST_PEOPLE, Form, OTHER_SEATS};
use crate::rules::{Kindness, Players, Size, Variant};
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{self, Request};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Name(usize),
    Other(usize),
    Language,
    Variant,
    Size,
    Kind(KindRow),
    Submit,
}

/// Asks who is at the keyboard, and what they will play.
pub struct AtOneDevice {
    form: Form,
    /// The names as they are being typed. The form is given a copy after each key.
    fields: [Field; Players::MOST],
    /// Whether the rows of the kindnesses are unfolded, and so apply.
    is_kind: bool,
    focus: Row,
}

impl AtOneDevice {
    pub fn open(world: &World) -> Self {
        let form = Form::new(world);
        let fields = form.names.each_ref().map(|name| account::name_field().suggesting(name));
        Self { form, fields, is_kind: false, focus: Row::Name(0) }
    }

    fn rows(&self, lang: Lang) -> Vec<Row> {
        let mut rows = Vec::from_iter((0..Players::MOST).map(Row::Name));
        rows.extend((0..OTHER_SEATS).map(Row::Other));
        rows.extend([Row::Language, Row::Variant, Row::Size, Row::Kind(KindRow::Switch)]);
        if self.is_kind {
            let people = (0..Players::MOST).filter(|&place| self.form.name(place, lang).is_some());
            let help = people.flat_map(|place| [KindRow::HeadStart(place), KindRow::Hints(place)]);
            rows.extend(help.chain([KindRow::TakeBacks, KindRow::GentleWords]).map(Row::Kind));
        }
        rows.push(Row::Submit);
        rows
    }

    fn label_and_value(&self, row: Row, lang: Lang) -> (String, String) {
        let form = &self.form;
        let (label, value) = match row {
            Row::Name(place) => return (one_device::numbered(place, lang), String::new()),
            Row::Other(place) => ("here-other", one_device::other_seat(form.others[place], lang)),
            Row::Language => ("account-words", describe::language(lang, form.words)),
            Row::Variant => ("form-variant", describe::variant(lang, form.variant)),
            Row::Size => ("form-size", form.size.to_string()),
            Row::Kind(row) => {
                let name = |place| form.name(place, lang).unwrap_or_default();
                return row.label_and_value(form.kindness, self.is_kind, name, lang);
            }
            Row::Submit => ("here-start", String::new()),
        };
        (t!(lang, label), value)
    }

    fn step(&mut self, forward: bool) {
        let Form { words, variant, size, others, kindness, .. } = &mut self.form;
        match self.focus {
            Row::Other(place) => {
                others[place] = cycled(&one_device::other_seats(), others[place], forward)
            }
            Row::Language => *words = cycled(&Lang::ALL, *words, forward),
            Row::Variant => *variant = cycled(&Variant::ALL, *variant, forward),
            Row::Size => *size = cycled(&Size::ALL, *size, forward),
            Row::Kind(row) => row.step(kindness, &mut self.is_kind, forward),
            Row::Name(_) | Row::Submit => {}
        }
    }

    /// Enter after a name asks for the next one, so that it does not start a game without them.
    fn next_name(&self) -> Option<Row> {
        let Row::Name(place) = self.focus else { return None };
        let is_given = !self.form.names[place].trim().is_empty();
        (is_given && place + 1 < Players::MOST).then_some(Row::Name(place + 1))
    }

    fn command(&self, lang: Lang) -> LobbyCommand {
        let kindness = if self.is_kind { self.form.kindness } else { Kindness::default() };
        Form { kindness, ..self.form.clone() }.command(lang)
    }
}

impl Screen for AtOneDevice {
    fn letters(&self, _: &World) -> Letters {
        if matches!(self.focus, Row::Name(_)) { Letters::Word } else { Letters::Hotkeys }
    }

    /// A name can have digits.
    fn stand_ins(&self, _: &World) -> StandIns {
        if matches!(self.focus, Row::Name(_)) { StandIns::None } else { StandIns::Digits }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "here-title")
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let rows = self.rows(world.lang);
        let (labels, values): (Vec<_>, Vec<_>) =
            rows.iter().map(|&row| self.label_and_value(row, world.lang)).unzip();
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        form::draw(frame, area, &labels, focus, |frame, area, index| match rows[index] {
            Row::Name(place) if index != focus && self.form.name(place, world.lang).is_none() => {
                frame.line(area, Span::styled(t!(world.lang, "here-nobody"), QUIET));
            }
            Row::Name(place) => self.fields[place].draw(frame, area, index == focus),
            _ => form::draw_choice(frame, area, index, values[index].clone()),
        });
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let about = match self.focus {
            Row::Name(place) if place >= FEWEST_PEOPLE => "here-more-names-about",
            Row::Name(_) => "here-names-about",
            Row::Other(_) => "here-other-about",
            Row::Variant if self.form.variant == Variant::Royal => "form-royal-about",
            Row::Kind(row) => row.about(),
            _ => "here-about",
        };
        Some(Notice::quiet(t!(world.lang, about)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        form::keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match (form::read(act, &self.rows(world.lang), &mut self.focus), self.focus) {
            (Request::Leave, _) => out.close(),
            (Request::Submit, _) => match self.next_name() {
                Some(next) => self.focus = next,
                None => out.lobby(self.command(world.lang)),
            },
            (Request::Step { .. } | Request::Edit, Row::Name(place)) => {
                self.fields[place].edit(act);
                self.fields[place].text().clone_into(&mut self.form.names[place]);
            }
            (Request::Step { forward }, _) => self.step(forward),
            (Request::Nothing | Request::Edit, _) => {}
        }
    }
}
