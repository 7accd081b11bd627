//! A frame being drawn: a ratatui buffer, and what the session must know beside its cells.

use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::countdown::Countdown;
use super::input::Act;
pub use crate::terminal::Hyperlink;

/// The frame that screens draw in.
pub type Frame<'a> = crate::terminal::Frame<'a, Marks>;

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

impl Frame<'_> {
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
