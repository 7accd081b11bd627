//! Having a bot think when it is its turn.

use std::sync::Arc;

use futures_util::future::OptionFuture;
use tokio::time::sleep;

use super::TableTask;
use crate::engine::{self, Effort};
use crate::protocol::{Kind, Occupant};
use crate::rules::Event;
use crate::support::workers::Urgency;

impl TableTask<'_> {
    pub(super) fn wake_bot(&mut self) {
        self.bot = None;
        let Some(seat) = self.record.game.to_move() else { return };
        let Occupant::Bot(level) = self.record.seats[seat] else { return };
        let record = Arc::clone(&self.record);
        let dictionary = Arc::clone(&self.wiring.dictionary);
        let resources = Arc::clone(&self.wiring.resources);
        let is_person = |seat: &Occupant| matches!(seat.kind(), Some(Kind::Account | Kind::Guest));
        // People need a moment to see their own move before the answer lands.
        let has_a_person = record.seats.iter().any(is_person);
        let pause = has_a_person.then(|| sleep(resources.timings.now().bot_pause.get()));
        self.bot = Some(Box::pin(async move {
            let purpose = format!("bot in game {} after event {}", record.id, record.events);
            let mut rng = resources.chance.rng_for(purpose);
            let think = move |had_to_wait| {
                let only_bots_play =
                    record.game.remaining().all(|seat| record.seats[seat].player().is_none());
                // A bot's rating holds only at its full strength, however busy the server is.
                let saves_work = (had_to_wait || only_bots_play) && !record.rated;
                let effort = if saves_work { Effort::Reduced } else { Effort::Full };
                engine::choose(&record.game, &dictionary, level, effort, &mut rng)
            };
            let play = resources.workers.run(Urgency::Move, think).await.ok().flatten();
            OptionFuture::from(pause).await;
            play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play })
        }));
    }
}
