//! An operator's files of words and of meanings.
#![no_main]

use balda::internals::dictionary::meaning_file::{self, MAX_MEANING_LENGTH};
use balda::internals::dictionary::{Lang, Word, files};
use balda::internals::is_visible;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for lang in Lang::ALL {
        // Each word is the word that its listed spelling reads as.
        for (word, listed) in files::parse(bytes, lang).filter_map(|(_, line)| line.ok()) {
            assert_eq!(Word::parse(&listed, lang), Ok(word));
        }
        // Each meaning is short and safe to show, and belongs to a word of the language.
        for (_, line) in meaning_file::parse(&meaning_file::decode(bytes), lang) {
            let Ok((word, meaning)) = line else { continue };
            assert_eq!(Word::parse(&word.to_string(), lang), Ok(word));
            assert!((1..=MAX_MEANING_LENGTH).contains(&meaning.chars().count()));
            assert!(meaning.chars().all(is_visible));
        }
    }
});
