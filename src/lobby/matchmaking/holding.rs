//! Holding new games back while the server has more than it can serve.

use std::time::Duration;

use tokio::time::Instant;

use crate::limits::count_refusal;
use crate::lobby::Lobby;
use crate::overload::Stage;
use crate::protocol::Refusal;

/// A queue that has been held is paired a little at a time, and this often.
const BETWEEN_RELEASES: Duration = Duration::from_millis(100);
/// Each time, one more game starts for this many people online. So the load grows by at most a
/// fiftieth a second, which leaves the measure of the lag time to object.
const ONLINE_FOR_A_GAME: usize = 1000;

/// While the queue is held, when it is next looked at.
#[derive(Default)]
pub struct Hold(Option<Instant>);

impl Hold {
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub async fn release_is_due(&self) {
        match self.0 {
            Some(time) => tokio::time::sleep_until(time).await,
            None => std::future::pending().await,
        }
    }
}

impl Lobby {
    fn has_no_room(&self) -> bool {
        self.resources.overload.stage() == Stage::NewcomersWait
    }

    /// Refuses a game that has no queue to wait in, and that would go ahead of those who do wait.
    pub fn check_room(&self) -> Result<(), Refusal> {
        if self.has_no_room() || self.hold.is_on() {
            count_refusal("overload");
            return Err(Refusal::Overloaded);
        }
        Ok(())
    }

    /// Holds the queue if the server has no room, and returns whether it is held.
    pub(super) fn hold_the_queue_if_need_be(&mut self) -> bool {
        if !self.hold.is_on() && self.has_no_room() {
            self.set_hold(true);
        }
        self.hold.is_on()
    }

    /// Starts a few of the games that wait. The hold ends when no more can be paired.
    pub fn release_some_games(&mut self) {
        let most = if self.has_no_room() { 0 } else { 1 + self.online.count() / ONLINE_FOR_A_GAME };
        let more_may_wait = self.pair_up_to(most) == most;
        self.set_hold(more_may_wait);
    }

    fn set_hold(&mut self, is_on: bool) {
        let was_on = self.hold.is_on();
        self.hold = Hold(is_on.then(|| Instant::now() + BETWEEN_RELEASES));
        if is_on != was_on {
            self.queue.players().for_each(|player| self.refresh_agenda(player));
        }
    }
}
