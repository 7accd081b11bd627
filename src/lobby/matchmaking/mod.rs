//! Quick match.

use rand::seq::SliceRandom;
use tokio::time::Instant;

use super::Lobby;
use super::matchmaking::{Ticket, find_table};
use crate::protocol::{Entrant, PlayerId, Refusal, Terms};
use crate::rules::{Format, Source};

impl Lobby {
    pub(super) fn seek(&mut self, entrant: Entrant, format: Format) -> Result<(), Refusal> {
        let player = entrant.player.id;
        let terms = self.quick_terms(format);
        self.check_free(&entrant.player, terms.clock)?;
        // Refuses a format that cannot start now, while there is someone to tell.
        format.random_start(&self.dictionaries[format.lang], &mut self.rng)?;
        self.stop_waiting_for_live_games(player, None);
        self.queue.push(Ticket { entrant, format, since: Instant::now() });
        if !self.pair(self.queue.len() - 1) {
            self.refresh_agenda(player);
            self.overview.mark_stale();
        }
        Ok(())
    }

    pub(super) fn stop_seeking(&mut self, player: PlayerId) {
        if let Some(place) = self.queue.iter().position(|ticket| ticket.entrant.player.id == player)
        {
            self.queue.remove(place);
            self.refresh_agenda(player);
            self.overview.mark_stale();
        }
    }

    /// Pairs those whom waiting has made less choosy, longest wait first.
    pub(super) fn pair_all(&mut self) {
        let mut seeker = 0;
        while seeker < self.queue.len() {
            // After a pairing, someone else stands at this place in the queue.
            let was_paired = self.pair(seeker);
            if !was_paired {
                seeker += 1;
            }
        }
    }

    pub(super) fn quick_terms(&self, format: Format) -> Terms {
        let clock = self.resources.timings.now().usual_clock();
        Terms { format, clock, rated: true, private: false, start: None }
    }

    /// Starts a game for the one at this place in the queue, and returns whether it could.
    fn pair(&mut self, seeker: usize) -> bool {
        let Some(mut table) = find_table(&self.queue, seeker, Instant::now()) else { return false };
        let terms = self.quick_terms(self.queue[seeker].format);
        table.sort_unstable();
        let mut seats = Vec::new();
        // From the back, so that a removal does not shift the places that are still to come.
        for &place in table.iter().rev() {
            let ticket = self.queue.remove(place);
            metrics::histogram!("balda_queue_wait_seconds").record(ticket.since.elapsed());
            seats.push(ticket.entrant.occupant(terms.format.lang));
        }
        seats.shuffle(&mut self.rng);
        let id = self.next_id();
        self.start_game(id, Source::Queue, &terms, seats);
        true
    }
}
