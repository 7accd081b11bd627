use proptest::prelude::*;

use super::*;
use crate::support::testing::seeded;
use crate::terminal::testing::{decode, hostile_bytes};

fn drain(decoder: &mut Decoder) -> Vec<Decoded> {
    std::iter::from_fn(|| decoder.pop()).collect()
}

fn pressed(keys: &[Key]) -> Vec<Decoded> {
    keys.iter().map(|&key| Decoded::Input(Input::Key(key))).collect()
}

async fn fall_silent(decoder: &mut Decoder) -> Vec<Decoded> {
    while let Some(deadline) = decoder.deadline() {
        tokio::time::sleep_until(deadline).await;
        decoder.expire();
    }
    drain(decoder)
}

#[tokio::test(start_paused = true)]
async fn keys_mean_the_same_however_the_packets_are_split() {
    let bytes = "ї\x1b[A\x7f\x08\r\n\x1b\x1b[B\x1b[200~a\nb\n\x1b[201~".as_bytes();
    let mut keys =
        pressed(&[Key::Char('ї'), Key::Up, Key::Backspace, Key::Backspace, Key::Enter, Key::Down]);
    keys.extend("a b".chars().map(|c| Decoded::Input(Input::Pasted(c))));
    for size in 1..=bytes.len() {
        assert_eq!(decode(bytes.chunks(size)), keys, "in packets of {size}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_change_of_focus_is_told_and_types_nothing() {
    let bytes = b"\x1b[O\x1b[I\x1bOA";
    let expected =
        [&[Decoded::Focus(false), Decoded::Focus(true)][..], &pressed(&[Key::Up])].concat();
    for size in 1..=bytes.len() {
        assert_eq!(decode(bytes.chunks(size)), expected, "in packets of {size}");
    }
}

/// What packets come to when each follows the last by this many milliseconds.
async fn decode_slowly(packets: &[&[u8]], gap: u64) -> Vec<Decoded> {
    let mut decoder = Decoder::new(InputLimits::default());
    for packet in packets {
        decoder.feed(packet);
        tokio::time::advance(Duration::from_millis(gap)).await;
    }
    fall_silent(&mut decoder).await
}

#[tokio::test(start_paused = true)]
async fn a_sequence_split_anywhere_by_a_slow_network_is_still_one_key() {
    for key in ["\x1b[D", "\x1bOD", "\x1b[3~", "\x1b[1;5C", "\x1b[<0;12;7M", "\x1b[M !!", "ї"] {
        let whole = decode([key.as_bytes()]);
        assert_eq!(whole.len(), 1, "{key:?}");
        for split in 1..key.len() {
            let (head, tail) = key.as_bytes().split_at(split);
            assert_eq!(decode_slowly(&[head, tail], 250).await, whole, "{key:?} at {split}");
        }
    }
    assert_eq!(decode_slowly(&[b"\x1b", b"[D"], 900).await, pressed(&[Key::Esc, Key::Left]));
}

#[tokio::test(start_paused = true)]
async fn alt_with_a_key_is_one_key_and_a_key_well_after_esc_is_two() {
    for unused in
        ["\x1bp", "\x1bP", "\x1bq", "\x1bй", "\x1b]", "\x1b9", "\x1b\r", "\x1b[[A", "\x1b[2$"]
    {
        assert_eq!(decode([unused.as_bytes(), b"a"]), pressed(&[Key::Char('a')]), "{unused:?}");
    }
    assert_eq!(decode_slowly(&[b"\x1b", b"b"], 100).await, pressed(&[Key::WordLeft]));
    assert_eq!(decode_slowly(&[b"\x1b", b"2"], 100).await, pressed(&[Key::Esc, Key::Char('2')]));
    assert_eq!(decode_slowly(&[b"\x1b", b"b"], 200).await, pressed(&[Key::Esc, Key::Char('b')]));
}

#[tokio::test(start_paused = true)]
async fn another_encoding_is_noticed_and_swallows_no_key() {
    let enter = Decoded::Input(Input::Key(Key::Enter));
    for letter in 0xc0..=0xff {
        assert_eq!(decode([&[letter, b'\r'][..]]), [Decoded::NotUtf8, enter], "{letter:x}");
        assert_eq!(decode_slowly(&[&[letter]], 0).await, [Decoded::NotUtf8]);
    }
    assert_eq!(decode([&b"\x1b[2;2R"[..], b"\x1b[2;4R"]), [Decoded::NotUtf8]);
}

#[tokio::test(start_paused = true)]
async fn a_terminal_names_its_background_with_either_ending_and_types_nothing() {
    for ending in ["\x07", "\x1b\\"] {
        let answer = format!("\x1b]11;rgb:ffff/fafa/0000{ending}");
        let colour = anstyle::RgbColor(0xff, 0xfa, 0);
        assert_eq!(decode(answer.as_bytes().chunks(3)), [Decoded::Background(colour)]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_broken_report_types_nothing_and_swallows_no_key() {
    let reports = [
        "<32;NaN;NaNM",
        "<0;NaN;NaNm",
        "<NaN;5;5M",
        "<0;undefined;nullM",
        "<64;-Infinity;InfinityM",
        "<0;1e+21;12.5M",
        "<0;-3;99999999M",
        "<0;;M",
        "<M",
        "32;NaN;NaNM",
        "NaN;NaNR",
        "M \0q",
        "M \0\0",
    ];
    for report in reports {
        let bytes = format!("\x1b[{report}a");
        for size in 1..=bytes.len() {
            let decoded = decode(bytes.as_bytes().chunks(size));
            assert_eq!(decoded, pressed(&[Key::Char('a')]), "{report:?} in packets of {size}");
        }
    }
    assert_eq!(decode_slowly(&[b"\x1b[<0;1", b"a"], 500).await, pressed(&[Key::Char('a')]));
}

#[tokio::test(start_paused = true)]
async fn a_lone_esc_is_a_key_once_nothing_follows_it() {
    let mut decoder = Decoder::new(InputLimits::default());
    decoder.feed(b"\x1b");
    assert_eq!(drain(&mut decoder), []);
    assert_eq!(fall_silent(&mut decoder).await, pressed(&[Key::Esc]));
}

#[tokio::test(start_paused = true)]
async fn an_unfinished_sequence_swallows_neither_ctrl_c_nor_later_keys() {
    for opening in ["\x1bO", "\x1b[200~", "\x1b[1;"] {
        let mut decoder = Decoder::new(InputLimits::default());
        decoder.feed(format!("{opening}12\x03").as_bytes());
        assert_eq!(fall_silent(&mut decoder).await, [Decoded::Interrupt]);
        decoder.feed(b"a");
        assert_eq!(drain(&mut decoder), pressed(&[Key::Char('a')]));
    }
}

#[tokio::test(start_paused = true)]
async fn no_part_of_an_overlong_paste_is_typed() {
    let mut decoder = Decoder::new(InputLimits::default());
    decoder.feed(format!("\x1b[200~{}\x1b[201~", "word\r".repeat(1000)).as_bytes());
    assert_eq!(fall_silent(&mut decoder).await, [Decoded::Overflow(Excess::Paste)]);
    decoder.feed(b"a");
    assert_eq!(drain(&mut decoder), pressed(&[Key::Char('a')]));
}

#[tokio::test(start_paused = true)]
async fn input_past_the_rate_is_dropped_but_ctrl_c_is_not() {
    let bytes = Quota::per_hour(NonZeroU32::new(LEAST_PACKET_COST as u32).unwrap());
    let mut decoder = Decoder::new(InputLimits { bytes, ..InputLimits::default() });
    [&b"ab"[..], b"cd", b"e\x03"].into_iter().for_each(|packet| decoder.feed(packet));
    assert_eq!(drain(&mut decoder)[2..], [Decoded::Overflow(Excess::Rate), Decoded::Interrupt]);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn ctrl_c_gets_out_after_any_bytes(bytes in hostile_bytes(), split in 1..9_usize) {
        let decoded = decode(bytes.chunks(split).chain([&[CTRL_C][..]]));
        prop_assert_eq!(decoded.last(), Some(&Decoded::Interrupt));
    }
}
