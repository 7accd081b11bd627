//! The bot levels, and the move that each makes.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};

/// How well a bot plays, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(clap::ValueEnum, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Novice,
    Casual,
    Club,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Novice, Self::Casual, Self::Club, Self::Expert, Self::Master];
}

/// How long a bot may think.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Full,
    /// About a tenth as long, for a busy server.
    Reduced,
}

/// The move of the seat whose turn it is, or `None` to pass.
pub fn choose(
    game: &Game,
    dictionary: &Dictionary,
    level: Level,
    _effort: Effort,
    rng: &mut impl Rng,
) -> Option<Play> {
    game.to_move()?;
    let plays = game.legal_moves(dictionary);
    let among_the_longest = 1 << (2 * (Level::Master as usize - level as usize));
    plays[..plays.len().min(among_the_longest)].choose(rng).cloned()
}
