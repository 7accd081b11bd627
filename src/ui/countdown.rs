//! A running clock. It is all that changes from one second to the next, so it can be drawn alone.

use std::time::{Duration, Instant};

use super::canvas::{Canvas, Countdown};
use super::frame::Frame;
use super::palette::{BAD, STRONG};
use crate::text::describe;

const HURRY: Duration = Duration::from_secs(10);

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

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;
    use crate::dictionary::Lang;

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
}
