//! Making a review move by move, once for all who ask, and only while someone waits for it.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio::sync::watch;

use super::queue::Place;
use crate::dictionary::Dictionary;
use crate::engine::Review;
use crate::overload;
use crate::protocol::{GameId, Record};
use crate::service::{Result, Service};

const IN_MEMORY: NonZeroUsize = NonZeroUsize::new(256).expect("it is not zero");

/// The reviews that were asked for most recently, whether finished or not.
pub struct Drafts(Mutex<LruCache<GameId, Arc<Draft>>>);

/// A review with one word list. Whoever waits for it holds a receiver of its progress.
pub struct Draft {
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

    fn all(&self) -> MutexGuard<'_, LruCache<GameId, Arc<Draft>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A draft from another word list does not count, since it may name a word that is now banned.
    pub fn find(&self, game: GameId, dictionary: &Dictionary) -> Option<Arc<Draft>> {
        self.all().get(&game).filter(|draft| *draft.dictionary == *dictionary).cloned()
    }

    /// Adds a draft, unless someone else has just added the same. Returns the one to use.
    pub fn share(&self, new: Draft) -> Arc<Draft> {
        let mut drafts = self.all();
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
    /// A draft in which no move has been judged.
    pub fn blank(record: Arc<Record>, dictionary: Arc<Dictionary>) -> Self {
        let review = Arc::new(Review::outline(&record.game));
        let progress = Progress { review, searched: 0, stage: Stage::AtRest };
        Self { record, dictionary, progress: watch::Sender::new(progress) }
    }

    pub fn finished(record: Arc<Record>, dictionary: Arc<Dictionary>, review: Review) -> Self {
        let searched = review.moves.len();
        let progress = Progress { review: Arc::new(review), searched, stage: Stage::Finished };
        Self { record, dictionary, progress: watch::Sender::new(progress) }
    }

    pub fn review_if_finished(&self) -> Option<Arc<Review>> {
        let progress = self.progress.borrow();
        (progress.stage == Stage::Finished).then(|| Arc::clone(&progress.review))
    }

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

    /// Waits for the whole review. There is none if a search has failed.
    pub async fn finish(mut self) -> Option<Arc<Review>> {
        while self.advance().await {}
        (self.seen.stage == Stage::Finished).then_some(self.seen.review)
    }
}

impl Service {
    /// Joins the wait for a draft. One at rest is set going in the place that `admit` gives.
    pub(super) fn wait_for(
        self: &Arc<Self>,
        draft: Arc<Draft>,
        admit: impl FnOnce() -> Result<Place>,
    ) -> Result<Reviewing> {
        let mut progress = draft.progress.subscribe();
        let mut admitted = Ok(None);
        draft.progress.send_if_modified(|progress| {
            if progress.stage == Stage::AtRest {
                admitted = admit().map(Some);
                if admitted.is_ok() {
                    progress.stage = Stage::InTheMaking;
                }
            }
            false
        });
        let seen = progress.borrow_and_update().clone();
        if let Some(place) = admitted? {
            tokio::spawn(Arc::clone(self).make(draft, place));
        }
        Ok(Reviewing { progress, seen })
    }

    async fn make(self: Arc<Self>, draft: Arc<Draft>, place: Place) {
        let searched = tokio::select! {
            biased;
            () = draft.deserted() => return,
            searched = self.search_the_rest(&draft, &place) => searched,
        };
        if searched.is_ok() {
            let review = Arc::clone(&draft.progress.borrow().review);
            let (record, dictionary) = (Arc::clone(&draft.record), Arc::clone(&draft.dictionary));
            // Those who wait get the review even if it cannot be stored.
            if let Err(error) = self.keep_review(record, review, dictionary).await {
                tracing::warn!(%error, game = %draft.record.id, "a review could not be stored");
            }
        }
        drop(place);
        let stage = if searched.is_ok() { Stage::Finished } else { Stage::AtRest };
        draft.progress.send_modify(|progress| progress.stage = stage);
    }

    async fn search_the_rest(&self, draft: &Arc<Draft>, place: &Place) -> Result<()> {
        let _turn = self.coach.reviews.turn_of(place).await;
        let first = draft.progress.borrow().searched;
        for ply in first..draft.record.game.moves().len() {
            self.overload.eased_from(overload::Stage::ReviewsWait).await;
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
