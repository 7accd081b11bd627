//! A crowd of simulated players on real SSH and real screens, against Balda and against the floor:
//! a bare russh server that answers the same keys with a few bytes and ticks as often.
//!
//! Both servers are child processes on loopback, and every run ends by itself. Linux only.

mod floor;
mod meter;
mod player;
mod screen;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use meter::{Meter, Usage};
use player::{Crowd, Role};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

/// Handshakes under way at once.
const ARRIVING: usize = 64;

/// A server that is saturated would otherwise take its visitors in for a very long time.
const ARRIVAL_TIME: Duration = Duration::from_secs(120);

#[derive(Parser, Clone)]
struct Options {
    /// Sessions at once
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(100..=20_000))]
    sessions: u32,
    /// How long each server is measured once everyone has arrived
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u64).range(5..=1800))]
    seconds: u64,
    #[arg(long, default_value_t = 80)]
    columns: u16,
    #[arg(long, default_value_t = 24)]
    rows: u16,
    /// The binary to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_balda"))]
    server: String,
    #[arg(long, hide = true)]
    serve_floor: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Server {
    process: Child,
    port: u16,
}

impl Server {
    /// Both servers end their first line with their port.
    fn start(command: &mut Command) -> Result<Self> {
        let mut server = Self { process: command.stdout(Stdio::piped()).spawn()?, port: 0 };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().context("no output")?).read_line(&mut line)?;
        server.port =
            line.trim().rsplit(':').next().unwrap_or_default().parse().context("no port")?;
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit })?;
    if options.serve_floor {
        return floor::serve().await;
    }
    // `cargo test --all-targets` runs this too, without that flag.
    if !options.bench {
        return Ok(());
    }
    let floor = Server::start(Command::new(std::env::current_exe()?).arg("--serve-floor"))?;
    let floor = measure("floor", floor, &options, true).await?;

    // Beside the build and not in /tmp, which may be memory with no disk to sync.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let settings =
        "listen = '127.0.0.1:0'\nlanguage = 'en'\nlog = 'error'\nlimits.connections = 20100";
    std::fs::write(data.path().join("config.toml"), settings)?;
    let balda = Server::start(
        Command::new(&options.server).arg("--config").arg(data.path().join("config.toml")),
    )?;
    let balda = measure("balda", balda, &options, false).await?;

    println!(
        "{} sessions at {}×{}, for {} s",
        options.sessions, options.columns, options.rows, options.seconds
    );
    println!("{:<42}{:>10}{:>10}{:>8}", "", "floor", "balda", "ratio");
    for ((label, floor), (_, balda)) in floor.into_iter().zip(balda) {
        let ratio = if floor > 0.0 { format!("{:.2}", balda / floor) } else { String::new() };
        println!("{label:<42}{floor:>10.1}{balda:>10.1}{ratio:>8}");
    }
    Ok(())
}

async fn measure(
    name: &'static str,
    server: Server,
    options: &Options,
    floor: bool,
) -> Result<Vec<(&'static str, f64)>> {
    let (pid, own, sessions) =
        (server.process.id(), std::process::id(), f64::from(options.sessions));
    let style = ProgressStyle::with_template("{prefix} {msg:9} {wide_bar} {pos}/{len}")?;
    let progress = ProgressBar::new(options.sessions.into())
        .with_style(style)
        .with_prefix(name)
        .with_message("arriving");
    // What the server builds at start-up is not a cost of any session.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let (idle, began) = (Usage::of(pid)?, Instant::now());

    let size = (options.columns, options.rows);
    let crowd = Arc::new(Crowd { port: server.port, size, floor, meter: Meter::default() });
    let (arriving, mut players) = (Arc::new(Semaphore::new(ARRIVING)), JoinSet::new());
    for number in 0..options.sessions {
        ensure!(
            began.elapsed() < ARRIVAL_TIME,
            "only {number} sessions reached {name} in {ARRIVAL_TIME:?}"
        );
        let arrival = Arc::clone(&arriving).acquire_owned().await?;
        players.spawn(player::visit(Arc::clone(&crowd), number, Role::of(number), arrival));
        progress.inc(1);
    }
    drop(arriving.acquire_many(ARRIVING as u32).await?);
    let arrival = began.elapsed();

    // Games that began together would otherwise be measured at the same stage.
    let settling = options.seconds.min(60) / 4;
    let progress = progress.with_message("playing");
    progress.set_length(settling + options.seconds);
    progress.reset();
    let pass = async |seconds| {
        for _ in 0..seconds {
            tokio::time::sleep(Duration::from_secs(1)).await;
            progress.inc(1);
        }
    };
    pass(settling).await;
    crowd.meter.take();
    let (before, own_before, began) = (Usage::of(pid)?, Usage::of(own)?, Instant::now());
    pass(options.seconds).await;
    let (after, own_after, tally) = (Usage::of(pid)?, Usage::of(own)?, crowd.meter.take());
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let failures = Vec::from_iter(
        std::iter::from_fn(|| players.try_join_next()).filter_map(|ended| ended.ok()?.err()),
    );
    ensure!(
        failures.is_empty(),
        "{} players failed on {name}; the first: {:#}",
        failures.len(),
        failures[0]
    );
    let percent_of_a_core =
        |after: &Usage, before: &Usage| 100.0 * (after.cpu_seconds - before.cpu_seconds) / seconds;
    Ok(vec![
        ("Everyone has arrived, s", arrival.as_secs_f64()),
        (
            "Memory a session at the start, KiB",
            (before.resident_kib - idle.resident_kib) / sessions,
        ),
        ("Memory a session at the end, KiB", (after.resident_kib - idle.resident_kib) / sessions),
        ("Server CPU, % of a core", percent_of_a_core(&after, &before)),
        ("Generator CPU, % of a core", percent_of_a_core(&own_after, &own_before)),
        ("Keys a second", tally.key_ms.len() as f64 / seconds),
        ("Key to frame p50, ms", tally.key_ms.percentile(50)),
        ("Key to frame p99, ms", tally.key_ms.percentile(99)),
        ("Bytes for a key p50", tally.key_bytes.percentile(50)),
        ("Bytes for a key p99", tally.key_bytes.percentile(99)),
        ("Moves a second", tally.move_ms.len() as f64 / seconds),
        ("Move to the opponent's screen p99, ms", tally.move_ms.percentile(99)),
    ])
}
