//! Storing a table's events before they are shown, and pausing while that fails.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{SetAside, TableTask, answer};
use crate::lobby::table::take_backs::TakeBacks;
use crate::lobby::table::{Asker, Order, referee};
use crate::protocol::{Record, Refusal};
use crate::rules::{Event, Foul, Seat, Timed};
use crate::store::games::{self, Scoring};
use crate::store::notices::{self, Delivery};
use crate::store::talk::{self, DrawOffer};
use crate::store::{self, Db};

const RETRY: Duration = Duration::from_secs(1);

/// Events on their way to the store, with the record that they lead to.
#[derive(Clone)]
struct Batch {
    record: Record,
    log: Vec<Timed>,
    longest_words: Vec<Option<String>>,
    /// The seats for which these events end the game, with nobody there to see it.
    unaware: Vec<Seat>,
    /// The offers of a draw that stand afterwards, if the stored ones have to change.
    draw_offers: Option<Vec<DrawOffer>>,
}

impl Batch {
    fn append(&self, db: &Db) -> store::Result<(Scoring, Vec<Delivery>)> {
        let scoring = games::append(db, &self.record, &self.log, &self.longest_words)?;
        if let Some(offers) = &self.draw_offers {
            talk::set_draw_offers(db, self.record.id, offers)?;
        }
        Ok((scoring, notices::add_results(db, &self.record, &self.unaware)?))
    }
}

impl TableTask<'_> {
    /// Stores the events that happened at this time, and only then tells the lobby and the screens.
    pub(super) async fn commit(
        &mut self,
        events: Vec<Event>,
        at: Instant,
        mut asker: Option<Asker>,
    ) -> Result<(), SetAside> {
        if let Some(batch) = self.batch_of(events, at) {
            let began = Instant::now();
            let written = Arc::clone(&batch);
            let (scoring, notices) =
                self.store(move |db: &Db| written.append(db), &mut asker).await?;
            metrics::histogram!("balda_move_commit_seconds").record(began.elapsed());
            self.adopt(Arc::unwrap_or_clone(batch), scoring).await;
            self.wiring.lobby.deliver(notices).await;
        } else if let Some(offers) = self.draw_offers_to_store(&self.record, &[]) {
            let (id, written) = (self.record.id, offers.clone());
            self.store(move |db: &Db| talk::set_draw_offers(db, id, &written), &mut asker).await?;
            self.stored_draw_offers = offers;
        }
        self.show();
        if let Some(asker) = asker {
            answer(asker, Ok(()));
        }
        Ok(())
    }

    /// An abort is tried only once, so that the operator's answer says what has really happened.
    pub(super) async fn abort(&mut self) -> Result<(), Refusal> {
        let batch = self.batch_of(vec![Event::Abort], Instant::now()).ok_or(Foul::GameOver)?;
        let written = Arc::clone(&batch);
        let (_, notices) = self.wiring.resources.store.write(move |db| written.append(db)).await?;
        self.adopt(Arc::unwrap_or_clone(batch), Scoring::default()).await;
        self.wiring.lobby.deliver(notices).await;
        self.show();
        Ok(())
    }

    /// What there is to store, if the events change the game at all.
    fn batch_of(&self, events: Vec<Event>, at: Instant) -> Option<Arc<Batch>> {
        let dictionary = &self.wiring.dictionary;
        let (record, log) =
            referee::advance(&self.record, dictionary, events, self.timer.spent(at));
        let longest_words = match record.game.ending() {
            Some(_) => referee::longest_words(&record.game, dictionary),
            None => Vec::new(),
        };
        let draw_offers = self.draw_offers_to_store(&record, &log);
        let unaware = self.unaware_of(&record);
        (!log.is_empty())
            .then(|| Arc::new(Batch { record, log, longest_words, draw_offers, unaware }))
    }

    /// Makes the record that has just been stored the table's own.
    async fn adopt(&mut self, stored: Batch, scoring: Scoring) {
        let Scoring { rating_changes, shortfalls, new_bests, strengths } = scoring;
        for (seat, beaten) in self.seats.iter_mut().zip(new_bests) {
            seat.new_bests = beaten;
        }
        for timed in &stored.log {
            referee::lapse_draw_offers(&mut self.seats, &timed.event);
        }
        if let Some(offers) = stored.draw_offers {
            self.stored_draw_offers = offers;
        }
        self.appeals.open = None;
        self.take_backs = TakeBacks::default();
        self.record = Arc::new(Record { rating_changes, shortfalls, ..stored.record });
        for (player, strength) in strengths {
            self.wiring.lobby.send(move |lobby| lobby.strength_changed(player, strength)).await;
        }
        // The lobby hears first, so that whoever sees the end is free to start another game.
        self.wiring.lobby.game_changed(Arc::clone(&self.record)).await;
        // The next player's time runs only from here, where the position is about to be shown.
        self.timer.restart();
        self.wake_bot();
    }

    /// Writes until it works. At the first failure the game is paused and the asker is answered, so
    /// that their screen does not hang.
    pub(super) async fn store<T: Send + 'static>(
        &mut self,
        job: impl Fn(&Db) -> store::Result<T> + Clone + Send + 'static,
        asker: &mut Option<Asker>,
    ) -> Result<T, SetAside> {
        loop {
            match self.wiring.resources.store.write(job.clone()).await {
                Ok(stored) => {
                    if self.storage_is_down {
                        self.storage_is_down = false;
                        tracing::info!(game = %self.record.id, "the game is stored and goes on");
                    }
                    return Ok(stored);
                }
                Err(store::Error::Damaged(_)) => {
                    if let Some(asker) = asker.take() {
                        answer(asker, Err(Refusal::Damaged));
                    }
                    return Err(SetAside);
                }
                Err(error) if !self.storage_is_down => {
                    tracing::warn!(
                        game = %self.record.id,
                        %error,
                        "the game is paused until it can be stored",
                    );
                    self.storage_is_down = true;
                    self.show();
                    if let Some(asker) = asker.take() {
                        answer(asker, Ok(()));
                    }
                }
                Err(_) => {}
            }
            self.refuse_actions_until(Instant::now() + RETRY).await;
        }
    }

    async fn refuse_actions_until(&mut self, retry: Instant) {
        while let Ok(Some(order)) = tokio::time::timeout_at(retry, self.wiring.mailbox.recv()).await
        {
            match *order {
                Order::Act { asker, .. } | Order::Abort(asker) => {
                    answer(asker, Err(Refusal::Paused))
                }
                Order::Say(line) => self.say(line).await,
                other => self.deferred.push(other),
            }
        }
        sleep_until(retry).await;
    }
}
