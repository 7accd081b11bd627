//! A limit on how often one screen is drawn as a whole.
//!
//! Input is never held back by it. Whatever comes too soon shares the next frame.

use std::time::Duration;

use tokio::time::Instant;

/// Quicker than a key repeats, so no person meets the limit.
const INTERVAL: Duration = Duration::from_millis(25);
/// Frames may run this far ahead of the pace.
const BURST: Duration = Duration::from_millis(250);

pub struct Pace {
    /// When the frames so far would have ended, had they kept the pace.
    caught_up_at: Instant,
}

impl Pace {
    pub fn new() -> Self {
        Self { caught_up_at: Instant::now() }
    }

    /// Counts a frame, or says when the next one may be drawn.
    pub fn allow(&mut self, now: Instant) -> Result<(), Instant> {
        if self.caught_up_at > now + BURST {
            return Err(self.caught_up_at - BURST);
        }
        self.caught_up_at = self.caught_up_at.max(now) + INTERVAL;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_gets_forty_frames_a_second_after_its_first_burst() {
        let (mut pace, start) = (Pace::new(), Instant::now());
        let mut frames_in = |second: u64| {
            let times = (0..1000).map(|ms| start + Duration::from_millis(1000 * second + ms));
            times.filter(|&now| pace.allow(now).is_ok()).count()
        };
        assert_eq!([frames_in(0), frames_in(1)], [50, 40]);
    }
}
