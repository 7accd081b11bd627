use proptest::prelude::*;
use proptest::sample::select;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::dictionary::Lang;
use crate::protocol::Kind;
use crate::rules::testing::{balda, seeded};
use crate::ui::tests::{Stage, scenes};
use crate::ui::{Canvas, palette};

/// A painter and the emulated terminal that it paints on.
struct Client {
    painter: Painter,
    emulator: vt100::Parser,
}

impl Client {
    fn new(depth: Depth) -> Self {
        let mut emulator = vt100::Parser::default();
        emulator.process(super::super::MODES.as_bytes());
        Self { painter: Painter::new(depth), emulator }
    }

    fn show(&mut self, frame: &Frame) -> String {
        let (mut bytes, area) = (String::new(), frame.area());
        self.emulator.set_size(area.height.try_into().unwrap(), area.width.try_into().unwrap());
        self.painter.paint(frame, None, &mut bytes);
        self.emulator.process(bytes.as_bytes());
        bytes
    }

    fn show_stage(&mut self, stage: &Stage) -> String {
        self.show(&stage.app.draw(stage.size).frame)
    }

    #[track_caller]
    fn assert_shows(&self, expected: &Buffer) {
        let colour = |colour| {
            if let Color::Indexed(index) = colour {
                vt100::Color::Idx(index)
            } else {
                vt100::Color::Default
            }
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
        let (mut stock, mut client) = (Terminal::new(TestBackend::new(12, 3)).unwrap(), Client::new(Depth::Full));
        for ((width, height), texts, skipped) in frames {
            stock.backend_mut().resize(width, height);
            let mut canvas = Canvas::new(Rect::new(0, 0, width, height), None);
            let write = |frame: &mut ratatui::Frame| {
                for (x, y, text, style) in &texts {
                    // Text that is too long would end in an ellipsis on the canvas alone.
                    let area = Rect::new(x % width, *y, text.width() as u16, 1);
                    if area.right() <= width {
                        frame.buffer_mut().set_string(area.x, area.y, text, Style::reset().patch(*style));
                        canvas.line(area, Span::styled(text, *style));
                    }
                }
            };
            let expected = stock.draw(write).unwrap().buffer.clone();
            if !skipped {
                client.show(&canvas.frame);
                client.assert_shows(&expected);
            }
        }
    }
}

#[test]
fn every_screen_is_painted_exactly_over_the_one_before() {
    let mut client = Client::new(Depth::Full);
    for (_, stage) in scenes(Lang::Uk) {
        client.show_stage(&stage);
        client.assert_shows(&stage.frame());
    }
}

#[test]
fn a_frame_that_has_not_changed_sends_nothing() {
    let (mut client, stage) = (Client::new(Depth::Full), Stage::newcomer(Lang::Uk));
    client.show_stage(&stage);
    assert_eq!(client.show_stage(&stage), "");
}

#[test]
fn a_clock_painted_alone_gives_the_whole_frame_of_that_time_in_a_few_bytes() {
    for (name, mut stage) in scenes(Lang::Uk) {
        let mut client = Client::new(Depth::Full);
        client.show_stage(&stage);
        let countdown = stage.app.draw(stage.size).freshness.countdown;
        assert!(countdown.is_some() || name != "game");
        let Some(countdown) = countdown else { continue };
        while let Some(tick) = countdown.next_tick(stage.app.world.now) {
            stage.app.world.now = tick;
            let mut bytes = String::new();
            client.painter.paint_part(&countdown.alone(tick), &mut bytes);
            client.emulator.process(bytes.as_bytes());
            client.assert_shows(&stage.frame());
            assert!((1..40).contains(&bytes.len()), "{name}: {bytes:?}");
        }
    }
}

#[test]
fn a_letter_that_leaves_the_preview_in_place_takes_under_100_bytes() {
    let mut stage = Stage::member(Lang::Uk, Kind::Account).at(balda()).typing("фа");
    let mut client = Client::new(Depth::Full);
    client.show_stage(&stage);
    for letter in ["л", "д", "а"] {
        stage = stage.typing(letter);
        let bytes = client.show_stage(&stage);
        assert!(bytes.len() < 100, "{bytes:?}");
    }
}

#[test]
fn colours_follow_the_clients_terminal() {
    let stage = Stage::newcomer(Lang::Uk);
    let painted = |term, colorterm, no_color| {
        let bytes = Client::new(Depth::of(term, colorterm, no_color)).show_stage(&stage);
        let sets =
            |code: &str| bytes.contains(&format!(";{code}")) || bytes.contains(&format!("[{code}"));
        (sets("48;5;"), sets("47m"), sets("7m"))
    };
    assert_eq!(painted("xterm-256color", "", ""), (true, false, false));
    assert_eq!(painted("xterm", "", ""), (true, false, false));
    assert_eq!(painted("linux", "", ""), (false, true, false));
    assert_eq!(painted("xterm-256color", "truecolor", "1"), (false, false, true));
    assert_eq!(painted("vt100", "", ""), (false, false, true));
}
