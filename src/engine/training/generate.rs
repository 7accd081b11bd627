//! Making exercises: bots play games, and the position nearest the wanted rating is taken.

use std::iter::repeat_n;
use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};

use super::difficulty::rate;
use super::{Exercise, Goal};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::puzzle::advance;
use crate::engine::reply::margin;
use crate::engine::{Effort, Level, choose};
use crate::rules::{Clock, Format, Game, Play, Setup};

/// The most games that are played for one goal, which bounds the cost of an exercise.
const GAMES: usize = 40;

/// A rating this near the wanted one ends the search.
const NEAR_ENOUGH: u16 = 75;

/// From this rating, half of the exercises ask for the safest move.
const SAFEST_FROM: u16 = 1700;

/// Above this rating all of them do, since games hardly ever open a common word of nine letters.
const LONGEST_UP_TO: u16 = 2200;

/// How many moves lead to a position. Earlier boards are too much alike, and later ones have
/// too few cells to choose from.
const MOVES: RangeInclusive<usize> = 3..=16;

const SHORTEST_ANSWER: u32 = 4;

impl Exercise {
    /// An exercise on the usual board, rated as near to `rating` as a bounded search comes. It is
    /// the same for the same arguments and word list. A list that is too poor gives none.
    pub fn generate(lang: Lang, dictionary: &Dictionary, seed: u64, rating: u16) -> Option<Self> {
        let rating = rating.clamp(*Self::RATINGS.start(), *Self::RATINGS.end());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_safest = rating > LONGEST_UP_TO || (rating >= SAFEST_FROM && rng.random_bool(0.5));
        let goal = if is_safest { Goal::Safest } else { Goal::Longest };
        let gap = |exercise: &Self| exercise.rating.abs_diff(rating);
        let mut nearest: Option<Self> = None;
        // The safest move stands in where no game held a word long enough for a high rating.
        let spare = if rating >= SAFEST_FROM && !is_safest { GAMES } else { 0 };
        for goal in repeat_n(goal, GAMES).chain(repeat_n(Goal::Safest, spare)) {
            let positions = positions(lang, dictionary, &mut rng)?;
            // A random order keeps the early boards of a game from being chosen most often.
            for game in positions.sample(&mut rng, positions.len()) {
                let found = match goal {
                    Goal::Longest => longest(game, dictionary),
                    Goal::Safest => safest(game, dictionary),
                };
                nearest = nearest.into_iter().chain(found).min_by_key(gap);
                if nearest.as_ref().is_some_and(|exercise| gap(exercise) <= NEAR_ENOUGH) {
                    return nearest;
                }
            }
        }
        nearest
    }
}

/// The middle of a game between bots that play common words and overlook some long ones.
fn positions(lang: Lang, dictionary: &Dictionary, rng: &mut impl Rng) -> Option<Vec<Game>> {
    let format = Format::usual(lang);
    let start = format.random_start(dictionary, rng).ok()?;
    let mut game = Game::new(Setup::new(format, start, Clock::None));
    let mut positions = Vec::new();
    for moves in 1..=*MOVES.end() {
        let Some(play) = choose(&game, dictionary, Level::Casual, Effort::Full, rng) else { break };
        advance(&mut game, play).ok()?;
        if MOVES.contains(&moves) {
            positions.push(game.clone());
        }
    }
    Some(positions)
}

/// An exercise, if no word in the whole dictionary is longer than the longest common one.
fn longest(game: &Game, dictionary: &Dictionary) -> Option<Exercise> {
    let plays = game.legal_moves(dictionary);
    let longest = plays.chunk_by(|a, b| a.points() == b.points()).next()?;
    exercise(game, Goal::Longest, longest.iter(), &longest[0], dictionary)
}

/// An exercise, if a common word is as safe as any and most of the longest common words are not.
fn safest(game: &Game, dictionary: &Dictionary) -> Option<Exercise> {
    let plays = game.legal_moves(dictionary);
    let common = Vec::from_iter(plays.iter().filter(|play| dictionary.is_common(&play.word)));
    let mut best = i32::MIN;
    let mut solutions = Vec::new();
    for play in &plays {
        // A word that is open elsewhere stays open, which rules out most plays at no cost.
        let stays = common.iter().find(|open| open.cell != play.cell && open.word != play.word);
        if margin(play, stays.copied()) < best {
            continue;
        }
        let (value, _) = Goal::Safest.value(game, play, dictionary);
        if value > best {
            best = value;
            solutions.clear();
        }
        if value == best {
            solutions.push(play);
        }
    }
    let tempting = common.chunk_by(|a, b| a.points() == b.points()).next()?;
    let safe = tempting.iter().filter(|play| solutions.contains(play)).count();
    if 2 * safe >= tempting.len() {
        return None;
    }
    exercise(game, Goal::Safest, solutions.into_iter(), tempting[0], dictionary)
}

/// The exercise whose answer is the easiest of the common solutions, unless that is too short.
fn exercise<'a>(
    game: &Game,
    goal: Goal,
    solutions: impl Iterator<Item = &'a Play>,
    tempting: &Play,
    dictionary: &Dictionary,
) -> Option<Exercise> {
    let common = Vec::from_iter(solutions.filter(|play| dictionary.is_common(&play.word)));
    let (rating, best) = rate(goal, &common, tempting)?;
    (best.points() >= SHORTEST_ANSWER).then(|| Exercise::at(game, best.clone(), goal, rating))
}
