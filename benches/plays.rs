//! Which words seeded games and puzzles show to a player, and how many of those have a meaning.

#[path = "support/mod.rs"]
#[allow(dead_code, reason = "this benchmark times nothing")]
mod support;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use balda::internals::dictionary::{Dictionary, Lang, Word};
use balda::internals::engine::{Effort, Exercise, Level, Puzzle, choose};
use balda::internals::rules::{Format, Size};
use clap::Parser;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::{Rng, advance, longest, new_game};

/// The least share of a longest-word player's plays that must have a meaning, in percent.
const TARGET: f64 = 97.0;

/// Prints the share of plays, start words and puzzle answers that have a meaning, and fails if
/// that of the longest words is under 97%. The games are 5×5. Half of the seats play the longest
/// word in the dictionary, and the others are bots of every level.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench plays --")]
struct Options {
    #[arg(long, value_delimiter = ',', default_values_t = Lang::ALL)]
    lang: Vec<Lang>,
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Training puzzles to make, and as many daily ones
    #[arg(long, default_value_t = 300)]
    puzzles: u64,
    /// The seed of the first game or puzzle. Each later one takes the next.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Writes every played word and its count, most played first, to DIR/plays-LANG.tsv
    #[arg(long, value_name = "DIR")]
    counts: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

/// A played word, and the bot that played it. `None` is the player of longest words.
type Played = (Option<Level>, Word);

fn main() -> Result<(), Box<dyn Error>> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let options = Options::parse();
    let mut short = Vec::new();
    for &lang in &options.lang {
        if measure(lang, &options)? < TARGET {
            short.push(lang.to_string());
        }
    }
    if !short.is_empty() {
        return Err(format!("under {TARGET}% of plays in {}", short.join(", ")).into());
    }
    Ok(())
}

/// Prints the shares of one language, and gives that of the longest words.
fn measure(lang: Lang, options: &Options) -> io::Result<f64> {
    let dictionary = Dictionary::built_in(lang);
    let explained = words_with_a_meaning(lang)?;
    let seeds = |count| (0..count).map(|number| options.seed.wrapping_add(number));
    let plays = Vec::from_iter(seeds(options.games).flat_map(|seed| game(lang, &dictionary, seed)));
    let played_by = |wanted: fn(Option<Level>) -> bool| {
        plays.iter().filter(|(player, _)| wanted(*player)).map(|(_, word)| word.clone()).collect()
    };
    let report = |title: &str, words: Vec<Word>| {
        let known = words.iter().filter(|word| explained.contains(word)).count();
        let share = 100.0 * known as f64 / words.len().max(1) as f64;
        println!("  {title:28}{known:>7} of {:<7}{share:>6.1}%", words.len());
        share
    };

    println!("{lang}, {} games from seed {}", options.games, options.seed);
    report("all plays", played_by(|_| true));
    report("bots below club", played_by(|bot| bot.is_some_and(|bot| bot < Level::Club)));
    report("bots from club up", played_by(|bot| bot >= Some(Level::Club)));
    let share = report("the longest word", played_by(|bot| bot.is_none()));
    let starts = |size: Size| dictionary.start_words(size.into()).into_owned();
    report("start words of 5 letters", starts(Format::usual(lang).size));
    report("start words of any length", Size::ALL.into_iter().flat_map(starts).collect());
    let training = seeds(options.puzzles).filter_map(|seed| exercise(lang, &dictionary, seed));
    report("training answers", training.map(|made| made.puzzle.best.word).collect());
    let daily = seeds(options.puzzles).filter_map(|seed| Puzzle::generate(lang, &dictionary, seed));
    report("daily answers", daily.map(|puzzle| puzzle.best.word).collect());

    if let Some(folder) = &options.counts {
        let mut file =
            io::BufWriter::new(fs::File::create(folder.join(format!("plays-{lang}.tsv")))?);
        for (word, count) in most_played_first(&plays) {
            writeln!(file, "{}\t{count}", dictionary.listed(word))?;
        }
        file.flush()?;
    }
    Ok(share)
}

/// Read at each run, so that a new meaning counts with no rebuild.
fn words_with_a_meaning(lang: Lang) -> io::Result<HashSet<Word>> {
    let path = format!("{}/dictionaries/{lang}/meanings.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path)?;
    Ok(text.lines().filter_map(|line| line.split_once('\t')?.0.parse().ok()).collect())
}

fn game(lang: Lang, dictionary: &Dictionary, seed: u64) -> Vec<Played> {
    let (mut game, mut rng) = new_game(Format::usual(lang), seed);
    let bots = [(); 2].map(|()| Level::ALL.choose(&mut rng).filter(|_| rng.random_bool(0.5)));
    while let Some(seat) = game.to_move() {
        let play = match bots[seat] {
            Some(&level) => choose(&game, dictionary, level, Effort::Reduced, &mut rng),
            None => longest(&game.legal_moves(dictionary), &mut rng),
        };
        advance(&mut game, dictionary, play);
    }
    game.plays().map(|(seat, play)| (bots[seat].copied(), play.word.clone())).collect()
}

/// A training puzzle of any difficulty.
fn exercise(lang: Lang, dictionary: &Dictionary, seed: u64) -> Option<Exercise> {
    let rating = Rng::seed_from_u64(seed).random_range(Exercise::RATINGS);
    Exercise::generate(lang, dictionary, seed, rating)
}

fn most_played_first(plays: &[Played]) -> Vec<(&Word, u32)> {
    let mut counts = BTreeMap::new();
    for (_, word) in plays {
        *counts.entry(word).or_default() += 1;
    }
    let mut ranked = Vec::from_iter(counts);
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    ranked
}
