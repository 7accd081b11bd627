//! Tournaments put into words.

use std::time::Duration;

use jiff::Timestamp;

use super::describe;
use crate::dictionary::Lang;
use crate::protocol::{Listing, Participation, Phase, Plan, System, Tournament, Trophies};

pub fn system(lang: Lang, system: System) -> String {
    t!(lang, if system == System::Arena { "cup-arena" } else { "cup-rounds" })
}

/// What one with no name is called.
pub fn kind(lang: Lang, system: System) -> String {
    t!(lang, if system == System::Arena { "cup-arena" } else { "cup-title" })
}

/// Its name, or else its system and its organiser.
pub fn title(lang: Lang, listing: &Listing) -> String {
    if !listing.plan.name.is_empty() {
        return listing.plan.name.clone();
    }
    let kind = kind(lang, listing.plan.system);
    match &listing.organiser {
        Some(organiser) => format!("{kind} · {}", describe::player(lang, organiser)),
        None => kind,
    }
}

pub fn length(lang: Lang, system: System, length: u32) -> String {
    t!(
        lang,
        if system == System::Arena { "cup-minutes" } else { "cup-round-count" },
        count = length
    )
}

pub fn terms(lang: Lang, plan: &Plan) -> String {
    let length = length(lang, plan.system, plan.length);
    [length, describe::format(lang, plan.format), describe::clock(lang, plan.clock)].join(" · ")
}

/// Such as "in 2 h", rounded up.
pub fn delay(lang: Lang, time: Duration) -> String {
    match time.as_secs().div_ceil(60).max(1) {
        minutes @ ..100 if minutes != 60 => t!(lang, "cup-in-minutes", count = minutes),
        minutes @ ..2880 => t!(lang, "cup-in-hours", count = (minutes + 30) / 60),
        minutes => t!(lang, "cup-in-days", count = (minutes + 720) / 1440),
    }
}

/// When it starts, or else what has become of it.
pub fn when(lang: Lang, listing: &Listing, now: Timestamp) -> String {
    match (listing.phase, listing.plan.starts_at) {
        (Phase::Open, Some(start)) => {
            delay(lang, start.duration_since(now).try_into().unwrap_or_default())
        }
        (Phase::Open, None) => t!(lang, "cup-open"),
        (Phase::Playing, _) => t!(lang, "cup-playing"),
        (Phase::Finished, _) => t!(lang, "cup-finished"),
        (Phase::Cancelled, _) => t!(lang, "cup-cancelled"),
    }
}

/// The same, with the number of entrants if it has any.
pub fn state(lang: Lang, listing: &Listing, now: Timestamp) -> String {
    match listing.entrants {
        0 => when(lang, listing, now),
        count => {
            format!("{}, {}", when(lang, listing, now), t!(lang, "cup-entrants", count = count))
        }
    }
}

/// How a running tournament pairs, and how far it has come.
pub fn progress(lang: Lang, tournament: &Tournament) -> String {
    if tournament.plan.system == System::Arena {
        return t!(lang, "cup-arena-is-on");
    }
    let method =
        t!(lang, if tournament.is_all_play_all() { "cup-all-play-all" } else { "cup-swiss" });
    let (round, rounds) = (tournament.round().max(1), tournament.rounds());
    format!("{} · {method}", t!(lang, "cup-round-of", round = round, rounds = rounds))
}

/// Nothing for someone who simply plays.
pub fn participation(lang: Lang, participation: Participation) -> Option<String> {
    let id = match participation {
        Participation::Active => return None,
        Participation::Away => "cup-away",
        Participation::Withdrawn => "cup-withdrawn",
        Participation::Removed => "cup-removed",
    };
    Some(t!(lang, id))
}

/// The number of wins, and as many of the latest as fit in that many characters.
pub fn trophies(lang: Lang, trophies: &Trophies, most_chars: usize) -> String {
    let mut line = format!("★ {}", t!(lang, "cup-trophies", count = trophies.count));
    for won in &trophies.latest {
        let longer = format!("{line} · {} ({})", title(lang, won), won.since.strftime("%F"));
        if longer.chars().count() > most_chars {
            break;
        }
        line = longer;
    }
    line
}
