//! Which of the people whom a player follows are online.

use super::{Lobby, LobbyHandle};
use crate::protocol::{Friend, Refusal};

impl LobbyHandle {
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
