//! Head starts, and taking moves back.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

const TAKE_BACKS: &[Favour] = &[Favour::TakeBacks(true)];

fn take_back(game: &mut Game, seat: Seat) -> Result<(), Foul> {
    game.apply(&Timed { event: Event::TakeBack { seat }, spent: Duration::ZERO })
}

#[test]
fn a_head_start_is_in_the_score_and_decides_the_game() {
    let mut game = kind(balda(), &[Favour::HeadStart(1, 4)]);
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    apply(&mut game, Event::NoMoves);
    assert_eq!((scores(&game), game.winners()), (vec![5, 7], vec![1]));
    assert_eq!(scores(&game.before_move(1).unwrap()), [5, 4]);
}

#[test]
fn help_follows_its_player_to_another_seat_and_has_limits() {
    let given = kindness(&[Favour::HeadStart(0, 7), Favour::Hints(2, true)]);
    let moved = kindness(&[Favour::HeadStart(1, 7), Favour::Hints(0, true)]);
    assert_eq!(given.reseated([2, 0, 1]), moved);
    assert!(given.is_possible(Players::ALL[1]) && !given.is_possible(Players::TWO));
    assert!(!kindness(&[Favour::HeadStart(0, MOST_HEAD_START + 1)]).is_possible(Players::TWO));
    assert_eq!(given.with(Favour::Hints(4, true)), None);
}

#[test]
fn a_move_is_taken_back_only_where_that_was_agreed_and_only_so_often() {
    let mut strict = balda();
    make(&mut strict, "b2", "фалда");
    assert_eq!(take_back(&mut strict, 0), Err(Foul::NothingToTakeBack));

    let mut game = kind(balda(), TAKE_BACKS);
    assert_eq!(take_back(&mut game, 0), Err(Foul::NothingToTakeBack));
    for _ in 0..50 {
        make(&mut game, "b2", "фалда");
        take_back(&mut game, 0).unwrap();
    }
    make(&mut game, "b2", "фалда");
    assert_eq!(take_back(&mut game, 0), Err(Foul::NothingToTakeBack));
}

#[test]
fn a_move_from_before_someone_left_stays() {
    let mut game =
        kind(game(format(Lang::Ru, Variant::Classic, 5, 3), "балл", PER_TURN), TAKE_BACKS);
    (0..3).for_each(|_| pass(&mut game));
    apply(&mut game, Event::Resign { seat: 1 });
    assert_eq!(take_back(&mut game, 2), Err(Foul::NothingToTakeBack));
    pass(&mut game);
    pass(&mut game);
    take_back(&mut game, 2).unwrap();
    assert_eq!((game.moves().len(), game.to_move()), (4, Some(2)));
}

#[test]
fn a_turn_begins_afresh_but_a_bank_gets_nothing_back() {
    let bank = Clock::Bank { seconds: 60, increment: 0 };
    for (clock, expected) in [(PER_TURN, [90, 90]), (bank, [40, 50])] {
        let mut game = kind(game(Format::usual(Lang::Ru), "балда", clock), TAKE_BACKS);
        for (event, seconds) in [(Event::Pass { seat: 0 }, 20), (Event::TakeBack { seat: 0 }, 10)] {
            game.apply(&Timed { event, spent: Duration::from_secs(seconds) }).unwrap();
        }
        assert_eq!([0, 1].map(|seat| game.standings()[seat].time_left.as_secs()), expected);
    }
}

#[test]
fn any_move_that_is_taken_back_leaves_the_game_as_it_was_before_that_move() {
    let dictionary = Dictionary::built_in(Lang::En);
    let state = |game: &Game| {
        let passes = Vec::from_iter(game.standings().iter().map(|seat| seat.passes_in_a_row));
        (game.board().clone(), scores(game), passes, game.to_move(), game.letters_left())
    };
    for seed in 0..12 {
        let (rng, variant) = (&mut rng(seed), Variant::ALL[seed as usize % 2]);
        let players = 2 + seed as usize % 3;
        let start = random_game(format(Lang::En, variant, 5, players), 0, seed);
        let mut game = kind(start, &[Favour::TakeBacks(true), Favour::HeadStart(1, 9)]);
        let mut before_each_move = Vec::new();
        for _ in 0..30 {
            let Some(seat) = game.to_move() else { break };
            let asker = rng.random_range(0..players);
            if let Some(ply) = game.move_to_take_back(asker).filter(|_| rng.random_bool(0.25)) {
                take_back(&mut game, asker).unwrap();
                assert_eq!(state(&game), before_each_move[ply], "seed {seed}");
                before_each_move.truncate(ply);
                continue;
            }
            before_each_move.push(state(&game));
            let play = game.legal_moves(&dictionary).choose(rng).cloned();
            let play = play.filter(|_| rng.random_bool(0.8));
            apply(&mut game, play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play }));
        }
        assert!(game.take_backs() > 0, "seed {seed}");
    }
}

#[test]
fn a_gentle_game_ends_on_points_once_only_rare_words_are_left_and_all_have_passed() {
    let words = Dictionary::built_in(Lang::Uk);
    let only_rare_are_left = |seed| {
        let start = random_game(Format::usual(Lang::Uk), 0, seed);
        let (mut gentle, mut usual) = (kind(start.clone(), &[Favour::GentleWords(true)]), start);
        while let Some(play) = gentle.legal_moves(words.gentle()).pop() {
            let event = Event::Move { seat: gentle.to_move()?, play };
            apply(&mut gentle, event.clone());
            apply(&mut usual, event);
        }
        gentle.has_move(&words).then_some([gentle, usual])
    };
    let mut games = (0..100).find_map(only_rare_are_left).unwrap();
    for has_ended in [false, true] {
        games.iter_mut().for_each(pass);
        assert_eq!(games.each_ref().map(|game| game.is_exhausted(&words)), [has_ended, false]);
    }
}
