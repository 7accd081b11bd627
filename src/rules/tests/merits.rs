use super::*;

const ESTABLISHED: Rating = Rating { value: 1500.0, deviation: 60.0, volatility: 0.06 };

/// A game on the usual board, with one style for each seat, after up to this many moves.
fn played(styles: &[Style], moves: usize) -> Game {
    let dictionary = Dictionary::built_in(Lang::En);
    let start = if styles.len() == 3 { "rate" } else { "stare" };
    let mut game = game(format(Lang::En, Variant::Classic, 5, styles.len()), start, PER_TURN);
    for _ in 0..moves {
        let Some(seat) = game.to_move() else { break };
        let plays = game.legal_moves(&dictionary);
        let event = match plays.is_empty() {
            true => Event::NoMoves,
            false => {
                styles[seat](plays).map_or(Event::Pass { seat }, |play| Event::Move { seat, play })
            }
        };
        apply(&mut game, event);
    }
    game
}

fn whole(styles: &[Style]) -> Game {
    played(styles, usize::MAX)
}

fn resigned(styles: &[Style], moves: usize) -> Game {
    let mut game = played(styles, moves);
    apply(&mut game, Event::Resign { seat: 1 });
    game
}

fn rated(contenders: &[Contender]) -> Occasion<'_> {
    Occasion { source: Source::Table, rated: true, chosen_start: false, contenders }
}

fn person(rating: Rating) -> Contender {
    Contender { rating, ..Contender::default() }
}

fn between_newcomers(game: &Game) -> Vec<Merit> {
    merits(game, rated(&vec![Contender::default(); game.standings().len()]))
}

fn nothing_for(shortfall: Shortfall) -> Merit {
    Merit { shortfall: Some(shortfall), sets_records: false, rating: None }
}

#[test]
fn an_honest_game_counts_for_all_however_weak_the_loser_is() {
    let [winner, loser] = between_newcomers(&whole(&[BEST, MODEST]))[..] else { panic!() };
    assert_eq!((winner.shortfall, loser.shortfall), (None, None));
    assert_eq!([winner, loser].map(|merit| merit.rating.unwrap().rounded()), [1662, 1338]);
    assert!(between_newcomers(&whole(&[BEST, BEST])).iter().all(|merit| merit.sets_records));
}

#[test]
fn a_resignation_after_three_words_each_is_a_win() {
    assert_eq!(between_newcomers(&resigned(&[BEST, BEST], 6))[0].rating.unwrap().rounded(), 1662);
}

#[test]
fn a_thrown_game_gives_its_winner_nothing_and_still_costs_its_loser() {
    let thrown = [
        resigned(&[IDLE, IDLE], 2),
        resigned(&[BEST, BEST], 5),
        whole(&[BEST, IDLE]),
        whole(&[BEST, SHORTEST]),
    ];
    for game in thrown {
        let [winner, loser] = between_newcomers(&game)[..] else { panic!() };
        assert_eq!(winner, nothing_for(Shortfall::Uncontested), "{:?}", game.moves());
        let after = loser.rating.unwrap();
        assert_eq!((after.rounded(), after.deviation), (1338, Rating::default().deviation));
    }
}

#[test]
fn an_opponent_who_passes_every_other_turn_does_not_compete() {
    let mut game = played(&[BEST, BEST], 0);
    let dictionary = Dictionary::built_in(Lang::En);
    for turn in 0..16 {
        let (seat, play) = (turn % 2, game.legal_moves(&dictionary).remove(0));
        apply(
            &mut game,
            if turn % 4 == 1 { Event::Pass { seat } } else { Event::Move { seat, play } },
        );
    }
    apply(&mut game, Event::Resign { seat: 1 });
    assert_eq!(between_newcomers(&game)[0], nothing_for(Shortfall::Uncontested));
}

#[test]
fn passes_that_end_a_hard_board_do_not_spoil_the_game() {
    let mut game = played(&[BEST, BEST], 6);
    (0..6).for_each(|_| pass(&mut game));
    assert_eq!(game.ending(), Some(Ending::AllPassed));
    assert!(between_newcomers(&game).iter().all(|merit| merit.shortfall.is_none()));
}

#[test]
fn a_draw_with_no_play_does_not_establish_a_rating() {
    assert_eq!(between_newcomers(&whole(&[IDLE, IDLE])), [nothing_for(Shortfall::Uncontested); 2]);
}

#[test]
fn an_idle_third_seat_gives_no_record_and_no_rating_beyond_the_real_opponent() {
    let game = whole(&[BEST, MODEST, IDLE]);
    let winner = between_newcomers(&game)[0];
    assert_eq!((winner.shortfall, winner.sets_records), (None, false));
    assert_eq!(winner.rating.unwrap().rounded(), 1662);
}

#[test]
fn a_record_needs_the_usual_board_a_random_start_and_an_opponent_with_half_the_points() {
    let (even, people) = (whole(&[BEST, BEST]), [Contender::default(); 2]);
    assert!(!merits(&even, Occasion { chosen_start: true, ..rated(&people) })[0].sets_records);

    let small = random_game(format(Lang::En, Variant::Classic, 4, 2), usize::MAX, 1);
    let merit = between_newcomers(&small)[0];
    assert_eq!((merit.shortfall, merit.sets_records), (None, false));

    let mut lopsided = played(&[BEST, MODEST], 6);
    while lopsided.standings()[0].score <= 2 * lopsided.standings()[1].score {
        let (seat, plays) =
            (lopsided.to_move().unwrap(), lopsided.legal_moves(&Dictionary::built_in(Lang::En)));
        let passes = seat == 1 && lopsided.moves().len() % 6 == 1;
        let play = [BEST, MODEST][seat](plays).filter(|_| !passes);
        apply(&mut lopsided, play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play }));
    }
    apply(&mut lopsided, Event::Resign { seat: 1 });
    let merit = between_newcomers(&lopsided)[0];
    assert_eq!((merit.shortfall, merit.sets_records), (None, false));
}

#[test]
fn one_pairing_stops_paying_after_four_games_in_a_day_or_twelve_in_a_week() {
    let game = whole(&[BEST, MODEST]);
    let after = |in_a_day, in_a_week| {
        let met = Contender { meetings: Meetings { in_a_day, in_a_week }, ..Contender::default() };
        merits(&game, rated(&[met; 2]))
    };
    assert_eq!(after(3, 11), between_newcomers(&game));
    assert_eq!(after(4, 4), [nothing_for(Shortfall::Repeated); 2]);
    assert_eq!(after(0, 12), [nothing_for(Shortfall::Repeated); 2]);
}

#[test]
fn a_high_rating_gains_only_from_established_opponents_and_loses_to_anyone() {
    let strong = person(Rating { value: 1800.0, ..ESTABLISHED });
    let gain = |styles: [Style; 2], rival| {
        let merit = merits(&whole(&styles), rated(&[strong, person(rival)]))[0];
        merit.rating.map(|after| after.value.total_cmp(&strong.rating.value))
    };
    assert_eq!(gain([BEST, MODEST], Rating::default()), None);
    assert_eq!(gain([BEST, MODEST], ESTABLISHED), Some(std::cmp::Ordering::Greater));
    assert_eq!(gain([MODEST, BEST], Rating::default()), Some(std::cmp::Ordering::Less));
}

#[test]
fn beating_the_weakest_bot_again_and_again_neither_lifts_nor_establishes_a_rating() {
    let game = whole(&[BEST, SHORTEST]);
    let bot = Contender { is_bot: true, ..person(Rating::fixed(350.0)) };
    let mut rating = Rating::default();
    for _ in 0..100 {
        let meetings = Meetings { in_a_day: 4, in_a_week: 4 };
        let seats = [Contender { meetings, ..person(rating) }, bot];
        let merits = merits(&game, Occasion { source: Source::Ladder, ..rated(&seats) });
        assert_eq!((merits[0].shortfall, merits[1].rating), (Some(Shortfall::Repeated), None));
        rating = merits[0].rating.unwrap();
    }
    assert!(rating.is_provisional() && rating.value < 1650.0, "{rating:?}");
}

#[test]
fn a_hint_spoils_the_whole_game_and_an_aborted_one_has_no_merits() {
    let mut game = played(&[BEST, BEST], 8);
    apply(&mut game, Event::Hint { seat: 0 });
    apply(&mut game, Event::Resign { seat: 1 });
    assert_eq!(between_newcomers(&game)[0], nothing_for(Shortfall::Helped));
    assert_eq!(between_newcomers(&resigned(&[BEST, BEST], 1)), []);
}
