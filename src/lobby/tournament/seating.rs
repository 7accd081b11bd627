//! What a tournament's task asks of the lobby: who is free, and the start of its games.

use crate::lobby::{Lobby, Table};
use crate::protocol::{GameId, Kind, Occupant, PlayerId, Summary, Terms};
use crate::rules::Source;

impl Lobby {
    /// Which of the players are online and in no live game, and which of the games are running.
    pub(super) fn roll_call(
        &self,
        players: &[PlayerId],
        games: &[GameId],
    ) -> (Vec<bool>, Vec<Summary>) {
        let running = games.iter().filter_map(|id| Some(self.games.get(id)?.summary.clone()));
        (players.iter().map(|&player| self.is_available(player)).collect(), running.collect())
    }

    /// Begins those of the games whose players are both free, and returns their tables.
    pub(super) fn begin_tournament_games(
        &mut self,
        terms: &Terms,
        games: &[(GameId, [PlayerId; 2])],
    ) -> Vec<Table> {
        for &(id, players) in games {
            let seat = |player| {
                let me = self.online.me(player).filter(|_| self.is_available(player))?;
                let rating =
                    (me.player.kind == Kind::Account).then_some(me.ratings[terms.format.lang]);
                Some(Occupant::Player { player: me.player.clone(), rating })
            };
            if let Some(seats) = players.into_iter().map(seat).collect() {
                for player in players {
                    self.stop_waiting_for_live_games(player, None);
                }
                self.start_game(id, Source::Tournament, terms, seats);
            }
        }
        games.iter().filter_map(|&(id, _)| self.table_of(id)).collect()
    }
}
