//! Turns frames into the few escape sequences that get a client's screen from one to the next.
//!
//! ratatui's `Terminal` is not used: it keeps two of its large buffers for each screen, and its
//! backends consult the server's own terminal.

use ratatui::layout::Position;

use super::stylus::Stylus;
use crate::ui::Hyperlink;
use crate::ui::frame::{Frame, Glyph};
use crate::ui::palette::Depth;

/// Up to this many unchanged cells are cheaper to paint again than to step over.
const SHORT_GAP: usize = 3;

pub struct Painter {
    /// What the client shows. A cluster, and a cell that a wide character covers, are unknown,
    /// so whatever comes there next is painted.
    screen: Frame,
    stylus: Stylus,
    title: String,
}

impl Painter {
    pub fn new(depth: Depth) -> Self {
        Self { screen: Frame::default(), stylus: Stylus::new(depth), title: String::new() }
    }

    /// Makes the next frame a whole one, as after a resize, when a terminal may show anything.
    pub fn forget(&mut self) {
        self.screen = Frame::default();
    }

    pub fn set_title(&mut self, title: String, out: &mut String) {
        if title != self.title {
            out.extend(["\x1b]2;", &title, "\x07"]);
            self.title = title;
        }
    }

    pub fn paint(&mut self, frame: &Frame, link: Option<&Hyperlink>, out: &mut String) {
        if frame.area() != self.screen.area() {
            self.stylus.clear_screen(out);
            self.screen = Frame::blank(frame.area());
        }
        self.paint_part(frame, out);
        if let Some(link) = link {
            self.paint_link(frame, link, out);
        }
    }

    /// Paints over a part of the last frame.
    pub fn paint_part(&mut self, part: &Frame, out: &mut String) {
        for start in part.area().rows().map(|row| row.as_position()) {
            let (cells, shown) = (part.cells_from(start), self.screen.cells_from(start));
            // Without an early exit, the compiler compares many cells at a time.
            let differs = cells.iter().zip(shown).fold(false, |differs, (a, b)| differs | (a != b));
            if differs && cells.len() <= shown.len() {
                self.paint_row(part, start, out);
            }
        }
    }

    fn paint_row(&mut self, part: &Frame, start: Position, out: &mut String) {
        let (cells, shown) = (part.cells_from(start), self.screen.cells_from_mut(start));
        let place = |column: usize| Position::new(start.x + column as u16, start.y);
        let erased_from = match cells.len() == shown.len() {
            true => cells.iter().rposition(|&cell| cell != Glyph::BLANK).map_or(0, |last| last + 1),
            false => cells.len(),
        };
        let (mut column, mut painted_to) = (0, None);
        while column < erased_from {
            let (cell, width) = (cells[column], part.width_of(cells[column]));
            if cell != shown[column] {
                let alike = |other: &Glyph| {
                    other.pen() == cell.pen() && other.char().is_some_and(|c| c.is_ascii())
                };
                let cheap = |&from: &usize| {
                    column - from <= SHORT_GAP && cells[from..column].iter().all(alike)
                };
                let from = painted_to.filter(cheap).unwrap_or(column);
                for (column, &cell) in (from..).zip(&cells[from..=column]) {
                    self.stylus.put(place(column), cell.pen(), part.symbol(cell, &mut [0; 4]), out);
                }
                shown[column..cells.len().min(column + width)].fill(Glyph::UNKNOWN);
                shown[column] = cell.char().map_or(Glyph::UNKNOWN, |_| cell);
                painted_to = Some(column + width);
            }
            column += width;
        }
        let rest = &mut shown[column.min(cells.len())..cells.len()];
        if let Some(stale) = rest.iter().position(|&cell| cell != Glyph::BLANK) {
            self.stylus.erase_from(place(column + stale), out);
            rest.fill(Glyph::BLANK);
        }
    }

    /// Paints the link's cells again as a hyperlink (OSC 8), and has the next frame paint over them.
    fn paint_link(&mut self, frame: &Frame, link: &Hyperlink, out: &mut String) {
        out.push_str("\x1b]8;;");
        out.extend(percent_encoding::utf8_percent_encode(
            &link.address,
            percent_encoding::CONTROLS,
        ));
        out.push_str("\x1b\\");
        for at in link.area.positions() {
            if let Some(&cell) = frame.cells_from(at).first() {
                self.stylus.put(at, cell.pen(), frame.symbol(cell, &mut [0; 4]), out);
                self.screen.set(at, Glyph::UNKNOWN);
            }
        }
        out.push_str("\x1b]8;;\x1b\\");
    }
}

#[cfg(test)]
mod tests;
