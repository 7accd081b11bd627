//! The form for a new table or a challenge.

use super::account;
use super::prelude::*;
use crate::dictionary::{Lang, Word};
use crate::engine::Level;
use crate::protocol::Terms;
use crate::rules::{Clock, Format, Players, Size, Start, Variant};
use crate::ui::keyboard::Typist;
use crate::ui::widgets::cycled;
use crate::ui::widgets::field::Field;

const COLUMNS: u16 = 52;

const CLOCKS: [Clock; 8] = [
    Clock::PerTurn { seconds: 30 },
    Clock::PerTurn { seconds: 180 },
    Clock::Bank { seconds: 180, increment: 5 },
    Clock::Bank { seconds: 300, increment: 10 },
    Clock::Bank { seconds: 900, increment: 15 },
    Clock::Correspondence { days: 1 },
    Clock::Correspondence { days: 3 },
    Clock::None,
];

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
    Submit,
}

pub struct NewTable {
    terms: Terms,
    /// Set for a challenge.
    opponent: Option<Field>,
    bots: [Option<Level>; 3],
    start_word: Typist,
    start_row: u8,
    focus: Row,
}

impl NewTable {
    pub fn open(world: &World) -> Self {
        let format = Format::usual(world.settings().words);
        Self {
            terms: Terms {
                format,
                clock: world.site.usual_clock,
                rated: !world.is_guest(),
                private: false,
                start: None,
            },
            opponent: None,
            bots: [None; 3],
            start_word: Typist::default(),
            start_row: format.size.middle_row(),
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
        let Terms { format, clock, rated, private, .. } = self.terms;
        let (label, value) = match row {
            Row::Opponent => ("form-opponent", String::new()),
            Row::Language => ("account-words", describe::language(lang, format.lang)),
            Row::Variant => ("form-variant", describe::variant(lang, format.variant)),
            Row::Size => ("form-size", format.size.to_string()),
            Row::Players => ("form-players", format.players.get().to_string()),
            Row::Seat(seat) => {
                let bot = self.bots[seat]
                    .map(|level| t!(lang, "name-bot", level = describe::level(lang, level)));
                return (
                    t!(lang, "form-seat", number = seat + 2),
                    bot.unwrap_or_else(|| t!(lang, "form-person")),
                );
            }
            Row::Clock => ("form-clock", describe::clock(lang, clock)),
            Row::Rated => {
                ("form-rated", describe::yes_or_no(lang, rated && self.seated_bots().is_empty()))
            }
            Row::Private => ("form-private", describe::yes_or_no(lang, private)),
            Row::StartWord => ("form-start-word", t!(lang, "form-random")),
            Row::StartLine => ("form-start-row", (self.start_row + 1).to_string()),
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
                let usual = world.site.usual_clock;
                let (shorter, longer): (Vec<_>, Vec<_>) = CLOCKS.into_iter().filter(|&other| other != usual).partition(|&other| {
                    matches!((other, usual), (Clock::PerTurn { seconds }, Clock::PerTurn { seconds: usual }) if seconds < usual)
                });
                *clock = cycled(&[shorter, vec![usual], longer].concat(), *clock, forward);
            }
            Row::Rated => *rated = !*rated,
            Row::Private => *private = !*private,
            Row::StartLine => {
                self.start_row =
                    cycled(&Vec::from_iter(0..format.size.get()), self.start_row, forward)
            }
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

    fn command(&self) -> LobbyCommand {
        let word = self.start_word();
        let start = (!word.is_empty()).then_some(Start { word, row: self.start_row });
        let rated = self.terms.rated && self.seated_bots().is_empty();
        let terms = Terms { start, rated, ..self.terms.clone() };
        let bots = self.seated_bots();
        match &self.opponent {
            Some(name) => LobbyCommand::Challenge { terms, name: name.text().to_owned() },
            None => LobbyCommand::Host { terms, bots },
        }
    }

    fn draw_value(&self, frame: &mut Frame, mut area: Rect, index: usize, row: Row, value: String) {
        let focused = row == self.focus;
        match (row, &self.opponent) {
            (Row::Submit, _) => {}
            (Row::Opponent, Some(name)) => name.draw(frame, area, focused),
            (Row::StartWord, _) if focused || !self.start_word().is_empty() => Field::new(0)
                .suggesting(&self.start_word().to_string().to_uppercase())
                .draw(frame, area, focused),
            (Row::StartWord, _) => drop(frame.line(area, Line::styled(value, QUIET).centered())),
            _ => {
                frame.clickable(area, Act::Step { row: index, forward: true });
                let back = frame.line(area.cut_left(2), Span::styled("◂ ", QUIET));
                frame.clickable(back, Act::Step { row: index, forward: false });
                frame.line(area.cut_right(2), Span::styled(" ▸", QUIET));
                frame.line(area, Line::from(value).centered());
            }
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
    fn reads_digits_as_arrows(&self, _: &World) -> bool {
        self.focus != Row::Opponent
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, if self.opponent.is_some() { "form-challenge" } else { "lobby-new-table" })
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (mut area, rows) = (area.cut_left(COLUMNS), self.rows());
        let is_roomy = usize::from(area.height) > rows.len() + 1;
        area.cut_top(u16::from(is_roomy));
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        let scrolled = (focus + 1).saturating_sub(area.height.into());
        for (index, row) in rows.into_iter().enumerate().skip(scrolled) {
            area.cut_top(u16::from(is_roomy && row == Row::Submit));
            let (whole, (label, value)) = (area.cut_top(1), self.label_and_value(row, world.lang));
            let mut rest = whole;
            frame.clickable(whole, Act::Row(index));
            frame.line(
                rest.cut_left(2),
                Span::styled(if row == self.focus { "▸" } else { "" }, ACCENT),
            );
            let style = if row == Row::Submit { ACCENT } else { PLAIN };
            let label_width = if row == Row::Submit {
                rest.width
            } else {
                (rest.width * 2 / 5).max(width(&label))
            };
            frame.line(rest.cut_left(label_width), Span::styled(&label, style));
            self.draw_value(frame, rest, index, row, value);
            if row == self.focus {
                frame.buffer.set_style(whole, palette::SELECTED);
            }
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let about = match self.focus {
            Row::Variant if self.terms.format.variant == Variant::Royal => "form-royal-about",
            Row::Rated => "form-rated-about",
            Row::Private => "form-private-about",
            Row::StartWord => "form-start-word-about",
            Row::Clock if !self.terms.clock.is_live() => "form-slow-about",
            _ => return None,
        };
        Some(Notice::quiet(t!(world.lang, about)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-confirm"),
            hint(Key::Right, "does-change"),
            hint(Key::Down, "does-move"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let rows = self.rows();
        if let Act::Row(row) | Act::Step { row, .. } = act {
            self.focus = rows.get(row).copied().unwrap_or(self.focus);
        }
        match act {
            ESC => out.close(),
            Act::Row(_) if self.focus != Row::Submit => {}
            ENTER | Act::Row(_) => out.lobby(self.command()),
            Act::Key(Key::Up | Key::BackTab) => self.focus = cycled(&rows, self.focus, false),
            Act::Key(Key::Down | Key::Tab) => self.focus = cycled(&rows, self.focus, true),
            Act::Key(key @ (Key::Left | Key::Right)) if self.focus != Row::Opponent => {
                self.step(self.focus, key == Key::Right, world)
            }
            Act::Step { forward, .. } => self.step(self.focus, forward, world),
            _ => self.edit(act),
        }
    }
}
