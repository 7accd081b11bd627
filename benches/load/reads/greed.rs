//! Whether one visitor's reading, inside every limit, delays another's.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::archive::Age;
use super::asker::Browser;
use crate::meter::Samples;
use crate::report;
use crate::server::Server;

/// This is well inside `requests_per_address`, and lasts for some seconds.
const GREEDY_REQUESTS: u32 = 600;
const GREEDY_CONNECTIONS: usize = 64;
const QUIET_REQUESTS: usize = 200;
const BETWEEN_REQUESTS: Duration = Duration::from_millis(10);

pub async fn run(server: Server, age: Age) -> Result<()> {
    let (quiet, beside) = tokio::task::spawn_blocking(move || measure(&server, age)).await??;
    report::heading("A game page, beside a greedy visitor", "alone", "beside");
    report::compare("Median, ms", quiet.percentile(50), beside.percentile(50));
    report::compare("p99, ms", quiet.percentile(99), beside.percentile(99));
    Ok(())
}

fn measure(server: &Server, age: Age) -> Result<(Samples, Samples)> {
    let (player, asked) = (Browser::at(server, "192.0.2.2"), AtomicU32::new(0));
    let open_games = |goes_on: &dyn Fn(usize) -> bool| {
        let mut times = Samples::default();
        for number in (1..1000).take_while(|&number| goes_on(number)) {
            times.add_ms(player.get(&format!("/game/{number}"))?.0);
            std::thread::sleep(BETWEEN_REQUESTS);
        }
        anyhow::Ok(times)
    };
    let quiet = open_games(&|number| number <= QUIET_REQUESTS)?;
    // The dearest read there is: a tournament of the largest size that nobody has asked for.
    let be_greedy = || {
        let greedy = Browser::at(server, "192.0.2.1");
        while let number @ ..GREEDY_REQUESTS = asked.fetch_add(1, Ordering::Relaxed) {
            greedy.get(&format!("/tournament/{}", 1 + number % age.tournaments)).ok();
        }
    };
    let beside = std::thread::scope(|scope| {
        (0..GREEDY_CONNECTIONS).for_each(|_| drop(scope.spawn(be_greedy)));
        open_games(&|_| asked.load(Ordering::Relaxed) < GREEDY_REQUESTS)
    })?;
    Ok((quiet, beside))
}
