//! What a screen asks of the server, and what it gets back.

use std::sync::Arc;

use super::{Belonging, EntryCode, RecoveryCode};
use super::{
    Code, Daily, Day, Definition, Friend, GameId, Grievance, History, HistoryQuery, Leaderboard,
    LeaderboardQuery, Listing, Offer, Password, PastDaily, PlayerId, Profile, Refusal, Setting,
    Settings, Solution, Task, Terms, TournamentCommand, TournamentId, TrainingCommand,
    TrainingSummary,
};
use crate::dictionary::{Dictionary, Lang, Word};
use crate::engine::Level;
use crate::rules::{Favour, Format, Play};

/// All that a front end can ask the service to do for a visitor.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    Account(AccountCommand),
    Lobby(LobbyCommand),
    /// Puts a game on the screen, as a player or a spectator.
    Open(GameId),
    /// Takes the open game off the screen.
    Close,
    /// Takes the seat back from another screen of the same player.
    TakeSeat,
    Act(Action),
    /// Makes a move, unless it is a blunder in a practice game. That is answered with a warning,
    /// and the game from then on earns nothing, as after a hint.
    MoveWithCare {
        ply: usize,
        play: Play,
    },
    /// Says something at the open table, or else in the lobby.
    Say(String),
    Leaderboard(LeaderboardQuery),
    Profile(PlayerId),
    History(Box<HistoryQuery>),
    /// Shows what a table's code leads to, even to a visitor who has no name yet. The table is told
    /// that someone is coming, until they take a seat, drop the invitation or leave.
    ReadInvitation(Code),
    DropInvitation,
    /// Those whom the player follows, and their latest opponents.
    Friends,
    /// Removes the notices of what has happened up to this time, about one subject or about all.
    ClearInbox(Option<super::Subject>, jiff::Timestamp),
    Report(Report),
    /// Looks up a word as it was typed, unless the player is in a live rated game or a daily try.
    Define(Lang, String),
    /// Tells the operator that a word's meaning is wrong, or that it needs one.
    ReportMeaning(Lang, Word),
    /// Reports a player to the operator. The server adds the chat lines that this screen has had.
    Complain(PlayerId, Grievance),
    /// Has the open game reviewed. The review comes later, as a change in the session.
    Review,
    /// The same for a screen at which nobody has asked for it. A new review is made only if the
    /// coach has nothing else to do. It spends no allowance, and is never refused.
    ReviewIfIdle,
    /// A hint for the open game, which from then on earns nothing.
    Hint,
    /// The word list for a guided game, which the screen plays by itself.
    Lesson(Lang),
    /// The same for the lessons on what wins.
    Course(Lang),
    /// A free name for a newcomer, made up in this language unless their own will do.
    SuggestName(Lang),
    Train(TrainingCommand),
    Study(super::StudyCommand),
    Tournament(TournamentCommand),
    /// Shows today's puzzle, which starts the clock of the player's try.
    Daily(Lang),
    Solve {
        lang: Lang,
        day: Day,
        play: Play,
    },
}

/// A command that makes an account, signs in to one or changes one.
#[derive(Debug, Clone, PartialEq)]
pub enum AccountCommand {
    /// Makes an account for a key, and a guest without one.
    Register {
        name: String,
        settings: Settings,
    },
    SignIn {
        name: String,
        password: Password,
    },
    /// Comes back as the guest who has this code.
    Resume(Code),
    /// Signs in as the owner of an operator's invitation, who is reading in this language.
    Enter(EntryCode, Lang),
    /// Makes an account by an invitation that is for anyone. Only a visitor who has a key can do
    /// without a password.
    Enrol {
        code: EntryCode,
        name: String,
        password: Option<Password>,
        settings: Settings,
    },
    /// Replaces a forgotten password, and signs in.
    Recover {
        name: String,
        code: RecoveryCode,
        new: Password,
    },
    /// One of the ways to sign in, for a guest who has agreed to leave these behind.
    Leaving(Vec<Belonging>, Box<AccountCommand>),
    Change(AccountChange),
}

/// A change to the account that is signed in.
#[derive(Debug, Clone, PartialEq)]
pub enum AccountChange {
    /// Sets a password, which makes a guest an account.
    SetPassword {
        /// The present password. It is needed if the account has one, unless the session signed in
        /// by one of the account's keys.
        current: Option<Password>,
        new: Password,
    },
    /// Replaces the recovery code, which takes the same proof as a new password does.
    NewRecoveryCode {
        current: Option<Password>,
    },
    Rename(String),
    Set(Setting),
    /// Adds the key of this connection to the account.
    LinkKey,
    RemoveKey {
        fingerprint: String,
    },
    Block {
        player: PlayerId,
        blocked: bool,
    },
    Follow {
        player: PlayerId,
        followed: bool,
    },
    Delete,
}

/// A command that leads to a game, or gives up waiting for one.
#[derive(Debug, Clone, PartialEq)]
pub enum LobbyCommand {
    Seek(Format),
    StopSeeking,
    /// Practice, with hints and no rating at stake.
    PlayBot(Format, Level),
    /// A rated game against a rung of the ladder, which takes an account and the usual format.
    PlayRated(Format, Level),
    /// Opens a table, with bots in some of its seats.
    Host {
        terms: Terms,
        bots: Vec<Level>,
    },
    Challenge {
        terms: Terms,
        name: String,
    },
    /// Opens a private table on the usual terms, or returns to such a table that the player already
    /// has. The bot fills any seats beyond those of the player and one friend.
    Invite(Format, Option<Level>),
    /// Starts a private game with no clock for the people at the player's device, or opens its
    /// table if it has a seat for a friend.
    PlayHere(Box<super::DeviceGame>),
    /// Keeps a seat, but has its live game wait until the player joins again.
    StepAway(GameId),
    /// Calls off a live practice game with bots, and is ready at the table that waits.
    JoinInstead(GameId),
    /// Takes a seat at a listed table or accepts an invitation, and says that the player is ready.
    Join(GameId),
    JoinByCode(Code),
    /// Leaves, declines or closes an offer.
    Withdraw(GameId),
    AddBot(GameId, Level),
    /// Opens again the seat at this place of the table, which a bot has.
    RemoveBot(GameId, usize),
    /// Changes the kindnesses of the player's own private table.
    Grant(GameId, Favour),
    /// Gives each seat of the player's own private table the head start that makes its game even.
    SuggestHeadStarts(GameId),
    /// Offers or accepts a rematch of the open game.
    Rematch,
    /// Offers a rematch of the open game with the head starts that make it even.
    FairRematch,
}

impl LobbyCommand {
    /// A game against this bot, or else a quick match.
    pub fn play(format: Format, bot: Option<Level>) -> Self {
        bot.map_or(Self::Seek(format), |bot| Self::PlayBot(format, bot))
    }
}

/// A player's report that a word list is wrong about a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub lang: Lang,
    pub word: Word,
    /// True if the word should be added, and false if it should be removed.
    pub missing: bool,
}

/// What a seated player does. `ply` is the length of the move list that it answers.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Action {
    Move {
        ply: usize,
        play: Play,
    },
    Pass {
        ply: usize,
    },
    Resign,
    /// Leaves the game, but only if it would still count for nothing.
    Abort,
    /// Offers a draw, or accepts the one on offer.
    OfferDraw,
    /// Accepts a draw. If the offer has lapsed, this does not make a new one.
    AcceptDraw,
    DeclineDraw,
    /// Puts out the players who have been gone too long.
    Claim,
    /// Asks the others to let the player take their last move back.
    TakeBack {
        ply: usize,
    },
    /// Names the seat that asks, so that an answer is never taken for one to another request.
    AnswerTakeBack {
        ply: usize,
        asker: usize,
        allow: bool,
    },
    /// Notes that the player takes a hint.
    TakeHint,
    /// Asks the others to allow a word that fits the board, and that the dictionary refuses.
    Appeal {
        ply: usize,
        play: Play,
    },
    /// Names the word, so that an answer is never taken for one to a later appeal.
    AnswerAppeal {
        word: Word,
        allow: bool,
    },
}

/// What a command gives when it succeeds.
#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    Done,
    /// The player has a seat in this offer, or in the game that it became.
    Seated(GameId),
    Opened,
    Leaderboard(Leaderboard),
    Profile(Profile),
    History(Box<History>),
    Invitation(Box<Offer>),
    /// The latest opponent comes first.
    Friends(Vec<Friend>),
    Reported(Report),
    Definition(Definition),
    MeaningReported(Word),
    Complained,
    Hint(Play),
    /// The move has not been made.
    Warned(super::Warning),
    /// The move has been made, but the coach could not look at it first.
    MovedUnchecked,
    Lesson(Lang, Arc<Dictionary>),
    Course(Lang, Arc<Dictionary>),
    Daily(Box<Daily>),
    Tournaments(Vec<Listing>),
    /// The session has this tournament open from now on.
    TournamentOpened(TournamentId),
    Examined(Box<super::Examination>),
    Retried(Box<super::Retried>),
    Training(Box<TrainingSummary>),
    Task(Box<Task>),
    Solution(Box<Solution>),
    /// The latest task of a drill, and its solution if it has been answered.
    Resumed(Box<Task>, Option<Box<Solution>>),
    SuggestedName(String),
    /// The account's new recovery code, which can never be read again.
    RecoveryCode(RecoveryCode),
    /// The newest day comes first.
    PastDailies(Lang, Vec<PastDaily>),
}

/// How a command ended.
pub type Answer = Result<Reply, Refusal>;

impl From<AccountCommand> for Command {
    fn from(command: AccountCommand) -> Self {
        Self::Account(command)
    }
}

impl From<TrainingCommand> for Command {
    fn from(command: TrainingCommand) -> Self {
        Self::Train(command)
    }
}

impl From<TournamentCommand> for Command {
    fn from(command: TournamentCommand) -> Self {
        Self::Tournament(command)
    }
}

impl From<AccountChange> for Command {
    fn from(change: AccountChange) -> Self {
        Self::Account(AccountCommand::Change(change))
    }
}

impl From<LobbyCommand> for Command {
    fn from(command: LobbyCommand) -> Self {
        Self::Lobby(command)
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}
