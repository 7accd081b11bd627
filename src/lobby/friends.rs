//! What players learn without asking: who of their friends is here, and that it is their move.

use tokio::sync::watch;

use super::{Lobby, LobbyHandle};
use crate::protocol::{Friend, GameId, PlayerId, Refusal};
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

    pub async fn mark_online(&self, mut friends: Vec<Friend>) -> Result<Vec<Friend>, Refusal> {
        self.ask(move |lobby| {
            for friend in &mut friends {
                friend.is_online = lobby.online.contains_key(&friend.player.id);
            }
            Ok(friends)
        })
        .await
    }
}

impl Lobby {
    pub(super) fn appeal_changed(&mut self, id: GameId, undecided: Vec<Seat>) {
        let Some(game) = self.games.get_mut(&id) else { return };
        game.summary.to_answer = undecided;
        for player in Vec::from_iter(game.summary.players_in_play()) {
            self.refresh_agenda(player);
        }
    }

    /// Done once a tick, so that a crowd that connects at once costs one pass over those online.
    pub(super) fn tell_followers(&mut self) {
        let changed = std::mem::take(&mut self.came_or_went);
        if changed.is_empty() {
            return;
        }
        for (&player, online) in &self.online {
            if !online.me.follows.is_disjoint(&changed) {
                self.refresh_agenda(player);
            }
        }
    }
}
