//! Cells, boards, and games as the database holds them.
#![no_main]

use std::time::Duration;

use balda::internals::Stored;
use balda::internals::dictionary::Lang;
use balda::internals::rules::{Board, Cell, Event, Game, Setup, Timed, Variant, placements};
use serde_with::de::DeserializeAsWrap;
use serde_with::ser::SerializeAsWrap;
use serde_with::{DeserializeAs, SerializeAs};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_board(text);
    check_stored_game(text);
});

/// A board or a cell that parses is printed back the same, and any word can be traced on it.
fn check_board(text: &str) {
    let (board, word) = text.split_once(' ').unwrap_or((text, ""));
    if let Ok(cell) = word.parse::<Cell>() {
        assert_eq!(cell.to_string(), word.to_ascii_lowercase());
    }
    for lang in Lang::ALL {
        let Ok(board) = Board::parse(board, lang) else { continue };
        assert_eq!(Board::parse(&board.rows().join("/"), lang).as_ref(), Ok(&board));
        for play in placements(&board, Variant::Royal, &word.parse().unwrap_or_default()) {
            assert_eq!(board.spell(&play.path, play.cell, play.letter), Some(play.word));
        }
    }
}

/// The first line is a setup and the others are events. One that is refused changes nothing.
fn check_stored_game(text: &str) {
    let mut lines = text.lines();
    let Some(setup) = lines.next().and_then(read::<Setup>).filter(Setup::is_possible) else {
        return;
    };
    let mut game = Game::new(setup);
    for event in lines.filter_map(read::<Event>) {
        let before = game.clone();
        if game.apply(&Timed { event, spent: Duration::from_secs(1) }).is_err() {
            assert_eq!(game, before);
        }
        assert!(game.to_move().is_none_or(|seat| game.is_playing(seat)));
        assert!(game.places().is_none() || game.ending().is_some());
    }
}

/// Reads a column's JSON, and checks that it would be stored as the same value.
fn read<T: PartialEq>(json: &str) -> Option<T>
where
    Stored: SerializeAs<T> + for<'de> DeserializeAs<'de, T>,
{
    let parse =
        |json: &str| serde_json::from_str(json).map(DeserializeAsWrap::<T, Stored>::into_inner);
    let value = parse(json).ok()?;
    let stored = serde_json::to_string(&SerializeAsWrap::<T, Stored>::new(&value)).unwrap();
    assert!(parse(&stored).unwrap() == value);
    Some(value)
}
