//! The order in which reviews are made, so that no one address holds up the others.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use ipnet::IpNet;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use super::{MAX_WAITING, place_in};
use crate::service::Result;

/// This many reviews take turns on each thread, move by move. The others wait, so that a single
/// position never queues behind more than a few searches.
const REVIEWS_PER_THREAD: usize = 4;

/// The reviews that wait or are in the making.
pub struct Queue {
    threads: usize,
    places: Arc<Semaphore>,
    at_work: Semaphore,
    /// An address has at most one review at work for each thread. Its lane lasts while it has any
    /// place in the queue.
    lanes: Mutex<HashMap<IpNet, Weak<Semaphore>>>,
}

/// One review's place in the queue, which it gives up when this is dropped.
pub struct Place {
    _taken: OwnedSemaphorePermit,
    lane: Option<Arc<Semaphore>>,
}

/// A review's leave to search, until this is dropped.
pub struct Turn<'a> {
    _permits: [Option<SemaphorePermit<'a>>; 2],
}

impl Queue {
    pub fn new(threads: usize) -> Self {
        Self {
            threads,
            places: Arc::new(Semaphore::new(MAX_WAITING)),
            at_work: Semaphore::new(threads * REVIEWS_PER_THREAD),
            lanes: Mutex::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.places.available_permits() == MAX_WAITING
    }

    /// Takes a place for an address, or for someone whom no limit for an address applies to.
    pub fn join(&self, network: Option<IpNet>) -> Result<Place> {
        let taken = place_in(&self.places)?;
        Ok(Place { _taken: taken, lane: network.map(|network| self.lane_of(network)) })
    }

    fn lane_of(&self, network: IpNet) -> Arc<Semaphore> {
        let mut lanes = self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        lanes.retain(|_, lane| lane.strong_count() > 0);
        let lane = lanes.get(&network).and_then(Weak::upgrade);
        let lane = lane.unwrap_or_else(|| Arc::new(Semaphore::new(self.threads)));
        lanes.insert(network, Arc::downgrade(&lane));
        lane
    }

    /// Waits behind the earlier reviews of the same address, and then for room among everyone's.
    pub async fn turn_of<'a>(&'a self, place: &'a Place) -> Turn<'a> {
        let in_lane = match &place.lane {
            Some(lane) => lane.acquire().await.ok(),
            None => None,
        };
        Turn { _permits: [in_lane, self.at_work.acquire().await.ok()] }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::protocol::Refusal;

    fn network(last: u8) -> Option<IpNet> {
        Some(std::net::IpAddr::from([192, 0, 2, last]).into())
    }

    #[test]
    fn an_address_waits_behind_its_own_reviews_and_another_does_not() {
        let queue = Queue::new(1);
        let [first, second, other] = [1, 1, 2].map(|last| queue.join(network(last)).unwrap());
        let at_work = queue.turn_of(&first).now_or_never().unwrap();
        assert!(queue.turn_of(&second).now_or_never().is_none());
        assert!(queue.turn_of(&other).now_or_never().is_some());
        drop(at_work);
        assert!(queue.turn_of(&second).now_or_never().is_some());
    }

    #[test]
    fn a_full_queue_refuses_and_an_emptied_one_forgets_its_addresses() {
        let queue = Queue::new(1);
        let places =
            Vec::from_iter((0..MAX_WAITING).map(|n| queue.join(network(n as u8)).unwrap()));
        assert_eq!(queue.join(None).err(), Some(Refusal::CoachBusy(MAX_WAITING)));
        drop(places);
        assert!(queue.is_empty());
        let _place = queue.join(network(1));
        assert_eq!(queue.lanes.lock().unwrap().len(), 1);
    }
}
