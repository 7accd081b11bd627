use proptest::prelude::*;
use proptest::sample::select;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::style::{Color, Style};

use super::*;
use crate::support::testing::seeded;
use crate::terminal::AsDrawn;
use crate::terminal::testing::Client;

const STYLES: [Style; 5] = [
    Style::new(),
    Style::new().bold(),
    Style::new().fg(Color::Rgb(168, 170, 182)),
    Style::new().fg(Color::Rgb(245, 184, 80)).bold(),
    Style::new().bg(Color::Rgb(50, 48, 70)).bold(),
];

/// A few pieces of text, each with its column, its row and its style.
fn texts() -> impl Strategy<Value = Vec<(u16, u16, String, Style)>> {
    let text = "([ aї界▄▸]|e\u{301}){1,4}";
    proptest::collection::vec((0..12_u16, 0..3_u16, text, select(&STYLES[..])), 0..5)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_screen_is_what_stock_ratatui_paints(
        frames in proptest::collection::vec(
            (
                select(&[(12_u16, 3_u16), (12, 3), (12, 3), (7, 4)][..]),
                texts(),
                any::<bool>(),
            ),
            1..10,
        ),
    ) {
        let mut stock = Terminal::new(TestBackend::new(12, 3)).unwrap();
        let mut client = Client::new(AsDrawn);
        for ((width, height), texts, skipped) in frames {
            stock.backend_mut().resize(width, height);
            let write = |frame: &mut ratatui::Frame| {
                for (x, y, text, style) in &texts {
                    let style = Style::reset().patch(*style);
                    frame.buffer_mut().set_string(x % width, *y, text, style);
                }
            };
            let expected = stock.draw(write).unwrap().buffer.clone();
            if !skipped {
                client.show(&expected, None, None);
                client.assert_shows(&expected);
            }
        }
    }
}

#[test]
fn more_looks_than_the_table_holds_are_all_painted_right() {
    let mut client = Client::new(AsDrawn);
    for blue in [0, 1, 1] {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 100, 30));
        for at in buffer.area.positions() {
            buffer[at].set_char('x').set_fg(Color::Rgb(at.x as u8, at.y as u8, blue));
        }
        client.show(&buffer, None, None);
        client.assert_shows(&buffer);
        assert!(client.painter.looks.len() <= MOST_LOOKS);
    }
}
