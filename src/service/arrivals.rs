//! Who has to wait at the door while the server has more than it can serve.

use super::Service;
use crate::limits::count_refusal;
use crate::overload::Stage;
use crate::protocol::PlayerId;

impl Service {
    /// Whether someone on their way to the lobby has to wait. Nobody does who has a game or a
    /// tournament to return to, or who was here a moment ago.
    pub async fn has_to_wait(&self, player: Option<PlayerId>) -> bool {
        if self.overload.stage() < Stage::NewcomersWait {
            return false;
        }
        if let Some(player) = player
            && self.lobby.expects(player).await.unwrap_or(true)
        {
            return false;
        }
        count_refusal("overload");
        true
    }
}
