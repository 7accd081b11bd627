use proptest::prelude::*;
use proptest::sample::select;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::{Color, Modifier, Style};

use super::*;
use crate::dictionary::Lang;
use crate::protocol::Kind;
use crate::rules::testing::{balda, seeded};
use crate::ssh::terminal::modes;
use crate::ui::tests::{Stage, scenes};
use crate::ui::theme::Depth;
use crate::ui::{Frame, Freshness, Key, Stale, palette};

/// A painter and the emulated terminal that it paints on.
struct Client {
    painter: Painter,
    emulator: vt100::Parser,
}

impl Client {
    fn new(depth: Depth) -> Self {
        let mut emulator = vt100::Parser::default();
        emulator.process(modes::while_playing(true).as_bytes());
        Self { painter: Painter::new(Theme::new(depth).on(RgbColor(0, 0, 0)), true), emulator }
    }

    fn show(&mut self, buffer: &Buffer, marks: &Marks) -> String {
        let (mut bytes, area) = (String::new(), buffer.area);
        self.emulator.set_size(area.height.try_into().unwrap(), area.width.try_into().unwrap());
        self.painter.paint(buffer, marks, &mut bytes);
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    fn show_stage(&mut self, stage: &mut Stage) -> String {
        let (buffer, marks) = stage.draw();
        stage.app.shown(&marks);
        self.show(&buffer, &marks)
    }

    fn show_part(&mut self, area: Rect, draw: impl FnOnce(&mut Frame)) -> String {
        let mut bytes = String::new();
        Frame::lend(area, |mut frame| {
            draw(&mut frame);
            self.painter.paint_part(frame.buffer, &frame.marks, &mut bytes);
        });
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    /// Paints as little as a session would after a key.
    fn follow(&mut self, stage: &mut Stage) -> String {
        match stage.app.stale() {
            Stale::Draft(area) => self.show_part(area, |frame| stage.app.draw_draft(frame)),
            _ => self.show_stage(stage),
        }
    }

    #[track_caller]
    fn assert_shows_stage(&self, stage: &Stage) {
        let ((buffer, marks), screen) = (stage.draw(), self.emulator.screen());
        self.assert_shows(&buffer);
        let cursor = (!screen.hide_cursor()).then(|| screen.cursor_position());
        assert_eq!(cursor, marks.cursor.map(|at| (at.y, at.x)));
    }

    #[track_caller]
    fn assert_shows(&self, expected: &Buffer) {
        let colour = |colour| match colour {
            Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
            _ => vt100::Color::Default,
        };
        let mut index = 0;
        while let Some(cell) = expected.content.get(index) {
            let (x, y) = expected.pos_of(index);
            let shown = self.emulator.screen().cell(y, x).unwrap();
            let symbol = if shown.has_contents() { shown.contents() } else { " " };
            assert_eq!(
                (symbol, shown.fgcolor(), shown.bgcolor(), shown.bold()),
                (
                    cell.symbol(),
                    colour(cell.fg),
                    colour(cell.bg),
                    cell.modifier.contains(Modifier::BOLD)
                ),
                "at {x},{y}"
            );
            index += usize::from(cell.cell_width()).max(1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_screen_is_what_stock_ratatui_paints(
        frames in proptest::collection::vec(
            (
                select(&[(12_u16, 3_u16), (12, 3), (12, 3), (7, 4)][..]),
                proptest::collection::vec((0..12_u16, 0..3_u16, "([ aї界▄▸]|e\u{301}){1,4}", select(&[palette::PLAIN, palette::STRONG, palette::QUIET, palette::ACCENT, palette::SELECTED][..])), 0..5),
                any::<bool>(),
            ),
            1..10,
        ),
    ) {
        let (mut stock, mut client) = (Terminal::new(TestBackend::new(12, 3)).unwrap(), Client::new(Depth::True));
        for ((width, height), texts, skipped) in frames {
            stock.backend_mut().resize(width, height);
            let write = |frame: &mut ratatui::Frame| {
                for (x, y, text, style) in &texts {
                    frame.buffer_mut().set_string(x % width, *y, text, Style::reset().patch(*style));
                }
            };
            let expected = stock.draw(write).unwrap().buffer.clone();
            if !skipped {
                client.show(&expected, &Marks::default());
                client.assert_shows(&expected);
            }
        }
    }

    #[test]
    fn a_draft_painted_alone_gives_the_whole_frame(
        keys in proptest::collection::vec(select(&[
            Key::Char('ф'), Key::Char('а'), Key::Char('л'), Key::Char('д'), Key::Char(' '), Key::Tab,
            Key::Backspace, Key::Up, Key::Left, Key::Enter,
        ][..]), 1..12),
        size in select(&[(80, 24), (140, 45)][..]),
    ) {
        let mut stage = Stage { size: size.into(), ..Stage::member(Lang::Uk, Kind::Account).at(balda()) };
        let mut client = Client::new(Depth::True);
        client.show_stage(&mut stage);
        for key in keys {
            stage = stage.press(&[key]);
            client.follow(&mut stage);
        }
        client.assert_shows_stage(&stage);
    }
}

#[test]
fn every_screen_is_painted_exactly_over_the_one_before() {
    let mut client = Client::new(Depth::True);
    for (_, mut stage) in scenes(Lang::Uk) {
        client.show_stage(&mut stage);
        client.assert_shows_stage(&stage);
    }
}

#[test]
fn more_looks_than_the_table_holds_are_all_painted_right() {
    let mut client = Client::new(Depth::True);
    for blue in [0, 1, 1] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 100, 30));
        for at in buffer.area.positions() {
            buffer[at].set_char('x').set_fg(Color::Rgb(at.x as u8, at.y as u8, blue));
        }
        client.show(&buffer, &Marks::default());
        client.assert_shows(&buffer);
        assert!(client.painter.looks.len() <= MOST_LOOKS);
    }
}

#[test]
fn a_frame_that_has_not_changed_sends_nothing() {
    let (mut client, mut stage) = (Client::new(Depth::True), Stage::newcomer(Lang::Uk));
    client.show_stage(&mut stage);
    assert_eq!(client.show_stage(&mut stage), "");
}

#[test]
fn a_clock_painted_alone_gives_the_whole_frame_of_that_time_in_under_100_bytes() {
    for (name, mut stage) in scenes(Lang::Uk) {
        let mut client = Client::new(Depth::True);
        client.show_stage(&mut stage);
        let Freshness { countdown, stale_at } = stage.draw().1.freshness;
        assert!(countdown.is_some() || name != "game");
        let Some(countdown) = countdown else { continue };
        let is_fresh = |&tick: &_| stale_at.is_none_or(|stale_at| tick < stale_at);
        while let Some(tick) = countdown.next_tick(stage.app.world.now).filter(is_fresh) {
            stage.app.world.now = tick;
            let bytes = client.show_part(countdown.area, |frame| countdown.draw(frame, tick));
            client.assert_shows_stage(&stage);
            assert!((1..100).contains(&bytes.len()), "{name}: {bytes:?}");
        }
    }
}

#[test]
fn a_letter_that_leaves_the_preview_in_place_is_a_draft_of_under_150_bytes() {
    let mut stage = Stage::member(Lang::Uk, Kind::Account).at(balda()).typing("фа");
    let mut client = Client::new(Depth::Indexed);
    client.show_stage(&mut stage);
    for letter in ["л", "д", "а"] {
        stage = stage.typing(letter);
        assert!(matches!(stage.app.stale(), Stale::Draft(_)));
        let bytes = client.follow(&mut stage);
        assert!(bytes.len() < 150, "{bytes:?}");
    }
}

#[test]
fn colours_follow_the_clients_terminal() {
    let painted = |term, colorterm, no_color| {
        let mut client = Client::new(Depth::of(term, colorterm, no_color));
        let mut stage = Stage::newcomer(Lang::En);
        client.show_stage(&mut stage);
        let at = stage.find("BALDA");
        let cell = client.emulator.screen().cell(at.y, at.x).unwrap();
        (cell.bgcolor(), cell.inverse())
    };
    use vt100::Color::{Default, Idx, Rgb};
    assert_eq!(painted("xterm-256color", "truecolor", ""), (Rgb(240, 220, 180), false));
    assert_eq!(painted("xterm-256color", "", ""), (Idx(223), false));
    assert_eq!(painted("xterm", "", ""), (Idx(223), false));
    assert_eq!(painted("linux", "", ""), (Idx(7), false));
    assert_eq!(painted("xterm-256color", "truecolor", "1"), (Default, true));
    assert_eq!(painted("vt100", "", ""), (Default, true));
}
