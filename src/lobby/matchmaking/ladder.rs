//! Rated games against a bot.

use rand::seq::SliceRandom;

use crate::engine::Level;
use crate::lobby::Lobby;
use crate::protocol::{Entrant, GameId, Kind, Occupant, Refusal};
use crate::rules::{Format, Source};

impl Lobby {
    /// Starts at once, on the clock of a quick match. Lots decide who moves first, every time.
    pub fn play_rated(
        &mut self,
        entrant: &Entrant,
        format: Format,
        level: Level,
    ) -> Result<GameId, Refusal> {
        let player = &entrant.player;
        let terms = self.quick_terms(format);
        if player.kind != Kind::Account {
            return Err(Refusal::NeedsAccount);
        }
        if format != Format::usual(format.lang) {
            return Err(Refusal::LadderFormat);
        }
        self.check_free(player, terms.clock)?;
        self.check_room()?;
        format.random_start(&self.dictionaries[format.lang], &mut self.rng)?;
        if !self.offer_rate.admits(&player.id) {
            return Err(Refusal::TooFast);
        }
        self.stop_waiting_for_live_games(player.id, None);
        let mut seats = vec![entrant.occupant(format.lang), Occupant::Bot(level)];
        seats.shuffle(&mut self.rng);
        let id = self.next_id();
        self.start_game(id, Source::Ladder, &terms, seats);
        Ok(id)
    }
}
