//! Games in which the lobby picks the opponent: a quick match, or a rated game against a bot.

mod dropouts;
mod grouping;
mod holding;
mod ladder;
mod queue;

use rand::seq::SliceRandom;

use super::Lobby;
use crate::protocol::{Entrant, PlayerId, Refusal, Terms};
use crate::rules::{Format, Source};
pub use dropouts::Dropouts;
pub use holding::Hold;
pub use queue::Queue;

impl Lobby {
    pub(super) fn seek(&mut self, entrant: Entrant, format: Format) -> Result<(), Refusal> {
        let player = entrant.player.id;
        let terms = self.quick_terms(format);
        self.check_free(&entrant.player, terms.clock)?;
        // A format with no start word is refused now, since after the pairing nobody could be told.
        format.random_start(&self.dictionaries[format.lang], &mut self.rng)?;
        self.stop_waiting_for_live_games(player, None);
        let place = self.queue.join(entrant, format);
        if self.hold_the_queue_if_need_be() || !self.pair(place) {
            self.refresh_agenda(player);
            self.overview.mark_stale();
        }
        Ok(())
    }

    pub(super) fn stop_seeking(&mut self, player: PlayerId) {
        if self.queue.leave(player) {
            self.refresh_agenda(player);
            self.overview.mark_stale();
        }
    }

    /// Nobody is paired while they are offline, since their clock would run.
    pub(super) fn drop_from_the_queue(&mut self, player: PlayerId) {
        if self.queue.leave(player) {
            self.dropouts.note(player);
        }
    }

    /// Tries everyone again, longest wait first, since the rating gap that they accept has grown.
    pub(super) fn pair_all(&mut self) {
        if !self.hold_the_queue_if_need_be() {
            self.pair_up_to(usize::MAX);
        }
    }

    /// Returns how many games it has started.
    fn pair_up_to(&mut self, most: usize) -> usize {
        let (mut seeker, mut started) = (0, 0);
        while seeker < self.queue.len() && started < most {
            // After a pairing, someone else stands at this place in the queue.
            if self.pair(seeker) { started += 1 } else { seeker += 1 }
        }
        started
    }

    pub(super) fn quick_terms(&self, format: Format) -> Terms {
        let clock = self.resources.timings.now().usual_clock();
        Terms::usual(format, clock)
    }

    /// Starts a game for the one at this place in the queue, and returns whether it could.
    fn pair(&mut self, seeker: usize) -> bool {
        let Some((format, tickets)) = self.queue.take_group(seeker) else { return false };
        let terms = self.quick_terms(format);
        let mut seats = Vec::new();
        for ticket in tickets {
            metrics::histogram!("balda_queue_wait_seconds").record(ticket.since.elapsed());
            seats.push(ticket.entrant.occupant(terms.format.lang));
        }
        seats.shuffle(&mut self.rng);
        let id = self.next_id();
        self.start_game(id, Source::Queue, &terms, seats);
        true
    }
}
