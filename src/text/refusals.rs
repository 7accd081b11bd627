//! Why the server said no, in words.

use super::describe::occupant;
use crate::dictionary::{Absence, Lang, MAX_WORD_LENGTH, SpellingError};
use crate::protocol::{
    Allowance, NAME_LENGTHS, Password, Plan, Record, Refusal, SanctionNotice, System, Tournament,
};
use crate::rules::{Foul, SetupError};

/// `game` lets a word that was already played be put down to its player.
pub fn refusal(lang: Lang, why: &Refusal, game: Option<&Record>) -> String {
    let id = match why {
        Refusal::Foul(why) => return foul(lang, why, game),
        Refusal::Setup(SetupError::UnequalTurns(lengths)) => {
            let lengths = Vec::from_iter(lengths.iter().map(usize::to_string)).join(", ");
            return t!(lang, "refused-start-length", lengths = lengths);
        }
        Refusal::Setup(SetupError::NotAWord) => "refused-start-word",
        Refusal::Setup(_) => "refused-setup",
        Refusal::Spelling(SpellingError::Stray(c)) => {
            return t!(lang, "refused-letter", letter = c.escape_debug().to_string());
        }
        Refusal::Spelling(_) => return t!(lang, "refused-spelling", most = MAX_WORD_LENGTH),
        Refusal::TooManyGames(most) => return t!(lang, "refused-too-many-games", most = most),
        Refusal::TooManyOffers(most) => return t!(lang, "refused-too-many-offers", most = most),
        Refusal::TooManyKeys(most) => return t!(lang, "refused-too-many-keys", most = most),
        Refusal::TooManyBlocks(most) => return t!(lang, "refused-too-many-blocks", most = most),
        Refusal::TooManyFollows(most) => return t!(lang, "refused-too-many-follows", most = most),
        Refusal::TooManyAppeals(most) => return t!(lang, "refused-too-many-appeals", most = most),
        Refusal::NameLength => {
            return t!(
                lang,
                "refused-name-length",
                least = NAME_LENGTHS.start(),
                most = NAME_LENGTHS.end()
            );
        }
        Refusal::PasswordLength => {
            let (least, most) = Password::LENGTHS.into_inner();
            return t!(lang, "refused-password-length", least = least, most = most);
        }
        Refusal::StalePly => "refused-stale",
        Refusal::Paused => "paused-storage",
        Refusal::NotSeated => "refused-not-seated",
        Refusal::SeatHeldElsewhere => "refused-seat-elsewhere",
        Refusal::NothingToClaim => "refused-no-claim",
        Refusal::AppealsNeedFriends => "refused-appeal-here",
        Refusal::UnfitWord => "refused-unfit-word",
        Refusal::AppealedAlready => "refused-appealed-already",
        Refusal::TakeBackAsked => "refused-take-back-asked",
        Refusal::TermsAreSettled => "refused-terms-settled",
        Refusal::KindnessNeedsPeople => "refused-kindness-program",
        Refusal::NoAppeal => "refused-no-appeal",
        Refusal::FollowsGuest => "refused-follows-guest",
        Refusal::UnknownVisitor => "refused-unknown-visitor",
        Refusal::Restarting => "bye-restart",
        Refusal::HintsNeedBots => "refused-hint",
        Refusal::NoFamiliarWord => "refused-no-familiar-word",
        Refusal::NothingToCompare => "refused-nothing-to-compare",
        Refusal::GameNotOver => "refused-review",
        Refusal::NoCoachNow => "refused-coach-now",
        Refusal::PositionInPlay => "refused-position-in-play",
        Refusal::TooManyReviews(most) => return past(lang, "refused-too-many-reviews", most),
        Refusal::TooManyAnalyses(most) => return past(lang, "refused-too-many-analyses", most),
        Refusal::CoachBusy(most) => return t!(lang, "refused-coach-busy", most = most),
        Refusal::ReviewUnfinished => "refused-review-unfinished",
        Refusal::NoHintsWhenRated => "refused-hint-rated",
        Refusal::LadderFormat => "refused-ladder-format",
        Refusal::NoLookupNow => "refused-lookup",
        Refusal::AlreadyTried => "refused-already-tried",
        Refusal::PuzzleOver => "refused-puzzle-over",
        Refusal::NoPuzzle => "refused-no-puzzle",
        Refusal::NoTask => "refused-no-task",
        Refusal::NeedsLetters(letters) => return t!(lang, "refused-short-word", letters = letters),
        Refusal::TimeIsUp => "refused-time-is-up",
        Refusal::NothingDue => "refused-nothing-due",
        Refusal::NoSuchDay => "refused-no-day",
        Refusal::NoSuchMove => "refused-no-such-move",
        Refusal::LineTooLong(most) => return t!(lang, "refused-line-too-long", most = most),
        Refusal::NoSuchGame => "refused-no-game",
        Refusal::NoSuchPlayer => "refused-no-player",
        Refusal::NoSuchTable => "refused-no-table",
        Refusal::TableClosed => "refused-table-closed",
        Refusal::TableExpired => "refused-table-expired",
        Refusal::PrivateGameOver => "refused-private-game-over",
        Refusal::ChatClosed => "refused-chat-closed",
        Refusal::ChatTurnedOff => "refused-chat-turned-off",
        Refusal::NotInvited(contact) => return super::door::not_invited(lang, contact.as_deref()),
        Refusal::DeadInvitation => "refused-dead-invitation",
        Refusal::NeedsName => "door-enrol-about",
        Refusal::NoSuchSeat => "refused-no-seat",
        Refusal::TableFull => "refused-table-full",
        Refusal::AlreadyPlaying => "refused-already-playing",
        Refusal::NoSuchTournament => "refused-no-tournament",
        Refusal::NotOrganiser => "refused-not-organiser",
        Refusal::TournamentStarted => "refused-tournament-started",
        Refusal::TournamentOver => "refused-tournament-over",
        Refusal::TooFewEntrants => "refused-tournament-too-few",
        Refusal::RemovedFromTournament => "refused-tournament-removed",
        Refusal::NotEntered => "refused-not-entered",
        Refusal::NoRoundsLeft => "refused-no-rounds-left",
        Refusal::NoFreePlace => "refused-no-free-place",
        Refusal::HasNotAsked => "refused-has-not-asked",
        Refusal::StaysOut => "refused-stays-out",
        Refusal::EntryDeclined => "refused-entry-declined",
        Refusal::NothingToHold => "refused-nothing-to-hold",
        Refusal::NoChatInTournament => "refused-tournament-chat",
        Refusal::MutedByOrganiser => "refused-muted-by-organiser",
        Refusal::TooManyAsking => {
            return t!(lang, "refused-too-many-asking", most = Tournament::MAX_ASKING);
        }
        Refusal::DrawTooEarly => "refused-early-draw",
        Refusal::TournamentFull => {
            return t!(lang, "refused-tournament-full", most = Tournament::MAX_ENTRANTS);
        }
        Refusal::TooManyTournaments(most) => {
            return t!(lang, "refused-too-many-tournaments", most = most);
        }
        Refusal::TooManyEntries(most) => return t!(lang, "refused-too-many-entries", most = most),
        Refusal::TournamentName => {
            return t!(lang, "refused-tournament-name", most = Plan::MAX_NAME_CHARS);
        }
        Refusal::TournamentTime => {
            return t!(lang, "refused-tournament-time", most = Plan::MAX_DAYS_AHEAD);
        }
        Refusal::TournamentLength(system) => {
            let id = if *system == System::Arena {
                "refused-tournament-minutes"
            } else {
                "refused-tournament-rounds"
            };
            return t!(lang, id, most = system.lengths().end());
        }
        Refusal::TournamentClock => {
            let (turn, bank) = (Plan::MAX_TURN_SECONDS, Plan::MAX_BANK_MINUTES);
            return t!(
                lang,
                "refused-tournament-clock",
                turn = turn,
                bank = bank,
                increment = Plan::MAX_INCREMENT_SECONDS
            );
        }
        Refusal::NeedsAccount => "refused-needs-account",
        Refusal::PeopleOnly => "refused-people-only",
        Refusal::DeadLink => "refused-dead-link",
        Refusal::WebIsOff => "refused-web-is-off",
        Refusal::UnknownPushService => "refused-unknown-push-service",
        Refusal::NeedsKey => "refused-needs-key",
        Refusal::PersonsKey => "refused-persons-key",
        Refusal::Unavailable => "refused-unavailable",
        Refusal::Yourself => "refused-yourself",
        Refusal::NameCharacters => "refused-name-characters",
        Refusal::NamesAlike => "refused-names-alike",
        Refusal::DeviceGameSize => "refused-device-game-size",
        Refusal::NameReserved => "refused-name-reserved",
        Refusal::OneOfferATurn => "refused-one-offer",
        Refusal::NoDrawOffered => "refused-no-draw",
        Refusal::AskedRecently => "refused-asked-recently",
        Refusal::NameTaken => "refused-name-taken",
        Refusal::GuestsName => "refused-guests-name",
        Refusal::WrongRecoveryCode => "refused-recovery-code",
        Refusal::WouldLeave(_) => "refused-would-leave",
        Refusal::WrongPassword => "refused-wrong-password",
        Refusal::LastWayIn => "refused-last-way-in",
        Refusal::KeyInUse => "refused-key-in-use",
        Refusal::TooManyAttempts => "refused-too-many-attempts",
        Refusal::TooFast => "refused-too-fast",
        Refusal::TooManyExports => "refused-too-many-exports",
        Refusal::Muted(notice) => return sanction(lang, "refused-muted", notice),
        Refusal::Banned(notice) => return sanction(lang, "refused-banned", notice),
        Refusal::Busy => "refused-busy",
        Refusal::Overloaded => "refused-overloaded",
        Refusal::Internal => "refused-internal",
        Refusal::Damaged => "refused-damaged",
        Refusal::BadTerms => "refused-setup",
        Refusal::Storage => "refused-storage",
    };
    t!(lang, id)
}

fn past(lang: Lang, id: &'static str, allowance: &Allowance) -> String {
    t!(lang, id, most = allowance.count, minutes = allowance.per.as_secs().div_ceil(60).max(1))
}

/// The message with this id, and then the end, the reason and the contact, where there is one.
pub(super) fn sanction(lang: Lang, id: &'static str, notice: &SanctionNotice) -> String {
    let SanctionNotice { until, reason, contact } = notice;
    let as_a_sentence = |text: &String| match text.ends_with(['.', '!', '?', '…']) {
        true => text.clone(),
        false => format!("{text}."),
    };
    let sentences = [
        Some(t!(lang, id)),
        until.map(|time| t!(lang, "sanction-until", time = time.strftime("%F %R").to_string())),
        reason.as_ref().map(|reason| t!(lang, "sanction-reason", reason = as_a_sentence(reason))),
        contact.as_ref().map(|contact| t!(lang, "operator-contact", contact = contact)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn foul(lang: Lang, why: &Foul, game: Option<&Record>) -> String {
    let id = match why {
        Foul::GameOver => "foul-game-over",
        Foul::NotYourTurn => "foul-not-your-turn",
        Foul::NothingToTakeBack => "refused-nothing-to-take-back",
        Foul::TooShort => "foul-too-short",
        Foul::BadCell => "foul-bad-cell",
        Foul::DoesNotFit => "foul-does-not-fit",
        Foul::NeedsTwoLetters => "foul-two-letters",
        Foul::OnBoard => "foul-on-board",
        Foul::AlreadyPlayed(None) => "foul-start-word",
        Foul::AlreadyPlayed(Some(seat)) => match game.and_then(|game| game.seats.get(*seat)) {
            Some(seat) => return t!(lang, "foul-played-by", name = occupant(lang, seat)),
            None => "foul-played",
        },
        Foul::NotAWord(Absence::Unknown) => "foul-unknown-word",
        Foul::NotAWord(Absence::Name) => "foul-name",
        Foul::NotAWord(Absence::Abbreviation) => "foul-abbreviation",
        Foul::NotAWord(Absence::Diminutive) => "foul-diminutive",
        Foul::NotAWord(Absence::Slang) => "foul-slang",
        Foul::NotAWord(Absence::NotANoun) => "foul-not-a-noun",
        Foul::NotAWord(Absence::Nonstandard) => "foul-nonstandard",
        Foul::NotAWord(Absence::FormOf(word)) => return t!(lang, "foul-form", word = word),
    };
    t!(lang, id)
}
