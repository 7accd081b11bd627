//! A board or a cell that parses is printed back the same, and any word can be traced on it.
#![no_main]

use balda::internals::dictionary::Lang;
use balda::internals::rules::{Board, Cell, Variant, placements};

libfuzzer_sys::fuzz_target!(|text: &str| {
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
});
