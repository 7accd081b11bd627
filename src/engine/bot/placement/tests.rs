use rand::Rng;

use super::*;
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Effort, choose};
use crate::rules::testing::{apply, format, random_game, rng};
use crate::rules::{Event, Format, Variant};

/// Plays on with a bot in each seat, until the game ends or has this many moves.
fn played(mut game: Game, levels: [Level; 2], moves: usize, rng: &mut impl Rng) -> Game {
    let dictionary = Dictionary::built_in(game.format().lang);
    while let Some(seat) = game.to_move().filter(|_| game.moves().len() < moves) {
        let event = match choose(&game, &dictionary, levels[seat], Effort::Reduced, rng) {
            Some(play) => Event::Move { seat, play },
            None if game.has_move(&dictionary) => Event::Pass { seat },
            None => Event::NoMoves,
        };
        apply(&mut game, event);
    }
    game
}

fn usual(levels: [Level; 2], moves: usize) -> Game {
    played(random_game(Format::usual(Lang::En), 0, 1), levels, moves, &mut rng(1))
}

fn practice(game: &Game, seat: Seat, bot: Level) -> Evidence<'_> {
    Evidence { game, seat, bot: Some(bot), rating: None, has_moved_the_rating: false }
}

/// The bot that a newcomer as strong as `player` is offered after six games against the offered
/// ones.
fn offered_after_six_games(player: Level, lang: Lang, seed: u64) -> Level {
    let (mut placement, mut rng) = (Placement::untested(None), rng(seed));
    for seat in [0, 1, 0, 1, 0, 1] {
        let mut levels = [placement.next; 2];
        levels[seat] = player;
        let start = random_game(Format::usual(lang), 0, rng.next_u64());
        let game = played(start, levels, usize::MAX, &mut rng);
        placement = placement.after(practice(&game, seat, placement.next));
    }
    placement.next
}

#[test]
fn players_as_strong_as_rungs_2_to_16_reach_an_even_opponent_in_six_games() {
    const SEEDS: u64 = 4;
    let mut all_misses = Vec::new();
    for &player in &Level::ALL[1..16] {
        let runs = Lang::ALL.into_iter().flat_map(|lang| (0..SEEDS).map(move |seed| (lang, seed)));
        let mut misses = Vec::from_iter(runs.map(|(lang, seed)| {
            let seed = 100 * u64::from(player.number()) + seed;
            offered_after_six_games(player, lang, seed).number().abs_diff(player.number())
        }));
        misses.sort_unstable();
        assert!(misses[misses.len() * 3 / 4 - 1] <= 2, "rung {player}: {misses:?}");
        all_misses.extend(misses);
    }
    let near = all_misses.iter().filter(|&&rungs| rungs <= 2).count();
    println!("{near} of {} are within two rungs", all_misses.len());
    assert!(near * 100 >= all_misses.len() * 95, "{near} of {}", all_misses.len());
}

#[test]
fn a_loss_never_raises_the_next_bot_and_a_win_never_lowers_it() {
    let game = usual([Level::FIRST, Level::Club], usize::MAX);
    for next in Level::ALL {
        let before = Placement { next, tests: 9 };
        assert!(before.after(practice(&game, 0, Level::Master)).next <= next);
        assert!(before.after(practice(&game, 1, Level::FIRST)).next >= next);
        let rating = Some(Rating::fixed(2000.0));
        let rated = Evidence { rating, has_moved_the_rating: true, ..practice(&game, 0, next) };
        assert_eq!(before.after(rated).next, next.min(Level::nearest(2000.0)));
    }
}

#[test]
fn only_a_fair_test_moves_the_next_bot() {
    let levels = [Level::Club, Level::Casual];
    let ended_by = |event, moves| {
        let mut game = usual(levels, moves);
        apply(&mut game, event);
        game
    };
    let on_board = |variant, size| {
        let start = random_game(format(Lang::En, variant, size, 2), 0, 1);
        played(start, levels, usize::MAX, &mut rng(1))
    };
    let hinted = played(ended_by(Event::Hint { seat: 0 }, 0), levels, usize::MAX, &mut rng(1));
    let unfair = [
        ended_by(Event::Resign { seat: 0 }, 2),
        ended_by(Event::Resign { seat: 0 }, 15),
        ended_by(Event::Resign { seat: 1 }, 8),
        on_board(Variant::Classic, 4),
        on_board(Variant::Royal, 5),
        hinted,
    ];
    let before = Placement { next: Level::Casual, tests: 0 };
    for game in &unfair {
        assert_eq!(before.after(practice(game, 0, Level::Casual)), before, "{:?}", game.moves());
    }
    assert!(
        before.after(practice(&usual(levels, usize::MAX), 0, Level::Casual)).next > before.next
    );
}
