//! Where a tournament stands, and what that means for the viewer.

use std::time::Instant;

use super::results::was_too_short;
use crate::dictionary::Lang;
use crate::present::{Remark, Tone, World};
use crate::protocol::{
    Cancellation, Code, Fixture, Mark, Milestone, Participation, Phase, Player, Refusal, System,
    Tournament, TournamentView,
};
use crate::rules::tournament::{Number, WIN};
use crate::text::describe;

/// A sentence names this many players, and counts the rest.
const MOST_NAMES: usize = 5;

pub fn headline(lang: Lang, view: &TournamentView) -> String {
    let tournament = &view.tournament;
    let is_arena = tournament.plan.system == System::Arena;
    match tournament.phase {
        Phase::Open if tournament.plan.starts_at.is_some() => t!(lang, "tournament-entries-open"),
        Phase::Open => t!(lang, "tournament-awaits-organiser"),
        Phase::Playing if is_arena && view.countdown.is_none() => t!(lang, "tournament-last-games"),
        Phase::Playing if is_arena => t!(lang, "tournament-arena-is-on"),
        Phase::Playing => round_and_method(lang, tournament),
        Phase::Finished => {
            let winners = view.medallists().filter(|(score, _)| score.rank == 1);
            match names(lang, winners.map(|(_, player)| player)) {
                Some(names) => t!(lang, "tournament-first-place", names = names),
                None => t!(lang, "tournament-no-winner"),
            }
        }
        Phase::Cancelled => cancelled(lang, tournament.cancellation),
    }
}

fn round_and_method(lang: Lang, tournament: &Tournament) -> String {
    let method =
        if tournament.is_all_play_all() { "tournament-all-play-all" } else { "tournament-swiss" };
    let (round, rounds) = (tournament.round().max(1), tournament.rounds());
    let round = t!(lang, "tournament-round-of", round = round, rounds = rounds);
    format!("{round} · {}", t!(lang, method))
}

pub fn cancelled(lang: Lang, why: Option<Cancellation>) -> String {
    let id = match why {
        Some(Cancellation::ByOrganiser) => "tournament-cancelled-by-organiser",
        Some(Cancellation::ByOperator) => "tournament-cancelled-by-operator",
        Some(Cancellation::OrganiserGone) => "tournament-cancelled-organiser-gone",
        Some(Cancellation::NotStarted) => "tournament-cancelled-not-started",
        Some(Cancellation::TooFewPlayers) => "tournament-cancelled-too-few",
        None => "tournament-was-cancelled",
    };
    t!(lang, id)
}

fn names<'a>(lang: Lang, mut players: impl Iterator<Item = &'a Player>) -> Option<String> {
    let named = players.by_ref().take(MOST_NAMES).map(|player| describe::player(lang, player));
    let names = Vec::from_iter(named).join(", ");
    match players.count() {
        0 => Some(names).filter(|names| !names.is_empty()),
        more => Some(format!("{names} +{more}")),
    }
}

/// What the tournament counts down to, and when that is.
pub fn countdown(lang: Lang, view: &TournamentView) -> Option<(String, Instant)> {
    let (milestone, deadline) = view.countdown?;
    let id = match milestone {
        Milestone::Start => "tournament-until-start",
        Milestone::Round => "tournament-until-round",
        Milestone::Forfeit => "tournament-until-forfeit",
        Milestone::Resumption => "tournament-until-resumption",
        Milestone::End => "tournament-until-end",
    };
    Some((t!(lang, id), deadline))
}

/// The code for the organiser to pass on, while it still lets players in.
pub fn code_to_send(view: &TournamentView) -> Option<&Code> {
    view.code.as_ref().filter(|_| view.tournament.listing().takes_newcomers())
}

/// What comes next for the viewer, what was unusual in their last game, and who is waited for.
pub fn remarks(view: &TournamentView, world: &World) -> Vec<Remark> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let mut remarks = Vec::new();
    if tournament.held_until.is_some() {
        let is_arena = tournament.plan.system == System::Arena;
        let id = if is_arena { "tournament-held-arena" } else { "tournament-held" };
        remarks.push(Remark::new(t!(lang, id), Tone::Accent));
    }
    let own = world.my_id().and_then(|me| tournament.number_of(me));
    if let Some(own) = own.filter(|_| tournament.phase != Phase::Cancelled) {
        remarks.extend(outlook(lang, view, own).map(|text| Remark::new(text, Tone::Accent)));
        remarks.extend(last_game(lang, tournament, own));
    }
    let organises = world.my_id().is_some_and(|me| tournament.is_organised_by(me));
    let is_closed = tournament.phase == Phase::Playing && !tournament.listing().takes_newcomers();
    if is_closed && own.is_none() && !organises {
        remarks.push(Remark::new(for_a_latecomer(tournament, world), Tone::Plain));
    }
    let asking = tournament.marked(Mark::Asking).filter(|_| organises && is_closed);
    if let Some(names) = names(lang, asking) {
        remarks.push(Remark::new(t!(lang, "organiser-asking", names = names), Tone::Accent));
    }
    if is_muted(tournament, world) && !tournament.plan.no_chat {
        remarks.push(Remark::new(world.explain(&Refusal::MutedByOrganiser), Tone::Bad));
    }
    let absent = view.absent.iter().map(|&number| &tournament.competitors[number].player);
    if let Some(names) = names(lang, absent) {
        remarks.push(Remark::new(t!(lang, "tournament-absent", names = names), Tone::Plain));
    }
    remarks
}

fn is_muted(tournament: &Tournament, world: &World) -> bool {
    world.my_id().is_some_and(|me| tournament.has_mark(me, Mark::Muted))
}

/// Why the viewer cannot write in the tournament's chat, if that is the organiser's doing.
pub fn silence(view: &TournamentView, world: &World) -> Option<String> {
    if view.tournament.plan.no_chat {
        return Some(world.explain(&Refusal::NoChatInTournament));
    }
    is_muted(&view.tournament, world).then(|| world.explain(&Refusal::MutedByOrganiser))
}

fn for_a_latecomer(tournament: &Tournament, world: &World) -> String {
    let (lang, me) = (world.lang, world.my_id());
    let has = |mark| me.is_some_and(|me| tournament.has_mark(me, mark));
    match tournament.check_room_for(me) {
        _ if tournament.organiser.is_none() => t!(lang, "tournament-only-watching"),
        _ if has(Mark::Declined) => world.explain(&Refusal::EntryDeclined),
        Err(why) => format!("{} {}", t!(lang, "tournament-only-watching"), world.explain(&why)),
        Ok(()) if has(Mark::Asking) => t!(lang, "tournament-you-asked"),
        Ok(()) => t!(lang, "tournament-you-may-ask"),
    }
}

fn newest_first(tournament: &Tournament, own: Number) -> impl Iterator<Item = &Fixture> {
    tournament.fixtures.iter().rev().filter(move |fixture| fixture.pairing.has(own))
}

fn outlook(lang: Lang, view: &TournamentView, own: Number) -> Option<String> {
    let tournament = &view.tournament;
    match (tournament.phase, tournament.competitors[own].participation) {
        (_, Participation::Removed) => Some(t!(lang, "refused-tournament-removed")),
        (Phase::Finished | Phase::Cancelled, _) => {
            let rank = view.standings.iter().find(|score| score.entrant == own)?.rank;
            Some(t!(lang, "tournament-your-place", rank = rank, count = view.standings.len()))
        }
        (_, Participation::Withdrawn) => Some(t!(lang, "tournament-you-withdrew")),
        (Phase::Open, _) => Some(t!(lang, "tournament-you-are-in")),
        (Phase::Playing, _) => next_game(lang, view, own),
    }
}

fn next_game(lang: Lang, view: &TournamentView, own: Number) -> Option<String> {
    let tournament = &view.tournament;
    let latest = newest_first(tournament, own).next().map(|fixture| fixture.pairing);
    if let Some(pairing) = latest.filter(|pairing| pairing.outcome.is_none()) {
        let opponent = &tournament.competitors[pairing.opponent_of(own)?].player;
        let id =
            if pairing.first == own { "tournament-next-first" } else { "tournament-next-second" };
        return Some(t!(lang, id, name = describe::player(lang, opponent)));
    }
    let is_held = tournament.held_until.is_some();
    if is_held && (tournament.plan.system == System::Arena || view.games.is_empty()) {
        return None;
    }
    let id = match latest.filter(|pairing| pairing.round == tournament.round()) {
        _ if tournament.plan.system == System::Arena => {
            view.countdown.and(Some("tournament-seeking"))?
        }
        None if latest.is_none() && own >= tournament.field => "tournament-from-next-round",
        None => "tournament-you-rest",
        Some(pairing) if pairing.second.is_none() => "tournament-your-bye",
        Some(_) => "tournament-others-play",
    };
    Some(t!(lang, id))
}

/// Explains points that do not come from play at the board.
fn last_game(lang: Lang, tournament: &Tournament, own: Number) -> Option<Remark> {
    let fixture =
        newest_first(tournament, own).find(|fixture| fixture.pairing.outcome.is_some())?;
    let pairing = fixture.pairing;
    let (id, tone) = if was_too_short(fixture, tournament.plan.system) {
        ("tournament-too-short", Tone::Plain)
    } else if !pairing.unplayed || pairing.second.is_none() {
        return None;
    } else if pairing.points_of(own) == Some(WIN) {
        ("tournament-they-forfeited", Tone::Good)
    } else {
        ("tournament-you-forfeited", Tone::Bad)
    };
    Some(Remark::new(t!(lang, id), tone))
}
