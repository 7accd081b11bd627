//! Start-up, the leaderboard and a profile on a large database, and on one of a tenth its size.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use russh::ChannelMsg;
use tempfile::TempDir;

use crate::meter::Samples;
use crate::roles::{Person, Role, Venue};
use crate::server::{self, Server};
use crate::{Options, report, visitor};

const STARTS: usize = 21;
const QUERIES: usize = 101;

const LABELS: [&str; 3] = ["Start-up, ms", "The leaderboard, ms", "A profile, ms"];

pub async fn run(options: &Options) -> Result<()> {
    let (small, large) = (options.games / 10, options.games);
    let (base, measured) = (measure(options, small).await?, measure(options, large).await?);
    report::heading("Medians, by finished games stored", &small.to_string(), &large.to_string());
    for ((label, base), measured) in LABELS.into_iter().zip(base).zip(measured) {
        report::compare(label, base.percentile(50), measured.percentile(50));
    }
    Ok(())
}

async fn measure(options: &Options, games: u32) -> Result<[Samples; 3]> {
    let progress = report::progress(format!("archive of {games}"), 1 + STARTS as u64)?;
    let data = fill(options, games).await?;
    let [mut starts, mut leaderboards, mut profiles] = <[Samples; 3]>::default();
    for _ in progress.wrap_iter(0..STARTS) {
        let began = Instant::now();
        let _server = Server::balda(&options.server, &data)?;
        starts.add_ms_since(began);
    }
    let server = Server::balda(&options.server, &data)?;
    // The word tries are built meanwhile.
    tokio::time::sleep(Duration::from_secs(1)).await;
    let connection = visitor::connect(server.port, 1).await?;
    for _ in 0..QUERIES {
        let queries = [("leaderboard", &mut leaderboards), ("player player1", &mut profiles)];
        for (command, times) in queries {
            let mut channel = connection.channel_open_session().await?;
            let began = Instant::now();
            channel.exec(false, command).await?;
            while let Some(message) = channel.wait().await {
                if let ChannelMsg::ExitStatus { exit_status } = message {
                    ensure!(exit_status == 0, "`{command}` failed");
                    times.add_ms_since(began);
                }
            }
        }
    }
    Ok([starts, leaderboards, profiles])
}

/// Plays one real game, and copies it, with an account for each ten games.
async fn fill(options: &Options, games: u32) -> Result<TempDir> {
    let data = server::data_directory()?;
    let server = Server::balda(&options.server, &data)?;
    let venue = Arc::new(Venue { key_gap: Duration::ZERO, ..Venue::new(server.port, (80, 24)) });
    let play = async |number| {
        Person::arrive(Arc::clone(&venue), number, Role::Playing).await?.play_a_quick_match().await
    };
    tokio::try_join!(play(1), play(2))?;
    drop(server);
    let db = rusqlite::Connection::open(data.path().join("balda.db"))?;
    db.execute_batch("PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000")?;
    db.execute("CREATE TEMP TABLE wanted AS SELECT ?1 AS games, ?1 / 10 AS accounts", [games])?;
    db.execute_batch(concat!("BEGIN;", include_str!("archive.sql"), "COMMIT"))?;
    Ok(data)
}
