//! Judging positions and moves by search.

mod verdict;

use super::{Budget, search};
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play, legal_moves};
pub use verdict::{Analysis, Assessment, Certainty, Grade, Line, Reason};

fn line(game: &Game, play: &Play, dictionary: &Dictionary) -> Line {
    let budget = Budget { depth: 2, nodes: u64::MAX };
    let found = search(game, dictionary, std::slice::from_ref(play), budget);
    let mut board = game.board().clone();
    board.place(play.cell, play.letter);
    let played = game.played_words().chain([&play.word]);
    Line {
        play: play.clone(),
        value: found.map_or(0.0, |found| found.gain),
        reply: legal_moves(&board, game.format().variant, dictionary, played).into_iter().next(),
        is_familiar: dictionary.is_common(&play.word),
    }
}

/// The best moves of the seat whose turn it is.
pub fn analyse(game: &Game, dictionary: &Dictionary) -> Analysis {
    let plays = game.to_move().map(|_| game.legal_moves(dictionary)).unwrap_or_default();
    let mut lines = Vec::from_iter(plays.iter().take(12).map(|play| line(game, play, dictionary)));
    lines.sort_by(|a, b| b.value.total_cmp(&a.value));
    let mut words = std::collections::HashSet::new();
    lines.retain(|line| words.insert(line.play.word.clone()));
    lines.truncate(5);
    Analysis { lines, certainty: Certainty::Rough }
}

/// Judges a play, or a pass, in the position before it. There is no judgement of a pass when no
/// move exists, or of anything once the game is over.
pub fn assess(game: &Game, play: Option<&Play>, dictionary: &Dictionary) -> Option<Assessment> {
    let seat = game.to_move()?;
    let Analysis { lines, certainty } = analyse(game, dictionary);
    let played = play.map(|play| line(game, play, dictionary));
    let value = played.as_ref().map_or(-4.0, |line| line.value);
    let better = lines.first().filter(|best| play.is_none() || best.value > value);
    let best = better.or(played.as_ref())?.clone();
    let loss = (best.value - value).max(0.0);
    let grades = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
    let grade = grades[(loss.ceil() as usize).min(4)];
    let reason = (grade > Grade::Good).then_some(match play {
        None => Reason::Passed,
        Some(play) if play.points() < best.play.points() => Reason::LongerWord,
        Some(_) => Reason::CostsLater,
    });
    let lead = |other| if other == seat { value } else { -value };
    Some(Assessment {
        advice: reason.map(|_| best.clone()),
        leads: (0..game.standings().len()).map(lead).collect(),
        punishment: None,
        alternatives: lines,
        familiar_loss: loss,
        played,
        best,
        loss,
        grade,
        reason,
        certainty,
    })
}
