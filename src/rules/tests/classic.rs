use super::*;

#[test]
fn rule_1_two_to_four_players_start_with_a_noun_in_the_middle_row() {
    assert_eq!(balda().board().rows(), [".....", ".....", "балда", ".....", "....."]);
    let allowed: Vec<usize> = (0..7).filter(|&count| Players::try_from(count).is_ok()).collect();
    assert_eq!(allowed, [2, 3, 4]);
}

#[test]
fn rule_2_players_move_in_turn() {
    let mut game = game(format(Lang::Ru, Variant::Classic, 5, 3), "лапа", PER_TURN);
    let order = [(); 4].map(|()| {
        let seat = game.to_move().unwrap();
        pass(&mut game);
        seat
    });
    assert_eq!(order, [0, 1, 2, 0]);
    assert_eq!(game.check_turn(0), Err(Foul::NotYourTurn));
}

#[test]
fn rule_2_the_letter_goes_in_an_empty_cell_beside_a_filled_one() {
    let game = balda();
    assert_eq!(judge(&game, "b2", "ф", "фалда", "b2 b3 c3 d3 e3"), Ok(()));
    assert_eq!(judge(&game, "a3", "ф", "фалда", "a3 b3 c3 d3 e3"), Err(Foul::BadCell));
    assert_eq!(judge(&game, "b1", "ф", "фалда", "b1 b3 c3 d3 e3"), Err(Foul::BadCell));
    assert_eq!(judge(&game, "f3", "р", "дар", "d3 e3 f3"), Err(Foul::BadCell));
}

#[test]
fn rule_2_the_path_steps_sideways_through_the_new_letter_and_never_repeats_a_cell() {
    let game = balda();
    let misfit = Err(Foul::DoesNotFit);
    assert_eq!(judge(&game, "a2", "ф", "фалда", "a2 b3 c3 d3 e3"), misfit, "a diagonal");
    assert_eq!(judge(&game, "a2", "ф", "бал", "a3 b3 c3"), misfit, "misses the letter");
    assert_eq!(judge(&game, "b2", "ж", "жаба", "b2 b3 a3 b3"), misfit, "a cell twice");
    assert_eq!(judge(&game, "b2", "ф", "халда", "b2 b3 c3 d3 e3"), misfit, "another word");
}

#[test]
fn rule_2_the_new_letter_may_be_anywhere_in_the_word() {
    let mut game = balda();
    assert_eq!(judge(&game, "b4", "к", "лак", "c3 b3 b4"), Ok(()));
    make(&mut game, "b4", "лак");
    assert_eq!(judge(&game, "c4", "у", "лук", "c3 c4 b4"), Ok(()));
}

#[test]
fn rule_3_a_word_scores_a_point_a_letter_and_has_at_least_two() {
    let mut game = balda();
    assert_eq!(judge(&game, "a2", "я", "я", "a2"), Err(Foul::TooShort));
    assert_eq!(judge(&game, "d2", "я", "яд", "d2 d3"), Ok(()));
    make(&mut game, "d2", "яд");
    make(&mut game, "b2", "фалда");
    assert_eq!(scores(&game), [2, 5]);
}

#[test]
fn rule_4_only_dictionary_nouns_are_words() {
    let game = balda();
    let plural = Foul::NotAWord(Absence::FormOf("бал".into()));
    assert_eq!(judge(&game, "c2", "ы", "балы", "a3 b3 c3 c2"), Err(plural));
    for (lang, text) in [
        (Lang::Ru, "банька"),
        (Lang::Uk, "донька"),
        (Lang::Ru, "ножик"),
        (Lang::Ru, "домина"),
        (Lang::Uk, "звірюка"),
        (Lang::Ru, "ножища"),
    ] {
        assert_eq!(
            Dictionary::built_in(lang).check(&word(text)),
            Err(Absence::Diminutive),
            "{text}"
        );
    }
}

#[test]
fn rule_5_no_word_is_played_twice_and_the_start_word_counts() {
    let mut game = balda();
    assert_eq!(judge(&game, "b2", "б", "балда", "b2 b3 c3 d3 e3"), Err(Foul::AlreadyPlayed(None)));
    make(&mut game, "b2", "лак");
    assert_eq!(judge(&game, "b4", "к", "лак", "c3 b3 b4"), Err(Foul::AlreadyPlayed(Some(0))));
}

#[test]
fn rule_6_three_passes_each_draw_whatever_the_score() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    (0..5).for_each(|_| pass(&mut game));
    assert_eq!(game.ending(), None);
    pass(&mut game);
    assert_eq!((game.ending(), game.winners()), (Some(Ending::AllPassed), vec![0, 1]));
}

#[test]
fn rule_6_a_word_breaks_a_run_of_passes() {
    let mut game = balda();
    (0..5).for_each(|_| pass(&mut game));
    make(&mut game, "b2", "фалда");
    (0..5).for_each(|_| pass(&mut game));
    assert_eq!(game.ending(), None);
}

#[test]
fn rule_7_a_full_board_ends_the_game_and_most_points_wins() {
    let games = (0..20).map(|seed| random_game(Format::usual(Lang::En), 20, seed));
    let mut full = games.filter(|game| game.board().empty().is_empty());
    let game = full.find(|game| scores(game)[0] > scores(game)[1]).unwrap();
    assert_eq!((game.ending(), game.to_move()), (Some(Ending::BoardFull), None));
    assert_eq!(game.places(), Some(vec![1, 2]));
}

#[test]
fn rule_7_the_game_ends_when_no_move_exists_and_equal_points_share_the_place() {
    let dictionary = Dictionary::of(&["лак", "дар"]);
    let mut game = balda();
    make(&mut game, "b2", "лак");
    assert!(!game.legal_moves(&dictionary).is_empty());
    make(&mut game, "e2", "дар");
    assert_eq!(game.legal_moves(&dictionary), []);
    apply(&mut game, Event::NoMoves);
    assert_eq!(game.places(), Some(vec![1, 1]));
}

#[test]
fn rule_8_a_refused_move_changes_nothing() {
    let mut game = balda();
    let play = play_at(&game, "b2", "балда");
    let timed = Timed { event: Event::Move { seat: 0, play }, spent: Default::default() };
    assert!(game.apply(&timed).is_err());
    assert_eq!(game, balda());
}

#[test]
fn a_word_with_no_place_is_told_why() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    let why = |text| misfit(game.board(), Variant::Classic, &word(text));
    assert_eq!(why("балкон"), Foul::DoesNotFit);
    assert_eq!(why("балка"), Foul::NeedsTwoLetters);
    assert_eq!(why("бал"), Foul::OnBoard);
}
