//! Tournaments put into words.

use std::time::Duration;

use jiff::Timestamp;

use super::describe;
use crate::dictionary::Lang;
use crate::protocol::{
    Fixture, GameId, Listing, Milestone, Participation, Phase, Plan, PlayerId, System, Tournament,
    TournamentView, Trophies,
};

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

pub fn length(lang: Lang, system: System, length: u32) -> String {
    t!(
        lang,
        if system == System::Arena { "tournament-minutes" } else { "tournament-round-count" },
        count = length
    )
}

pub fn terms(lang: Lang, plan: &Plan) -> String {
    let length = length(lang, plan.system, plan.length);
    [length, describe::format(lang, plan.format), describe::clock(lang, plan.clock)].join(" · ")
}

/// The terms with the number of rounds that is really played, which a small field makes fewer.
pub fn terms_as_played(lang: Lang, tournament: &Tournament) -> String {
    terms(lang, &Plan { length: tournament.rounds(), ..tournament.plan.clone() })
}

/// Such as "in 2 h", rounded up.
pub fn delay(lang: Lang, time: Duration) -> String {
    match time.as_secs().div_ceil(60).max(1) {
        minutes @ ..100 if minutes != 60 => t!(lang, "tournament-in-minutes", count = minutes),
        minutes @ ..2880 => t!(lang, "tournament-in-hours", count = (minutes + 30) / 60),
        minutes => t!(lang, "tournament-in-days", count = (minutes + 720) / 1440),
    }
}

/// When it starts, or else what has become of it.
pub fn when(lang: Lang, listing: &Listing, now: Timestamp) -> String {
    match (listing.phase, listing.plan.starts_at) {
        (Phase::Open, Some(start)) => {
            delay(lang, start.duration_since(now).try_into().unwrap_or_default())
        }
        (Phase::Open, None) => t!(lang, "tournament-open"),
        (Phase::Playing, _) => t!(lang, "tournament-playing"),
        (Phase::Finished, _) => t!(lang, "tournament-finished"),
        (Phase::Cancelled, _) => t!(lang, "tournament-cancelled"),
    }
}

/// The same, with the number of entrants if it has any.
pub fn state(lang: Lang, listing: &Listing, now: Timestamp) -> String {
    match listing.entrants {
        0 => when(lang, listing, now),
        count => {
            format!(
                "{}, {}",
                when(lang, listing, now),
                t!(lang, "tournament-entrants", count = count)
            )
        }
    }
}

/// How a running tournament pairs, and how far it has come.
pub fn progress(lang: Lang, tournament: &Tournament) -> String {
    if tournament.plan.system == System::Arena {
        return t!(lang, "tournament-arena-is-on");
    }
    let method = t!(
        lang,
        if tournament.is_all_play_all() { "tournament-all-play-all" } else { "tournament-swiss" }
    );
    let (round, rounds) = (tournament.round().max(1), tournament.rounds());
    format!("{} · {method}", t!(lang, "tournament-round-of", round = round, rounds = rounds))
}

/// Nothing for someone who simply plays.
pub fn participation(lang: Lang, participation: Participation) -> Option<String> {
    let id = match participation {
        Participation::Active => return None,
        Participation::Away => "tournament-away",
        Participation::Withdrawn => "tournament-withdrawn",
        Participation::Removed => "tournament-removed",
    };
    Some(t!(lang, id))
}

/// The number of wins, and as many of the latest as fit in that many characters.
pub fn trophies(lang: Lang, trophies: &Trophies, most_chars: usize) -> String {
    let mut line = format!("★ {}", t!(lang, "tournament-trophies", count = trophies.count));
    for won in &trophies.latest {
        let longer = format!("{line} · {} ({})", title(lang, won), won.since.strftime("%F"));
        if longer.chars().count() > most_chars {
            break;
        }
        line = longer;
    }
    line
}

/// Where the tournament stands.
pub fn headline(lang: Lang, view: &TournamentView) -> String {
    let tournament = &view.tournament;
    let winners = view
        .medallists()
        .filter(|(score, _)| score.rank == 1)
        .map(|(_, player)| describe::player(lang, player));
    match tournament.phase {
        Phase::Open if tournament.plan.starts_at.is_some() => t!(lang, "tournament-entries-open"),
        Phase::Open => t!(lang, "tournament-awaits-organiser"),
        Phase::Playing if tournament.plan.system == System::Arena && view.countdown.is_none() => {
            t!(lang, "tournament-last-games")
        }
        Phase::Playing => progress(lang, tournament),
        Phase::Finished => match &Vec::from_iter(winners.take(3))[..] {
            [] => t!(lang, "tournament-no-winner"),
            names => t!(lang, "tournament-first-place", names = names.join(", ")),
        },
        Phase::Cancelled => t!(lang, "tournament-was-cancelled"),
    }
}

/// What comes next for the viewer, if they have a place in it.
pub fn outlook(lang: Lang, view: &TournamentView, viewer: PlayerId) -> Option<String> {
    let tournament = &view.tournament;
    let own = tournament.number_of(viewer)?;
    let latest = tournament
        .fixtures
        .iter()
        .rev()
        .map(|fixture| &fixture.pairing)
        .find(|pairing| pairing.has(own));
    let in_this_round = latest.filter(|pairing| pairing.round == tournament.round());
    let id = match (tournament.phase, tournament.competitors[own].participation) {
        (Phase::Cancelled, _) => return None,
        (_, Participation::Removed) => "refused-tournament-removed",
        (Phase::Finished, _) => {
            let score = view.standings.iter().find(|score| score.entrant == own)?;
            return Some(t!(
                lang,
                "tournament-your-place",
                rank = score.rank,
                count = view.standings.len()
            ));
        }
        (_, Participation::Withdrawn) => "tournament-you-withdrew",
        (Phase::Open, _) => "tournament-you-are-in",
        (Phase::Playing, _) => match latest.filter(|pairing| pairing.outcome.is_none()) {
            Some(pairing) => {
                let opponent = &tournament.competitors[pairing.opponent_of(own)?];
                let id = if pairing.first == own {
                    "tournament-next-first"
                } else {
                    "tournament-next-second"
                };
                return Some(t!(lang, id, name = describe::player(lang, &opponent.player)));
            }
            None if tournament.plan.system == System::Arena => {
                view.countdown.map(|_| "tournament-seeking")?
            }
            None if in_this_round.is_none() => "tournament-you-rest",
            None if in_this_round
                .is_some_and(|pairing| pairing.unplayed && pairing.points_of(own) > Some(0)) =>
            {
                "tournament-your-bye"
            }
            None => "tournament-others-play",
        },
    };
    Some(t!(lang, id))
}

/// What the countdown is to.
pub fn milestone(lang: Lang, milestone: Milestone) -> String {
    match milestone {
        Milestone::Start => t!(lang, "tournament-until-start"),
        Milestone::Round => t!(lang, "tournament-until-round"),
        Milestone::Forfeit => t!(lang, "tournament-until-forfeit"),
        Milestone::End => t!(lang, "tournament-until-end"),
    }
}

/// The games that are over, newest first, each with its players and points.
pub fn results(lang: Lang, tournament: &Tournament) -> impl Iterator<Item = (GameId, String)> {
    tournament.fixtures.iter().rev().filter_map(move |&Fixture { pairing, game, .. }| {
        let [left, right] = pairing.outcome?.points();
        let name =
            |number: usize| describe::bare_name(lang, &tournament.competitors[number].player);
        let [first, second] = pairing.pair()?.map(name);
        Some((game?, format!("{first} {left}–{right} {second}")))
    })
}
