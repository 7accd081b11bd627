//! A frame being drawn, which also learns what is under the pointer and when to draw again.
//!
//! A click is resolved by drawing once more with the pointer set, so what can be clicked is
//! always exactly what is on the screen, and nothing is kept between frames.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::cut::Cut;
use super::frame::{Frame, Glyph, Pen};
use super::input::Act;
use super::measure::{is_narrow, width, wrap};
use super::palette;
use crate::dictionary::Lang;

pub struct Canvas {
    pub frame: Frame,
    pointer: Option<Position>,
    pub under_pointer: Option<Act>,
    pub freshness: Freshness,
    pub link: Option<Hyperlink>,
}

/// What time alone will change in a frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Freshness {
    /// When the frame has to be drawn again as a whole.
    pub stale_at: Option<Instant>,
    pub countdown: Option<Countdown>,
}

/// A running clock, which is drawn alone at each tick.
#[derive(Debug, Clone, Copy)]
pub struct Countdown {
    /// Wide enough for any time that is still to come.
    pub area: Rect,
    pub deadline: Instant,
    pub lang: Lang,
}

impl Freshness {
    pub fn ends_by(&mut self, time: Instant) {
        self.stale_at = Some(self.stale_at.map_or(time, |earlier| earlier.min(time)));
    }
}

/// Cells that lead to a web address, in terminals that can do that.
pub struct Hyperlink {
    pub area: Rect,
    pub address: String,
}

impl Canvas {
    pub fn new(area: Rect, pointer: Option<Position>) -> Self {
        Self {
            frame: Frame::blank(area),
            pointer,
            under_pointer: None,
            freshness: Freshness::default(),
            link: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.frame.area()
    }

    pub fn clickable(&mut self, area: Rect, act: Act) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            self.under_pointer = Some(act);
        }
    }

    /// Asks for another frame when what was drawn will be out of date.
    pub fn redraw_at(&mut self, time: Instant) {
        self.freshness.ends_by(time);
    }

    /// Renders one of ratatui's widgets in place of whatever was in the area.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let mut rendered = Buffer::empty(area.intersection(self.area()));
        widget.render(rendered.area, &mut rendered);
        self.frame.take_over(&rendered);
    }

    /// Restyles what is in the area's first row.
    pub fn highlight(&mut self, area: Rect, style: Style) {
        let cells = self.frame.cells_from_mut(area.as_position()).iter_mut();
        cells
            .take(if area.is_empty() { 0 } else { area.width.into() })
            .for_each(|cell| *cell = cell.with_pen(cell.pen().patched(style)));
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, pen: impl Into<Pen>) {
        self.frame.set(Position::new(x, y), Glyph::new(symbol, pen.into()));
    }

    /// Fills the area with one character.
    pub fn fill(&mut self, area: Rect, symbol: char, pen: impl Into<Pen>) {
        let glyph = Glyph::new(symbol, pen.into());
        for row in area.rows() {
            let cells = self.frame.cells_from_mut(row.as_position()).iter_mut();
            cells.take(area.width.into()).for_each(|cell| *cell = glyph);
        }
    }

    /// A rounded line around the edge of the area.
    pub fn outline(&mut self, mut area: Rect, style: Style) {
        let pen = Pen::from(style);
        let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
        for (mut edge, [left, right]) in [(top, ['╭', '╮']), (bottom, ['╰', '╯'])] {
            self.fill(edge.cut_left(1), left, pen);
            self.fill(edge.cut_right(1), right, pen);
            self.fill(edge, '─', pen);
        }
        self.fill(area.cut_left(1), '│', pen);
        self.fill(area.cut_right(1), '│', pen);
    }

    /// Sets text off from a line that it was written over.
    pub fn clear_around(&mut self, text: Rect) {
        if !text.is_empty() {
            self.put(text.x.saturating_sub(1), text.y, ' ', Pen::default());
            self.put(text.right(), text.y, ' ', Pen::default());
        }
    }

    /// Greys out all that has been drawn, so that what comes next stands out.
    pub fn dim(&mut self) {
        for row in self.area().rows() {
            let cells = self.frame.cells_from_mut(row.as_position()).iter_mut();
            for cell in cells.filter(|cell| **cell != Glyph::BLANK) {
                *cell = cell.with_pen(palette::dimmed(cell.pen().ground()).into());
            }
        }
    }

    /// Draws a line in the area's first row, and returns where. One too long ends in `…`.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let Line { spans, style, alignment } = line.into();
        self.spans(area, &spans, style, alignment.unwrap_or_default())
    }

    /// The same for text in one style, which saves building a line.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.spans(area, &[Span::raw(text)], style, Alignment::Left)
    }

    pub fn text_at_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        self.spans(area, &[Span::raw(text)], style, Alignment::Right)
    }

    fn spans(&mut self, area: Rect, spans: &[Span], style: Style, alignment: Alignment) -> Rect {
        let area = Rect { height: area.height.min(1), ..area }.intersection(self.area());
        let width = spans.iter().map(|span| width(&span.content)).fold(0, u16::saturating_add);
        let spare = area.width.saturating_sub(width);
        let x = area.x
            + match alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
        let drawn = Rect { x, width: area.width - spare, ..area };
        if !drawn.is_empty() {
            let cut = u16::from(width > area.width);
            let mut rest = Rect { width: drawn.width - cut, ..drawn };
            for span in spans {
                let written = self.write(rest, &span.content, style.patch(span.style));
                rest.cut_left(written);
            }
            if cut > 0 {
                self.put(rest.x, area.y, '…', palette::QUIET);
            }
        }
        drawn
    }

    /// Returns the columns that it took.
    fn write(&mut self, row: Rect, text: &str, style: Style) -> u16 {
        // Finding graphemes is slow, and text that has only plain letters needs none of it.
        if !text.chars().all(is_narrow) {
            let mut rendered = Buffer::empty(Rect { width: row.width.min(width(text)), ..row });
            let (end, _) = rendered.set_stringn(row.x, row.y, text, row.width.into(), style);
            self.frame.take_over(&rendered);
            return end - row.x;
        }
        let cells = self.frame.cells_from_mut(row.as_position()).iter_mut().take(row.width.into());
        let pen = style.into();
        cells.zip(text.chars()).map(|(cell, symbol)| *cell = Glyph::new(symbol, pen)).count() as u16
    }

    /// Draws a line in the area's first row, and cuts that row off the area.
    pub fn row<'t>(&mut self, area: &mut Rect, line: impl Into<Line<'t>>) -> Rect {
        self.line(area.cut_top(1), line)
    }

    /// Draws wrapped text at the top of the area, and cuts those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width);
        let clipped = lines.len() > area.height.into();
        for line in lines {
            let last = area.height == 1;
            self.text(area.cut_top(1), &if clipped && last { line + "…" } else { line }, style);
        }
    }

    /// Writes an address out, since not every terminal follows a link, and makes it one.
    pub fn link(&mut self, area: Rect, address: &str) {
        let mut rest = area;
        self.paragraph(&mut rest, address, Style::new().underlined());
        let area = Rect {
            height: area.height - rest.height,
            width: area.width.min(width(address)),
            ..area
        };
        self.link = Some(Hyperlink { area, address: address.to_owned() });
    }

    /// A heading with a rule after it, cut off the top of the area.
    pub fn heading(&mut self, area: &mut Rect, text: &str) {
        let mut row = area.cut_top(1);
        self.text(row.cut_left(width(text) + 1), text, palette::QUIET);
        self.fill(row, '─', palette::QUIET);
    }

    /// Clears a box over the middle of the area, and returns its inside.
    pub fn dialog(&mut self, over: Rect, title: &str, inner_width: u16, inner_height: u16) -> Rect {
        let mut area = over.middle(inner_width.max(width(title)) + 4, inner_height + 2);
        self.fill(area, ' ', Pen::default());
        self.outline(area, palette::ACCENT);
        let title = self.text(area.padded(2), title, palette::ACCENT);
        self.clear_around(title);
        area.cut_top(1);
        area.cut_bottom(1);
        area.padded(2)
    }
}
