//! Seeded matches between the bots and their yardsticks, and the time to solve an endgame.

mod endgames;
mod head_starts;
mod ladder;
mod pairing;
mod players;
#[path = "../support/mod.rs"]
mod support;

use std::error::Error;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::rules::{Format, Players, Size, Variant};
use clap::{Parser, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pairing::{Pairing, Tally};

/// Plays matches and solves endgames. The same options and word lists give the same games.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench matches --")]
struct Options {
    /// Who plays whom: a level's name or number, busy-master and the like (reduced effort),
    /// three-letters, common-three, first-timer, longest or depth-2 [default: the whole ladder]
    #[arg(value_name = "PLAYER:PLAYER")]
    pairings: Vec<Pairing>,
    /// In place of the ladder, play bots four to eight rungs apart with the suggested head start
    #[arg(long)]
    head_starts: bool,
    /// Games in each match; 0 for no matches [default: 2000, or 400 with the master]
    #[arg(long)]
    games: Option<u64>,
    /// Endgames to solve in each language
    #[arg(long, default_value_t = 0)]
    endgames: u64,
    /// Empty cells in each endgame
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(1..=10))]
    empty: u8,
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

fn main() -> Result<(), Box<dyn Error>> {
    if !support::is_benchmarking() {
        return Ok(());
    }
    let options = Options::parse();
    let Options { pairings, games, endgames, empty, lang, variant, size, players, seed, .. } =
        options;
    let langs = lang;
    let size = Size::try_from(size)?;
    let players = Players::try_from(players)?;
    let format = |lang| Format { lang, variant, size, players };
    let style = ProgressStyle::with_template("{msg:24}{wide_bar} {pos}/{len}, {eta} left")?;
    let progress = |length, title: String| {
        let bar = ProgressBar::new(length).with_style(style.clone());
        bar.with_message(title).with_finish(ProgressFinish::AndClear)
    };
    let play = |pairing: Pairing, lang: Lang| {
        // Built now, so that the first move is not charged for it.
        Dictionary::built_in(lang).trie();
        let games = games.unwrap_or(pairing.usual_games());
        let title = format!("{lang} {pairing}");
        let tally = pairing.play(format(lang), games, seed, &progress(games, title.clone()));
        println!("{title:24}{tally}");
        tally
    };

    println!("{size} {variant}, {} players, seed {seed}", players.get());
    if games != Some(0) {
        println!("{:24}{}", "", Tally::HEADING);
        if options.head_starts {
            head_starts::measure(&Vec::from_iter(langs.iter().copied().map(format)), play);
        } else if pairings.is_empty() {
            ladder::measure(&langs, play);
        }
        for pairing in pairings {
            for &lang in &langs {
                play(pairing, lang);
            }
        }
    }
    if endgames > 0 {
        for &lang in &langs {
            let progress = progress(endgames, format!("{lang} endgames"));
            let report = endgames::solve(format(lang), empty.into(), endgames, seed, &progress);
            println!("{lang}: {report}");
        }
    }
    Ok(())
}
