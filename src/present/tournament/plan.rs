//! What a tournament is called, on what terms it is played, and when.

use std::time::Duration;

use jiff::Timestamp;

use crate::dictionary::Lang;
use crate::protocol::{Listing, Phase, Plan, System, Tournament};
use crate::text::describe;

pub fn system(lang: Lang, system: System) -> String {
    t!(lang, if system == System::Arena { "tournament-arena" } else { "tournament-rounds" })
}

/// What one with no name is called.
pub fn kind(lang: Lang, system: System) -> String {
    t!(lang, if system == System::Arena { "tournament-arena" } else { "tournament-title" })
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

/// What a visitor who comes by its code is told.
pub fn invitation(lang: Lang, listing: &Listing) -> String {
    t!(lang, "tournament-invited", name = title(lang, listing))
}

pub fn length(lang: Lang, system: System, length: u32) -> String {
    let id = if system == System::Arena { "tournament-minutes" } else { "tournament-round-count" };
    t!(lang, id, count = length)
}

pub fn terms(lang: Lang, plan: &Plan) -> String {
    let length = length(lang, plan.system, plan.length);
    [length, describe::format(lang, plan.format), describe::clock(lang, plan.clock)].join(" · ")
}

/// The terms with the number of rounds that is really played, which a small field makes fewer.
pub fn terms_as_played(lang: Lang, tournament: &Tournament) -> String {
    terms(lang, &Plan { length: tournament.rounds(), ..tournament.plan.clone() })
}

/// One of the starts that the form offers, which are in minutes from now.
pub fn start(lang: Lang, minutes: u64) -> String {
    match minutes {
        0 => t!(lang, "tournament-form-on-my-word"),
        _ => delay(lang, Duration::from_secs(60 * minutes)),
    }
}

/// Such as "in 2 h", rounded up.
fn delay(lang: Lang, time: Duration) -> String {
    match time.as_secs().div_ceil(60).max(1) {
        minutes @ ..100 if minutes != 60 => t!(lang, "tournament-in-minutes", count = minutes),
        minutes @ ..2880 => t!(lang, "tournament-in-hours", count = (minutes + 30) / 60),
        minutes => t!(lang, "tournament-in-days", count = (minutes + 720) / 1440),
    }
}

/// When it starts or what has become of it, with the number of entrants if it has any.
pub fn state(lang: Lang, listing: &Listing, now: Timestamp) -> String {
    let when = match (listing.phase, listing.plan.starts_at) {
        (Phase::Open, Some(start)) => {
            delay(lang, start.duration_since(now).try_into().unwrap_or_default())
        }
        (Phase::Open, None) => t!(lang, "tournament-open"),
        (Phase::Playing, _) => t!(lang, "tournament-playing"),
        (Phase::Finished, _) => t!(lang, "tournament-finished"),
        (Phase::Cancelled, _) => t!(lang, "tournament-cancelled"),
    };
    match listing.entrants {
        0 => when,
        count => format!("{when}, {}", t!(lang, "tournament-entrants", count = count)),
    }
}
