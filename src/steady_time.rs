//! The time by which games' clocks are stored.

use std::sync::LazyLock;
use std::time::Instant;

use jiff::Timestamp;

static START: LazyLock<(Timestamp, Instant)> = LazyLock::new(|| (Timestamp::now(), Instant::now()));

/// The wall clock as it was at the start, plus the time that has really passed since. Setting the
/// wall clock does not move it.
pub fn now() -> Timestamp {
    let (wall, started) = *START;
    wall.checked_add(started.elapsed()).unwrap_or(wall)
}
