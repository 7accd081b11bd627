//! Bots and the search behind them, reviews, hints and the daily puzzle.
//!
//! Pure code: budgets are counted in nodes, and all chance comes from the caller's generator.

mod bot;
mod puzzle;
mod review;
mod search;

pub use bot::{Effort, Level, choose};
pub use puzzle::{Puzzle, hint};
pub use review::{Candidate, Review, ReviewedMove};
pub use search::{Budget, search};
