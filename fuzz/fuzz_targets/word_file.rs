//! Each word read from an operator's file is the word that its listed spelling reads as.
#![no_main]

use balda::internals::dictionary::{Lang, Word, files};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for lang in Lang::ALL {
        for (word, listed) in files::parse(bytes, lang).filter_map(|(_, line)| line.ok()) {
            assert_eq!(Word::parse(&listed, lang), Ok(word));
        }
    }
});
