//! A rate that parses is printed back the same, and makes a limiter.
#![no_main]

use balda::internals::Rate;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rate) = text.parse::<Rate>() {
        assert_eq!(rate.to_string().parse(), Ok(rate));
        assert!(rate.limiter().check().is_ok());
    }
});
