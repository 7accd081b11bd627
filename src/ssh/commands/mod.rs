//! The command line after `ssh HOST`, and the commands that print something and exit.

pub mod history;
pub mod inbox;
pub mod qr;
pub mod reading;
pub mod request;
pub mod review;
pub mod tournaments;

use serde::Serialize;

use crate::protocol::{GameId, Refusal};

fn to_json(value: impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(&value).map_err(|_| Refusal::Internal)
}

/// Reads an argument that is a number, such as a size or a count of players.
fn number<T: TryFrom<usize, Error: ToString>>(text: &str) -> Result<T, String> {
    let number: usize = text.parse().map_err(|_| "expected a number")?;
    T::try_from(number).map_err(|error| error.to_string())
}

fn game_id(text: &str) -> Result<GameId, std::num::ParseIntError> {
    text.trim_start_matches('#').parse().map(GameId)
}
