//! Shorthand for the games that tests in any module set up.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;
use crate::dictionary::{Dictionary, Lang, Word};
pub use crate::support::testing::seeded;

pub const PER_TURN: Clock = Clock::PerTurn { seconds: 90 };

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn format(lang: Lang, variant: Variant, size: usize, players: usize) -> Format {
    Format { lang, variant, size: size.try_into().unwrap(), players: players.try_into().unwrap() }
}

pub fn game(format: Format, start: &str, clock: Clock) -> Game {
    let start = Start { word: word(start), row: format.size.middle_row() };
    Game::new(Setup::new(format, start, clock))
}

/// Russian classic 5×5 for two, on the word балда.
pub fn balda() -> Game {
    game(Format::usual(Lang::Ru), "балда", PER_TURN)
}

/// The same game from its start, with these kindnesses.
pub fn kind(game: Game, favours: &[Favour]) -> Game {
    Game::new(Setup { kindness: kindness(favours), ..game.setup().clone() })
}

pub fn kindness(favours: &[Favour]) -> Kindness {
    favours.iter().fold(Kindness::default(), |kindness, &favour| kindness.with(favour).unwrap())
}

pub fn apply(game: &mut Game, event: Event) {
    game.apply(&Timed { event, spent: Duration::ZERO }).unwrap();
}

/// The play that makes the word with a new letter in the named cell.
pub fn play_at(game: &Game, at: &str, text: &str) -> Play {
    let plays = placements(game.board(), game.format().variant, &word(text));
    plays.into_iter().find(|play| play.cell == cell(at)).unwrap()
}

pub fn make(game: &mut Game, at: &str, text: &str) {
    let play = play_at(game, at, text);
    apply(game, Event::Move { seat: game.to_move().unwrap(), play });
}

pub fn pass(game: &mut Game) {
    apply(game, Event::Pass { seat: game.to_move().unwrap() });
}

/// How someone plays: their choice among the legal moves, which come longest first, or a pass.
pub type Style = fn(Vec<Play>) -> Option<Play>;

pub const BEST: Style = |plays| plays.into_iter().next();
pub const SHORTEST: Style = |mut plays| plays.pop();
pub const IDLE: Style = |_| None;

/// An honest beginner, who sees words of three letters where there are any.
pub const MODEST: Style =
    |plays| plays.iter().rfind(|play| play.points() >= 3).or(plays.first()).cloned();

/// A game on the built-in dictionary after up to `moves` random moves.
pub fn random_game(format: Format, moves: usize, seed: u64) -> Game {
    let dictionary = Dictionary::built_in(format.lang);
    let mut rng = rng(seed);
    let start = format.random_start(&dictionary, &mut rng).unwrap();
    let mut game = Game::new(Setup::new(format, start, PER_TURN));
    for _ in 0..moves {
        let Some(seat) = game.to_move() else { break };
        let event = match game.legal_moves(&dictionary).choose(&mut rng) {
            Some(play) => Event::Move { seat, play: play.clone() },
            None => Event::NoMoves,
        };
        apply(&mut game, event);
    }
    game
}

impl Rating {
    /// The players' ratings after a game in which they took these places and every result counted.
    pub fn after_game(before: &[Self], places: &[u8]) -> Vec<Self> {
        let rate = |seat: usize| {
            let others = (0..before.len()).filter(|&other| other != seat);
            let results = others.map(|other| (before[other], places[seat].cmp(&places[other])));
            before[seat].after(&Vec::from_iter(results))
        };
        (0..before.len()).map(rate).collect()
    }
}
