//! What it takes to pair a large tournament, and whether anyone else feels it.
//!
//! The server is a child process on loopback, and the run ends by itself.

#[path = "load/server.rs"]
#[allow(dead_code, reason = "this benchmark has no floor to compare with")]
mod server;
#[path = "support/mod.rs"]
#[allow(dead_code, reason = "this benchmark plays no games of its own")]
mod support;
#[path = "load/visitor.rs"]
#[allow(dead_code, reason = "these visitors only enter and type")]
mod visitor;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use balda::internals::rules::tournament::{Outcome, Waiter, arena, swiss};
use clap::Parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use support::timed;
use tokio::time::sleep;
use visitor::Visitor;

const ROUNDS: u32 = 20;
const SIZE: (u16, u16) = (80, 24);
const ARRIVALS_AT_ONCE: usize = 16;
const BETWEEN_KEYS: Duration = Duration::from_millis(5);
const QUIET_TIME: Duration = Duration::from_secs(3);

/// Pairs a Swiss tournament and an arena, and then starts one on a server while a bystander types.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench tournament --")]
struct Options {
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(42..=1000))]
    entrants: u32,
    /// Start no server
    #[arg(long)]
    pairing_only: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> Result<()> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let options = Options::parse();
    pair(options.entrants as usize);
    if options.pairing_only {
        return Ok(());
    }
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit })?;
    tokio::runtime::Runtime::new()?.block_on(start_on_a_server(options.entrants))
}

fn pair(entrants: usize) {
    let mut rng = support::Rng::seed_from_u64(1);
    let everyone = Vec::from_iter(0..entrants);
    let mut pairings = Vec::new();
    let mut times = Vec::new();
    for rounds_left in (1..=ROUNDS).rev() {
        let (mut round, time) = timed(|| swiss(entrants, &everyone, &pairings, rounds_left));
        assert_eq!(round.len(), entrants.div_ceil(2));
        for pairing in round.iter_mut().filter(|pairing| pairing.outcome.is_none()) {
            pairing.outcome = [Outcome::FirstWon, Outcome::SecondWon].choose(&mut rng).copied();
        }
        pairings.extend(round);
        times.push(time);
    }
    println!("A Swiss round for {entrants}, processor time: {}", spread(times));
    let waiting =
        Vec::from_iter(everyone.iter().map(|&entrant| Waiter { entrant, waited: Duration::ZERO }));
    let (wave, time) = timed(|| arena(entrants, &waiting, &pairings, false));
    println!("{} arena games at once, processor time: {time:.1?}", wave.len());
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    format!(
        "median {:.1?}, 99% {:.1?}, longest {:.1?}, of {}",
        at(50),
        at(99),
        at(100),
        times.len()
    )
}

async fn start_on_a_server(entrants: u32) -> Result<()> {
    let data = server::data_directory()?;
    let server = server::Server::balda(Path::new(env!("CARGO_BIN_EXE_balda")), &data)?;
    let port = server.port;
    newcomer(port, 0, "", "Quick match").await?;
    let made = organise(port, "new --system rounds --lang en").await?;
    let join = format!("join {}", made["code"].as_str().context("no code")?);
    let arrivals =
        stream::iter(1..=entrants).map(|number| newcomer(port, number, &join, "will start"));
    let crowd: Vec<Visitor> = arrivals.buffer_unordered(ARRIVALS_AT_ONCE).try_collect().await?;
    // With an odd number, one has a bye.
    let seated = crowd.into_iter().map(|mut entrant| {
        tokio::spawn(async move {
            entrant.until_shown(&["Esc menu", "no opponent"]).await.map(|_| entrant)
        })
    });
    let seated = futures_util::future::try_join_all(seated);

    // The bystander has a thread of their own, so that the crowd's emulators do not hold them up.
    let (stop, stopped) = std::sync::mpsc::channel();
    let (ready, is_ready) = tokio::sync::oneshot::channel();
    let bystander = std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let player = newcomer(port, entrants + 1, "play --bot novice", "Your word").await?;
            ready.send(()).ok();
            keep_typing(player, || stopped.try_recv().is_ok()).await
        })
    });
    is_ready.await.ok();
    sleep(QUIET_TIME).await;

    let began = Instant::now();
    let started = organise(port, &format!("start {}", made["id"])).await?;
    let games = started["games"].as_array().map_or(0, Vec::len);
    println!("{games} games paired, stored and begun: {:.0?}", began.elapsed());
    let _crowd = seated.await?.into_iter().collect::<Result<Vec<_>>>()?;
    println!("Every board on its screen: {:.0?}", began.elapsed());
    stop.send(()).ok();
    let keys = bystander.join().ok().context("the bystander panicked")??;
    for (when, during) in [("before the start", false), ("meanwhile", true)] {
        let echoes = keys.iter().filter(|&&(pressed, echo)| (pressed + echo > began) == during);
        println!("A bystander's keys {when}: {}", spread(echoes.map(|&(_, echo)| echo).collect()));
    }
    Ok(())
}

async fn newcomer(port: u16, number: u32, command: &str, goal: &str) -> Result<Visitor> {
    let mut visitor = Visitor::arrive(port, number, SIZE, command).await?;
    visitor.until_shown(&["Welcome"]).await?;
    visitor.press("\r").await?;
    visitor.until_shown(&[goal]).await?;
    Ok(visitor)
}

async fn organise(port: u16, command: &str) -> Result<serde_json::Value> {
    let mut organiser =
        Visitor::arrive(port, 0, SIZE, &format!("tournament {command} --json")).await?;
    let mut line = Vec::new();
    while !line.ends_with(b"\n") {
        line.extend(organiser.read().await?);
    }
    Ok(serde_json::from_slice(&line)?)
}

/// When each key was pressed, and how long its echo took.
async fn keep_typing(
    mut player: Visitor,
    is_done: impl Fn() -> bool,
) -> Result<Vec<(Instant, Duration)>> {
    let mut keys = Vec::new();
    for key in ["e", "\x7f"].into_iter().cycle().take_while(|_| !is_done()) {
        let pressed = Instant::now();
        player.press(key).await?;
        player.until_echoed().await?;
        keys.push((pressed, pressed.elapsed()));
        player.read_during(sleep(BETWEEN_KEYS), drop).await?;
    }
    Ok(keys)
}
