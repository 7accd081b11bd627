use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::dictionary::{Letter, Word};

fn formats() -> impl Strategy<Value = Format> {
    (select(&Lang::ALL[..]), select(&Variant::ALL[..]), 4..=9_usize, 2..=4_usize)
        .prop_map(|(lang, variant, size, players)| format(lang, variant, size, players))
}

/// Tries every word of the dictionary on the board, and asks the referee about each place.
fn brute_force(game: &Game, dictionary: &Dictionary) -> BTreeSet<(Cell, Letter, Word)> {
    let board = game.board();
    let present: BTreeSet<Letter> = board.filled().filter_map(|cell| board.letter(cell)).collect();
    dictionary
        .words()
        .filter(|word| word.letters().iter().filter(|l| !present.contains(l)).count() <= 1)
        .flat_map(|word| placements(board, game.format().variant, &word))
        .filter(|play| game.check(game.to_move().unwrap(), play, dictionary).is_ok())
        .map(|play| (play.cell, play.letter, play.word))
        .collect()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn move_generation_equals_brute_force(format in formats(), moves in 0..11_usize, seed: u64) {
        let dictionary = Dictionary::built_in(format.lang);
        for variant in Variant::ALL {
            let game = random_game(Format { variant, ..format }, moves, seed);
            let Some(seat) = game.to_move() else { continue };
            let plays = game.legal_moves(&dictionary);
            prop_assert!(plays.iter().all(|play| game.check(seat, play, &dictionary).is_ok()));
            prop_assert!(plays.is_sorted_by(|a, b| a.points() >= b.points()));
            let mut found: Vec<_> = plays.into_iter().map(|p| (p.cell, p.letter, p.word)).collect();
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(brute_force(&game, &dictionary)));
        }
    }

    #[test]
    fn replaying_a_stored_log_gives_the_same_game(format in formats(), seed: u64) {
        let dictionary = Dictionary::built_in(format.lang);
        let mut game = random_game(format, 0, seed);
        let (mut rng, mut log) = (rng(seed), Vec::new());
        for _ in 0..30 {
            let Some(seat) = game.to_move() else { break };
            let legal = game.legal_moves(&dictionary);
            let event = match (rng.random_range(0..30), legal.choose(&mut rng)) {
                (0, _) => Event::Resign { seat: rng.random_range(0..5) },
                (1..4, _) => Event::Timeout { seat },
                (4..9, _) => Event::Pass { seat: rng.random_range(0..4) },
                (_, Some(play)) => Event::Move { seat, play: play.clone() },
                (_, None) => Event::NoMoves,
            };
            let timed = Timed { event, spent: Duration::from_millis(rng.random_range(0..9000)) };
            if game.apply(&timed).is_ok() {
                log.push(timed);
            }
        }
        let setup = game.setup().clone();
        prop_assert_eq!(Game::replay(setup, &log), Ok(game));
    }
}
