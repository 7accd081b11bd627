use super::*;

fn royal(players: usize) -> Game {
    game(format(Lang::Ru, Variant::Royal, 5, players), "балда", PER_TURN)
}

#[test]
fn diagonal_cells_are_neighbours_for_the_letter_and_the_path() {
    assert_eq!(judge(&royal(2), "a2", "ф", "фалда", "a2 b3 c3 d3 e3"), Ok(()));
    let short = game(format(Lang::Ru, Variant::Royal, 5, 3), "лапа", PER_TURN);
    assert!(short.board().frontier(Variant::Royal).contains(cell("e2")));
    assert!(!short.board().frontier(Variant::Classic).contains(cell("e2")));
}

#[test]
fn two_players_take_double_turns_and_each_letter_scores() {
    let mut game = royal(2);
    make(&mut game, "a2", "фалда");
    assert_eq!((game.to_move(), game.is_second_letter()), (Some(0), true));
    make(&mut game, "b4", "лак");
    assert_eq!((game.to_move(), scores(&game)), (Some(1), vec![8, 0]));
}

#[test]
fn four_players_take_single_turns() {
    let mut game = royal(4);
    make(&mut game, "a2", "фалда");
    assert_eq!(game.to_move(), Some(1));
}

#[test]
fn giving_up_the_second_letter_ends_the_turn_but_is_no_pass() {
    let mut game = royal(2);
    make(&mut game, "a2", "фалда");
    (0..6).for_each(|_| pass(&mut game));
    assert_eq!((game.to_move(), game.standings()[0].passes_in_a_row), (Some(0), 2));
    pass(&mut game);
    assert_eq!(game.ending(), Some(Ending::AllPassed));
}

#[test]
fn running_out_of_time_in_a_double_turn_keeps_the_first_word() {
    let mut game = royal(2);
    (0..2).for_each(|_| pass(&mut game));
    make(&mut game, "a2", "фалда");
    apply(&mut game, Event::Timeout { seat: 0 });
    assert_eq!((game.to_move(), game.letters_left(), scores(&game)), (Some(1), 2, vec![5, 0]));
    assert_eq!(game.standings()[0].passes_in_a_row, 0);
}

#[test]
fn a_word_that_is_already_readable_is_forbidden_only_here() {
    assert_eq!(judge(&royal(2), "b2", "л", "бал", "a3 b3 b2"), Err(Foul::OnBoard));
    assert_eq!(judge(&balda(), "b2", "л", "бал", "a3 b3 b2"), Ok(()));
}
