use std::time::Duration;

use super::*;

/// A game in which everyone has had a turn.
fn under_way(players: usize, clock: Clock) -> Game {
    let mut game = game(format(Lang::Ru, Variant::Classic, 5, players), "балда", clock);
    make(&mut game, "b2", "фалда");
    (1..players).for_each(|_| pass(&mut game));
    game
}

#[test]
fn an_expired_turn_is_passed_and_the_third_in_a_row_loses() {
    let mut game = under_way(2, PER_TURN);
    for (at, text) in [("b4", "лак"), ("e2", "дар")] {
        apply(&mut game, Event::Timeout { seat: 0 });
        make(&mut game, at, text);
    }
    assert_eq!(game.standings()[0].time_left, Duration::from_secs(90));
    apply(&mut game, Event::Timeout { seat: 0 });
    assert_eq!((game.exit(0), game.winners()), (Some(Exit::TimedOut), vec![1]));
}

#[test]
fn a_bank_pays_for_each_turn_and_earns_the_increment() {
    let mut game = under_way(2, Clock::Bank { seconds: 300, increment: 10 });
    game.apply(&Timed { event: Event::Pass { seat: 0 }, spent: Duration::from_secs(25) }).unwrap();
    assert_eq!(game.standings()[0].time_left, Duration::from_secs(295));
}

#[test]
fn an_empty_bank_or_a_missed_deadline_loses_whatever_the_score() {
    for clock in [Clock::Bank { seconds: 300, increment: 10 }, Clock::correspondence(1)] {
        let mut game = under_way(2, clock);
        apply(&mut game, Event::Timeout { seat: 0 });
        assert_eq!(game.places(), Some(vec![2, 1]));
    }
}

#[test]
fn a_late_turn_draws_on_its_own_players_reserve_which_never_grows() {
    let mut game = under_way(2, Clock::correspondence(1));
    let hours = |hours: u64| Duration::from_secs(hours * 3600);
    for (seat, spent, reserve) in [(0, 64, 32), (1, 24, 72), (0, 1, 32), (1, 95, 1)] {
        game.apply(&Timed { event: Event::Pass { seat }, spent: hours(spent) }).unwrap();
        let standing = &game.standings()[seat];
        assert_eq!((standing.reserve, standing.time_left), (hours(reserve), hours(24 + reserve)));
    }
}

#[test]
fn a_game_with_no_clock_is_dropped_after_thirty_days() {
    let mut game = under_way(2, Clock::None);
    assert_eq!(game.standings()[0].time_left, Duration::from_secs(30 * 86_400));
    apply(&mut game, Event::Timeout { seat: 0 });
    assert_eq!(game.ending(), Some(Ending::Aborted));
}

#[test]
fn leaving_before_everyone_has_had_a_turn_aborts() {
    for event in [Event::Resign { seat: 0 }, Event::Timeout { seat: 1 }, Event::Abandon { seat: 1 }]
    {
        let mut game = balda();
        make(&mut game, "b2", "фалда");
        apply(&mut game, event);
        assert_eq!((game.ending(), game.places()), (Some(Ending::Aborted), None));
    }
}

#[test]
fn the_others_play_on_and_whoever_left_first_is_last() {
    let mut game = under_way(4, PER_TURN);
    apply(&mut game, Event::Resign { seat: 0 });
    apply(&mut game, Event::Resign { seat: 2 });
    make(&mut game, "b4", "лак");
    assert_eq!(game.to_move(), Some(3));
    pass(&mut game);
    assert_eq!(game.to_move(), Some(1));
    apply(&mut game, Event::DrawAgreed);
    assert_eq!(game.places(), Some(vec![4, 1, 3, 1]));
}
