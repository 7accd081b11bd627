//! Bots and the search behind them, reviews, hints, the daily puzzle and training.
//!
//! Pure code: budgets are counted in nodes, and all chance comes from the caller's generator.

mod bot;
mod coach;
mod head_start;
mod hint;
mod puzzle;
mod reply;
mod review;
mod search;
mod training;

pub use bot::{Effort, Evidence, Level, Placement, choose};
#[cfg(feature = "internals")]
pub use coach::Analyst;
pub use coach::{Analysis, Assessment, Certainty, Grade, Line, Reason, analyse, assess};
pub use head_start::{Edge, fair_head_starts, was_uneven};
pub use hint::hint;
pub use puzzle::Puzzle;
pub use reply::{best_reply, margin};
pub use review::{Review, ReviewedMove};
pub use search::{Budget, search};
pub use training::{Exercise, Goal, Judgement};
