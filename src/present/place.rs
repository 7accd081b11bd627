//! The screens that a choice can lead to.

use crate::protocol::{GameId, LeaderboardQuery, Player, TournamentId};

/// Each front end matches on this, so one that lacks a screen does not compile.
#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    Lobby,
    Rules,

    Game(GameId),

    Tournament(TournamentId),
    /// The tournament that a game belongs to.
    TournamentOf(GameId),

    Leaderboard(LeaderboardQuery),
    Profile(Player),
    /// The form by which a guest gets an account, or an account its first password.
    SetPassword,
}
