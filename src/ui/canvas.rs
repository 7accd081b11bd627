//! A frame being drawn, which also learns what is under the pointer and when to draw again.
//!
//! A click is resolved by drawing once more with the pointer set, so what can be clicked is
//! always exactly what is on the screen, and nothing is kept between frames.

use std::cell::RefCell;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::input::Act;
use super::palette;

/// Lends an empty buffer of this size. There is one for each thread, not one for each session.
pub fn with_scratch<T>(size: Size, draw: impl FnOnce(&mut Buffer) -> T) -> T {
    thread_local!(static SCRATCH: RefCell<Buffer> = RefCell::default());
    SCRATCH.with_borrow_mut(|buffer| {
        buffer.resize(Rect::from((Position::ORIGIN, size)));
        buffer.reset();
        draw(buffer)
    })
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pointer: Option<Position>,
    pub under_pointer: Option<Act>,
    pub stale_at: Option<Instant>,
    pub link: Option<Link>,
}

/// Cells that lead to a web address, in terminals that can do that.
pub struct Link {
    pub area: Rect,
    pub address: String,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, pointer: Option<Position>) -> Self {
        Self { buffer, pointer, under_pointer: None, stale_at: None, link: None }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn clickable(&mut self, area: Rect, act: Act) {
        if self.pointer.is_some_and(|pointer| area.contains(pointer)) {
            self.under_pointer = Some(act);
        }
    }

    /// Asks for another frame when what was drawn, such as a clock, will be out of date.
    pub fn redraw_at(&mut self, time: Instant) {
        self.stale_at = Some(self.stale_at.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Draws a line in the area's first row, and returns where. One too long ends in `…`.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let (line, area) = (line.into(), area.intersection(self.buffer.area));
        let width = u16::try_from(line.width()).unwrap_or(u16::MAX);
        let spare = area.width.saturating_sub(width);
        let x = area.x
            + match line.alignment {
                Some(Alignment::Center) => spare / 2,
                Some(Alignment::Right) => spare,
                _ => 0,
            };
        if !area.is_empty() {
            let cut = u16::from(width > area.width);
            let (end, _) = self.buffer.set_line(x, area.y, &line, area.width - spare - cut);
            if cut > 0 {
                self.put(end, area.y, '…', palette::QUIET);
            }
        }
        Rect::new(x, area.y, area.width - spare, area.height.min(1))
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
            self.row(area, Span::styled(if clipped && last { line + "…" } else { line }, style));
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
        self.link = Some(Link { area, address: address.to_owned() });
    }

    /// A heading with a rule after it, cut off the top of the area.
    pub fn heading(&mut self, area: &mut Rect, text: &str) {
        let rule = "─".repeat(usize::from(area.width).saturating_sub(width(text) as usize + 1));
        self.row(area, Span::styled(format!("{text} {rule}"), palette::QUIET));
    }

    /// Clears a box over the middle of the area, and returns its inside.
    pub fn dialog(&mut self, over: Rect, title: &str, inner_width: u16, inner_height: u16) -> Rect {
        let mut area = over.middle(inner_width.max(width(title)) + 4, inner_height + 2);
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(palette::ACCENT);
        self.widget(area, Clear);
        self.widget(area, block.title(format!(" {title} ")));
        area.cut_top(1);
        area.cut_bottom(1);
        area.padded(2)
    }
}

pub fn width(text: &str) -> u16 {
    u16::try_from(unicode_width::UnicodeWidthStr::width(text)).unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1).into());
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Layout by cutting strips off a rectangle. A cut never takes more than there is.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// The centred part of at most this size.
    fn middle(self, width: u16, height: u16) -> Rect;
    fn padded(self, columns: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let strip = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let strip = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    fn padded(self, columns: u16) -> Rect {
        self.middle(self.width.saturating_sub(2 * columns), self.height)
    }
}
