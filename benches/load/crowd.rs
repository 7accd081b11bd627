//! Many people on one server, and what they cost it over a stretch of time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::meter::{Tally, Usage};
use crate::roles::{Person, Role, SETTING_OUT, Venue};
use crate::{browser, report};

/// Handshakes under way at once.
const ARRIVING: u32 = 64;

/// A server that is saturated would otherwise take its visitors in for a very long time.
const ARRIVAL_TIME: Duration = Duration::from_secs(120);

/// Dropping it hangs everyone up.
pub struct Crowd {
    name: &'static str,
    server: u32,
    pub venue: Arc<Venue>,
    people: JoinSet<Result<()>>,
}

/// One measured stretch of time.
pub struct Stretch {
    pub seconds: f64,
    pub tally: Tally,
    /// Both as a percentage of one core.
    pub server_cpu: f64,
    pub generator_cpu: f64,
    /// The server's, at the end.
    pub resident_kib: f64,
}

impl Crowd {
    pub fn new(name: &'static str, server: u32, venue: Venue) -> Self {
        Self { name, server, venue: Arc::new(venue), people: JoinSet::new() }
    }

    /// Returns the seconds until the last of them has a screen.
    pub async fn admit(
        &mut self,
        people: impl ExactSizeIterator<Item = (u32, Role)>,
    ) -> Result<f64> {
        let progress = report::progress(format!("{}: arriving", self.name), people.len() as u64)?;
        let began = Instant::now();
        let door = Arc::new(Semaphore::new(ARRIVING as usize));
        let arrivals = async {
            for (number, role) in progress.wrap_iter(people) {
                let turn = Arc::clone(&door).acquire_owned().await?;
                let venue = Arc::clone(&self.venue);
                self.people.spawn(async move {
                    if role == Role::PlayingInABrowser {
                        let player = browser::Player::arrive(venue, number).await?;
                        drop(turn);
                        return Box::pin(player.live()).await;
                    }
                    let person = Box::pin(Person::arrive(venue, number, role)).await?;
                    drop(turn);
                    person.live().await
                });
            }
            door.acquire_many(ARRIVING).await.map(drop)
        };
        timeout(ARRIVAL_TIME, arrivals).await.context("arriving took too long")??;
        self.check()?;
        Ok(began.elapsed().as_secs_f64())
    }

    /// Sets everyone about their roles, and waits until play is steady.
    pub async fn open(&mut self) -> Result<Stretch> {
        self.venue.opening.cancel();
        self.measure("setting out", 3 * SETTING_OUT.as_secs()).await
    }

    pub async fn measure(&mut self, doing: &str, seconds: u64) -> Result<Stretch> {
        let progress = report::progress(format!("{}: {doing}", self.name), seconds)?;
        let usages = [self.server, std::process::id()].map(|pid| move || Usage::of(pid));
        self.venue.meter.take();
        let server_before = usages[0]()?;
        let own_before = usages[1]()?;
        let began = Instant::now();
        for _ in progress.wrap_iter(0..seconds) {
            sleep(Duration::from_secs(1)).await;
            self.check()?;
        }
        let server = usages[0]()?;
        let own = usages[1]()?;
        let seconds = began.elapsed().as_secs_f64();
        Ok(Stretch {
            seconds,
            tally: self.venue.meter.take(),
            server_cpu: 100.0 * (server.cpu_seconds - server_before.cpu_seconds) / seconds,
            generator_cpu: 100.0 * (own.cpu_seconds - own_before.cpu_seconds) / seconds,
            resident_kib: server.resident_kib,
        })
    }

    /// One person's failure fails the run, since the figures would be of a smaller crowd.
    fn check(&mut self) -> Result<()> {
        match self.people.try_join_next() {
            Some(ended) => ended?.and(Err(anyhow!("left"))).context(self.name),
            None => Ok(()),
        }
    }
}
