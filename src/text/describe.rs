//! Balda's things put into words: names, formats, clocks and results.

use std::time::Duration;

pub use super::refusals::refusal;
use super::refusals::sanction;
use crate::dictionary::{Author, Dictionary, Lang, Word};
use crate::engine::Level;
use crate::protocol::{
    Day, Dismissal, Grievance, Kind, Measure, Occupant, Offer, Player, Record, SanctionNotice,
    Site, Slot, Summary, TableView, Tally,
};
use crate::rules::{Clock, Ending, Exit, Format, Game, Play, Players, Seat, Shortfall, Variant};

pub fn language(lang: Lang, of: Lang) -> String {
    t!(
        lang,
        match of {
            Lang::Uk => "lang-uk",
            Lang::Ru => "lang-ru",
            Lang::En => "lang-en",
        }
    )
}

/// A language as its own speakers name it.
pub fn own_name(lang: Lang) -> String {
    t!(lang, "lang-own-name")
}

/// A rung with no name goes by its number.
pub fn level(lang: Lang, level: Level) -> String {
    let id = match level {
        Level::Novice => "level-novice",
        Level::Casual => "level-casual",
        Level::Club => "level-club",
        Level::Expert => "level-expert",
        Level::Master => "level-master",
        _ => return t!(lang, "level-numbered", number = level.number()),
    };
    t!(lang, id)
}

pub fn bot(lang: Lang, rung: Level) -> String {
    t!(lang, "name-bot", level = level(lang, rung))
}

pub fn variant(lang: Lang, variant: Variant) -> String {
    t!(
        lang,
        match variant {
            Variant::Classic => "variant-classic",
            Variant::Royal => "variant-royal",
        }
    )
}

pub fn measure(lang: Lang, measure: Measure) -> String {
    t!(
        lang,
        match measure {
            Measure::Rating => "measure-rating",
            Measure::Points => "measure-points",
            Measure::Game => "measure-game",
            Measure::Word => "measure-word",
            Measure::Daily => "measure-daily",
            Measure::Puzzles => "measure-puzzles",
            Measure::Rush => "measure-rush",
        }
    )
}

pub fn yes_or_no(lang: Lang, yes: bool) -> String {
    t!(lang, if yes { "answer-yes" } else { "answer-no" })
}

/// A name, marked if it is a guest's or a program's.
pub fn player(lang: Lang, player: &Player) -> String {
    match player.kind {
        Kind::Account => player.name.clone(),
        Kind::Guest => t!(lang, "name-guest", name = &player.name),
        Kind::Program => t!(lang, "name-program", name = &player.name),
        Kind::Deleted => t!(lang, "name-deleted"),
    }
}

/// A name without its mark, for where there is little room.
pub fn bare_name(lang: Lang, player: &Player) -> String {
    if player.kind == Kind::Deleted { t!(lang, "name-deleted") } else { player.name.clone() }
}

pub fn grievance(lang: Lang, grievance: Grievance) -> String {
    match grievance {
        Grievance::Chat => t!(lang, "complaint-chat"),
        Grievance::Name => t!(lang, "complaint-name"),
        Grievance::Cheating => t!(lang, "complaint-cheating"),
        Grievance::Stalling => t!(lang, "complaint-stalling"),
    }
}

/// The shortest name of whoever holds a seat.
pub fn occupant(lang: Lang, occupant: &Occupant) -> String {
    match occupant {
        Occupant::Bot(level) => bot(lang, *level),
        Occupant::Player { player, .. } => bare_name(lang, player),
        Occupant::Sharer { player, .. } => {
            occupant.sharer_name().map_or_else(|| bare_name(lang, player), str::to_owned)
        }
    }
}

/// The name for a seat of a game. Bots of one level are told apart by a number.
pub fn seat(lang: Lang, seats: &[Occupant], seat: Seat) -> String {
    let twins = |among: &[Occupant]| {
        among.iter().filter(|&other| other.player().is_none() && *other == seats[seat]).count()
    };
    let name = occupant(lang, &seats[seat]);
    if twins(seats) > 1 { format!("{name} ({})", twins(&seats[..=seat])) } else { name }
}

pub fn format(lang: Lang, format: Format) -> String {
    format!("{} {} · {}", variant(lang, format.variant), format.size, language(lang, format.lang))
}

/// A format for a list, which leaves out what is usual.
pub fn format_briefly(lang: Lang, format: Format) -> String {
    let mut parts = vec![format.lang.to_string(), format.size.to_string()];
    parts.extend((format.variant != Variant::Classic).then(|| variant(lang, format.variant)));
    parts.join(" ")
}

pub fn clock(lang: Lang, clock: Clock) -> String {
    match clock {
        Clock::PerTurn { seconds } => t!(lang, "clock-per-turn", seconds = seconds),
        Clock::Bank { seconds, increment } => {
            t!(lang, "clock-bank", minutes = seconds / 60, increment = increment)
        }
        Clock::Correspondence { days, .. } => t!(lang, "clock-days", days = days),
        Clock::None => t!(lang, "clock-none"),
    }
}

/// The terms of an offer, with whether its game will really be rated.
pub fn offer(lang: Lang, offer: &Offer, viewer_has_an_account: bool) -> String {
    let terms = &offer.terms;
    let mut parts = vec![format(lang, terms.format)];
    if terms.format.players != Players::TWO {
        parts.push(t!(lang, "terms-players", count = terms.format.players.get()));
    }
    parts.push(clock(lang, terms.clock));
    if let Clock::Correspondence { reserve_days: days @ 1.., .. } = terms.clock {
        parts.push(t!(lang, "clock-reserve", days = days));
    }
    parts.push(t!(
        lang,
        match offer.may_be_rated() && viewer_has_an_account {
            true if offer.slots.contains(&Slot::Open) => "terms-rated-if",
            true => "terms-rated",
            false => "terms-unrated",
        }
    ));
    parts.extend(terms.start.as_ref().map(|start| start.word.to_string().to_uppercase()));
    parts.extend(super::kindness::of_offer(lang, offer));
    parts.join(" · ")
}

/// What follows a word that the players let count, and nothing for any other.
pub fn mark(game: &Game, word: &Word) -> &'static str {
    if game.was_allowed(word) { "*" } else { "" }
}

pub fn played_word(table: &TableView, word: &Word) -> String {
    table.dictionary.listed(word) + mark(&table.record.game, word)
}

pub fn invitation(lang: Lang, offer: &Offer) -> String {
    let name = offer.hosted_by().map(|host| host.name.as_str()).unwrap_or_default();
    t!(
        lang,
        if offer.rematch_of.is_some() { "invited-rematch" } else { "invited-challenge" },
        name = name
    )
}

/// The players of a game with their scores.
pub fn scoreline(lang: Lang, game: &Summary) -> String {
    let scores = game.scores.iter().enumerate();
    Vec::from_iter(scores.map(|(at, score)| format!("{} {score}", seat(lang, &game.seats, at))))
        .join(" – ")
}

pub fn day(day: Day) -> String {
    day.start().strftime("%F").to_string()
}

pub const SHOWN_IN_SECONDS: Duration = Duration::from_secs(3599);

pub fn time_left(lang: Lang, left: Duration) -> String {
    let steps = left.as_nanos().div_ceil(time_step(left).as_nanos()) as u64;
    if time_step(left).as_secs() == 1 {
        format!("{}:{:02}", steps / 60, steps % 60)
    } else {
        t!(lang, "time-hours", hours = steps / 60, minutes = steps % 60)
    }
}

/// A clock shows whole seconds in its last hour, and whole minutes before.
pub fn time_step(left: Duration) -> Duration {
    Duration::from_secs(if left <= SHOWN_IN_SECONDS { 1 } else { 60 })
}

pub fn exit(lang: Lang, exit: Exit) -> String {
    t!(
        lang,
        match exit {
            Exit::Resigned => "exit-resigned",
            Exit::TimedOut => "exit-timed-out",
            Exit::Abandoned => "exit-abandoned",
        }
    )
}

pub fn ending(lang: Lang, ending: Ending) -> String {
    t!(
        lang,
        match ending {
            Ending::BoardFull => "ending-board-full",
            Ending::NoMoves => "ending-no-moves",
            Ending::AllPassed => "ending-all-passed",
            Ending::DrawAgreed => "ending-draw-agreed",
            Ending::OthersLeft => "ending-others-left",
            Ending::Aborted => "ending-aborted",
        }
    )
}

pub fn shortfall(lang: Lang, shortfall: Shortfall) -> String {
    t!(
        lang,
        match shortfall {
            Shortfall::Helped => "shortfall-helped",
            Shortfall::Continued => "shortfall-continued",
            Shortfall::Uncontested => "shortfall-uncontested",
            Shortfall::Repeated => "shortfall-repeated",
            Shortfall::Allowed => "shortfall-allowed",
            Shortfall::Friendly => "shortfall-friendly",
            Shortfall::Forfeit => "shortfall-forfeit",
        }
    )
}

/// A word in capitals, with its points.
pub fn scored_word(play: &Play, dictionary: &Dictionary) -> String {
    format!("{} +{}", dictionary.listed(&play.word).to_uppercase(), play.points())
}

/// A word in capitals and what it means, if it has a meaning.
pub fn meaning(word: &Word, dictionary: &Dictionary) -> Option<String> {
    dictionary.meaning(word)?;
    Some(with_meaning(dictionary.listed(word).to_uppercase(), word, dictionary))
}

/// Who wrote a meaning.
pub fn source(lang: Lang, source: Author) -> String {
    match source {
        Author::BuiltIn => t!(lang, "shell-model-written"),
        Author::Operator => t!(lang, "shell-operator-written"),
    }
}

/// A text that ends in a word, followed by the word's meaning if it has one.
pub fn with_meaning(text: String, word: &Word, dictionary: &Dictionary) -> String {
    match dictionary.meaning(word) {
        Some(meaning) => format!("{text} — {}", meaning.text),
        None => text,
    }
}

/// The scores, the player's own first, and the link or the command that shows the game to anyone.
pub fn game_to_share(lang: Lang, record: &Record, seat: Seat, site: &Site) -> String {
    let mut scores =
        Vec::from_iter(record.game.standings().iter().map(|standing| standing.score.to_string()));
    scores.rotate_left(seat);
    let address = if record.private {
        format!("ssh {}", site.ssh_target)
    } else {
        let link = site.link(&format!("/game/{}", record.id));
        link.unwrap_or_else(|| format!("ssh {} game {}", site.ssh_target, record.id))
    };
    let format = format_briefly(lang, record.game.format());
    format!("{} {format} · {} · {address}", t!(lang, "app-name"), scores.join(":"))
}

pub fn contact(lang: Lang, site: &Site) -> Option<String> {
    site.contact.as_ref().map(|contact| t!(lang, "operator-contact", contact = contact))
}

pub fn network_ban(lang: Lang, notice: &SanctionNotice) -> String {
    sanction(lang, "sanction-network", notice)
}

pub fn dismissal(lang: Lang, why: Dismissal) -> String {
    t!(
        lang,
        match why {
            Dismissal::AccountDeleted => "bye-deleted",
            Dismissal::PasswordChanged => "bye-password-changed",
            Dismissal::SignedOut => "bye-signed-out",
            Dismissal::NotInvited(contact) =>
                return super::door::not_invited(lang, contact.as_deref()),
            Dismissal::InvitationWithdrawn => "bye-invitation-withdrawn",
            Dismissal::Kicked => "bye-kicked",
            Dismissal::Banned(notice) => return sanction(lang, "refused-banned", &notice),
        }
    )
}

pub fn tally_briefly(Tally { wins, draws, losses }: Tally) -> String {
    format!("▲{wins} ={draws} ▼{losses}")
}

pub fn tally(lang: Lang, tally: Tally) -> String {
    t!(lang, "profile-tally", wins = tally.wins, draws = tally.draws, losses = tally.losses)
}
