//! Making a review move by move, once for all who ask, and only while someone waits for it.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use lru::LruCache;
use tokio::sync::{OwnedSemaphorePermit, watch};

use super::fairness::Question;
use super::{Asker, allowance, place_in};
use crate::dictionary::Dictionary;
use crate::engine::Review;
use crate::protocol::{GameId, Record, Refusal};
use crate::service::{Result, Service};

const IN_MEMORY: NonZeroUsize = NonZeroUsize::new(256).expect("it is not zero");

/// The reviews that were asked for most recently, whether finished or not.
pub struct Drafts(Mutex<LruCache<GameId, Arc<Draft>>>);

/// A review with one word list. Whoever waits for it holds a receiver of its progress.
struct Draft {
    record: Arc<Record>,
    dictionary: Arc<Dictionary>,
    progress: watch::Sender<Progress>,
}

#[derive(Clone)]
struct Progress {
    review: Arc<Review>,
    /// How many moves have been searched.
    searched: usize,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Nobody works on it. It goes on from where it stopped when it is next asked for.
    AtRest,
    InTheMaking,
    Finished,
}

impl Drafts {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(IN_MEMORY)))
    }

    /// The draft that others share, unless it is from another word list: it may then name a word
    /// that is now banned, and the new one takes its place.
    fn share(&self, new: Draft) -> Arc<Draft> {
        let mut drafts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(shared) = drafts.get(&new.record.id)
            && shared.dictionary == new.dictionary
        {
            return Arc::clone(shared);
        }
        let new = Arc::new(new);
        drafts.put(new.record.id, Arc::clone(&new));
        new
    }
}

impl Draft {
    /// Returns once nobody waits, with the draft at rest.
    async fn deserted(&self) {
        // The waiters are counted again under the lock, since one may come at this very moment.
        let rest_if_alone = |progress: &mut Progress| {
            let is_alone = self.progress.is_closed();
            if is_alone {
                progress.stage = Stage::AtRest;
            }
            is_alone
        };
        while !self.progress.send_if_modified(rest_if_alone) {
            self.progress.closed().await;
        }
    }
}

/// A wait for a review. The work on it stops when the last of these is dropped.
pub struct Reviewing {
    progress: watch::Receiver<Progress>,
    seen: Progress,
}

impl Reviewing {
    /// The review as it stood when it was last waited for.
    pub fn review(&self) -> Arc<Review> {
        Arc::clone(&self.seen.review)
    }

    /// Waits for more of the review, or returns `false` if no more will come. Safe to cancel.
    pub async fn advance(&mut self) -> bool {
        let has_more =
            self.seen.stage == Stage::InTheMaking && self.progress.changed().await.is_ok();
        if has_more {
            self.seen = self.progress.borrow_and_update().clone();
        }
        has_more
    }
}

impl Service {
    /// Joins the making of a game's review, or starts it. Only starting costs allowance.
    pub async fn review(self: &Arc<Self>, asker: Asker, record: Arc<Record>) -> Result<Reviewing> {
        self.ensure_reviewable(asker, &record).await?;
        let draft = self.draft_of(record).await?;
        self.wait_for(draft, || {
            let is_admitted = self.coach.review_rate.admits_from(asker.origin);
            let rate = self.limits.now().reviews_per_address;
            is_admitted.then_some(()).ok_or(Refusal::TooManyReviews(allowance(rate)))
        })
    }

    /// A game's review if it has been made. This starts no search.
    pub async fn kept_review(
        &self,
        asker: Asker,
        record: Arc<Record>,
    ) -> Result<Option<Arc<Review>>> {
        self.ensure_reviewable(asker, &record).await?;
        let Progress { review, stage, .. } = self.draft_of(record).await?.progress.borrow().clone();
        Ok((stage == Stage::Finished).then_some(review))
    }

    async fn ensure_reviewable(&self, asker: Asker, record: &Record) -> Result<()> {
        // A review of a game in play would be a hint.
        record.game.ending().ok_or(Refusal::GameNotOver)?;
        self.ensure_fair(asker, Question::whole_game(&record.game)).await
    }

    async fn draft_of(&self, record: Arc<Record>) -> Result<Arc<Draft>> {
        let dictionary = self.lobby.dictionary(record.game.format().lang).await?;
        let review = Arc::new(Review::outline(&record.game));
        let progress = watch::Sender::new(Progress { review, searched: 0, stage: Stage::AtRest });
        Ok(self.coach.drafts.share(Draft { record, dictionary, progress }))
    }

    /// Sets a draft going if it is at rest, there is room in the queue, and `charge` agrees.
    fn wait_for(
        self: &Arc<Self>,
        draft: Arc<Draft>,
        charge: impl FnOnce() -> Result<()>,
    ) -> Result<Reviewing> {
        let mut progress = draft.progress.subscribe();
        let mut started = Ok(None);
        draft.progress.send_if_modified(|progress| {
            if progress.stage == Stage::AtRest {
                let place = place_in(&self.coach.waiting_reviews);
                started = place.and_then(|place| charge().map(|()| Some(place)));
                if started.is_ok() {
                    progress.stage = Stage::InTheMaking;
                }
            }
            false
        });
        let seen = progress.borrow_and_update().clone();
        if let Some(place) = started? {
            tokio::spawn(Arc::clone(self).make(draft, place));
        }
        Ok(Reviewing { progress, seen })
    }

    async fn make(self: Arc<Self>, draft: Arc<Draft>, _place: OwnedSemaphorePermit) {
        let searched = tokio::select! {
            biased;
            () = draft.deserted() => return,
            searched = self.search_the_rest(&draft) => searched,
        };
        let stage = if searched.is_ok() { Stage::Finished } else { Stage::AtRest };
        draft.progress.send_modify(|progress| progress.stage = stage);
    }

    async fn search_the_rest(&self, draft: &Arc<Draft>) -> Result<()> {
        let _at_work = self.coach.reviews_at_work.acquire().await;
        let first = draft.progress.borrow().searched;
        for ply in first..draft.record.game.moves().len() {
            let of = Arc::clone(draft);
            let assess = move || Review::assess_move(&of.record.game, ply, &of.dictionary);
            let assessment = self.coach.search(assess).await?;
            draft.progress.send_modify(|progress| {
                Arc::make_mut(&mut progress.review).moves[ply].assessment = assessment;
                progress.searched = ply + 1;
            });
        }
        Ok(())
    }
}
