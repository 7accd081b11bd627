//! Every reason for which the server says no. The interface translates them.
//!
//! The names are error codes of the API: never rename one.

use std::time::Duration;

use super::{Belonging, SanctionNotice, System};
use crate::dictionary::SpellingError;
use crate::rules::{Foul, SetupError};
use crate::support::workers::NotDone;

/// Why a command or a request was not carried out.
#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    Foul(Foul),
    Setup(SetupError),
    Spelling(SpellingError),
    /// The move answers an earlier position.
    StalePly,
    Paused,
    NotSeated,
    /// A newer screen of the same player holds the seat.
    SeatHeldElsewhere,
    NothingToClaim,
    /// The player has offered a draw in this turn already.
    OneOfferATurn,
    NoDrawOffered,
    /// The other player has declined a moment ago, or has been asked too often.
    AskedRecently,
    /// Words are let count only at a table of people who chose each other.
    AppealsNeedFriends,
    /// The word is rude or slang, or the operator has banned it.
    UnfitWord,
    /// The player has asked in this turn, or for this word, already.
    AppealedAlready,
    /// This many of the player's appeals have failed in this game.
    TooManyAppeals(usize),
    /// The appeal has lapsed, or is not this player's to answer.
    NoAppeal,
    /// The player has asked to take a move back in this position already, or another request waits
    /// for its answer.
    TakeBackAsked,
    /// The table is not the player's own private one, or others have sat down to a game that
    /// counts.
    TermsAreSettled,
    /// A program cannot see or agree to a kindness.
    KindnessNeedsPeople,
    /// A hint was asked for in a game against a person, by a seat that was given none.
    HintsNeedBots,
    /// A hint was asked for at a table with gentle words, and none of them fits.
    NoFamiliarWord,
    /// A fair head start was asked for between players who have no ratings and have never met.
    NothingToCompare,
    /// A game is reviewed only once it is over, since before that a review would be a hint.
    GameNotOver,
    /// The coach does not answer someone who is in a live rated game.
    NoCoachNow,
    /// The position is that of a rated game in play, or of a puzzle that can still be scored.
    PositionInPlay,
    TooManyReviews(Allowance),
    TooManyAnalyses(Allowance),
    /// This many wait for the coach already.
    CoachBusy(usize),
    /// A command has waited for a review as long as it may. What has been judged is not lost.
    ReviewUnfinished,
    /// A rated game has no hints, even against a bot.
    NoHintsWhenRated,
    /// The bots' ratings hold only for the classic 5×5 game for two.
    LadderFormat,
    /// Looking words up would be help in a live rated game, or in a try at the daily puzzle.
    NoLookupNow,
    AlreadyTried,
    /// The try is at another day's puzzle.
    PuzzleOver,
    NoPuzzle,
    /// The session has no task open, or another screen has answered it.
    NoTask,
    /// The task asks for a word of this many letters, and the answer is shorter.
    NeedsLetters(u32),
    /// The rush is over.
    TimeIsUp,
    /// No missed word is due.
    NothingDue,
    /// That day's puzzle is still open, yet to come, or too old.
    NoSuchDay,
    /// The game has no such move, or a line of analysis cannot be read.
    NoSuchMove,
    /// A line of analysis may have this many moves and passes.
    LineTooLong(usize),
    NoSuchGame,
    NoSuchPlayer,
    /// The code is wrong, or its table has been forgotten.
    NoSuchTable,
    /// The table was closed before its game began.
    TableClosed,
    /// The table waited for its players for as long as it may.
    TableExpired,
    /// The table's game has been played, and the visitor may not see it.
    PrivateGameOver,
    /// The game ended too long ago, or has nobody left to read a line.
    ChatClosed,
    /// The operator has turned this chat off.
    ChatTurnedOff,
    NoSuchSeat,
    TableFull,
    AlreadyPlaying,
    TooManyGames(usize),
    TooManyOffers(usize),
    /// There is no such tournament, or it is private.
    NoSuchTournament,
    NotOrganiser,
    /// The tournament has started, and takes nobody new.
    TournamentStarted,
    TournamentOver,
    TournamentFull,
    TooFewEntrants,
    RemovedFromTournament,
    NotEntered,
    /// The last round is paired, so whoever came in now would get no game.
    NoRoundsLeft,
    /// An all-play-all has an opponent for everyone in every round.
    NoFreePlace,
    /// The organiser can let in only a latecomer who has asked.
    HasNotAsked,
    /// The player has withdrawn again after the organiser put them back.
    StaysOut,
    /// The organiser has said no to this latecomer.
    EntryDeclined,
    TooManyAsking,
    /// No game of the tournament is still to be paired or begun.
    NothingToHold,
    /// The organiser has turned the chat off, in the tournament and in its games.
    NoChatInTournament,
    MutedByOrganiser,
    /// The player organises as many unfinished tournaments as one may.
    TooManyTournaments(usize),
    /// The player is in as many unfinished tournaments as one may.
    TooManyEntries(usize),
    TournamentName,
    TournamentLength(System),
    TournamentClock,
    TournamentTime,
    /// A tournament's game cannot be drawn before both have had a turn.
    DrawTooEarly,
    NeedsAccount,
    /// A command that is about an account came with no key or password of one.
    UnknownVisitor,
    /// A program may only seek, or be challenged.
    PeopleOnly,
    /// The API was asked for with no key.
    NeedsKey,
    /// The API was asked for with the key of a person.
    PersonsKey,
    /// The link that signs a browser in is wrong, used or too old.
    DeadLink,
    /// The server is closed to strangers. Holds how to reach the operator, if they have said.
    NotInvited(Option<String>),
    /// The operator's invitation is wrong, withdrawn, used up or too old.
    DeadInvitation,
    /// The invitation is for anyone, so its holder has to choose a name.
    NeedsName,
    WebIsOff,
    /// A browser's push service is not among `push_hosts`.
    UnknownPushService,
    /// The other player has left, is busy, or blocks this one; which of these stays private.
    Unavailable,
    Yourself,
    NameLength,
    NameCharacters,
    NameTaken,
    /// A newcomer asks for the name of a guest, and may be that guest.
    GuestsName,
    NameReserved,
    /// Two people at one device have names that look the same.
    NamesAlike,
    /// A game at one device has too few people at it, or more seats than a table has.
    DeviceGameSize,
    PasswordLength,
    WrongPassword,
    WrongRecoveryCode,
    /// A guest who signs in would leave these, and has not agreed to that.
    WouldLeave(Vec<Belonging>),
    /// Removing the key would leave no way into the account.
    LastWayIn,
    KeyInUse,
    TooManyKeys(usize),
    TooManyBlocks(usize),
    TooManyFollows(usize),
    /// A guest cannot come back as the same player, so nobody can follow one.
    FollowsGuest,
    TooManyAttempts,
    TooFast,
    TooManyExports,
    Muted(Box<SanctionNotice>),
    Banned(Box<SanctionNotice>),
    /// The server is at one of its limits, or has more work than it can take just now.
    Busy,
    /// The server starts no new game until it has caught up with those in play.
    #[strum(serialize = "busy")]
    Overloaded,
    /// The server has failed by a fault of its own, such as a panic. Nobody asked for anything
    /// wrong.
    Internal,
    Restarting,
    /// The database cannot be read or written just now.
    Storage,
    /// What is stored of the game or the tournament cannot be read.
    Damaged,
    /// No table can have this clock, or these seats.
    BadTerms,
}

/// How many of something an address may have in a length of time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub count: u32,
    pub per: Duration,
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        Self::Foul(foul)
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<SpellingError> for Refusal {
    fn from(error: SpellingError) -> Self {
        Self::Spelling(error)
    }
}

impl From<NotDone> for Refusal {
    fn from(not_done: NotDone) -> Self {
        match not_done {
            NotDone::QueueFull => Self::Busy,
            NotDone::Failed => Self::Internal,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests of the API provoke the other documented codes.
    #[test]
    fn the_codes_that_programs_know_keep_their_names() {
        use Refusal::{Busy, Damaged, Paused, SeatHeldElsewhere, Storage, TooFast};
        assert_eq!(
            [SeatHeldElsewhere, Paused, Busy, Storage, TooFast, Damaged].map(<&str>::from),
            ["seat_held_elsewhere", "paused", "busy", "storage", "too_fast", "damaged"]
        );
        assert_eq!(<&str>::from(Refusal::Internal), "internal");
        assert_eq!(<&str>::from(Foul::OnBoard), "on_board");
    }
}
