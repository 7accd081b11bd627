use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::*;
use crate::rules::{Event, Variant};

const UNLIMITED: Budget = Budget { depth: u8::MAX, nodes: u64::MAX };

/// Each seat's points from the play on, when each mover takes the first of its best moves.
/// For two players this is plain minimax.
fn line(game: &Game, dictionary: &Dictionary, play: &Play) -> [i32; 4] {
    let seat = game.to_move().unwrap();
    let mut game = game.clone();
    apply(&mut game, Event::Move { seat, play: play.clone() });
    let replies = game.legal_moves(dictionary);
    let lines = replies.iter().map(|reply| line(&game, dictionary, reply));
    let mut points = lines.min_by_key(|&points| -lead(&game, points)).unwrap_or_default();
    points[seat] += play.points() as i32;
    points
}

/// What the seat to move gains on each of the others, summed.
fn lead(game: &Game, points: [i32; 4]) -> i32 {
    game.remaining().map(|other| points[game.to_move().unwrap()] - points[other]).sum()
}

/// Few enough words for plain minimax to get through five empty cells.
fn small_dictionary() -> Dictionary {
    let words: Vec<_> = Dictionary::built_in(Lang::En).words().map(|w| w.to_string()).collect();
    let short = words.iter().map(String::as_str).filter(|word| word.len() <= 6);
    Dictionary::of(&short.step_by(120).collect::<Vec<_>>())
}

fn assert_solved(game: &Game, dictionary: &Dictionary) {
    let plays = game.legal_moves(dictionary);
    let Some(evaluation) = search(game, dictionary, &plays, UNLIMITED) else {
        return assert!(plays.is_empty() || game.to_move().is_none());
    };
    let values: Vec<i32> =
        plays.iter().map(|play| lead(game, line(game, dictionary, play))).collect();
    let best = *values.iter().max().unwrap();
    let chosen = plays.iter().position(|play| *play == evaluation.play).unwrap();
    let opponents = game.remaining().count() as f32 - 1.0;
    assert!(evaluation.exact);
    assert_eq!((evaluation.gain * opponents).round() as i32, best, "{:?}", game.board());
    assert_eq!(values[chosen], best, "{:?}", game.board());
}

#[test]
fn the_exact_search_equals_plain_minimax() {
    let dictionary = small_dictionary();
    for variant in Variant::ALL {
        for players in 2..=4 {
            for seed in 0..3 {
                let moves = 7 + seed as usize + usize::from(variant == Variant::Royal);
                let game = random_game(format(Lang::En, variant, 4, players), moves, seed);
                assert_solved(&game, &dictionary);
            }
        }
    }
}

#[test]
fn the_exact_search_equals_plain_minimax_on_a_whole_dictionary() {
    let dictionary = Dictionary::built_in(Lang::En);
    assert_solved(&random_game(format(Lang::En, Variant::Classic, 4, 2), 9, 1), &dictionary);
}

#[test]
fn the_exact_search_equals_plain_minimax_where_it_sifts_moves() {
    let dictionary = small_dictionary();
    for seed in 0..12 {
        let game = random_game(format(Lang::En, Variant::Classic, 4, 2), 7 + seed % 2, seed as u64);
        assert_solved(&game, &dictionary);
    }
}

#[test]
fn the_exact_search_skips_a_seat_that_has_left() {
    let dictionary = small_dictionary();
    for (players, seat) in [(3, 0), (3, 1), (4, 2), (4, 3)] {
        let mut game = random_game(format(Lang::En, Variant::Classic, 4, players), 7, seat as u64);
        apply(&mut game, Event::Resign { seat });
        assert_solved(&game, &dictionary);
    }
}

#[test]
fn a_longer_word_is_declined_when_it_opens_a_better_one() {
    let dictionary = Dictionary::of(&["rate", "crate", "crater", "oat"]);
    let game = game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN);
    let plays = game.legal_moves(&dictionary);
    let evaluation = search(&game, &dictionary, &plays, UNLIMITED).unwrap();
    assert_eq!(plays[0].word, word("crate"));
    assert_eq!(evaluation.play.word, word("oat"));
}

#[test]
fn a_search_stops_close_to_its_budget() {
    let dictionary = Dictionary::built_in(Lang::En);
    for (variant, size, moves) in [(Variant::Classic, 5, 6), (Variant::Royal, 9, 15)] {
        let game = random_game(format(Lang::En, variant, size, 2), moves, 1);
        let budget = Budget { nodes: 50_000, ..UNLIMITED };
        let evaluation =
            search(&game, &dictionary, &game.legal_moves(&dictionary), budget).unwrap();
        assert!((50_000..55_000).contains(&evaluation.nodes), "{}", evaluation.nodes);
        assert!(!evaluation.exact);
    }
}
