//! An operator's files of words and of meanings.
#![no_main]

use balda::internals::dictionary::files::lines::{self, Layout, MAX_MEANING_LENGTH};
use balda::internals::dictionary::{Lang, Word};
use balda::internals::is_visible;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = lines::decode(bytes);
    for lang in Lang::ALL {
        // Each word is the word that its listed spelling reads as.
        for (_, line) in lines::parse(&text, Layout::Word, lang) {
            let Ok((word, listed)) = line else { continue };
            assert_eq!(Word::parse(&listed, lang), Ok(word));
        }
        // Each meaning is short and safe to show, and belongs to a word of the language.
        for (_, line) in lines::parse(&text, Layout::WordAndMeaning, lang) {
            let Ok((word, meaning)) = line else { continue };
            assert_eq!(Word::parse(&word.to_string(), lang), Ok(word));
            assert!((1..=MAX_MEANING_LENGTH).contains(&meaning.chars().count()));
            assert!(meaning.chars().all(is_visible));
        }
    }
});
