//! The screens that a choice can lead to.

use super::game::review::Spot;
use crate::dictionary::Lang;
use crate::protocol::{Code, Drill, GameId, HistoryQuery, LeaderboardQuery, Player, TournamentId};
use crate::rules::Format;

/// Each front end matches on this, so one that lacks a screen does not compile.
#[derive(Debug, Clone, PartialEq, strum::VariantNames)]
pub enum Place {
    Lobby,
    Inbox,
    Rules,
    Queue,
    NewTable,
    /// The form for a game at one device.
    AtOneDevice,
    /// The field for the code of a table or a tournament.
    JoinByCode,
    /// A free seat at a listed table. A terminal takes it at once, and a page shows its terms.
    OpenSeat(GameId, Option<Code>),
    /// The player's next bot, and the way to the others.
    NextBot(Format),
    AllBots(Format),
    Lesson(Lang),
    /// The lessons on what wins.
    Course(Lang),
    /// Going there never starts the clock of the daily puzzle.
    Daily(Lang),
    PastDailies(Lang),
    Drill(Lang, Drill),
    LookUp(Lang),

    /// Wherever the player came from, as far as the front end knows.
    Back,
    /// A game, or the table that will become it.
    Game(GameId),
    Review(GameId, Spot),
    /// The analysis board of a finished game, after so many of its moves.
    Analysis(GameId, usize),
    /// The player's mistakes in a finished game, to be tried again.
    Retry(GameId),

    Tournament(TournamentId),
    /// The tournament that a game belongs to.
    TournamentOf(GameId),
    Tournaments,
    NewTournament,

    Leaderboard(LeaderboardQuery),
    Profile(Player),
    /// A page of a player's finished games.
    History(HistoryQuery),
    /// The way to save all that is stored about the player.
    Export,
    People,
    Friends,
    /// The public games that are being played.
    LiveGames,
    /// The form for a challenge to the player of this name, which may be empty.
    Challenge(String),
    /// The form for a new password, by which a guest also gets an account.
    SetPassword,
    /// The account's settings, which begin with its name.
    Rename,
    /// The switches for the kinds of notification.
    Notifications,
    SignIn,
    /// A guest's code, and the other ways to come back or to move to another device.
    WayBack,
    /// The form that gives an account a new recovery code.
    NewRecoveryCode,
    DeleteAccount,
}
