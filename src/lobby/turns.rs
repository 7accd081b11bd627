//! The games that wait for a player's move or answer.

use tokio::sync::watch;

use super::{Lobby, LobbyHandle};
use crate::protocol::{GameId, PlayerId, Refusal};
use crate::rules::Seat;

impl LobbyHandle {
    /// The games that wait for a player, longest wait first, and a signal of the next change in
    /// them. Asking does not make the player count as online.
    pub async fn turns(
        &self,
        player: PlayerId,
    ) -> Result<(Vec<GameId>, watch::Receiver<()>), Refusal> {
        self.ask(move |lobby| {
            let mut games =
                Vec::from_iter(lobby.games_of(player).filter(|game| game.waits_for(player)));
            games.sort_by_key(|game| game.last_event);
            let ids = games.iter().map(|game| game.id).collect();
            Ok((ids, lobby.turn_signals.entry(player).or_default().subscribe()))
        })
        .await
    }
}

impl Lobby {
    /// Wakes the commands that wait until it is the player's turn, so that they look again.
    pub(super) fn signal_turns(&self, player: PlayerId) {
        if let Some(signal) = self.turn_signals.get(&player) {
            signal.send_replace(());
        }
    }

    pub(super) fn appeal_changed(&mut self, id: GameId, undecided: Vec<Seat>) {
        let Some(game) = self.games.get_mut(&id) else { return };
        let before = game.summary.clone();
        game.summary.to_answer = undecided;
        self.inboxes.game_changed(Some(&before), Some(&game.summary));
        for player in Vec::from_iter(game.summary.players_in_play()) {
            self.refresh_agenda(player);
        }
    }
}
