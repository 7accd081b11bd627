//! A frame being drawn: a ratatui buffer, and what the session must know beside its cells.

use std::cell::RefCell;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::countdown::Countdown;
use super::input::Act;

/// Like ratatui's own `Frame`, which only its `Terminal` can make.
pub struct Frame<'a> {
    pub buffer: &'a mut Buffer,
    pub marks: Marks,
}

/// What a frame holds that is not in its cells.
#[derive(Default)]
pub struct Marks {
    /// What a click does in each area. A later area lies over an earlier one.
    pub targets: Vec<(Rect, Act)>,
    /// The terminal's cursor, which is hidden where nothing can be typed.
    pub cursor: Option<Position>,
    pub link: Option<Hyperlink>,
    /// The board and the input line, which can be drawn alone while a word is typed.
    pub draft_area: Option<Rect>,
    pub freshness: Freshness,
}

/// What time alone will change in a frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Freshness {
    /// When the frame has to be drawn again as a whole.
    pub stale_at: Option<Instant>,
    pub countdown: Option<Countdown>,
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

impl Frame<'_> {
    /// Lends an empty frame. A cell of a buffer is large, so each thread has one buffer that all
    /// its sessions share, and a frame cannot be held across an `await`.
    pub fn lend<T>(area: Rect, draw: impl FnOnce(Frame) -> T) -> T {
        thread_local! {
            static SCRATCH: RefCell<Buffer> = RefCell::default();
        }
        SCRATCH.with_borrow_mut(|buffer| {
            buffer.content.clear();
            buffer.resize(area);
            draw(Frame { buffer, marks: Marks::default() })
        })
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn render_widget(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn render_stateful_widget<W: StatefulWidget>(
        &mut self,
        widget: W,
        area: Rect,
        state: &mut W::State,
    ) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer, state);
        }
    }

    pub fn set_cursor_position(&mut self, position: Position) {
        self.marks.cursor = Some(position).filter(|&position| self.area().contains(position));
    }

    pub fn clickable(&mut self, area: Rect, act: Act) {
        self.marks.targets.push((area, act));
    }

    /// Asks for another frame when what was drawn will be out of date.
    pub fn redraw_at(&mut self, time: Instant) {
        self.marks.freshness.ends_by(time);
    }
}
