//! The number of players in a game.

use serde::{Deserialize, Serialize};

/// How many play: two to four.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Players(u8);

impl Players {
    pub const TWO: Self = Self(2);
    pub const ALL: [Self; 3] = [Self(2), Self(3), Self(4)];
    pub const MOST: usize = 4;

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<usize> for Players {
    type Error = PlayersError;

    fn try_from(count: usize) -> Result<Self, PlayersError> {
        Self::ALL.into_iter().find(|players| players.get() == count).ok_or(PlayersError)
    }
}

impl From<Players> for usize {
    fn from(players: Players) -> Self {
        players.get()
    }
}

/// No game has that many players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a game has 2 to 4 players")]
pub struct PlayersError;
