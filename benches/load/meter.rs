//! What a run records.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::{Context, Result};

#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() * percent / 100).copied().unwrap_or(0.0)
    }
}

#[derive(Default)]
pub struct Tally {
    pub key_ms: Samples,
    pub key_bytes: Samples,
    pub move_ms: Samples,
    /// When each player pressed Enter on a move that the opponent has yet to see.
    unseen_moves: HashMap<String, Instant>,
}

#[derive(Default)]
pub struct Meter(Mutex<Tally>);

fn milliseconds_since(time: Instant) -> f64 {
    time.elapsed().as_secs_f64() * 1000.0
}

impl Meter {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn key_answered(&self, pressed: Instant, bytes: usize) {
        let mut tally = self.tally();
        tally.key_ms.0.push(milliseconds_since(pressed));
        tally.key_bytes.0.push(bytes as f64);
    }

    pub fn move_sent(&self, by: &str) {
        self.tally().unseen_moves.insert(by.to_owned(), Instant::now());
    }

    pub fn move_seen(&self, by: &str) {
        let mut tally = self.tally();
        let sent = tally.unseen_moves.remove(by);
        tally.move_ms.0.extend(sent.map(milliseconds_since));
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
        let (status, stat) = (read("status")?, read("stat")?);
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
