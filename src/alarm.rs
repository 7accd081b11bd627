//! A trouble that lasts, of which the operator is told when it begins and when it ends.

use std::sync::{Mutex, MutexGuard, PoisonError};

use governor::DefaultDirectRateLimiter;

use crate::limits::Rate;

/// Holds what is wrong, for `balda admin status`, and logs each change of that.
pub struct Alarm {
    state: Mutex<State>,
    /// A disk that is all but full fails and recovers with every other write, which must not flood
    /// the log.
    log_rate: DefaultDirectRateLimiter,
}

#[derive(Default)]
struct State {
    trouble: Option<String>,
    is_logged: bool,
}

impl Default for Alarm {
    fn default() -> Self {
        Self { state: Mutex::default(), log_rate: Rate::new(10, 600).limiter() }
    }
}

impl Alarm {
    /// Logs an error, unless the trouble has been logged since it began.
    pub fn raise(&self, trouble: String) {
        let mut state = self.state();
        if !state.is_logged && self.log_rate.check().is_ok() {
            tracing::error!("{trouble}");
            state.is_logged = true;
        }
        state.trouble = Some(trouble);
    }

    /// Logs the good news, if the trouble was logged. It goes as a warning, so that whoever reads
    /// only the troubles sees their end too.
    pub fn clear(&self, news: &str) {
        if std::mem::take(&mut *self.state()).is_logged {
            tracing::warn!("{news}");
        }
    }

    pub fn trouble(&self) -> Option<String> {
        self.state().trouble.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
