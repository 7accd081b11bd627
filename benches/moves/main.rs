//! Move generation against a wildcard walk of the fst, on the same positions.

mod fst_walk;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Duration;

use balda::internals::dictionary::{Dictionary, Lang};
use balda::internals::rules::{Format, Game, Size, Variant, Walk};
use fst_walk::FstWalk;
use support::{advance, longest, new_game, timed};

/// Language, variant, side, and how many positions to take.
const SUITES: [(Lang, Variant, usize, usize); 7] = [
    (Lang::Ru, Variant::Classic, 5, 1000),
    (Lang::Uk, Variant::Classic, 5, 1000),
    (Lang::En, Variant::Classic, 5, 1000),
    (Lang::Ru, Variant::Classic, 7, 420),
    (Lang::Ru, Variant::Classic, 9, 216),
    (Lang::Ru, Variant::Royal, 5, 200),
    (Lang::Ru, Variant::Royal, 9, 72),
];

const ROUNDS: usize = 11;

fn main() {
    if !support::is_benchmarking() {
        return;
    }
    report_tries();
    println!("\nMicroseconds of processor time a position, fastest of {ROUNDS} rounds");
    println!("{:30}{:^25}{:^25}", "", "finding the words", "listing legal moves");
    let pair = format!("{:>9}{:>9}{:>7}", "fst", "trie", "ratio");
    println!("{:17}boards  moves{pair}{pair}  has_move  update", "format");
    for (lang, variant, side, count) in SUITES {
        let size = Size::try_from(side).expect("the suites have real sizes");
        report_suite(Format { variant, size, ..Format::usual(lang) }, count);
    }
}

fn report_tries() {
    println!("{:5}{:>8}{:>7}{:>10}", "trie", "words", "MiB", "build, ms");
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        let (trie, time) = timed(|| dictionary.trie());
        println!(
            "{lang:5}{:>8}{:>7.1}{:>10.1}",
            dictionary.words().count(),
            trie.size_in_bytes() as f64 / f64::from(1 << 20),
            time.as_secs_f64() * 1e3,
        );
    }
}

/// Every position of games between longest-word players.
fn positions(format: Format, dictionary: &Dictionary, count: usize) -> Vec<Game> {
    let games = (0..).flat_map(|seed| {
        let (mut game, mut rng) = new_game(format, seed);
        std::iter::from_fn(move || {
            let before = game.to_move().map(|_| game.clone())?;
            advance(&mut game, dictionary, longest(&before.legal_moves(dictionary), &mut rng));
            Some(before)
        })
    });
    games.take(count).collect()
}

fn report_suite(format: Format, count: usize) {
    let dictionary = Dictionary::built_in(format.lang);
    let fst = FstWalk::new(format.lang);
    let games = positions(format, &dictionary, count);

    // Both walks visit each path once, and keep only a sum of what they see.
    let fst_sum = |game: &Game| {
        let mut sum = 0;
        fst.walk(game, |new, path| {
            sum += new.map_or(0, |(cell, letter)| cell.index() + letter.index() + path.len());
        });
        sum
    };
    let trie_sum = |game: &Game| {
        let frontier = game.board().frontier(format.variant);
        let walk = Walk::new(game.board(), format.variant, dictionary.trie(), frontier);
        let finds = walk.finds().map(|(found, _)| found);
        finds.map(|m| m.cell.index() + m.letter.index() + usize::from(m.points())).sum::<usize>()
    };
    let mut moves = 0;
    for game in &games {
        let plays = game.legal_moves(&dictionary);
        assert_eq!(plays, fst.legal_moves(game), "{:?}", game.board());
        assert_eq!(trie_sum(game), fst_sum(game), "{:?}", game.board());
        moves += plays.len();
    }

    let [fst_walk, trie_walk, fst_list, trie_list, has_move] = race(
        &games,
        [
            &fst_sum,
            &trie_sum,
            &|game| black_box(fst.legal_moves(game)).len(),
            &|game| black_box(game.legal_moves(&dictionary)).len(),
            &|game| game.has_move(&dictionary).into(),
        ],
    );
    let pair = |fst: f64, trie: f64| format!("{fst:>9.1}{trie:>9.1}{:>6.1}×", fst / trie);
    println!(
        "{:17}{count:>6}{:>7}{}{}{has_move:>10.1}{:>8.1}",
        format!("{} {} {}", format.lang, format.size, format.variant),
        moves / count,
        pair(fst_walk, trie_walk),
        pair(fst_list, trie_list),
        update_time(&games, &dictionary),
    );
}

/// Microseconds a position for each job. They take turns, so that all meet the same conditions.
fn race<const N: usize>(games: &[Game], jobs: [&dyn Fn(&Game) -> usize; N]) -> [f64; N] {
    let round = |_| jobs.map(|job| timed(|| black_box(games.iter().map(job).sum::<usize>())).1);
    let rounds: [[Duration; N]; ROUNDS] = std::array::from_fn(round);
    std::array::from_fn(|job| {
        let fastest = rounds.iter().map(|round| round[job]).min().unwrap_or_default();
        fastest.as_secs_f64() * 1e6 / games.len() as f64
    })
}

/// Microseconds that a search takes to make a move, list the replies, and take the move back.
fn update_time(games: &[Game], dictionary: &Dictionary) -> f64 {
    let mut total = Duration::ZERO;
    let mut count = 0;
    for game in games {
        let mut position = game.position(dictionary.trie());
        let moves: Vec<_> = position.moves().iter().copied().take(50).collect();
        count += moves.len();
        let ((), time) = timed(|| {
            for candidate in moves {
                position.make(candidate);
                black_box(position.moves());
                position.unmake();
            }
        });
        total += time;
    }
    total.as_secs_f64() * 1e6 / count as f64
}
