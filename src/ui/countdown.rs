//! A running clock. It is all that changes from one second to the next, so it can be drawn alone.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::describe;
use super::frame::Frame;
use super::palette::{BAD, STRONG};
use crate::dictionary::Lang;

const HURRY: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy)]
pub struct Countdown {
    /// Wide enough for any time that is still to come.
    pub area: Rect,
    pub deadline: Instant,
    pub lang: Lang,
}

impl Countdown {
    /// When what it shows now will be out of date.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let left = self.deadline.saturating_duration_since(now);
        let into_step = left.as_nanos().checked_sub(1)? % describe::time_step(left).as_nanos();
        Some(now + Duration::from_nanos(into_step as u64 + 1))
    }

    pub fn draw(self, canvas: &mut Canvas, now: Instant) {
        let left = self.deadline.saturating_duration_since(now);
        let style = if left <= HURRY { BAD } else { STRONG };
        canvas.text_at_right(self.area, &describe::time_left(self.lang, left), style);
        canvas.freshness.countdown = Some(self);
    }

    /// Its own part of a frame.
    pub fn alone(self, now: Instant) -> Frame {
        let mut part = Canvas::new(self.area, None);
        self.draw(&mut part, now);
        part.frame
    }
}
