//! All the searching that a visitor can ask of the coach: reviews, analyses and assessments.
//!
//! Each is checked for fair play, counted against the visitor's address, and run on threads that no
//! game and no sign-in waits for.

mod fairness;
mod making;

use std::sync::Arc;

use ipnet::IpNet;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::caller::Caller;
use super::{Result, Service, Visitor};
use crate::dictionary::Dictionary;
use crate::engine::{self, Analysis, Assessment};
use crate::limits::{Limits, Origin, Rate, Throttle, count_refusal, throttle};
use crate::protocol::{Allowance, Me, PlayerId, Refusal};
use crate::rules::{Game, Play};
use crate::support::reloadable::Reloadable;
use crate::support::workers::{Urgency, Workers};
use fairness::Question;
pub use making::Reviewing;

/// How many reviews may wait or be in the making, and how many single positions.
pub const MAX_WAITING: usize = 256;

/// This many reviews take turns on each thread, move by move. The others wait, so that a single
/// position never queues behind more than a few searches.
const REVIEWS_PER_THREAD: usize = 4;

/// Who asks the coach.
#[derive(Debug, Clone, Copy)]
pub struct Asker {
    pub origin: Origin,
    pub player: Option<PlayerId>,
}

impl Visitor {
    /// The visitor as someone who asks the coach, signed in as `me` or not at all.
    pub fn asker(&self, me: Option<&Me>) -> Asker {
        Asker { origin: self.origin, player: me.map(|me| me.player.id) }
    }
}

impl Caller {
    pub fn asker(&self) -> Asker {
        self.visitor.asker(self.me().ok().as_deref())
    }
}

/// The coach's threads, its queues and its limits.
pub struct Coach {
    /// A job holds its turn until it ends, so the coach takes none of the turns that bots and
    /// sign-ins share.
    workers: Workers,
    drafts: making::Drafts,
    reviews_at_work: Semaphore,
    waiting_reviews: Arc<Semaphore>,
    waiting_positions: Arc<Semaphore>,
    review_rate: Throttle<IpNet>,
    analysis_rate: Throttle<IpNet>,
}

impl Coach {
    pub fn new(limits: &Reloadable<Limits>) -> Self {
        let threads = Workers::usual_size().div_ceil(2);
        Self {
            workers: Workers::new(threads),
            drafts: making::Drafts::new(),
            reviews_at_work: Semaphore::new(threads * REVIEWS_PER_THREAD),
            waiting_reviews: Arc::new(Semaphore::new(MAX_WAITING)),
            waiting_positions: Arc::new(Semaphore::new(MAX_WAITING)),
            review_rate: throttle!(limits.reviews_per_address),
            analysis_rate: throttle!(limits.analyses_per_address),
        }
    }

    async fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        Ok(self.workers.run(Urgency::Review, |_| job()).await?)
    }
}

fn place_in(queue: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    Arc::clone(queue).try_acquire_owned().map_err(|_full| {
        count_refusal("waiting_for_the_coach");
        Refusal::CoachBusy(MAX_WAITING)
    })
}

fn allowance(rate: Rate) -> Allowance {
    Allowance { count: rate.count(), per: rate.period() }
}

impl Service {
    /// The best moves of a position.
    pub async fn analyse(
        &self,
        asker: Asker,
        game: Game,
        dictionary: Arc<Dictionary>,
    ) -> Result<Analysis> {
        let _place = self.admit_position(asker, &game, None).await?;
        self.coach.search(move || engine::analyse(&game, &dictionary)).await
    }

    /// Judges a play, or a pass, in the position before it.
    pub async fn assess(
        &self,
        asker: Asker,
        game: Game,
        play: Option<Play>,
        dictionary: Arc<Dictionary>,
    ) -> Result<Option<Assessment>> {
        let _place = self.admit_position(asker, &game, play.as_ref()).await?;
        self.coach.search(move || engine::assess(&game, play.as_ref(), &dictionary)).await
    }

    /// Fair play is checked last, so that trying boards to find a private game costs allowance.
    async fn admit_position(
        &self,
        asker: Asker,
        game: &Game,
        play: Option<&Play>,
    ) -> Result<OwnedSemaphorePermit> {
        let place = place_in(&self.coach.waiting_positions)?;
        if !self.coach.analysis_rate.admits_from(asker.origin) {
            let rate = self.limits.now().analyses_per_address;
            return Err(Refusal::TooManyAnalyses(allowance(rate)));
        }
        self.ensure_fair(asker, Question::position(game, play)).await?;
        Ok(place)
    }
}
