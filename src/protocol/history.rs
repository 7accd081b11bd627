//! A player's finished games, a page at a time.

use super::{GameId, Player, Summary};
use crate::dictionary::Lang;
use crate::engine::Level;

/// How many games a page of history has.
pub const HISTORY_PAGE: usize = 100;

/// What stands before a bot's level where a player's name could. No name has a colon.
const BOT_PREFIX: &str = "bot:";

/// Which page of whose games to show.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HistoryQuery {
    pub player: Player,
    /// A name as it was typed, or a bot as in `bot:novice`.
    pub opponent: Option<String>,
    pub lang: Option<Lang>,
    /// The page begins with the game that ended next before this one.
    pub before: Option<GameId>,
}

impl HistoryQuery {
    /// The latest of all the player's games.
    pub fn of(player: Player) -> Self {
        Self { player, opponent: None, lang: None, before: None }
    }
}

/// Someone to find the games against.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Opponent {
    Player(Player),
    Bot(Level),
}

impl Opponent {
    /// How a query names this opponent.
    pub fn name(&self) -> String {
        match self {
            Self::Player(player) => player.name.clone(),
            Self::Bot(level) => format!("{BOT_PREFIX}{level}"),
        }
    }

    /// The bot that a query names, if it names one.
    pub fn bot_named(name: &str) -> Option<Self> {
        name.to_lowercase().strip_prefix(BOT_PREFIX)?.parse().ok().map(Self::Bot)
    }
}

/// One page of the games that its viewer may see.
#[derive(Debug, Clone, PartialEq)]
pub struct History {
    pub query: HistoryQuery,
    /// Whom the query's name for an opponent stands for.
    pub opponent: Option<Opponent>,
    /// The game that ended last comes first.
    pub games: Vec<Summary>,
    pub has_older: bool,
}
