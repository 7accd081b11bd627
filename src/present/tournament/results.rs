//! What each pairing has brought its players, round by round, so that the points add up.

use std::ops::Range;

use crate::dictionary::Lang;
use crate::protocol::{Fixture, GameId, Summary, System, TournamentView};
use crate::rules::tournament::Outcome;
use crate::text::describe;

/// The results under one heading. An arena has no rounds, and so only one of these.
pub struct Round {
    pub heading: String,
    pub rows: Vec<ResultRow>,
}

/// One pairing, or one bye.
pub struct ResultRow {
    /// Its place among the tournament's fixtures.
    pub number: usize,
    /// Each name with the points that it gained, the winner's first.
    pub points: String,
    /// The scores in the order of the names, and how it was decided,
    /// unless it was simply won at the board.
    pub note: String,
    /// Only a game that has begun can be opened.
    pub game: Option<GameId>,
}

/// Every pairing, the latest round first.
pub fn all_results(lang: Lang, view: &TournamentView) -> Vec<Round> {
    rounds(lang, view, 0..view.tournament.fixtures.len(), &[])
}

/// Some of the fixtures, the latest round first, but for the games that are `listed_elsewhere`.
pub(super) fn rounds(
    lang: Lang,
    view: &TournamentView,
    numbers: Range<usize>,
    listed_elsewhere: &[Summary],
) -> Vec<Round> {
    let fixtures = &view.tournament.fixtures;
    let is_arena = view.tournament.plan.system == System::Arena;
    let is_wanted = |&number: &usize| {
        listed_elsewhere.iter().all(|game| Some(game.id) != fixtures[number].game)
    };
    let round_of = |number: usize| fixtures[number].pairing.round;
    let round = |numbers: &[usize]| {
        let mut rows = Vec::from_iter(numbers.iter().map(|&number| row(lang, view, number)));
        if is_arena {
            rows.reverse();
            return Round { heading: t!(lang, "tournament-results"), rows };
        }
        Round { heading: t!(lang, "tournament-round", round = round_of(numbers[0])), rows }
    };
    let numbers = Vec::from_iter(numbers.filter(is_wanted));
    numbers.chunk_by(|&a, &b| is_arena || round_of(a) == round_of(b)).rev().map(round).collect()
}

fn row(lang: Lang, view: &TournamentView, number: usize) -> ResultRow {
    let fixture = &view.tournament.fixtures[number];
    let pairing = fixture.pairing;
    let mut sides = Vec::from_iter([pairing.first].into_iter().chain(pairing.second));
    if pairing.outcome == Some(Outcome::SecondWon) {
        sides.reverse();
    }
    let side = |entrant: usize| {
        let name = describe::bare_name(lang, &view.tournament.competitors[entrant].player);
        match pairing.points_of(entrant) {
            Some(points) if pairing.outcome != Some(Outcome::Void) => format!("{name} +{points}"),
            _ => name,
        }
    };
    let game = fixture.game.filter(|&id| pairing.outcome.is_some() || view.game(id).is_some());
    let note = match pairing.outcome {
        None if game.is_some() => Some("tournament-playing"),
        _ => note(fixture, view.tournament.plan.system),
    };
    let scores = fixture.scores.filter(|_| !pairing.unplayed).map(|[first, second]| {
        let is_reversed = pairing.outcome == Some(Outcome::SecondWon);
        if is_reversed { format!("{second}:{first}") } else { format!("{first}:{second}") }
    });
    ResultRow {
        number,
        points: Vec::from_iter(sides.into_iter().map(side)).join(" · "),
        note: Vec::from_iter(scores.into_iter().chain(note.map(|id| t!(lang, id)))).join(", "),
        game,
    }
}

fn note(fixture: &Fixture, system: System) -> Option<&'static str> {
    let pairing = fixture.pairing;
    Some(match pairing.outcome {
        None => "tournament-note-ahead",
        Some(_) if pairing.second.is_none() => "tournament-note-bye",
        Some(Outcome::Void) if fixture.game.is_none() => "tournament-note-nobody",
        Some(Outcome::Void) if was_too_short(fixture, system) => "tournament-note-short",
        Some(Outcome::Void) => "tournament-note-void",
        Some(_) if pairing.unplayed => "tournament-note-forfeit",
        Some(Outcome::Drawn) => "tournament-note-draw",
        Some(Outcome::FirstWon | Outcome::SecondWon) => return None,
    })
}

/// Whether an arena gave no points for a game because it ended early.
pub(super) fn was_too_short(fixture: &Fixture, system: System) -> bool {
    system == System::Arena && fixture.cut_short && fixture.pairing.outcome == Some(Outcome::Void)
}
