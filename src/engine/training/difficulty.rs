//! How hard an exercise is. The weights are a model of what people overlook, fitted to no data.

use std::collections::BTreeSet;

use super::{Exercise, Goal};
use crate::rules::{Cell, Play};

/// The rating of the simplest puzzle: a straight word of four letters that ends on the new letter,
/// and is the only solution.
const PLAIN_WORD: i32 = 800;
const PER_LETTER: i32 = 250;
const PER_BEND: i32 = 40;

/// People extend what they can already read, so a gap early in the word hides it.
const NEW_LETTER_FIRST: i32 = 60;
const NEW_LETTER_INSIDE: i32 = 150;

/// Taken off each time that the number of different solving words doubles.
const PER_DOUBLING: i32 = 120;

/// Weighing the replies means finding the opponent's words as well as one's own.
const WEIGHING_REPLIES: i32 = 600;

/// For each letter by which the answer is shorter than a tempting word, which has to be found and
/// then turned down.
const PER_LETTER_GIVEN_UP: i32 = 350;

/// The rating of an exercise with these solutions, and the easiest of them. The `tempting` word is
/// the longest common one.
pub fn rate<'a>(goal: Goal, solutions: &[&'a Play], tempting: &Play) -> Option<(u16, &'a Play)> {
    let easiest = solutions.iter().copied().min_by_key(|play| to_see(play))?;
    let words = BTreeSet::from_iter(solutions.iter().map(|play| &play.word));
    let given_up = tempting.points().saturating_sub(easiest.points()) as i32;
    let for_goal = match goal {
        Goal::Longest | Goal::Advised => 0,
        Goal::Safest => WEIGHING_REPLIES + PER_LETTER_GIVEN_UP * given_up,
    };
    let rating = to_see(easiest) + for_goal - PER_DOUBLING * words.len().ilog2() as i32;
    let (lowest, highest) = Exercise::RATINGS.into_inner();
    Some((rating.clamp(lowest.into(), highest.into()) as u16, easiest))
}

fn to_see(play: &Play) -> i32 {
    let gap = if play.path.last() == Some(&play.cell) {
        0
    } else if play.path.first() == Some(&play.cell) {
        NEW_LETTER_FIRST
    } else {
        NEW_LETTER_INSIDE
    };
    PLAIN_WORD + PER_LETTER * (play.points() as i32 - 4) + PER_BEND * bends(&play.path) + gap
}

fn bends(path: &[Cell]) -> i32 {
    let step = |from: Cell, to: Cell| to.index() as i32 - from.index() as i32;
    path.windows(3).filter(|cells| step(cells[0], cells[1]) != step(cells[1], cells[2])).count()
        as i32
}
