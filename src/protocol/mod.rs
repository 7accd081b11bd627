//! Ids, commands, and the read-only views that screens and JSON are made from.
//!
//! Plain data that knows nothing of who sends it.

mod access;
mod command;
mod complaint;
mod daily;
mod device;
mod friends;
mod game;
mod history;
mod inbox;
pub mod json;
mod kindness;
mod lobby;
mod performance;
mod player;
mod push;
mod refusal;
mod returning;
mod sanction;
mod site;
pub mod spreadsheet;
mod stats;
mod study;
#[cfg(test)]
pub mod testing;
mod text;
mod tournament;
mod training;
mod viewpoint;
mod warning;
mod words;

pub use access::*;
pub use command::*;
pub use complaint::*;
pub use daily::*;
pub use device::*;
pub use friends::*;
pub use game::*;
pub use history::*;
pub use inbox::*;
pub use kindness::*;
pub use lobby::*;
pub use performance::*;
pub use player::*;
pub use push::*;
pub use refusal::*;
pub use returning::*;
pub use sanction::*;
pub use site::*;
pub use stats::*;
pub use study::*;
pub use text::*;
pub use tournament::*;
pub use training::*;
pub use viewpoint::*;
pub use warning::Warning;
pub use words::*;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(
    /// An account, a guest or a program.
    PlayerId
);
id!(
    /// A game. An offer carries the id of the game that it will become.
    GameId
);
id!(
    /// A tournament.
    TournamentId
);
id!(
    /// One screen or API connection. A later one has a greater id.
    SessionId
);
id!(
    /// A browser that is signed in.
    BrowserId
);
id!(
    /// A day in UTC, counted from 1970.
    Day
);

impl GameId {
    /// No server will reach this id. A stored id past it can only come from damage, so new ids are
    /// not counted on from such a one.
    pub const LIMIT: Self = Self(1 << 48);

    pub fn is_possible(self) -> bool {
        (1..2 * Self::LIMIT.0).contains(&self.0)
    }
}

impl TournamentId {
    /// A stored id past this can only come from damage, as with games.
    pub const LIMIT: Self = Self(GameId::LIMIT.0);

    pub fn is_possible(self) -> bool {
        GameId(self.0).is_possible()
    }
}
