//! Decides when a player is called: once for a burst of notices, and never while they look.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::broadcast::error::RecvError;
use tokio::time::sleep;

use super::client::Post;
use super::delivery::{Burst, Courier, count};
use crate::protocol::{Notice, PlayerId};
use crate::service::Service;

/// How long a notice waits for others, and for the player to deal with it unaided.
const BURST_LENGTH: Duration = Duration::from_secs(3);
/// The least time between two calls of one player.
const PAUSE: Duration = Duration::from_secs(20);
/// How often it is asked whether a player has stopped looking.
const NEXT_LOOK: Duration = Duration::from_secs(10);
/// Notices past these limits are only in the inbox.
const MOST_PLAYERS: usize = 20_000;
const MOST_PER_BURST: usize = 100;

struct Bursts<P> {
    service: Arc<Service>,
    courier: Arc<Courier<P>>,
    /// What is yet to be told. Each player who is listed here has a task of their own.
    gathered: Mutex<HashMap<PlayerId, Burst>>,
}

pub fn start(service: Arc<Service>, post: impl Post) {
    let mut notices = service.notices();
    let stopping = service.stopping.clone();
    let courier = Courier::new(Arc::clone(&service), post);
    let bursts = Arc::new(Bursts { service, courier, gathered: Mutex::default() });
    tokio::spawn(stopping.run_until_cancelled_owned(async move {
        loop {
            match notices.recv().await {
                Ok((player, notice)) => bursts.add(player, &notice),
                Err(RecvError::Lagged(_)) => count("dropped"),
                Err(RecvError::Closed) => return,
            }
        }
    }));
}

impl<P: Post> Bursts<P> {
    fn gathered(&self) -> MutexGuard<'_, HashMap<PlayerId, Burst>> {
        self.gathered.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(self: &Arc<Self>, player: PlayerId, notice: &Notice) {
        if self.service.site.now().push_hosts.is_empty() {
            return;
        }
        let mut gathered = self.gathered();
        if gathered.len() >= MOST_PLAYERS && !gathered.contains_key(&player) {
            return count("dropped");
        }
        let burst = gathered.entry(player).or_insert_with(|| {
            tokio::spawn(Arc::clone(self).keep_calling(player));
            Burst::new()
        });
        if burst.len() < MOST_PER_BURST {
            burst.insert((notice.kind(), notice.subject));
        }
    }

    async fn keep_calling(self: Arc<Self>, player: PlayerId) {
        loop {
            self.wait_until_away(player).await;
            let burst = self.gathered().insert(player, Burst::new()).unwrap_or_default();
            self.courier.send(player, burst).await;
            sleep(PAUSE - BURST_LENGTH).await;
            let mut gathered = self.gathered();
            if gathered.get(&player).is_none_or(Burst::is_empty) {
                gathered.remove(&player);
                return;
            }
        }
    }

    /// A notice that came while the player looked is kept, since they may put the phone away with
    /// it unanswered. They must be found away twice, as nobody looks between one page and the next.
    async fn wait_until_away(&self, player: PlayerId) {
        loop {
            while self.service.is_looking(player) {
                sleep(NEXT_LOOK).await;
            }
            sleep(BURST_LENGTH).await;
            if !self.service.is_looking(player) {
                return;
            }
        }
    }
}
