use proptest::prelude::*;
use proptest::sample::select;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::Style;

use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::seeded;
use crate::ui::palette;
use crate::ui::tests::scenes;

/// A painter and the emulated terminal that it paints on.
struct Client {
    painter: Painter,
    emulator: vt100::Parser,
}

impl Client {
    fn new(depth: Depth) -> Self {
        let mut emulator = vt100::Parser::default();
        emulator.process(super::super::SET_UP.as_bytes());
        Self { painter: Painter::new(depth), emulator }
    }

    fn show(&mut self, frame: &Buffer) -> String {
        let mut bytes = String::new();
        self.emulator
            .set_size(frame.area.height.try_into().unwrap(), frame.area.width.try_into().unwrap());
        self.painter.paint(frame, None, &mut bytes);
        self.emulator.process(bytes.as_bytes());
        bytes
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
                proptest::collection::vec((0..12_u16, 0..3_u16, "([ aї界▄▸]|e\u{301}){1,6}", select(&[palette::PLAIN, palette::ACCENT, palette::SELECTED][..])), 0..5),
                any::<bool>(),
            ),
            1..10,
        ),
    ) {
        let (mut stock, mut client) = (Terminal::new(TestBackend::new(12, 3)).unwrap(), Client::new(Depth::Full));
        for ((width, height), texts, skipped) in frames {
            stock.backend_mut().resize(width, height);
            let write = |frame: &mut ratatui::Frame| {
                for (x, y, text, style) in &texts {
                    frame.buffer_mut().set_string(x % width, *y, text, Style::reset().patch(*style));
                }
            };
            let frame = stock.draw(write).unwrap().buffer.clone();
            if !skipped {
                client.show(&frame);
                client.assert_shows(&frame);
            }
        }
    }
}

#[test]
fn every_screen_is_painted_exactly_over_the_one_before() {
    let mut client = Client::new(Depth::Full);
    for (_, stage) in scenes(Lang::Uk) {
        client.show(&stage.frame());
        client.assert_shows(&stage.frame());
    }
}

#[test]
fn a_frame_that_has_not_changed_sends_nothing() {
    let (mut client, frame) = (Client::new(Depth::Full), scenes(Lang::Uk)[0].1.frame());
    client.show(&frame);
    assert_eq!(client.show(&frame), "");
}

#[test]
fn colours_follow_the_clients_terminal() {
    let frame = scenes(Lang::Uk)[0].1.frame();
    let painted = |term, colorterm, no_color| {
        let bytes = Client::new(Depth::of(term, colorterm, no_color)).show(&frame);
        (bytes.contains(";48;5;"), bytes.contains(";47m"), bytes.contains(";7m"))
    };
    assert_eq!(painted("xterm-256color", "", ""), (true, false, false));
    assert_eq!(painted("xterm", "truecolor", ""), (true, false, false));
    assert_eq!(painted("linux", "", ""), (false, true, false));
    assert_eq!(painted("xterm-256color", "truecolor", "1"), (false, false, true));
    assert_eq!(painted("vt100", "", ""), (false, false, true));
}
