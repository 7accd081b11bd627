//! Tells the operator of refusals, in the metrics and in the log. Neither names an address.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const SUMMED_FOR: Duration = Duration::from_secs(60);

static TALLY: Mutex<Tally> = Mutex::new(Tally(BTreeMap::new()));

/// For each limit that has refused lately, the refusals that are yet to be logged.
struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    /// Returns whether to log this one at once, as the first after a quiet time.
    fn count(&mut self, limit: &'static str) -> bool {
        *self.0.entry(limit).and_modify(|unlogged| *unlogged += 1).or_insert(0) == 0
    }

    /// A limit that has refused nobody since the last sums is quiet again.
    fn take_sums(&mut self) -> Vec<(&'static str, u64)> {
        self.0.retain(|_, unlogged| *unlogged > 0);
        self.0.iter_mut().map(|(&limit, unlogged)| (limit, std::mem::take(unlogged))).collect()
    }
}

fn tally() -> MutexGuard<'static, Tally> {
    TALLY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts a refusal, under the name that its limit has in the settings.
pub fn count_refusal(limit: &'static str) {
    metrics::counter!("balda_refusals_total", "limit" => limit).increment(1);
    if tally().count(limit) {
        log(limit, 1);
    }
}

/// Logs the sums once a minute, so that a flood costs the log one line a minute.
pub async fn keep_logging_refusals() {
    loop {
        tokio::time::sleep(SUMMED_FOR).await;
        log_summed_refusals();
    }
}

pub fn log_summed_refusals() {
    let sums = tally().take_sums();
    for (limit, times) in sums {
        log(limit, times);
    }
}

fn log(limit: &str, times: u64) {
    // Scanners and sleeping phones run out of time all day, which is nothing to warn of.
    if limit.ends_with("_time") {
        tracing::info!(%limit, times, "refused by a limit");
    } else {
        tracing::warn!(%limit, times, "refused by a limit");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_of_a_flood_is_logged_at_once_and_none_goes_uncounted() {
        let mut tally = Tally(BTreeMap::new());
        assert_eq!((0..1000).filter(|_| tally.count("flooded")).count(), 1);
        assert!(tally.count("other"));
        assert_eq!(tally.take_sums(), [("flooded", 999)]);
        assert!(!tally.count("flooded"));
        assert_eq!(tally.take_sums(), [("flooded", 1)]);
        assert_eq!(tally.take_sums(), []);
        assert!(tally.count("flooded"));
    }
}
