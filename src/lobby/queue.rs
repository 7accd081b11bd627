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
            seeker += usize::from(!self.pair(seeker));
        }
    }

    pub(super) fn quick_terms(&self, format: Format) -> Terms {
        let clock = self.resources.timings.now().usual_clock();
        Terms { format, clock, rated: true, private: false, start: None }
    }

    fn pair(&mut self, seeker: usize) -> bool {
        let Some(mut table) = find_table(&self.queue, seeker, Instant::now()) else { return false };
        let terms = self.quick_terms(self.queue[seeker].format);
        table.sort_unstable();
        let tickets = table.iter().rev().map(|&place| self.queue.remove(place));
        let tickets = tickets.inspect(|ticket| {
            metrics::histogram!("balda_queue_wait_seconds").record(ticket.since.elapsed())
        });
        let mut seats: Vec<_> =
            tickets.map(|ticket| ticket.entrant.occupant(terms.format.lang)).collect();
        seats.shuffle(&mut self.rng);
        let id = self.next_id();
        self.start_game(id, Source::Queue, &terms, seats);
        true
    }
}
