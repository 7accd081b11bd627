//! Whether the coach's judgement can be trusted, and what it costs.

mod confirmation;
mod games;
mod ranking;
mod speed;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::engine::Level;
use balda::internals::rules::{Players, Size, Variant};
use clap::{Parser, ValueEnum, value_parser};
use games::Series;

/// Reviews seeded games. The same options and word lists give the same games and judgements.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench coach --")]
struct Options {
    /// What to measure [default: all of it]
    measures: Vec<Measure>,
    /// Games for each measure, or for each rung of the ladder [default: see docs/engine.md]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The rungs of the ladder to measure, in order
    #[arg(long, value_delimiter = ',', default_values_t = Level::ALL)]
    rungs: Vec<Level>,
    /// The languages, which the games take in turn
    #[arg(long, value_delimiter = ',', default_values_t = Lang::ALL)]
    lang: Vec<Lang>,
    #[arg(long, default_value_t = Variant::Classic)]
    variant: Variant,
    #[arg(long, default_value_t = 5)]
    size: usize,
    #[arg(long, default_value_t = 2)]
    players: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// How often the master is more accurate than a longest-word player, in their own game
    Greed,
    /// The mean accuracy of each rung of the ladder
    Ladder,
    /// How many mistakes and blunders a much longer search confirms
    Mistakes,
    /// The time that a review takes
    Speed,
}

fn main() -> Result<(), Box<dyn Error>> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let Options { measures, games, rungs, lang, variant, size, players, seed, .. } =
        Options::parse();
    let (size, players) = (Size::try_from(size)?, Players::try_from(players)?);
    for &lang in &lang {
        // Built now, so that the first review is not charged for it.
        Dictionary::built_in(lang).trie();
    }
    println!("{size} {variant}, {} players, seed {seed}", players.get());
    let series = Series { langs: lang, variant, size, players, seed };
    for measure in if measures.is_empty() { Measure::value_variants() } else { &measures } {
        match measure {
            Measure::Greed => ranking::greed(&series, games.unwrap_or(200)),
            Measure::Ladder => ranking::ladder(&series, games.unwrap_or(24), &rungs),
            Measure::Mistakes => confirmation::measure(&series, games.unwrap_or(45)),
            Measure::Speed => speed::measure(&series, games.unwrap_or(30)),
        }
    }
    Ok(())
}
