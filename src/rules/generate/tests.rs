use rand::seq::IndexedRandom;

use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::*;
use crate::rules::{Event, Format, Game};

fn candidates(game: &Game, dictionary: &Dictionary) -> Vec<Candidate> {
    let plays = game.legal_moves(dictionary);
    plays.iter().map(|play| Candidate::of(play, dictionary.trie()).unwrap()).collect()
}

/// Follows a random line to the end, with a detour before each move, and then takes it all back.
fn follow_a_line(format: Format, seed: u64) {
    let dictionary = Dictionary::built_in(format.lang);
    let (mut game, mut rng) = (random_game(format, 2, seed), rng(seed));
    let mut position = game.position(dictionary.trie());
    let mut earlier = Vec::new();
    while let Some(play) = game.legal_moves(&dictionary).choose(&mut rng).cloned() {
        earlier.push(position.moves().to_vec());
        position.make(*position.moves().choose(&mut rng).unwrap());
        position.unmake();

        let candidate = Candidate::of(&play, dictionary.trie()).unwrap();
        let longest = position.longest_after(candidate, u8::MAX);
        position.make(candidate);
        let seat = game.to_move().unwrap();
        apply(&mut game, Event::Move { seat, play });
        assert_eq!(position.moves(), candidates(&game, &dictionary), "{:?}", game.board());
        assert_eq!(longest, position.moves().first().map_or(0, |first| first.points()));
        assert_eq!(game.has_move(&dictionary), longest > 0);
    }
    for moves in earlier.into_iter().rev() {
        position.unmake();
        assert_eq!(position.moves(), moves);
    }
}

#[test]
fn a_position_keeps_the_moves_that_a_fresh_walk_finds() {
    for (seed, lang) in (0..).zip(Lang::ALL) {
        for variant in Variant::ALL {
            follow_a_line(format(lang, variant, 5, 2), seed);
        }
    }
    follow_a_line(format(Lang::En, Variant::Classic, 9, 2), 0);
}

#[test]
fn moves_are_ordered_by_length_then_cell_letter_and_word() {
    let game = random_game(format(Lang::Uk, Variant::Royal, 5, 2), 9, 1);
    let plays = game.legal_moves(&Dictionary::built_in(Lang::Uk));
    let order = |play: &Play| (!play.points(), play.cell, play.letter, play.word.clone());
    assert!(plays.is_sorted_by(|a, b| order(a) < order(b)));
}

#[test]
fn a_move_with_two_paths_takes_the_first_in_reading_order() {
    let board = Board::parse("..../.a../.ta./....", Lang::En).unwrap();
    let plays = legal_moves(&board, Variant::Classic, &Dictionary::of(&["cat"]), []);
    let play = plays.iter().find(|play| play.cell == cell("c2")).unwrap();
    assert_eq!(play.path, ["c2", "b2", "b3"].map(cell));
}

#[test]
fn played_and_forbidden_words_are_no_moves() {
    let dictionary = Dictionary::of(&["rate", "ate"]);
    let game = |variant| game(format(Lang::En, variant, 4, 2), "rate", PER_TURN);
    assert!(game(Variant::Classic).has_move(&dictionary));
    assert!(!game(Variant::Classic).has_move(&Dictionary::of(&["rate"])));
    assert!(!game(Variant::Royal).has_move(&dictionary));
}
