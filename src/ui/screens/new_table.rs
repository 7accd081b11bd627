//! The form for a new table or a challenge.

mod kindness;

use super::account;
use super::prelude::*;
use crate::dictionary::keyboard::Typist;
use crate::dictionary::{Lang, Word};
use crate::engine::Level;
use crate::protocol::Terms;
use crate::rules::{Clock, Format, Players, Size, Start, Variant};
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::form::{self, Request};
pub use kindness::KindRow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Opponent,
    Language,
    Variant,
    Size,
    Players,
    /// One of the seats after the host's.
    Seat(usize),
    Clock,
    Rated,
    Private,
    StartWord,
    StartLine,
    Kind(KindRow),
    Submit,
}

/// The form for a table or a challenge.
pub struct NewTable {
    terms: Terms,
    /// Set for a challenge.
    opponent: Option<Field>,
    bots: [Option<Level>; 3],
    start_word: Typist,
    start_row: u8,
    /// The rows of the kindnesses are folded away, and have no effect, until this is set.
    is_kind: bool,
    focus: Row,
}

impl NewTable {
    pub fn open(world: &World) -> Self {
        let format = Format::usual(world.settings().words);
        Self {
            terms: Terms {
                rated: !world.is_guest(),
                ..Terms::usual(format, world.site.usual_clock)
            },
            opponent: None,
            bots: [None; 3],
            start_word: Typist::default(),
            start_row: format.size.middle_row(),
            is_kind: false,
            focus: Row::Language,
        }
    }

    pub fn challenge(world: &World, name: &str) -> Self {
        let focus = if name.is_empty() { Row::Opponent } else { Row::Clock };
        Self { opponent: Some(account::name_field().suggesting(name)), focus, ..Self::open(world) }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.opponent.as_ref().map(|_| Row::Opponent));
        rows.extend([Row::Language, Row::Variant, Row::Size]);
        if self.opponent.is_none() {
            rows.push(Row::Players);
            rows.extend((0..self.terms.format.players.get() - 1).map(Row::Seat));
        }
        rows.extend([Row::Clock, Row::Rated, Row::Private, Row::StartWord]);
        rows.extend((!self.start_word().is_empty()).then_some(Row::StartLine));
        rows.extend(self.kind_rows().into_iter().map(Row::Kind));
        rows.push(Row::Submit);
        rows
    }

    fn start_word(&self) -> Word {
        self.start_word.letters(self.terms.format.lang).into_iter().collect()
    }

    fn seated_bots(&self) -> Vec<Level> {
        self.bots.iter().take(self.terms.format.players.get() - 1).flatten().copied().collect()
    }

    fn label_and_value(&self, row: Row, lang: Lang) -> (String, String) {
        let Terms { format, clock, rated, private, .. } = self.chosen_terms();
        let (label, value) = match row {
            Row::Opponent => ("form-opponent", String::new()),
            Row::Language => ("account-words", describe::language(lang, format.lang)),
            Row::Variant => ("form-variant", describe::variant(lang, format.variant)),
            Row::Size => ("form-size", format.size.to_string()),
            Row::Players => ("form-players", format.players.get().to_string()),
            Row::Seat(seat) => {
                let bot = self.bots[seat].map(|level| describe::bot(lang, level));
                return (
                    t!(lang, "form-seat", number = seat + 2),
                    bot.unwrap_or_else(|| t!(lang, "form-person")),
                );
            }
            Row::Clock => ("form-clock", describe::clock(lang, clock)),
            Row::Rated => ("form-rated", describe::yes_or_no(lang, rated)),
            Row::Private => ("form-private", describe::yes_or_no(lang, private)),
            Row::StartWord => ("form-start-word", t!(lang, "form-random")),
            Row::StartLine => ("form-start-row", (self.start_row + 1).to_string()),
            Row::Kind(row) => return self.kind_label_and_value(row, lang),
            Row::Submit if self.opponent.is_some() => ("form-send-challenge", String::new()),
            Row::Submit => ("form-open-table", String::new()),
        };
        (t!(lang, label), value)
    }

    fn step(&mut self, row: Row, forward: bool, world: &World) {
        let Terms { format, clock, rated, private, .. } = &mut self.terms;
        match row {
            Row::Language => {
                format.lang = cycled(&Lang::ALL, format.lang, forward);
                self.start_word = Typist::default();
            }
            Row::Variant => format.variant = cycled(&Variant::ALL, format.variant, forward),
            Row::Size => {
                format.size = cycled(&Size::ALL, format.size, forward);
                self.start_row = format.size.middle_row();
            }
            Row::Players => format.players = cycled(&Players::ALL, format.players, forward),
            Row::Seat(seat) => {
                let choices = Vec::from_iter(std::iter::once(None).chain(Level::ALL.map(Some)));
                self.bots[seat] = cycled(&choices, self.bots[seat], forward);
            }
            Row::Clock => {
                *clock = cycled(&world.site.table_clocks(), *clock, forward);
            }
            Row::Rated => *rated = !*rated,
            Row::Private => *private = !*private,
            Row::StartLine => {
                self.start_row =
                    cycled(&Vec::from_iter(0..format.size.get()), self.start_row, forward)
            }
            Row::Kind(row) => row.step(&mut self.terms.kindness, &mut self.is_kind, forward),
            Row::Opponent | Row::StartWord | Row::Submit => {}
        }
    }

    fn edit(&mut self, act: Act) {
        match (self.focus, act, &mut self.opponent) {
            (Row::Opponent, _, Some(name)) => drop(name.edit(act)),
            (Row::StartWord, Act::Key(Key::Char(c)), _) => self.start_word.press(c),
            (Row::StartWord, Act::Key(Key::Backspace | Key::Delete), _) => {
                self.start_word.erase(self.terms.format.lang)
            }
            (Row::StartWord, Act::Key(Key::Ctrl('u' | 'w')), _) => {
                self.start_word = Typist::default()
            }
            _ => {}
        }
    }

    /// The terms as the table will have them, since some rows overrule others.
    fn chosen_terms(&self) -> Terms {
        let (word, bots) = (self.start_word(), self.seated_bots().len());
        let start = (!word.is_empty()).then_some(Start { word, row: self.start_row });
        let mut terms = Terms { start, kindness: self.kindness_by_slot(), ..self.terms.clone() };
        let is_friendly = terms.is_friendly_for(terms.format.players.get() - bots);
        terms.rated &= bots == 0 && !is_friendly;
        terms.private |= is_friendly;
        terms
    }

    fn command(&self) -> LobbyCommand {
        let (terms, bots) = (self.chosen_terms(), self.seated_bots());
        match &self.opponent {
            Some(name) => LobbyCommand::Challenge { terms, name: name.text().to_owned() },
            None => LobbyCommand::Host { terms, bots },
        }
    }

    fn draw_value(&self, frame: &mut Frame, area: Rect, index: usize, row: Row, value: String) {
        let focused = row == self.focus;
        match (row, &self.opponent) {
            (Row::Opponent, Some(name)) => name.draw(frame, area, focused),
            (Row::StartWord, _) if focused || !self.start_word().is_empty() => Field::new(0)
                .suggesting(&self.start_word().to_string().to_uppercase())
                .draw(frame, area, focused),
            (Row::StartWord, _) => drop(frame.line(area, Line::styled(value, QUIET).centered())),
            _ => form::draw_choice(frame, area, index, value),
        }
    }
}

impl Screen for NewTable {
    fn letters(&self, _: &World) -> Letters {
        if matches!(self.focus, Row::Opponent | Row::StartWord) {
            Letters::Word
        } else {
            Letters::Hotkeys
        }
    }

    /// A name can have digits, and a start word cannot.
    fn stand_ins(&self, _: &World) -> StandIns {
        if self.focus == Row::Opponent { StandIns::None } else { StandIns::Digits }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, if self.opponent.is_some() { "form-challenge" } else { "lobby-new-table" })
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let rows = self.rows();
        let (labels, values): (Vec<_>, Vec<_>) =
            rows.iter().map(|&row| self.label_and_value(row, world.lang)).unzip();
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        form::draw(frame, area, &labels, focus, |frame, area, index| {
            self.draw_value(frame, area, index, rows[index], values[index].clone())
        });
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let about = match self.focus {
            Row::Variant if self.terms.format.variant == Variant::Royal => "form-royal-about",
            Row::Rated => "form-rated-about",
            Row::Private => "form-private-about",
            Row::StartWord => "form-start-word-about",
            Row::Kind(row) => row.about(),
            Row::Clock if self.terms.clock == Clock::None => "form-no-clock-about",
            Row::Clock if !self.terms.clock.is_live() => "form-slow-about",
            _ => return None,
        };
        Some(Notice::quiet(t!(world.lang, about)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        form::keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match form::read(act, &self.rows(), &mut self.focus) {
            Request::Nothing => {}
            Request::Leave => out.close(),
            Request::Submit => out.lobby(self.command()),
            Request::Step { forward } if self.focus != Row::Opponent => {
                self.step(self.focus, forward, world)
            }
            Request::Step { .. } | Request::Edit => self.edit(act),
        }
    }
}
