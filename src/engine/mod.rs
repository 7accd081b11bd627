//! Bots and the search behind them.
//!
//! Pure code: budgets are counted in nodes, and all chance comes from the caller's generator.

mod bot;
mod review;
mod search;

pub use bot::{Effort, Level, choose};
pub use review::{Candidate, Review};
pub use search::{Limits, search};
