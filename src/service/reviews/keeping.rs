//! Storing a finished review with what it says of each player, and finding it again.

use std::sync::Arc;

use super::making::Draft;
use crate::dictionary::Dictionary;
use crate::engine::{Assessment, Review};
use crate::protocol::{Performance, PlayerId, Record, Status};
use crate::rules::Play;
use crate::service::{Result, Service};
use crate::store::{self, Db, games, performances, reviews};

/// Every word that an assessment may show, but for the one that was played.
fn suggested(judged: &Assessment) -> impl Iterator<Item = &Play> {
    let lines = [&judged.best].into_iter().chain(&judged.played).chain(&judged.advice);
    let lines = lines.chain(&judged.alternatives);
    let plays = lines.flat_map(|line| [&line.play].into_iter().chain(&line.reply));
    let played = judged.played.as_ref().map(|line| &line.play);
    plays.chain(&judged.punishment).filter(move |&play| Some(play) != played)
}

/// A review outlives a change of the word list, unless it suggests a word that has left the list.
fn still_holds(review: &Review, dictionary: &Dictionary) -> bool {
    let judged = review.moves.iter().filter_map(|entry| entry.assessment.as_ref());
    judged.flat_map(suggested).all(|play| dictionary.contains(&play.word))
}

/// A game that was aborted, had a hint or another kindness, or began with moves taken over from
/// another says nothing of how someone plays.
fn performances_in(
    db: &Db,
    record: &Record,
    review: &Review,
    dictionary: &Dictionary,
) -> store::Result<Vec<(PlayerId, Performance)>> {
    let was_helped = record.game.hinted() || !record.game.setup().kindness.is_none();
    let is_all_their_own = !was_helped && record.game.inherited_moves().is_none();
    if record.status() != Status::Finished || !is_all_their_own {
        return Ok(Vec::new());
    }
    let times = games::word_times(db, record.id)?;
    let of_seat = |seat: usize| {
        let own = Vec::from_iter(times.iter().filter(|(by, _)| *by == seat).map(|&(_, time)| time));
        record.seats[seat].id().zip(Performance::of(record, seat, review, &own, dictionary))
    };
    // The people at a shared device are not the player whose device it is.
    let seats = (0..record.seats.len()).filter(|&seat| !record.seats[seat].is_a_sharer());
    Ok(seats.filter_map(of_seat).collect())
}

impl Service {
    pub(super) async fn keep_review(
        &self,
        record: Arc<Record>,
        review: Arc<Review>,
        dictionary: Arc<Dictionary>,
    ) -> store::Result<()> {
        // All is made ready on a reader, so that no move waits for it behind the one writer.
        let ready = self.store.read(move |db| {
            let players = performances_in(db, &record, &review, &dictionary)?;
            Ok((record, reviews::Packed::of(&review)?, players))
        });
        let (record, packed, players) = ready.await?;
        let save = move |db: &Db| {
            reviews::save(db, record.id, &packed)?;
            players.iter().try_for_each(|(id, it)| performances::save(db, &record, *id, it))
        };
        self.store.write(save).await
    }

    /// The draft that is in memory, or else the stored review, if there is either.
    pub(super) async fn known_draft(&self, record: &Arc<Record>) -> Result<Option<Arc<Draft>>> {
        let dictionary = self.lobby.dictionary(record.game.format().lang).await?;
        if let Some(draft) = self.coach.drafts.find(record.id, &dictionary) {
            return Ok(Some(draft));
        }
        let record = Arc::clone(record);
        let stored = self.store.read(move |db| {
            let review = reviews::load(db, &record)?.filter(|it| still_holds(it, &dictionary));
            Ok(review.map(|review| Draft::finished(record, dictionary, review)))
        });
        Ok(stored.await?.map(|draft| self.coach.drafts.share(draft)))
    }

    pub(super) async fn blank_draft(&self, record: Arc<Record>) -> Result<Arc<Draft>> {
        let dictionary = self.lobby.dictionary(record.game.format().lang).await?;
        Ok(self.coach.drafts.share(Draft::blank(record, dictionary)))
    }

    pub(super) async fn known_or_blank_draft(&self, record: Arc<Record>) -> Result<Arc<Draft>> {
        match self.known_draft(&record).await? {
            Some(draft) => Ok(draft),
            None => self.blank_draft(record).await,
        }
    }
}
