//! Any bytes, in packets of any size, leave Ctrl-C working.
#![no_main]

use balda::internals::{Decoded, Decoder, Limits};

libfuzzer_sys::fuzz_target!(|input: (u8, &[u8])| {
    let (packet, bytes) = input;
    let mut decoder = Decoder::new(&Limits::default());
    bytes.chunks(usize::from(packet) + 1).for_each(|packet| decoder.feed(packet));
    decoder.feed(b"\x03");
    assert_eq!(std::iter::from_fn(|| decoder.pop()).last(), Some(Decoded::Interrupt));
});
