//! Every page, JSON route, SSH command, admin command and screen, on a new server and an old one.

mod archive;
mod asker;
mod greed;
pub mod rows;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::meter::{Samples, Usage};
use crate::server::Server;
use crate::{Options, report};
use archive::Age;
use asker::Asker;
use rows::Row;

/// Each row is timed this often, after once more to warm it up.
const REPEATS: u32 = 15;
/// A row that takes seconds is not repeated beyond this time.
const TIME_FOR_A_ROW: Duration = Duration::from_secs(10);
const STARTS: usize = 5;
const UNFINISHED_GAMES: u32 = 49_000;

/// How much dearer than on the new server a row may be.
const ALLOWED_RATIO: f64 = 3.0;

/// What one row cost on one server.
struct Cost {
    median_ms: f64,
    bytes: usize,
}

pub async fn run(options: &Options) -> Result<()> {
    let rows = rows::read()?;
    let (young, old) = (Age::a_week(), Age::with_games(options.games));
    let first_game = archive::first_game(options).await?;
    let young_data = archive::make(&first_game, young)?;
    let (young_costs, _) = time_each(options, &young_data, young, &rows).await?;
    let old_data = archive::make(&first_game, old)?;
    let (old_costs, old_server) = time_each(options, &old_data, old, &rows).await?;

    report::heading(&format!("Median ms, after {} games", old.games), "new", "old");
    let mut too_dear = 0;
    for ((row, young), old) in rows.iter().zip(young_costs).zip(old_costs) {
        let is_too_dear = old.median_ms > ALLOWED_RATIO * young.median_ms;
        too_dear += u32::from(is_too_dear);
        report::compare(&row.label(), young.median_ms, old.median_ms);
        if is_too_dear {
            println!("    over {ALLOWED_RATIO}×, for {} bytes against {}", old.bytes, young.bytes);
        }
    }
    report::state(&format!("Of {} rows, over {ALLOWED_RATIO}×", rows.len()), too_dear.into());
    greed::run(old_server, old).await?;

    report::heading("Starting", "new", "old");
    let (young_ms, young_mib) = start(options, &young_data).await?;
    report::compare("Start-up, ms", young_ms, start(options, &old_data).await?.0);
    archive::add_unfinished_games(&young_data, UNFINISHED_GAMES)?;
    let (ms, mib) = start(options, &young_data).await?;
    report::heading(&format!("With {UNFINISHED_GAMES} unfinished games"), "without", "with");
    report::compare("Start-up, ms", young_ms, ms);
    report::compare("Memory, MiB", young_mib, mib);
    Ok(())
}

async fn time_each(
    options: &Options,
    data: &TempDir,
    age: Age,
    rows: &[Row],
) -> Result<(Vec<Cost>, Server)> {
    let server = Server::web(&options.server, data)?;
    // The word tries are built meanwhile.
    sleep(Duration::from_secs(2)).await;
    let asker = Asker::sign_in(&server, data.path()).await?;
    let progress = report::progress(format!("reading {} games", age.games), rows.len() as u64)?;
    let (mut costs, mut failures) = (Vec::new(), Vec::new());
    for row in progress.wrap_iter(rows.iter()) {
        match time(&asker, row, age).await {
            Ok(cost) => costs.push(cost),
            Err(error) => failures.push(format!("{}: {error:#}", row.label())),
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok((costs, server))
}

async fn time(asker: &Asker, row: &Row, age: Age) -> Result<Cost> {
    let (mut times, mut bytes) = (Samples::default(), 0);
    let began = Instant::now();
    for repeat in (0..=REPEATS).take_while(|&n| n < 2 || began.elapsed() < TIME_FOR_A_ROW) {
        let time;
        (time, bytes) = asker.ask(row, |text| age.fill_in(text, repeat)).await?;
        if repeat > 0 {
            times.add_ms(time);
        }
    }
    Ok(Cost { median_ms: times.percentile(50), bytes })
}

/// The median time of a start, and the memory a moment after the last.
async fn start(options: &Options, data: &TempDir) -> Result<(f64, f64)> {
    let (mut times, mut kib) = (Samples::default(), 0.0);
    for _ in 0..STARTS {
        let began = Instant::now();
        let server = Server::balda(&options.server, data)?;
        times.add_ms_since(began);
        sleep(Duration::from_secs(1)).await;
        kib = Usage::of(server.pid())?.resident_kib;
    }
    Ok((times.percentile(50), kib / 1024.0))
}
