//! How far behind its work the server is, and what it gives up to catch up.
//!
//! The measure is the scheduler's lag: how much later than it asked a sleeping task is run. Every
//! key and every move waits about as long.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use strum::VariantArray;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

/// With fewer connections than this there is nothing to shed. The lag then has some other cause,
/// and making people wait would not cure it.
pub const SMALLEST_CROWD: usize = 200;

const BETWEEN_SAMPLES: Duration = Duration::from_millis(20);
/// A server with no crowd only has to notice a stall.
const BETWEEN_QUIET_SAMPLES: Duration = Duration::from_millis(250);
/// The stage is decided anew after this long, once there are enough samples.
const WINDOW: Duration = Duration::from_millis(400);
const FEWEST_SAMPLES: usize = 4;

/// A shorter lag costs a player nothing that they could notice.
const NOTICEABLE_LAG: Duration = Duration::from_millis(50);
/// A lag is made up for on the clocks for at least this long.
const LAG_MEMORY: Duration = Duration::from_secs(2);

/// Those who have waited to come in are let in this far apart, so they do not all come at once.
const BETWEEN_ARRIVALS: Duration = Duration::from_millis(10);

/// What the server has given up. Each stage includes those before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Stage {
    #[default]
    Calm,
    /// Clocks with much time left tick less often.
    SlowClocks,
    /// Spectators and the lobby are brought up to date less often.
    SlowViews,
    ReviewsWait,
    /// New games and new arrivals wait.
    NewcomersWait,
}

impl Stage {
    /// The lag at which the stage begins, and how long the lag must stay under that for it to end.
    /// What nobody minds lasts longest, so that the server does not keep falling behind again.
    fn bounds(self) -> (Duration, Duration) {
        let (lag_ms, seconds) = match self {
            Self::Calm => (0, 0),
            Self::SlowClocks => (4, 15),
            Self::SlowViews => (6, 8),
            Self::ReviewsWait => (8, 4),
            Self::NewcomersWait => (12, 1),
        };
        (Duration::from_millis(lag_ms), Duration::from_secs(seconds))
    }
}

/// A handle to the server's one measure of its load. It is calm until something measures.
#[derive(Clone, Default)]
pub struct Overload(Arc<Shared>);

#[derive(Default)]
struct Shared {
    stage: watch::Sender<Stage>,
    lags: Mutex<Lags>,
    turnstile: tokio::sync::Mutex<()>,
}

#[derive(Default)]
struct Lags {
    /// When the sample under way should be taken. During a stall, only this shows the lag.
    sample_due: Option<Instant>,
    /// The worst lag of late, and until when it counts.
    worst: Option<(Duration, Instant)>,
    /// For each stage, until when the lag has called for it.
    needed_until: [Option<Instant>; Stage::VARIANTS.len()],
}

impl Overload {
    pub fn stage(&self) -> Stage {
        *self.0.stage.borrow()
    }

    fn lags(&self) -> MutexGuard<'_, Lags> {
        self.0.lags.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns once the server is in an earlier stage than this one.
    pub async fn eased_from(&self, stage: Stage) {
        self.0.stage.subscribe().wait_for(|&now| now < stage).await.ok();
    }

    /// Returns when there is room for one more arrival. The first to wait is the first let in.
    pub async fn room_for_an_arrival(&self) {
        let _turn = self.0.turnstile.lock().await;
        self.eased_from(Stage::NewcomersWait).await;
        sleep(BETWEEN_ARRIVALS).await;
    }

    /// How much of a turn's time the server itself may have used up just now.
    pub fn time_owed(&self) -> Duration {
        let (lags, now) = (self.lags(), Instant::now());
        let remembered = lags.worst.filter(|&(_, until)| now < until).map(|(lag, _)| lag);
        let lag = remembered.max(lags.sample_due.map(|due| now - due)).unwrap_or_default();
        // The position came late to the player, and the move comes late to the table.
        if lag < NOTICEABLE_LAG { Duration::ZERO } else { lag + lag.min(Duration::from_secs(1)) }
    }

    /// Measures the lag for as long as the server runs. `connections` says how many are open.
    pub async fn keep_measuring(self, connections: impl Fn() -> usize) {
        let (mut samples, mut window_began) = (Vec::new(), Instant::now());
        loop {
            let has_a_crowd = connections() >= SMALLEST_CROWD;
            let pause = if has_a_crowd { BETWEEN_SAMPLES } else { BETWEEN_QUIET_SAMPLES };
            samples.push(self.sample_after(pause).await);
            if samples.len() >= FEWEST_SAMPLES && window_began.elapsed() >= WINDOW {
                // The upper quartile takes no notice of one hiccup, and sees a lag that comes in
                // bursts, which the median would miss.
                samples.sort_unstable();
                let lag = samples[(samples.len() - 1) * 3 / 4];
                metrics::gauge!("balda_scheduler_lag_seconds").set(lag);
                self.respond_to(if has_a_crowd { lag } else { Duration::ZERO });
                (samples, window_began) = (Vec::new(), Instant::now());
            }
        }
    }

    async fn sample_after(&self, pause: Duration) -> Duration {
        let due = Instant::now() + pause;
        self.lags().sample_due = Some(due);
        sleep_until(due).await;
        let (mut lags, now) = (self.lags(), Instant::now());
        let lag = now - due;
        if lags.worst.is_none_or(|(worst, until)| worst <= lag || until <= now) {
            lags.worst = Some((lag, now + LAG_MEMORY.max(lag)));
        }
        lag
    }

    /// Gives up at most one more stage, so that each has a chance to help before the next begins.
    fn respond_to(&self, lag: Duration) {
        let (stage, now) = (self.stage(), Instant::now());
        let (mut lags, mut new) = (self.lags(), Stage::Calm);
        let within_reach = Stage::VARIANTS.iter().take(stage as usize + 2);
        for (&candidate, needed_until) in within_reach.zip(&mut lags.needed_until) {
            let (begins_at, calm_time) = candidate.bounds();
            if lag >= begins_at {
                *needed_until = Some(now + calm_time);
            }
            if *needed_until > Some(now) {
                new = candidate;
            }
        }
        drop(lags);
        metrics::gauge!("balda_overload_stage").set(new as u8);
        match (stage, new) {
            (Stage::Calm, Stage::SlowClocks) => {
                tracing::warn!(?lag, "the server is behind, and begins to give way")
            }
            (_, Stage::Calm) if stage != new => tracing::warn!("the server has caught up"),
            _ => {}
        }
        self.set_stage(new);
    }

    pub fn set_stage(&self, new: Stage) {
        self.0.stage.send_if_modified(|stage| std::mem::replace(stage, new) != new);
    }
}

#[cfg(test)]
mod tests {
    use tokio::task::yield_now;
    use tokio::time::advance;

    use super::*;

    async fn measuring(connections: usize) -> Overload {
        let overload = Overload::default();
        tokio::spawn(overload.clone().keep_measuring(move || connections));
        yield_now().await;
        overload
    }

    /// Lets time pass in jumps, as it does for a task that is always kept waiting. Returns each
    /// stage that is reached.
    async fn pass(overload: &Overload, jump_ms: u64, seconds: u64) -> Vec<Stage> {
        let mut stages = vec![overload.stage()];
        for _ in 0..seconds * 1000 / jump_ms {
            advance(Duration::from_millis(jump_ms)).await;
            yield_now().await;
            stages.push(overload.stage());
        }
        stages.dedup();
        stages
    }

    #[tokio::test(start_paused = true)]
    async fn the_server_gives_way_in_order_and_recovers_by_itself() {
        use Stage::*;
        let overload = measuring(SMALLEST_CROWD).await;
        assert_eq!(pass(&overload, 1, 2).await, [Calm]);
        let stages = [Calm, SlowClocks, SlowViews, ReviewsWait, NewcomersWait];
        assert_eq!(pass(&overload, 50, 3).await, stages);
        assert_eq!(pass(&overload, 2, 16).await, Vec::from_iter(stages.into_iter().rev()));
    }

    #[tokio::test(start_paused = true)]
    async fn a_small_lag_costs_only_the_ticks_of_the_clocks() {
        let overload = measuring(SMALLEST_CROWD).await;
        assert_eq!(pass(&overload, 25, 60).await, [Stage::Calm, Stage::SlowClocks]);
    }

    #[tokio::test(start_paused = true)]
    async fn nobody_waits_for_a_lag_that_no_crowd_has_caused() {
        let overload = measuring(SMALLEST_CROWD - 1).await;
        assert_eq!(pass(&overload, 400, 20).await, [Stage::Calm]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_stall_changes_no_stage_and_is_made_up_for_on_the_clocks_for_a_while() {
        let overload = measuring(SMALLEST_CROWD).await;
        assert_eq!(overload.time_owed(), Duration::ZERO);
        advance(Duration::from_secs(5) + BETWEEN_SAMPLES).await;
        assert_eq!(overload.time_owed().as_secs(), 6);
        assert_eq!(pass(&overload, 2, 4).await, [Stage::Calm]);
        assert_eq!(overload.time_owed().as_secs(), 6);
        pass(&overload, 2, 2).await;
        assert_eq!(overload.time_owed(), Duration::ZERO);
    }
}
