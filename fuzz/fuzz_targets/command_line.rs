//! No SSH command line gets a control character echoed, and no name holds one.
#![no_main]

use balda::internals::dictionary::Lang;
use balda::internals::{is_visible, parse_name, parse_request};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(complaint) = parse_request(bytes, 4096, Lang::En) {
        assert!(complaint.chars().all(|c| c == '\n' || is_visible(c)));
    }
    if let Ok(name) = parse_name(&String::from_utf8_lossy(bytes)) {
        assert!(name.shown.chars().all(is_visible));
    }
});
