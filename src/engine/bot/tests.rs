use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::*;
use crate::rules::{Event, Format, Variant};

/// Chooses as the level does, on a budget that suits a debug build.
fn choose_quickly(game: &Game, level: Level, rng: &mut impl Rng) -> Option<Play> {
    let budget =
        level.budget(game, Effort::Reduced).map(|budget| Budget { nodes: 5_000, ..budget });
    let lang = game.format().lang;
    choose_within(game, &Dictionary::built_in(lang), level, budget, rng)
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
fn bots_below_club_pass_only_with_no_common_word_and_play_a_rare_one_only_when_all_have_passed() {
    let (mut passes, mut rare_words) = (0, 0);
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        for (seed, &level) in (0..).zip(Level::ALL.iter().filter(|&&level| level < Level::Club)) {
            let played = play_out(Format::usual(lang), &[level; 2], seed);
            let mut game = Game::new(played.setup().clone());
            for entry in played.moves() {
                let is_common = |play: &Play| dictionary.is_common(&play.word);
                if !entry.play.as_ref().is_some_and(is_common) {
                    assert!(!game.legal_moves(&dictionary).iter().any(is_common), "{level}");
                    let is_stuck = game.standings().iter().all(|seat| seat.passes_in_a_row > 0);
                    assert_eq!(entry.play.is_some(), is_stuck, "{level}");
                    *(if is_stuck { &mut rare_words } else { &mut passes }) += 1;
                }
                match entry.play.clone() {
                    Some(play) => apply(&mut game, Event::Move { seat: entry.seat, play }),
                    None => pass(&mut game),
                }
            }
        }
    }
    assert!(passes > 0 && rare_words > 0);
}

#[test]
fn a_stuck_bot_takes_a_rare_word_of_two_letters_last() {
    let dictionary = Dictionary::built_in(Lang::Uk);
    let game = game(Format::usual(Lang::Uk), "горіх", PER_TURN);
    let way_out = |plays: &[(&str, &str)]| {
        let plays = Vec::from_iter(plays.iter().map(|(cell, word)| play_at(&game, cell, word)));
        assert!(plays.iter().all(|play| !dictionary.is_common(&play.word)));
        let sight = Level::FIRST.rung().sight(Lang::Uk);
        sight.notice(plays, &dictionary, true, &mut rng(1)).remove(0).word
    };
    assert_eq!(way_out(&[("c2", "горн"), ("b2", "гож"), ("d2", "щі")]), word("гож"));
    assert_eq!(way_out(&[("d2", "щі")]), word("щі"));
}

/// Only the order is held here. The size of each step takes thousands of games, in the benchmark.
#[test]
fn each_rung_outscores_the_one_two_below_in_every_language() {
    for lang in Lang::ALL {
        for rungs in Level::ALL.windows(3) {
            let lead = |seed: u64| {
                let ours = seed as usize % 2;
                let mut seats = [rungs[0]; 2];
                seats[ours] = rungs[2];
                let game = play_out(Format::usual(lang), &seats, seed);
                game.standings()[ours].score as i32 - game.standings()[1 - ours].score as i32
            };
            assert!((0..20).map(lead).sum::<i32>() > 0, "{lang}: {rungs:?}");
        }
    }
}

#[test]
fn the_named_levels_see_as_they_always_have() {
    let released = [
        (3, 0.5, 0.15, 0.0),
        (4, 0.5, 0.35, 0.0),
        (5, 0.8, 0.7, 0.1),
        (6, 1.0, 0.85, 0.6),
        (0, 1.0, 1.0, 1.0),
    ];
    for lang in Lang::ALL {
        let sights = Level::NAMED.map(|level| level.rung().sight(lang));
        assert_eq!(sights.map(|it| (it.easy_length, it.easy, it.per_letter, it.rare)), released);
    }
}

#[test]
fn the_master_solves_the_last_cells_even_when_busy() {
    let dictionary = Dictionary::built_in(Lang::En);
    let game = random_game(Format::usual(Lang::En), 16, 1);
    let budget = Level::Master.budget(&game, Effort::Reduced).unwrap();
    assert!(search(&game, &dictionary, &game.legal_moves(&dictionary), budget).unwrap().exact);
}

#[test]
fn a_bot_prefers_a_word_with_a_meaning_to_an_equal_one_without() {
    let dictionary = Dictionary::built_in(Lang::Uk);
    let is_explained = |play: &Play| dictionary.meaning(&play.word).is_some();
    let mut choices = 0;
    for seed in 0..100 {
        let game = random_game(format(Lang::Uk, Variant::Royal, 5, 2), 12, seed);
        // With no search, a bot takes the first of the words that it has noticed.
        let first = |level| choose_within(&game, &dictionary, level, None, &mut rng(seed));
        let Some(chosen) = first(Level::Expert) else { continue };

        let mut same_rng = rng(seed);
        let mut plays = game.legal_moves(&dictionary);
        for equals in plays.chunk_by_mut(|a, b| a.points() == b.points()) {
            equals.shuffle(&mut same_rng);
        }
        let sight = Level::Expert.rung().sight(Lang::Uk);
        let mut noticed = sight.notice(plays, &dictionary, false, &mut same_rng);
        noticed.retain(|play| play.points() == chosen.points());
        assert_eq!(is_explained(&chosen), noticed.iter().any(is_explained));
        choices += usize::from(is_explained(&chosen) && !is_explained(&noticed[0]));
    }
    assert!(choices > 0, "no position had such a choice");
}
