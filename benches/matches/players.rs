//! The bots, and the yardsticks that they are measured against.

use std::fmt;
use std::str::FromStr;

use balda::internals::dictionary::{Dictionary, Word};
use balda::internals::engine::{Effort, Level, choose};
use balda::internals::rules::{Game, Play, legal_moves};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::support::{Rng, longest};

#[derive(Clone, Copy)]
pub enum Player {
    Bot(Level, Effort),
    /// Plays any word of three letters, and otherwise passes.
    ThreeLetters,
    /// Plays a common word of three letters, or failing that of two, and otherwise passes.
    CommonThree,
    /// A model of someone's first game.
    FirstTimer,
    /// Plays the longest word in the whole dictionary.
    Longest,
    /// Plays for its word less the longest word that follows, trying every move.
    DepthTwo,
}

impl Player {
    pub fn choose(self, game: &Game, dictionary: &Dictionary, rng: &mut Rng) -> Option<Play> {
        match self {
            Self::Bot(level, effort) => choose(game, dictionary, level, effort, rng),
            Self::ThreeLetters => three_letters(game, dictionary, rng),
            Self::CommonThree => common_three(game, dictionary, rng),
            Self::FirstTimer => first_timer(game, dictionary, rng),
            Self::Longest => longest(&game.legal_moves(dictionary), rng),
            Self::DepthTwo => depth_two(game, dictionary, rng),
        }
    }
}

fn three_letters(game: &Game, dictionary: &Dictionary, rng: &mut Rng) -> Option<Play> {
    let mut plays = game.legal_moves(dictionary);
    plays.retain(|play| play.points() == 3);
    longest(&plays, rng)
}

fn common_three(game: &Game, dictionary: &Dictionary, rng: &mut Rng) -> Option<Play> {
    let mut plays = game.legal_moves(dictionary);
    plays.retain(|play| play.points() <= 3 && dictionary.is_common(&play.word));
    longest(&plays, rng)
}

/// Sees only common words of up to four letters. Thinks of one to three and plays the longest.
fn first_timer(game: &Game, dictionary: &Dictionary, rng: &mut Rng) -> Option<Play> {
    let mut plays = game.legal_moves(dictionary);
    plays.retain(|play| play.points() <= 4 && dictionary.is_common(&play.word));
    let mut words: Vec<&Word> = plays.iter().map(|play| &play.word).collect();
    words.sort();
    words.dedup();
    let ideas = rng.random_range(1..=3);
    let word = *words.sample(rng, ideas).max_by_key(|word| word.len())?;
    let places: Vec<&Play> = plays.iter().filter(|play| play.word == *word).collect();
    places.choose(rng).map(|&play| play.clone())
}

/// Written apart from the engine's search, so that tuning that cannot move the yardstick.
fn depth_two(game: &Game, dictionary: &Dictionary, rng: &mut Rng) -> Option<Play> {
    let sign = if game.letters_left() > 1 { 1 } else { -1 };
    let mut plays = game.legal_moves(dictionary);
    plays.shuffle(rng);
    plays.into_iter().max_by_key(|play| {
        let mut board = game.board().clone();
        board.place(play.cell, play.letter);
        let played = game.played_words().chain([&play.word]);
        let next = legal_moves(&board, game.format().variant, dictionary, played);
        play.points() as i32 + sign * next.first().map_or(0, Play::points) as i32
    })
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let bot = match name.strip_prefix("busy-") {
            Some(level) => level.parse().map(|level| Self::Bot(level, Effort::Reduced)),
            None => name.parse().map(|level| Self::Bot(level, Effort::Full)),
        };
        [Self::ThreeLetters, Self::CommonThree, Self::FirstTimer, Self::Longest, Self::DepthTwo]
            .into_iter()
            .find(|player| player.to_string() == name)
            .or(bot.ok())
            .ok_or_else(|| format!("no player is called {name:?}; --help lists them"))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(level, Effort::Full) => write!(f, "{level}"),
            Self::Bot(level, Effort::Reduced) => write!(f, "busy-{level}"),
            Self::ThreeLetters => f.write_str("three-letters"),
            Self::CommonThree => f.write_str("common-three"),
            Self::FirstTimer => f.write_str("first-timer"),
            Self::Longest => f.write_str("longest"),
            Self::DepthTwo => f.write_str("depth-2"),
        }
    }
}
