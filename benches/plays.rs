//! Counts the words that seeded 5×5 games play, to choose which ones need a meaning.

#[path = "support/mod.rs"]
#[allow(dead_code, reason = "this benchmark times nothing")]
mod support;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use balda::internals::dictionary::{Dictionary, Lang, Word};
use balda::internals::engine::{Effort, Level, choose};
use balda::internals::rules::Format;
use clap::Parser;
use rand::RngExt;
use rand::seq::IndexedRandom;
use support::{advance, longest, new_game};

/// Prints each played word and its count, most played first. Half of the seats play the longest
/// word, and the others are bots of every level.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench plays --")]
struct Options {
    #[arg(long, default_value_t = Lang::Ru)]
    lang: Lang,
    #[arg(long, default_value_t = 8000)]
    games: u64,
    /// The seed of the first game. Each later game takes the next one.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() -> io::Result<()> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let Options { lang, games, seed, .. } = Options::parse();
    let dictionary = Dictionary::built_in(lang);
    let mut counts = BTreeMap::<Word, u32>::new();
    for game in 0..games {
        for word in words_of_a_game(lang, &dictionary, seed.wrapping_add(game)) {
            *counts.entry(word).or_default() += 1;
        }
    }
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    for (word, count) in ranked {
        writeln!(io::stdout(), "{}\t{count}", dictionary.listed(&word))?;
    }
    Ok(())
}

fn words_of_a_game(lang: Lang, dictionary: &Dictionary, seed: u64) -> Vec<Word> {
    let (mut game, mut rng) = new_game(Format::usual(lang), seed);
    let bots = [(); 2].map(|()| Level::ALL.choose(&mut rng).filter(|_| rng.random_bool(0.5)));
    while let Some(seat) = game.to_move() {
        let play = match bots[seat] {
            Some(&level) => choose(&game, dictionary, level, Effort::Reduced, &mut rng),
            None => longest(&game.legal_moves(dictionary), &mut rng),
        };
        advance(&mut game, dictionary, play);
    }
    game.plays().map(|(_, play)| play.word.clone()).collect()
}
