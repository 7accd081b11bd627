//! What a tournament is called, on what terms it is played, and when.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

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

/// Such as "in 1 h 43 min". A minute that has begun counts, as it does on a clock.
fn delay(lang: Lang, time: Duration) -> String {
    let all_minutes = time.as_secs().div_ceil(60).max(1);
    match (all_minutes / 60, all_minutes % 60) {
        (0, minutes) => t!(lang, "tournament-in-minutes", count = minutes),
        (hours @ 48.., _) => t!(lang, "tournament-in-days", count = hours / 24),
        (hours, 0) => t!(lang, "tournament-in-hours", count = hours),
        (hours, minutes) => {
            let time = t!(lang, "time-hours", hours = hours, minutes = minutes);
            t!(lang, "tournament-in-time", time = time)
        }
    }
}

/// The set time of a start that is still to come.
pub fn coming_start(listing: &Listing) -> Option<Timestamp> {
    listing.plan.starts_at.filter(|_| listing.phase == Phase::Open)
}

pub fn zone_name(zone: &TimeZone) -> &str {
    zone.iana_name().unwrap_or("UTC")
}

/// Such as "Fri, 8 Jan, 19:00 (Europe/Kyiv)".
pub fn day_and_hour(lang: Lang, moment: Timestamp, zone: &TimeZone) -> String {
    let local = zone.to_datetime(moment);
    let word = |list: &str, number: i8| {
        let place = usize::from(number.unsigned_abs()) - 1;
        t!(lang, list).split(' ').nth(place).unwrap_or_default().to_owned()
    };
    let weekday = word("time-weekdays", local.weekday().to_monday_one_offset());
    let (day, month) = (local.day(), word("time-months", local.month()));
    format!("{weekday}, {day} {month}, {} ({})", local.strftime("%R"), zone_name(zone))
}

/// The line that tells the set time of a start that is still to come.
pub fn starts(lang: Lang, listing: &Listing, zone: &TimeZone) -> Option<String> {
    Some(t!(lang, "tournament-starts", time = day_and_hour(lang, coming_start(listing)?, zone)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_until_a_start_is_not_rounded_up() {
        let told = [43, 60, 103, 150, 1440, 4300].map(|minutes| start(Lang::En, minutes));
        let right =
            ["in 43 min", "in 1 h", "in 1 h 43 min", "in 2 h 30 min", "in 24 h", "in 2 days"];
        assert_eq!(told, right);
    }

    #[test]
    fn a_start_is_told_in_the_zone_that_is_named_on_both_sides_of_a_change_of_clocks() {
        let kyiv = TimeZone::get("Europe/Kyiv").unwrap();
        let told = |lang, moment: &str| day_and_hour(lang, moment.parse().unwrap(), &kyiv);
        assert_eq!(told(Lang::En, "2024-03-30T17:00Z"), "Sat, 30 Mar, 19:00 (Europe/Kyiv)");
        assert_eq!(told(Lang::Uk, "2024-03-31T17:00Z"), "нд, 31 березня, 20:00 (Europe/Kyiv)");
        assert_eq!(told(Lang::Ru, "2024-12-01T22:30Z"), "пн, 2 декабря, 00:30 (Europe/Kyiv)");
    }
}
