//! Holds a new recovery code between the form that made it and the one page that shows it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::protocol::{PlayerId, RecoveryCode};

/// A page that is slower to come than this shows no code, and offers to make another.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// The codes are only in memory, since an address would keep them in the browser's history. There
/// are no more of them than the limit on new passwords lets through in `KEPT_FOR`.
#[derive(Default)]
pub struct UnseenCodes(Mutex<HashMap<PlayerId, (RecoveryCode, Instant)>>);

impl UnseenCodes {
    pub fn keep(&self, player: PlayerId, code: RecoveryCode) {
        self.fresh().insert(player, (code, Instant::now()));
    }

    pub fn take(&self, player: PlayerId) -> Option<RecoveryCode> {
        self.fresh().remove(&player).map(|(code, _)| code)
    }

    fn fresh(&self) -> MutexGuard<'_, HashMap<PlayerId, (RecoveryCode, Instant)>> {
        let mut codes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        codes.retain(|_, (_, made_at)| made_at.elapsed() < KEPT_FOR);
        codes
    }
}
