//! The time by which games' clocks are stored.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::Timestamp;

static START: LazyLock<(Timestamp, Instant)> = LazyLock::new(|| (Timestamp::now(), Instant::now()));

/// The wall clock as it was at the start, plus the time that has really passed since. Setting the
/// wall clock does not move it.
pub fn now() -> Timestamp {
    let (wall, started) = *START;
    wall.checked_add(started.elapsed()).unwrap_or(wall)
}

/// How long ago a time was by this clock. One that is yet to come counts as now.
pub fn since(time: Timestamp) -> Duration {
    now().duration_since(time).try_into().unwrap_or_default()
}
