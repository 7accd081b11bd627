use super::*;

#[test]
fn the_start_word_is_the_longest_that_gives_equal_turns() {
    let table = [[4, 4, 4], [5, 4, 5], [6, 6, 4], [7, 7, 5], [8, 7, 8], [9, 9, 9]];
    let dictionary = Dictionary::built_in(Lang::Uk);
    for (size, [two, three, four]) in (4..).zip(table) {
        let length = |variant, players| {
            let format = format(Lang::Uk, variant, size, players);
            format.random_start(&dictionary, &mut rng(0)).unwrap().word.len()
        };
        assert_eq!([2, 3, 4].map(|players| length(Variant::Classic, players)), [two, three, four]);
        assert_eq!([2, 3, 4].map(|players| length(Variant::Royal, players)), [four, three, four]);
    }
}

#[test]
fn the_start_word_is_centred_in_the_upper_middle_row_of_an_even_board() {
    let game = game(format(Lang::En, Variant::Classic, 6, 4), "word", PER_TURN);
    assert_eq!(game.board().rows()[2], ".word.");
}

#[test]
fn a_chosen_start_with_unequal_turns_is_refused_with_the_lengths_that_work() {
    let check = |text, row| {
        let start = Start { word: word(text), row };
        Format::usual(Lang::En).check_start(&start, &Dictionary::built_in(Lang::En))
    };
    assert_eq!(check("cat", 0), Ok(()));
    assert_eq!(check("word", 2), Err(SetupError::UnequalTurns(vec![3, 5])));
    assert_eq!(check("cat", 5), Err(SetupError::Row));
    assert_eq!(check("xqz", 2), Err(SetupError::NotAWord));
}

#[test]
fn a_board_reads_in_any_case_and_names_its_mistakes() {
    let parse = |text| Board::parse(text, Lang::Ru).map_err(|error| error.to_string());
    assert_eq!(parse("...../...../БАЛДА/...../....."), Ok(balda().board().clone()));
    assert_eq!(parse("../..").unwrap_err(), "a board has 4 to 9 rows, not 2");
    assert!(parse("..../.../..../....").unwrap_err().starts_with("row 2 has 3 cells"));
    assert!(parse("..../.i../..../....").unwrap_err().starts_with("'i' in b2"));
}

#[test]
fn tracing_a_word_gives_up_on_a_board_of_one_letter() {
    let mut rows = ["aaaaaaaaa"; 9];
    rows[8] = "aaaaaaaa.";
    let board = Board::parse(&rows.join("/"), Lang::En).unwrap();
    let hopeless = word(&format!("{}bb", "a".repeat(40)));
    assert_eq!(placements(&board, Variant::Royal, &hopeless), []);
}
