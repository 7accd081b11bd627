//! More players than the server can serve.
//!
//! The generator costs about as much as the server, so on two cores it would be the first to fall
//! behind. It gets one core to itself, and the server shares the other with two idle loops.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

use crate::Options;
use crate::crowd::{Crowd, Stretch};
use crate::report::{heading, state};
use crate::roles::{Role, Venue};
use crate::server::{self, Server};

const IDLE_LOOPS: usize = 2;

pub async fn run(options: &Options) -> Result<()> {
    let data = server::data_directory()?;
    let server = Server::balda(&options.server, &data)?;
    let venue = Venue::new(server.port, (options.columns, options.rows));
    let mut crowd = Crowd::new("overload", server.pid(), venue);
    let sessions = options.sessions;
    let role = |number| match number {
        0 => Role::SigningIn,
        1 => Role::AskingForPuzzles,
        _ => Role::Playing,
    };
    crowd.admit((0..sessions).map(|number| (number, role(number)))).await?;

    let _squeeze = Squeeze::begin(server.pid())?;
    let setting_out = crowd.open().await?;
    let Stretch { tally, server_cpu, seconds, .. } =
        crowd.measure("overloaded", options.seconds.min(120)).await?;
    let db = rusqlite::Connection::open(data.path().join("balda.db"))?;
    let count = |from| db.query_row(&format!("SELECT count(*) FROM {from}"), [], |row| row.get(0));
    let games: f64 = count("games WHERE status = 'playing'")?;

    heading(&format!("{sessions} want to play, on a shared core"), "", "balda");
    state("Playing at the end", 2.0 * games);
    state("Those who want to, for each who plays", f64::from(sessions) / (2.0 * games));
    state("Server CPU, % of a core", server_cpu);
    state("Letters typed a second", tally.key_ms.count() / seconds);
    state("Key to frame p99 as the crowd sets out, ms", setting_out.tally.key_ms.percentile(99));
    state("Key to frame p50, ms", tally.key_ms.percentile(50));
    state("Key to frame p99, ms", tally.key_ms.percentile(99));
    state("Move to the opponent p99, ms", tally.move_ms.percentile(99));
    state("Turns lost on time", count("events WHERE event ->> 'type' = 'timeout'")?);
    state("A sign-in p50, ms", tally.sign_in_ms.percentile(50));
    state("A sign-in p99, ms", tally.sign_in_ms.percentile(99));
    state("A new puzzle p50, ms", tally.puzzle_ms.percentile(50));
    state("A new puzzle p99, ms", tally.puzzle_ms.percentile(99));
    Ok(())
}

/// Keeps the server short of processor time until it is dropped.
struct Squeeze {
    is_over: Arc<AtomicBool>,
    own_cores: CpuSet,
}

impl Squeeze {
    fn begin(server: u32) -> Result<Self> {
        let own_cores = sched_getaffinity(None)?;
        ensure!(own_cores.count() >= 2, "this part needs two cores");
        let first = (0..CpuSet::MAX_CPU).find(|&core| own_cores.is_set(core)).unwrap_or(0);
        let (mut servers, mut generators) = (CpuSet::new(), own_cores);
        servers.set(first);
        generators.unset(first);
        confine(server, &servers)?;
        confine(std::process::id(), &generators)?;
        let is_over = Arc::new(AtomicBool::new(false));
        for is_over in std::iter::repeat_n(Arc::clone(&is_over), IDLE_LOOPS) {
            std::thread::spawn(move || {
                sched_setaffinity(None, &servers).ok();
                while !is_over.load(Ordering::Relaxed) {}
            });
        }
        Ok(Self { is_over, own_cores })
    }
}

impl Drop for Squeeze {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
        confine(std::process::id(), &self.own_cores).ok();
    }
}

/// Keeps all the threads of a process to these cores. Those that it starts later inherit that.
fn confine(process: u32, cores: &CpuSet) -> Result<()> {
    for thread in std::fs::read_dir(format!("/proc/{process}/task"))? {
        let thread = Pid::from_raw(thread?.file_name().to_string_lossy().parse()?);
        // A thread may have ended since it was listed.
        sched_setaffinity(thread, cores).ok();
    }
    Ok(())
}
