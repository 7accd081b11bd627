//! What the engine's benchmarks share: seeded games, and a clock that other programs do not
//! disturb.

use std::time::Duration;

use balda::internals::dictionary::Dictionary;
use balda::internals::rules::{Clock, Event, Format, Game, Play, Setup, Timed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rustix::time::{ClockId, clock_gettime};

pub type Rng = Xoshiro256PlusPlus;

/// False under `cargo test --all-targets`, where an unoptimised run would take hours.
pub fn is_benchmarking() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// A game on a random start word, and the generator to go on with.
pub fn new_game(format: Format, seed: u64) -> (Game, Rng) {
    let mut rng = Rng::seed_from_u64(seed);
    let start = format.random_start(&Dictionary::built_in(format.lang), &mut rng);
    let start = start.expect("the built-in lists have start words of every length");
    (Game::new(Setup::new(format, start, Clock::None)), rng)
}

/// Makes the play or passes, then ends the game if no move is left, as the server does.
pub fn advance(game: &mut Game, dictionary: &Dictionary, play: Option<Play>) {
    let seat = game.to_move().expect("the game is in play");
    let event = match play {
        Some(play) => {
            game.check(seat, &play, dictionary).expect("the move is legal");
            Event::Move { seat, play }
        }
        None => Event::Pass { seat },
    };
    let timed = |event| Timed { event, spent: Duration::ZERO };
    game.apply(&timed(event)).expect("the event is legal");
    if game.to_move().is_some() && !game.has_move(dictionary) {
        game.apply(&timed(Event::NoMoves)).expect("the game is in play");
    }
}

/// One of the longest words, at random.
pub fn longest(plays: &[Play], rng: &mut Rng) -> Option<Play> {
    plays.chunk_by(|a, b| a.points() == b.points()).next()?.choose(rng).cloned()
}

/// The result of the work, and the processor time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default();
    let start = now();
    let result = work();
    (result, now() - start)
}
