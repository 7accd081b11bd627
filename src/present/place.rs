//! The screens that a choice can lead to.

use super::game::review::Spot;
use crate::protocol::{GameId, LeaderboardQuery, Player, TournamentId};

/// Each front end matches on this, so one that lacks a screen does not compile.
#[derive(Debug, Clone, PartialEq)]
pub enum Place {
    Lobby,
    Rules,

    /// Wherever the player came from, as far as the front end knows.
    Back,
    /// A game, or the table that will become it.
    Game(GameId),
    Review(GameId, Spot),

    Tournament(TournamentId),
    /// The tournament that a game belongs to.
    TournamentOf(GameId),

    Leaderboard(LeaderboardQuery),
    Profile(Player),
    /// The form by which a guest gets an account, or an account its first password.
    SetPassword,
}
