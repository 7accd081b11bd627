//! Settings that a reload can replace while the server runs.

use std::sync::Arc;

use arc_swap::ArcSwap;

/// A shared value that can be replaced. Reading it takes no lock.
#[derive(Debug, Default)]
pub struct Reloadable<T>(Arc<ArcSwap<T>>);

impl<T> Reloadable<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(ArcSwap::from_pointee(value)))
    }

    /// The value in force. Whoever keeps it does not see a later one.
    pub fn now(&self) -> Arc<T> {
        self.0.load_full()
    }

    pub fn replace(&self, value: T) {
        self.0.store(Arc::new(value));
    }
}

impl<T> Clone for Reloadable<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}
