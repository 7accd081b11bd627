//! The same play in terminals and in browsers, each crowd on a server of its own.

use std::time::Duration;

use anyhow::Result;

use crate::Options;
use crate::crowd::{Crowd, Stretch};
use crate::meter::Usage;
use crate::report::{compare, heading};
use crate::roles::{Role, Venue};
use crate::server::{self, Server};

/// Few enough that neither crowd is slowed by a full processor.
const MOST_PLAYERS: u32 = 3000;
const MOST_SECONDS: u64 = 60;

pub async fn run(options: &Options) -> Result<()> {
    let players = options.sessions.min(MOST_PLAYERS);
    let terminals = measure(options, players, Role::Playing).await?;
    let browsers = measure(options, players, Role::PlayingInABrowser).await?;
    let both =
        |label, figure: fn(&Stretch) -> f64| compare(label, figure(&terminals), figure(&browsers));
    heading(&format!("{players} players"), "terminals", "browsers");
    let memory = |stretch: &Stretch| stretch.resident_kib / f64::from(players);
    compare("Memory a player, KiB", memory(&terminals), memory(&browsers));
    both("Server CPU, % of a core", |of| of.server_cpu);
    both("Letters typed a second", |of| of.tally.key_ms.count() / of.seconds);
    both("Moves a second", |of| of.tally.move_ms.count() / of.seconds);
    both("Key to answer p99, ms", |of| of.tally.key_ms.percentile(99));
    both("Move to the opponent p99, ms", |of| of.tally.move_ms.percentile(99));
    Ok(())
}

/// The memory in what it returns is what the players have added.
async fn measure(options: &Options, players: u32, role: Role) -> Result<Stretch> {
    let data = server::data_directory()?;
    let server = match role {
        Role::PlayingInABrowser => Server::web(&options.server, &data)?,
        _ => Server::balda(&options.server, &data)?,
    };
    // The word tries are built meanwhile.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let idle_kib = Usage::of(server.pid())?.resident_kib;
    let venue = Venue::new(server.port, (options.columns, options.rows));
    let mut crowd = Crowd::new("front ends", server.pid(), venue);
    crowd.admit((0..players).map(|number| (number, role))).await?;
    crowd.open().await?;
    let steady = crowd.measure("playing", options.seconds.min(MOST_SECONDS)).await?;
    Ok(Stretch { resident_kib: steady.resident_kib - idle_kib, ..steady })
}
