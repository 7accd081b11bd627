use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::*;
use crate::rules::{Event, Format, Variant};

/// Chooses as the level does, on a budget that suits a debug build.
fn choose_quickly(game: &Game, level: Level, rng: &mut impl Rng) -> Option<Play> {
    let budget =
        level.budget(game, Effort::Reduced).map(|budget| Budget { nodes: 5_000, ..budget });
    choose_within(game, &Dictionary::built_in(game.format().lang), level.rung().sight, budget, rng)
}

fn assert_legal(game: &Game, level: Level, seed: u64) {
    let dictionary = Dictionary::built_in(game.format().lang);
    let play = choose_quickly(game, level, &mut rng(seed)).unwrap();
    assert_eq!(game.check(game.to_move().unwrap(), &play, &dictionary), Ok(()), "{level}");
}

/// Plays a game to its end, with a level in each seat.
fn play_out(format: Format, levels: &[Level], seed: u64) -> Game {
    let dictionary = Dictionary::built_in(format.lang);
    let (mut game, mut rng) = (random_game(format, 0, seed), rng(seed));
    while let Some(seat) = game.to_move() {
        let event = match choose_quickly(&game, levels[seat], &mut rng) {
            Some(play) => Event::Move { seat, play },
            None if game.has_move(&dictionary) => Event::Pass { seat },
            None => Event::NoMoves,
        };
        apply(&mut game, event);
    }
    game
}

#[test]
fn every_level_plays_a_legal_move_in_every_format() {
    let mut seed = 0;
    for variant in Variant::ALL {
        for size in 4..=9 {
            for players in 2..=4 {
                seed += 1;
                let format = format(Lang::ALL[seed % 3], variant, size, players);
                // An odd count stops a double turn at its second letter.
                let game = random_game(format, 3, seed as u64);
                Level::ALL.into_iter().for_each(|level| assert_legal(&game, level, seed as u64));
            }
        }
    }
}

#[test]
fn every_level_plays_on_after_a_seat_has_left() {
    let mut game = random_game(format(Lang::En, Variant::Royal, 5, 3), 4, 1);
    apply(&mut game, Event::Resign { seat: 1 });
    Level::ALL.into_iter().for_each(|level| assert_legal(&game, level, 1));
}

#[test]
fn nobody_moves_in_a_finished_game() {
    let mut game = random_game(Format::usual(Lang::En), 4, 1);
    apply(&mut game, Event::DrawAgreed);
    let dictionary = Dictionary::built_in(Lang::En);
    for level in Level::ALL {
        assert_eq!(choose(&game, &dictionary, level, Effort::Full, &mut rng(1)), None);
    }
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let play = || play_out(format(Lang::En, Variant::Classic, 4, 4), &Level::NAMED[1..], 7);
    assert_eq!(play(), play());
}

#[test]
fn the_two_lowest_levels_play_a_rare_word_only_rather_than_pass_again() {
    let dictionary = Dictionary::built_in(Lang::Uk);
    for seed in 0..10 {
        let game = play_out(Format::usual(Lang::Uk), &[Level::Novice, Level::Casual], seed);
        let mut just_passed = [false; 2];
        for entry in game.moves() {
            match &entry.play {
                Some(play) => assert!(dictionary.is_common(&play.word) || just_passed[entry.seat]),
                None => assert!(!just_passed[entry.seat]),
            }
            just_passed[entry.seat] = entry.play.is_none();
        }
    }
}

#[test]
fn each_named_level_outscores_the_one_below() {
    for pair in Level::NAMED.windows(2) {
        let games = (0..4).map(|seed| play_out(Format::usual(Lang::En), pair, seed));
        let lead = |game: Game| game.standings()[1].score as i32 - game.standings()[0].score as i32;
        assert!(games.map(lead).sum::<i32>() > 0, "{pair:?}");
    }
}

#[test]
fn the_master_solves_the_last_cells_even_when_busy() {
    let dictionary = Dictionary::built_in(Lang::En);
    let game = random_game(Format::usual(Lang::En), 16, 1);
    let budget = Level::Master.budget(&game, Effort::Reduced).unwrap();
    assert!(search(&game, &dictionary, &game.legal_moves(&dictionary), budget).unwrap().exact);
}
