//! A crowd of simulated players on real SSH and real screens, against Balda and against the floor:
//! a bare russh server that answers the same keys with a few bytes and ticks as often.
//!
//! Both servers are child processes on loopback, and every run ends by itself. Linux only.
//! `docs/performance.md` explains each figure.

mod browser;
mod clicks;
mod crowd;
mod floor;
mod front_ends;
mod meter;
mod overload;
mod reads;
mod report;
mod roles;
mod scenario;
mod screen;
mod server;
mod visitor;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

#[derive(Parser)]
struct Options {
    /// Sessions at once
    #[arg(long, default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(100..=19_000))]
    sessions: u32,
    /// How long steady play is measured
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(5..=1800))]
    seconds: u64,
    #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u16).range(80..=320))]
    columns: u16,
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(24..=120))]
    rows: u16,
    /// Finished games on the old server
    #[arg(long, default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(20_000..=10_000_000))]
    games: u32,
    /// Run only these parts
    #[arg(long, value_delimiter = ',')]
    #[arg(default_values = [
        "steady", "wave", "busy", "restart", "clicks", "browsers", "overload", "reads"
    ])]
    only: Vec<Part>,
    /// The binary to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_balda"))]
    server: PathBuf,
    #[arg(long, hide = true)]
    serve_floor: bool,
    /// Passed by `cargo bench`
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// Arrival, still screens and steady play. The next three follow on from it
    Steady,
    /// Everyone leaves, and as many others come
    Wave,
    /// Games against the master bot and password sign-ins are added
    Busy,
    Restart,
    /// A flood of clicks within the limits, on a server of its own
    Clicks,
    /// Players in browsers beside players in terminals, each on a server of their own
    Browsers,
    /// More players than the server can serve, on a server of its own
    Overload,
    /// Every read and the start, on a new server and on an old one
    Reads,
}

#[tokio::main]
async fn main() -> Result<()> {
    // `cargo test` runs this too, with flags of its own.
    if !std::env::args().any(|flag| flag == "--bench" || flag == "--serve-floor") {
        return reads::rows::read().map(drop);
    }
    let options = Options::parse();
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit })?;
    if options.serve_floor {
        return floor::serve().await;
    }
    let needs_a_crowd = [Part::Steady, Part::Wave, Part::Busy, Part::Restart];
    if options.only.iter().any(|part| needs_a_crowd.contains(part)) {
        scenario::run(&options).await?;
    }
    if options.only.contains(&Part::Clicks) {
        clicks::run(&options).await?;
    }
    if options.only.contains(&Part::Browsers) {
        front_ends::run(&options).await?;
    }
    if options.only.contains(&Part::Overload) {
        overload::run(&options).await?;
    }
    if options.only.contains(&Part::Reads) {
        reads::run(&options).await?;
    }
    Ok(())
}
