//! Leaderboards and profiles.

use serde::Serialize;

use super::{Player, Progress, Summary, Trend, Trophies};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::rules::Rating;

/// Below this place a player is told only that they are further down.
pub const MAX_RANK: u32 = 1000;

/// What a leaderboard ranks by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Rating,
    /// Total points
    Points,
    /// Most points in one game
    Game,
    /// Longest word
    Word,
    /// Points from the daily puzzles
    Daily,
    /// Puzzle rating
    Puzzles,
    /// Most puzzles in one rush
    Rush,
}

impl Measure {
    pub const ALL: [Self; 7] = [
        Self::Rating,
        Self::Points,
        Self::Game,
        Self::Word,
        Self::Daily,
        Self::Puzzles,
        Self::Rush,
    ];
}

/// The stretch of time that a leaderboard covers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Period {
    AllTime,
    /// Since Monday, 00:00 UTC.
    Week,
}

/// Which leaderboard to show. If the query leaves something open, the server picks a leaderboard
/// that has rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LeaderboardQuery {
    pub measure: Option<Measure>,
    pub lang: Lang,
    pub any_lang: bool,
    pub period: Period,
}

impl LeaderboardQuery {
    /// The first leaderboard that has rows, in this language if it can be.
    pub fn usual(lang: Lang) -> Self {
        Self { measure: None, lang, any_lang: true, period: Period::AllTime }
    }
}

/// The best players by one measure, in one language and period.
#[derive(Debug, Clone, PartialEq)]
pub struct Leaderboard {
    pub measure: Measure,
    pub lang: Lang,
    pub period: Period,
    /// The top rows, and then the viewer's own if it is further down.
    pub rows: Vec<Ranked>,
}

/// One row of a leaderboard.
#[derive(Debug, Clone, PartialEq)]
pub struct Ranked {
    /// Equal values share a rank. A place further down than [`MAX_RANK`] is given none.
    pub rank: Option<u32>,
    pub player: Player,
    pub value: i64,
    pub provisional: bool,
    pub word: Option<String>,
    pub games: u32,
}

/// How games ended for one player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// A player's figures in one language.
#[derive(Debug, Clone, PartialEq)]
pub struct Career {
    pub lang: Lang,
    pub rating: Option<Rating>,
    /// The rating after each recent rated game, oldest first.
    pub history: Vec<i64>,
    pub tally: Tally,
    pub points: i64,
    pub best_game: Option<u32>,
    pub longest_word: Option<String>,
    /// Counted over the latest 500 games.
    pub different_words: u32,
}

/// How a player's games for two against one bot have ended, those with a hint left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BotRecord {
    pub lang: Lang,
    pub level: Level,
    pub tally: Tally,
}

/// All that a player's public page shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub player: Player,
    pub careers: Vec<Career>,
    /// By language, and then weakest first.
    pub bots: Vec<BotRecord>,
    /// For each language in which the player has trained.
    pub training: Vec<Progress>,
    /// For each language in which the viewer may see a reviewed game of the player.
    pub trends: Vec<Trend>,
    pub trophies: Trophies,
    /// The viewer's results against this player.
    pub head_to_head: Option<Tally>,
    /// Recent finished games, newest first.
    pub games: Vec<Summary>,
}
