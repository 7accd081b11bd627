//! What a player types: a terminal's bytes, the keys of a word on any layout, and free text.
#![no_main]

use balda::internals::dictionary::{Lang, MAX_WORD_LENGTH, keyboard::Typist};
use balda::internals::terminal::{Decoded, Decoder, Input, InputLimits};
use balda::internals::{is_visible, plain_text};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [size, bytes @ ..] = input else { return };
    check_decoder(bytes, usize::from(*size) + 1);
    let text = String::from_utf8_lossy(bytes);
    check_typist(&text, Lang::ALL[usize::from(*size) % Lang::ALL.len()]);
    check_plain_text(&text, usize::from(*size));
});

/// Ctrl-C works after any bytes, and a paste holds no key that acts.
fn check_decoder(bytes: &[u8], packet_size: usize) {
    let mut decoder = Decoder::new(InputLimits::default());
    bytes.chunks(packet_size).for_each(|packet| decoder.feed(packet));
    decoder.feed(b"\x03");
    let decoded = Vec::from_iter(std::iter::from_fn(|| decoder.pop()));
    assert_eq!(decoded.last(), Some(&Decoded::Interrupt));
    assert!(decoded.len() <= bytes.len() + 1);
    for input in decoded {
        assert!(!matches!(input, Decoded::Input(Input::Pasted(c)) if c.is_control()));
    }
}

/// Any keys give a word of the game's alphabet, and Backspace shortens it.
fn check_typist(keys: &str, lang: Lang) {
    let mut typist = Typist::default();
    keys.chars().for_each(|key| typist.press(key));
    let letters = typist.letters(lang);
    assert!(letters.len() <= MAX_WORD_LENGTH && letters.iter().all(|&letter| lang.has(letter)));
    typist.erase(lang);
    assert!(typist.letters(lang).len() < letters.len().max(1));
}

/// Plain text in a European alphabet passes a second check, as a tournament's name has to.
fn check_plain_text(text: &str, max: usize) {
    let plain = plain_text(text, max);
    assert!(plain.chars().count() <= max && plain.chars().all(is_visible));
    if plain.chars().all(|c| c < '\u{590}') {
        assert_eq!(plain_text(&plain, max), plain.trim_end());
    }
}
