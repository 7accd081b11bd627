//! All the searching that a visitor can ask of the coach: reviews, analyses and assessments.
//!
//! Each is checked for fair play, counted against the visitor's address, and run on threads that no
//! game and no sign-in waits for.

mod asking;
mod evidence;
mod fairness;
mod keeping;
mod making;
mod queue;

use std::sync::Arc;

use governor::DefaultDirectRateLimiter;
use ipnet::IpNet;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Result, Service, Visitor};
use crate::dictionary::Dictionary;
use crate::engine::{self, Analysis, Assessment};
use crate::limits::{Limits, Origin, Rate, Throttle, count_refusal, throttle};
use crate::overload::{Overload, Stage};
use crate::protocol::{Allowance, Me, PlayerId, Refusal};
use crate::rules::{Game, Play};
use crate::support::reloadable::Reloadable;
use crate::support::workers::{Urgency, Workers};
pub use asking::REVIEW_PATIENCE;
pub use evidence::RatedPlay;
use fairness::Question;
pub use making::Reviewing;

/// How many reviews may wait or be in the making, and how many single positions.
pub const MAX_WAITING: usize = 256;

/// The whole server starts at most this many reviews that nobody has asked for in that many
/// seconds. On the usual board that is at most a fifth of one core.
pub const UNASKED_REVIEWS: u32 = 30;
const UNASKED_SECONDS: u64 = 300;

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

/// The coach's threads, its queues and its limits.
pub struct Coach {
    workers: Workers,
    overload: Overload,
    drafts: making::Drafts,
    reviews: queue::Queue,
    waiting_positions: Arc<Semaphore>,
    review_rate: Throttle<IpNet>,
    unasked_rate: DefaultDirectRateLimiter,
    analysis_rate: Throttle<IpNet>,
}

impl Coach {
    pub fn new(limits: &Reloadable<Limits>, overload: Overload) -> Self {
        let threads = Workers::usual_size().div_ceil(2);
        Self {
            workers: Workers::new(threads),
            overload,
            drafts: making::Drafts::new(),
            reviews: queue::Queue::new(threads),
            waiting_positions: Arc::new(Semaphore::new(MAX_WAITING)),
            review_rate: throttle!(limits.reviews_per_address),
            unasked_rate: Rate::new(UNASKED_REVIEWS, UNASKED_SECONDS).limiter(),
            analysis_rate: throttle!(limits.analyses_per_address),
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.overload.stage() < Stage::ReviewsWait
            && self.reviews.is_empty()
            && self.waiting_positions.available_permits() == MAX_WAITING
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

    /// The move that a hint points at.
    pub async fn hint(
        &self,
        asker: Asker,
        game: Game,
        dictionary: Arc<Dictionary>,
    ) -> Result<Option<Play>> {
        let _place = self.admit_position(asker, &game, None).await?;
        self.coach.search(move || engine::hint(&game, &dictionary)).await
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
