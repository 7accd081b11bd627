//! What the training puzzles of each rating are like, and what one costs to make.

#[path = "support/mod.rs"]
#[allow(dead_code, reason = "this benchmark plays no games of its own")]
mod support;

use std::collections::HashSet;
use std::time::Duration;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::engine::{Exercise, Goal};
use clap::Parser;
use support::timed;

const RATING_STEP: usize = 200;

/// Makes training puzzles across the range of ratings, and prints the means of each rating.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench puzzles --")]
struct Options {
    #[arg(long, value_delimiter = ',', default_values_t = Lang::ALL)]
    lang: Vec<Lang>,
    /// Puzzles of each rating
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    puzzles: u64,
    /// Of those, how many to print, for reading
    #[arg(long, default_value_t = 0)]
    show: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    let options = Options::parse();
    let mut seeds = (0..).map(|number| options.seed.wrapping_add(number));
    println!("    asked   got  letters  safest  different  mean ms  max ms");
    for &lang in &options.lang {
        let dictionary = Dictionary::built_in(lang);
        // Built now, so that the first puzzle is not charged for it.
        dictionary.trie();
        for rating in Exercise::RATINGS.step_by(RATING_STEP) {
            let make = |seed| Exercise::generate(lang, &dictionary, seed, rating);
            let (made, times): (Vec<_>, Vec<_>) = (0..options.puzzles)
                .zip(&mut seeds)
                .map(|(_, seed)| timed(|| make(seed).expect("a built-in list gives a puzzle")))
                .unzip();
            println!("{lang}{rating:>7}{}", means(&made, &times));
            for exercise in made.iter().take(options.show) {
                show(exercise, &dictionary);
            }
        }
    }
}

fn means(made: &[Exercise], times: &[Duration]) -> String {
    let count = made.len() as f64;
    let mean = |of: fn(&Exercise) -> u32| f64::from(made.iter().map(of).sum::<u32>()) / count;
    let answers: HashSet<_> = made.iter().map(|exercise| &exercise.puzzle.best.word).collect();
    let millis = times.iter().map(|time| time.as_secs_f64() * 1e3);
    format!(
        "{:>6.0}{:>9.1}{:>7.0}%{:>11}{:>9.1}{:>8.0}",
        mean(|exercise| exercise.rating.into()),
        mean(|exercise| exercise.puzzle.best.points()),
        100.0 * mean(|exercise| (exercise.goal == Goal::Safest).into()),
        answers.len(),
        millis.clone().sum::<f64>() / count,
        millis.fold(0.0, f64::max),
    )
}

fn show(Exercise { puzzle, goal, rating }: &Exercise, dictionary: &Dictionary) {
    let rows = puzzle.game().expect("its moves are legal").board().rows();
    let answer = dictionary.listed(&puzzle.best.word);
    println!("\n{}\n{goal:?}, {rating}: {answer} at {}\n", rows.join("\n"), puzzle.best.cell);
}
