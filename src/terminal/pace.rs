//! A limit on how often one screen is drawn as a whole.
//!
//! Input is never held back by it. Whatever comes too soon shares the next frame.

use std::num::NonZeroU32;
use std::time::Instant;

use governor::clock::Clock;
use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};

/// This is quicker than a key repeats, so no person meets the limit.
const FRAMES_A_SECOND: NonZeroU32 = NonZeroU32::new(40).expect("it is not zero");
/// One frame, and those of the next quarter of a second, may be drawn at once.
const BURST: NonZeroU32 = NonZeroU32::new(11).expect("it is not zero");

/// Tokio's clock, which is the one that a session sleeps by, and which a test can pause.
struct TokioClock;

impl Clock for TokioClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        tokio::time::Instant::now().into_std()
    }
}

/// Counts the whole frames of one screen against the limit.
pub struct Pace(RateLimiter<NotKeyed, InMemoryState, TokioClock, NoOpMiddleware<Instant>>);

impl Default for Pace {
    fn default() -> Self {
        let quota = Quota::per_second(FRAMES_A_SECOND).allow_burst(BURST);
        Self(RateLimiter::direct_with_clock(quota, TokioClock))
    }
}

impl Pace {
    /// Counts a frame, or says when the next one may be drawn.
    pub fn allow(&self) -> Result<(), Instant> {
        self.0.check().map_err(|not_until| not_until.earliest_possible())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_flood_gets_forty_frames_a_second_after_its_first_burst() {
        let (pace, mut frames) = (Pace::default(), [0, 0]);
        for millisecond in 0..2000 {
            frames[millisecond / 1000] += usize::from(pace.allow().is_ok());
            tokio::time::advance(Duration::from_millis(1)).await;
        }
        assert_eq!(frames, [50, 40]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_frame_that_is_put_off_is_allowed_at_the_time_named() {
        let pace = Pace::default();
        let later = std::iter::repeat_with(|| pace.allow()).find_map(Result::err).unwrap();
        assert_eq!(later - TokioClock.now(), Duration::from_millis(25));
        tokio::time::sleep_until(later.into()).await;
        assert_eq!(pace.allow(), Ok(()));
    }
}
