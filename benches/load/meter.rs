//! What a run records.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn add(&mut self, sample: usize) {
        self.0.push(sample as f64);
    }

    pub fn add_ms_since(&mut self, time: Instant) {
        self.add_ms(time.elapsed());
    }

    pub fn add_ms(&mut self, time: Duration) {
        self.0.push(time.as_secs_f64() * 1000.0);
    }

    pub fn count(&self) -> f64 {
        self.0.len() as f64
    }

    /// Not a number where there are no samples, so that it cannot pass for a good result.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() * percent / 100).copied().unwrap_or(f64::NAN)
    }

    pub fn percent_under(&self, limit: f64) -> f64 {
        100.0 * self.0.iter().filter(|&&sample| sample < limit).count() as f64 / self.count()
    }
}

#[derive(Default)]
pub struct Tally {
    pub key_ms: Samples,
    pub key_bytes: Samples,
    pub tick_bytes: Samples,
    pub move_ms: Samples,
    pub sign_in_ms: Samples,
    pub puzzle_ms: Samples,
    pub bot_answer_ms: Samples,
    pub still_bytes: usize,
    pub back_at_a_board: usize,
    /// When each player pressed Enter on a move that the opponent has yet to see.
    pub unseen_moves: HashMap<String, Instant>,
}

impl Tally {
    pub fn note_move_seen(&mut self, mover: &str) {
        if let Some(sent) = self.unseen_moves.remove(mover) {
            self.move_ms.add_ms_since(sent);
        }
    }
}

#[derive(Default)]
pub struct Meter(Mutex<Tally>);

impl Meter {
    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// All that was recorded since the last call.
    pub fn take(&self) -> Tally {
        std::mem::take(&mut self.tally())
    }
}

/// What a process has used.
pub struct Usage {
    pub resident_kib: f64,
    pub cpu_seconds: f64,
}

impl Usage {
    pub fn of(pid: u32) -> Result<Self> {
        /// The unit of the times in /proc, on every Linux architecture in use.
        const TICKS_PER_SECOND: f64 = 100.0;

        let read = |file| std::fs::read_to_string(format!("/proc/{pid}/{file}"));
        let status = read("status")?;
        let stat = read("stat")?;
        let resident =
            status.split_once("VmRSS:").and_then(|(_, rest)| rest.split_whitespace().next());
        // After the command's name, the 12th and 13th fields are the user and system times.
        let fields = stat.rsplit_once(')').context("no stat")?.1.split_whitespace();
        let ticks = fields.skip(11).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
        Ok(Self {
            resident_kib: resident.context("the server has stopped")?.parse()?,
            cpu_seconds: ticks / TICKS_PER_SECOND,
        })
    }
}

/// Times one-row commits on this disk, with the server's journal and sync settings.
pub fn disk_commits(directory: &Path) -> Result<Samples> {
    let db = rusqlite::Connection::open(directory.join("commits.db"))?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (n)")?;
    let mut times = Samples::default();
    for _ in 0..1000 {
        let began = Instant::now();
        db.execute("INSERT INTO t VALUES (1)", [])?;
        times.add_ms_since(began);
    }
    Ok(times)
}
