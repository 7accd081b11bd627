//! Reviewing a player's recent rated games for the operator.

use std::sync::Arc;
use std::time::Duration;

use crate::protocol::{Comparison, GameId, PlayerId};
use crate::service::{Result, Service};
use crate::store::{games, performances};

/// How long the operator's command waits for reviews. The rest are made after it has answered.
const PATIENCE: Duration = Duration::from_secs(10);

/// How a player's recent rated games compare with what is usual.
pub struct RatedPlay {
    pub comparisons: Vec<Comparison>,
    /// How many of those games are not counted, because they have no review yet.
    pub unreviewed: usize,
}

impl Service {
    /// Fair play does not apply here, since the operator is told of no position.
    pub async fn rated_play(self: &Arc<Self>, player: PlayerId) -> Result<RatedPlay> {
        let games = self.store.read(move |db| performances::unreviewed(db, player)).await?;
        let reviewing = tokio::spawn(Arc::clone(self).review_in_turn(games));
        tokio::time::timeout(PATIENCE, reviewing).await.ok();
        let read = self.store.read(move |db| {
            let unreviewed = performances::unreviewed(db, player)?.len();
            Ok(RatedPlay { comparisons: performances::comparisons(db, player)?, unreviewed })
        });
        Ok(read.await?)
    }

    /// Takes one place in the queue at a time. A game that fails stays unreviewed, and is told so.
    async fn review_in_turn(self: Arc<Self>, games: Vec<GameId>) {
        for id in games {
            self.review_for_the_operator(id).await.ok();
        }
    }

    async fn review_for_the_operator(self: &Arc<Self>, id: GameId) -> Result<()> {
        let record = self.store.read(move |db| games::load(db, id)).await?;
        let draft = self.known_or_blank_draft(Arc::new(record)).await?;
        self.wait_for(draft, || self.coach.reviews.join(None))?.finish().await;
        Ok(())
    }
}
