//! What comes in a page's address or its forms: a line of analysis, an invitation's code, the host,
//! the start of a tournament, and the kindnesses of a table.
#![no_main]

use balda::internals::dictionary::Lang;
use balda::internals::rules::{Clock, Format, Game, MOST_HEAD_START, Setup, Start};
use balda::internals::{EntryCode, Variation, host_in, read_kindness, read_start};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_line_of_analysis(text);
    check_entry_code(text);
    check_host(text);
    check_forms(text);
});

/// A line that can be read is written as one that reads the same.
fn check_line_of_analysis(text: &str) {
    let start = Start { word: "балда".parse().unwrap(), row: 2 };
    let game = Game::new(Setup::new(Format::usual(Lang::Ru), start, Clock::None));
    if let Ok(line) = Variation::read(&game, 0, text) {
        assert_eq!(Variation::read(&game, 0, &line.notation()), Ok(line));
    }
}

/// Nothing that comes before an invitation's link hides its code.
fn check_entry_code(text: &str) {
    assert!(EntryCode::find(text).reveal().chars().all(|c| c.is_ascii_alphanumeric() || c == '-'));
    let found = EntryCode::find(&format!("{text}/enter/abcde-fghjk-mnpqr"));
    assert_eq!(found.reveal(), "ABCDE-FGHJK-MNPQR");
}

/// The host goes into a line that players paste into a shell.
fn check_host(text: &str) {
    let Some(host) = host_in(text) else { return };
    assert!(host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:".contains(c)));
    assert!(!host.is_empty() && !host.starts_with('-'));
}

/// A start that was typed is never taken for none, and no head start is past its limit.
fn check_forms(text: &str) {
    let (start, zone) = text.split_once(' ').unwrap_or((text, "UTC"));
    if let Ok(moment) = read_start(start, zone) {
        assert_eq!(moment.is_none(), start.is_empty());
    }
    if let Ok(kindness) = read_kindness(text.as_bytes(), Format::usual(Lang::Ru).players) {
        assert!(kindness.help.iter().all(|help| help.head_start <= MOST_HEAD_START));
    }
}
