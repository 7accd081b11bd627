//! The ways in which a visitor comes by a review, and what each of them may cost the server.

use std::sync::Arc;
use std::time::Duration;

use super::fairness::Question;
use super::{Asker, Reviewing, allowance};
use crate::engine::Review;
use crate::protocol::{GameId, Record, Refusal};
use crate::service::{Result, Service};

/// How long a command waits for a whole review.
pub const REVIEW_PATIENCE: Duration = Duration::from_secs(120);

/// With more games than this in play, fewer than one in ten could get a review unasked. That would
/// take a fifth of a core, for something that nobody could count on.
const MOST_GAMES_FOR_UNASKED_REVIEWS: usize = 200;

/// A review of a game in play would be a hint.
fn ensure_over(record: &Record) -> Result<()> {
    record.game.ending().map(drop).ok_or(Refusal::GameNotOver)
}

impl Service {
    /// Joins the making of a game's review, or starts it. Only starting costs allowance.
    pub async fn review(self: &Arc<Self>, asker: Asker, record: Arc<Record>) -> Result<Reviewing> {
        ensure_over(&record)?;
        self.ensure_fair(asker, Question::whole_game(&record.game)).await?;
        self.wait_for(self.known_or_blank_draft(record).await?, || {
            let place = self.coach.reviews.join(asker.origin.limited_as())?;
            let is_admitted = self.coach.review_rate.admits_from(asker.origin);
            let rate = self.limits.now().reviews_per_address;
            is_admitted.then_some(place).ok_or(Refusal::TooManyReviews(allowance(rate)))
        })
    }

    /// The same for a screen at which nobody has asked, as at the end of each game. Games can end
    /// far faster than they can be reviewed, so this starts a review only if the coach is idle,
    /// and within a rate that the whole server shares.
    pub async fn review_if_idle(
        self: &Arc<Self>,
        asker: Asker,
        record: Arc<Record>,
    ) -> Option<Reviewing> {
        ensure_over(&record).ok()?;
        let coach = &self.coach;
        // All of a game's screens ask at once. Looked at any later, the coach might be busy with
        // this very review, which another screen began after the search for a draft.
        let was_idle = coach.is_idle();
        if self.lobby.overview().borrow().live_game_count > MOST_GAMES_FOR_UNASKED_REVIEWS {
            return None;
        }
        let draft = match self.known_draft(&record).await.ok()? {
            Some(draft) => draft,
            None if was_idle => self.blank_draft(Arc::clone(&record)).await.ok()?,
            None => return None,
        };
        let admit = || {
            let is_admitted = coach.is_idle() && coach.unasked_rate.check().is_ok();
            if is_admitted { coach.reviews.join(None) } else { Err(Refusal::Busy) }
        };
        let reviewing = self.wait_for(draft, admit).ok()?;
        // This looks through every game in play, so it is left until there is something to show.
        self.ensure_fair(asker, Question::whole_game(&record.game)).await.ok()?;
        Some(reviewing)
    }

    /// A game's review if it has been made. This starts no search.
    pub async fn kept_review(
        &self,
        asker: Asker,
        record: Arc<Record>,
    ) -> Result<Option<Arc<Review>>> {
        ensure_over(&record)?;
        let review = self.known_draft(&record).await?.and_then(|draft| draft.review_if_finished());
        if review.is_some() {
            self.ensure_fair(asker, Question::whole_game(&record.game)).await?;
        }
        Ok(review)
    }

    /// A game that the asker may see, with its whole review, for a command that prints it.
    pub async fn finished_review(
        self: &Arc<Self>,
        asker: Asker,
        id: GameId,
    ) -> Result<(Arc<Record>, Arc<Review>)> {
        let record = self.game(id, asker.player).await?;
        let reviewing = self.review(asker, Arc::clone(&record)).await?;
        let waited = tokio::time::timeout(REVIEW_PATIENCE, reviewing.finish());
        let waited = self.stopping.run_until_cancelled(waited).await.ok_or(Refusal::Restarting)?;
        let review = waited.map_err(|_elapsed| Refusal::ReviewUnfinished)?;
        Ok((record, review.ok_or(Refusal::Internal)?))
    }
}
