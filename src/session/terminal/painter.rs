//! Turns frames into the fewest escape sequences that get a client's screen from one to the next.
//!
//! ratatui's `Terminal` keeps two 48-byte cells for each on the screen, and its backends consult
//! the server's own terminal. Here a frame is drawn into a buffer that the thread lends, and a
//! session keeps four bytes a cell.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

use crate::ui::Link;
use crate::ui::palette::Depth;

/// Ink, ground and attributes.
type Pen = (Color, Color, Modifier);
const PLAIN: Pen = (Color::Reset, Color::Reset, Modifier::empty());

/// A cell as it was painted: its character in the low 21 bits, and the number of its pen above.
type Painted = u32;
const PEN_SHIFT: u32 = 21;
const BLANK: Painted = ' ' as u32;

/// Stands for what four bytes cannot hold, and for the cell that a wide character covers.
/// It equals no cell, so whatever comes there next is painted.
const UNKNOWN: Painted = u32::MAX;

pub struct Painter {
    depth: Depth,
    area: Rect,
    screen: Vec<Painted>,
    /// Every pen used so far. The palette has a few dozen.
    pens: Vec<Pen>,
    pen: Option<Pen>,
    cursor: Option<Position>,
    title: String,
}

impl Painter {
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            area: Rect::ZERO,
            screen: Vec::new(),
            pens: vec![PLAIN],
            pen: None,
            cursor: None,
            title: String::new(),
        }
    }

    /// Makes the next frame a whole one, as after a resize, when a terminal may show anything.
    pub fn forget(&mut self) {
        self.area = Rect::ZERO;
    }

    pub fn set_title(&mut self, title: String, out: &mut String) {
        if title != self.title {
            out.extend(["\x1b]2;", &title, "\x07"]);
            self.title = title;
        }
    }

    pub fn paint(&mut self, frame: &Buffer, link: Option<Link>, out: &mut String) {
        if frame.area != self.area {
            out.push_str("\x1b[0m\x1b[2J");
            (self.area, self.pen, self.cursor) = (frame.area, Some(PLAIN), None);
            self.screen = vec![BLANK; frame.content.len()];
        }
        let mut index = 0;
        while let Some(cell) = frame.content.get(index) {
            let painted = self.pack(cell);
            let changed = painted == UNKNOWN || painted != self.screen[index];
            let width = if painted == BLANK { 1 } else { usize::from(cell.cell_width()).max(1) };
            if changed {
                self.put(frame.pos_of(index).into(), cell, out);
                self.screen[index] = painted;
                self.screen
                    .iter_mut()
                    .skip(index + 1)
                    .take(width - 1)
                    .for_each(|covered| *covered = UNKNOWN);
            }
            index += width;
        }
        if let Some(link) = link {
            self.paint_link(frame, &link, out);
        }
    }

    /// Paints the link's cells again as a hyperlink (OSC 8), and has the next frame paint over them.
    fn paint_link(&mut self, frame: &Buffer, link: &Link, out: &mut String) {
        out.push_str("\x1b]8;;");
        out.extend(percent_encoding::utf8_percent_encode(
            &link.address,
            percent_encoding::CONTROLS,
        ));
        out.push_str("\x1b\\");
        for at in link.area.intersection(frame.area).positions() {
            self.put(at, &frame[at], out);
            self.screen[frame.index_of(at.x, at.y)] = UNKNOWN;
        }
        out.push_str("\x1b]8;;\x1b\\");
    }

    fn pack(&mut self, cell: &Cell) -> Painted {
        let (pen, mut chars) = ((cell.fg, cell.bg, cell.modifier), cell.symbol().chars());
        let (Some(c), None) = (chars.next(), chars.next()) else { return UNKNOWN };
        let number = self.pens.iter().position(|&known| known == pen).unwrap_or_else(|| {
            self.pens.push(pen);
            self.pens.len() - 1
        });
        (number as u32) << PEN_SHIFT | u32::from(c)
    }

    fn put(&mut self, at: Position, cell: &Cell, out: &mut String) {
        // Writing to a string cannot fail.
        let _ = match self.cursor {
            Some(cursor) if cursor == at => Ok(()),
            Some(cursor) if cursor.y == at.y => write!(out, "\x1b[{}G", at.x + 1),
            _ => write!(out, "\x1b[{};{}H", at.y + 1, at.x + 1),
        };
        let pen = self.depth.adapt(cell.fg, cell.bg, cell.modifier);
        if self.pen.replace(pen) != Some(pen) {
            select_pen(pen, out);
        }
        out.push_str(cell.symbol());
        // Terminals differ on how wide the rest of Unicode is, so the cursor is placed anew after it.
        let surely_narrow = matches!(
            cell.symbol().parse(),
            Ok(' '..='\u{52f}' | '\u{2190}'..='\u{21ff}' | '\u{2500}'..='\u{259f}')
        );
        self.cursor = surely_narrow.then(|| Position::new(at.x + 1, at.y));
    }
}

fn select_pen((ink, ground, attributes): Pen, out: &mut String) {
    out.push_str("\x1b[0");
    for (attribute, code) in
        [(Modifier::BOLD, ";1"), (Modifier::UNDERLINED, ";4"), (Modifier::REVERSED, ";7")]
    {
        out.extend(attributes.contains(attribute).then_some(code));
    }
    for (colour, base) in [(ink, 30), (ground, 40)] {
        let _ = match colour {
            Color::Indexed(basic @ 0..8) => write!(out, ";{}", base + basic),
            Color::Indexed(index) => write!(out, ";{};5;{index}", base + 8),
            _ => Ok(()),
        };
    }
    out.push('m');
}

#[cfg(test)]
mod tests;
