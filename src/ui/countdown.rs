//! A running clock. It is all that changes from one second to the next, so it can be drawn alone.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::frame::Frame;
use super::palette::{self, STRONG};
use crate::dictionary::Lang;
use crate::text::describe;

/// With this much left, a clock is red.
pub const HURRY: Duration = Duration::from_secs(10);

/// A server that is behind ticks this seldom, until so little time is left.
const SPARSE_STEP: Duration = Duration::from_secs(5);
const EVERY_TICK_FROM: Duration = Duration::from_secs(20);

/// A clock on the screen, with all that it takes to draw it again without the rest.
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
        let tick = Duration::from_nanos(into_step as u64 + 1);
        let to_seconds =
            left.checked_sub(describe::SHOWN_IN_SECONDS).filter(|wait| !wait.is_zero());
        Some(now + to_seconds.map_or(tick, |wait| wait.min(tick)))
    }

    /// The same for a server that is behind, which skips most ticks while there is much time left.
    pub fn next_sparse_tick(&self, now: Instant) -> Option<Instant> {
        let left = self.deadline.saturating_duration_since(now);
        let whole_steps = left.as_nanos().checked_sub(1)? / SPARSE_STEP.as_nanos();
        let next_step = self.deadline - SPARSE_STEP * u32::try_from(whole_steps).ok()?;
        self.next_tick(now).max((left > EVERY_TICK_FROM).then_some(next_step))
    }

    pub fn draw(self, frame: &mut Frame, now: Instant) {
        self.render(frame.buffer, now);
        frame.marks.freshness.countdown = Some(self);
    }

    fn render(self, buffer: &mut Buffer, now: Instant) {
        let left = self.deadline.saturating_duration_since(now);
        let style = if left <= HURRY { palette::tile(palette::PALE_RED) } else { STRONG };
        let time = Span::styled(describe::time_left(self.lang, left), style);
        time.into_right_aligned_line().render(self.area, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_goes_from_minutes_to_seconds_without_a_pause() {
        let mut now = Instant::now();
        let deadline = now + Duration::from_secs(3630);
        let countdown = Countdown { area: Rect::ZERO, deadline, lang: Lang::En };
        let shown = [(); 3].map(|()| {
            now = countdown.next_tick(now).unwrap();
            describe::time_left(Lang::En, deadline - now)
        });
        assert_eq!(shown, ["1 h 0 min", "59:59", "59:58"]);
    }

    #[test]
    fn sparse_ticks_are_five_seconds_apart_until_twenty_are_left() {
        let mut now = Instant::now();
        let deadline = now + Duration::from_millis(32_500);
        let countdown = Countdown { area: Rect::ZERO, deadline, lang: Lang::En };
        let shown = [(); 5].map(|()| {
            now = countdown.next_sparse_tick(now).unwrap();
            describe::time_left(Lang::En, deadline - now)
        });
        assert_eq!(shown, ["0:30", "0:25", "0:20", "0:19", "0:18"]);
    }
}
