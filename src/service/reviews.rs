//! Reviews of finished games. Each is a search for every move, so the latest are kept.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError};

use lru::LruCache;
use tokio::sync::OnceCell;

use super::{Result, Service};
use crate::dictionary::Dictionary;
use crate::engine::Review;
use crate::protocol::{GameId, Refusal, TableView};
use crate::support::workers::Urgency;

const KEPT: NonZeroUsize = NonZeroUsize::new(256).expect("it is not zero");

/// The reviews that were asked for most recently.
pub struct Reviews(Mutex<LruCache<GameId, Arc<Kept>>>);

/// All who ask while a review is being made wait for the same one.
struct Kept {
    dictionary: Arc<Dictionary>,
    review: OnceCell<Arc<Review>>,
}

impl Reviews {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(KEPT)))
    }

    /// A review from an earlier word list is dropped, since it may name a word that is now banned.
    fn place_for(&self, view: &TableView) -> Arc<Kept> {
        let mut reviews = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(kept) = reviews.get(&view.record.id)
            && Arc::ptr_eq(&kept.dictionary, &view.dictionary)
        {
            return Arc::clone(kept);
        }
        let dictionary = Arc::clone(&view.dictionary);
        let kept = Arc::new(Kept { dictionary, review: OnceCell::new() });
        reviews.put(view.record.id, Arc::clone(&kept));
        kept
    }
}

impl Service {
    pub async fn review(&self, view: Arc<TableView>) -> Result<Arc<Review>> {
        // A review of a game in play would be a hint.
        view.record.game.ending().ok_or(Refusal::GameNotOver)?;
        let kept = self.reviews.place_for(&view);
        let work = move |_| Arc::new(Review::of(&view.record.game, &view.dictionary));
        let review = kept.review.get_or_try_init(|| self.workers.run(Urgency::Review, work));
        Ok(Arc::clone(review.await?))
    }
}
