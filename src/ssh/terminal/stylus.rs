//! The client's cursor and colours, and the shortest escape sequences that change them.

use std::fmt::Write;

use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::ui::frame::Pen;
use crate::ui::measure::is_narrow;
use crate::ui::palette::Depth;

const PLAIN: (Color, Color, Modifier) = (Color::Reset, Color::Reset, Modifier::empty());

const ATTRIBUTES: [(Modifier, &str); 3] =
    [(Modifier::BOLD, "1;"), (Modifier::UNDERLINED, "4;"), (Modifier::REVERSED, "7;")];

pub struct Stylus {
    depth: Depth,
    pen: Pen,
    cursor: Option<Position>,
}

impl Stylus {
    pub fn new(depth: Depth) -> Self {
        Self { depth, pen: Pen::default(), cursor: None }
    }

    pub fn clear_screen(&mut self, out: &mut String) {
        out.push_str("\x1b[0m\x1b[2J");
        (self.pen, self.cursor) = (Pen::default(), None);
    }

    /// Blanks the rest of the row.
    pub fn erase_from(&mut self, at: Position, out: &mut String) {
        self.go_to(at, out);
        self.take_up(Pen::default(), out);
        out.push_str("\x1b[K");
    }

    pub fn put(&mut self, at: Position, pen: Pen, symbol: &str, out: &mut String) {
        self.go_to(at, out);
        self.take_up(pen, out);
        out.push_str(symbol);
        // Terminals differ on how wide the rest of Unicode is, so the cursor is placed anew after it.
        self.cursor = symbol.parse().is_ok_and(is_narrow).then(|| Position::new(at.x + 1, at.y));
    }

    fn go_to(&mut self, at: Position, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = match self.cursor.replace(at) {
            Some(cursor) if cursor == at => Ok(()),
            Some(cursor) if cursor.y == at.y => write!(out, "\x1b[{}G", at.x + 1),
            _ => write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1),
        };
    }

    /// Says only what differs from the pen in hand, unless something has to be switched off.
    fn take_up(&mut self, pen: Pen, out: &mut String) {
        if self.pen == pen {
            return;
        }
        let shown = |pen: Pen| self.depth.adapt(pen.ink(), pen.ground(), pen.attributes());
        let (mut held, pen) = (shown(std::mem::replace(&mut self.pen, pen)), shown(pen));
        if held == pen {
            return;
        }
        out.push_str("\x1b[");
        let dropped = |old, new| new == Color::Reset && old != new;
        if !pen.2.contains(held.2) || dropped(held.0, pen.0) || dropped(held.1, pen.1) {
            out.push_str("0;");
            held = PLAIN;
        }
        for (attribute, code) in ATTRIBUTES {
            out.extend((pen.2 - held.2).contains(attribute).then_some(code));
        }
        for (old, new, base) in [(held.0, pen.0, 30), (held.1, pen.1, 40)] {
            let _ = match new {
                _ if new == old => Ok(()),
                Color::Indexed(basic @ 0..8) => write!(out, "{};", base + basic),
                Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
                _ => Ok(()),
            };
        }
        out.truncate(out.trim_end_matches(';').len());
        out.push('m');
    }
}
