//! Seeded matches between the bots and their yardsticks, and the time to solve an endgame.

mod endgames;
mod pairing;
mod players;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::rules::{Format, Variant};
use clap::{Parser, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pairing::{Pairing, Tally};

/// Plays matches and solves endgames. The same options and word lists give the same games.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench matches --")]
struct Options {
    /// Who plays whom: novice, casual, club, expert, master, busy-master and the like (reduced
    /// effort), first-timer, longest or depth-2
    #[arg(value_name = "PLAYER:PLAYER", default_values = [
        "first-timer:novice", "casual:novice", "club:casual", "expert:club", "master:expert",
        "master:longest", "master:depth-2",
    ])]
    pairings: Vec<Pairing>,
    /// Games in each match; 0 for no matches
    #[arg(long, default_value_t = 400)]
    games: u64,
    /// Endgames to solve; 0 for none
    #[arg(long, default_value_t = 200)]
    endgames: u64,
    /// Empty cells in each endgame
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=10))]
    empty: u8,
    #[arg(long, default_value_t = Lang::Ru)]
    lang: Lang,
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

fn main() -> Result<(), Box<dyn Error>> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let Options { pairings, games, endgames, empty, lang, variant, size, players, seed, .. } =
        Options::parse();
    let format = Format { lang, variant, size: size.try_into()?, players: players.try_into()? };
    let style = ProgressStyle::with_template("{msg:24}{wide_bar} {pos}/{len}, {eta} left")?;
    let progress = |length, title: String| {
        let bar = ProgressBar::new(length).with_style(style.clone());
        bar.with_message(title).with_finish(ProgressFinish::AndClear)
    };
    // Built now, so that the first move is not charged for it.
    Dictionary::built_in(lang).trie();

    println!("{lang} {} {variant}, {players} players, seed {seed}", format.size);
    if games > 0 {
        println!("{:24}{}", "", Tally::HEADING);
        for pairing in pairings {
            let tally = pairing.play(format, games, seed, &progress(games, pairing.to_string()));
            println!("{pairing:24}{tally}");
        }
    }
    if endgames > 0 {
        let title = "endgames".to_owned();
        let report =
            endgames::solve(format, empty.into(), endgames, seed, &progress(endgames, title));
        println!("{report}");
    }
    Ok(())
}
