//! Exercises from the words that a player missed in a game.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::difficulty::rate;
use super::{Exercise, Goal};
use crate::dictionary::{Dictionary, Word};
use crate::engine::puzzle::advance;
use crate::rules::{Clock, Game, Play, Seat, Setup};

/// A missed word is worth coming back to if it is this long, and gains this much on what was
/// played.
const SHORTEST: u32 = 5;
const LEAST_GAIN: u32 = 2;

impl Exercise {
    /// The longest common word of each move at which a seat played a much shorter one or passed.
    /// The greatest gain comes first. No word comes twice, and none that the seat played later.
    pub fn missed_in(game: &Game, seat: Seat, dictionary: &Dictionary) -> Vec<Self> {
        let dictionary = game.words_to_suggest(dictionary);
        let mut position = untimed(game.setup());
        let mut missed = Vec::new();
        for (ply, entry) in game.moves().iter().enumerate() {
            if entry.seat == seat && game.was_made_here(ply) {
                let scored = entry.play.as_ref().map_or(0, Play::points);
                missed.extend(better_than(scored, &position, dictionary));
            }
            if let Some(play) = &entry.play
                && advance(&mut position, play.clone()).is_err()
            {
                break;
            }
        }
        missed.sort_by_key(|&(gain, _)| Reverse(gain));
        let own = game.plays().filter(|&(mover, _)| mover == seat);
        let mut seen: HashSet<Word> = own.map(|(_, play)| play.word.clone()).collect();
        missed.retain(|(_, exercise)| seen.insert(exercise.puzzle.best.word.clone()));
        missed.into_iter().map(|(_, exercise)| exercise).collect()
    }

    /// The exercise that asks for the move which the coach advised in a position.
    pub fn advised(game: &Game, advice: &Play) -> Option<Self> {
        let (rating, _) = rate(Goal::Advised, &[advice], advice)?;
        Some(Self::at(game, advice.clone(), Goal::Advised, rating))
    }
}

fn untimed(setup: &Setup) -> Game {
    Game::new(Setup::new(setup.format, setup.start.clone(), Clock::None))
}

/// The exercise for the longest common word, with what it gains, if that is worth the trouble.
fn better_than(scored: u32, game: &Game, dictionary: &Dictionary) -> Option<(u32, Exercise)> {
    let plays = game.legal_moves(dictionary);
    let best = plays.iter().find(|play| dictionary.is_common(&play.word))?;
    if best.points() < SHORTEST.max(scored + LEAST_GAIN) {
        return None;
    }
    Some((best.points() - scored, asking_for(&best.word, game, &plays, dictionary)?))
}

fn asking_for(
    word: &Word,
    game: &Game,
    plays: &[Play],
    dictionary: &Dictionary,
) -> Option<Exercise> {
    let best = plays.iter().find(|play| play.word == *word)?;
    let as_long = plays.iter().filter(|play| play.points() >= best.points());
    let known = as_long.filter(|play| play.word == *word || dictionary.is_common(&play.word));
    let (rating, _) = rate(Goal::Longest, &Vec::from_iter(known), best)?;
    Some(Exercise::at(game, best.clone(), Goal::Longest, rating))
}
