//! A terminal's bytes as keys and clicks. A packet is not a key: sequences arrive split or joined.
//!
//! This finds where each key ends, which takes timers, and keeps the limits on size and rate.
//! termina says what a whole sequence means.

mod meaning;

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::time::Instant;

use super::input::{Input, Key};

const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Each packet costs a frame, so even one key counts as this many bytes against the rate.
const LEAST_PACKET_COST: usize = 32;

/// After this, an Esc is the key and not the start of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(300);

/// A key this soon after Esc was pressed with Alt, since no finger is so quick.
const ALT_WAIT: Duration = Duration::from_millis(30);

/// The same for a letter. It gets longer, because alone it could be a hotkey.
const ALT_LETTER_WAIT: Duration = Duration::from_millis(150);

/// After this silence an unfinished sequence is dropped.
const SEQUENCE_WAIT: Duration = Duration::from_secs(2);

/// After this silence a flood is over.
const FLOOD_WAIT: Duration = Duration::from_millis(500);

/// How much one terminal may send. What is over a limit is dropped, but for Ctrl-C.
#[derive(Debug, Clone, Copy)]
pub struct InputLimits {
    /// The rate of bytes of any kind.
    pub bytes: Quota,
    /// The length of one paste.
    pub paste_bytes: usize,
}

impl Default for InputLimits {
    fn default() -> Self {
        const BYTES_A_SECOND: NonZeroU32 = NonZeroU32::new(64 * 1024).expect("it is not zero");
        Self { bytes: Quota::per_second(BYTES_A_SECOND), paste_bytes: 2048 }
    }
}

/// Which of the [`InputLimits`] a terminal has gone over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Rate,
    Paste,
}

/// One thing that a terminal has sent or shown about itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decoded {
    Input(Input),
    /// Ctrl-C, which is never part of anything else.
    Interrupt,
    /// Ctrl-L.
    Repaint,
    /// Input is being dropped until it pauses.
    Overflow(Excess),
    /// The terminal is set to another encoding.
    NotUtf8,
    /// The terminal says what its background is.
    Background(anstyle::RgbColor),
    /// The terminal has gained the focus, or lost it.
    Focus(bool),
}

/// Takes one terminal's bytes as they arrive, and queues what they mean.
pub struct Decoder {
    /// The start of a key, or of a paste.
    unfinished: Vec<u8>,
    most_unfinished: usize,
    decoded: VecDeque<Decoded>,
    rate: DefaultDirectRateLimiter,
    /// How much of the present flood has been dropped.
    dropped: Option<usize>,
    last_byte: u8,
    last_byte_at: Instant,
}

impl Decoder {
    pub fn new(limits: InputLimits) -> Self {
        // The limit is on a paste's text. The last byte of its brackets makes it whole.
        let unfinished_brackets = PASTE_START.len() + PASTE_END.len() - 1;
        Self {
            unfinished: Vec::new(),
            most_unfinished: limits.paste_bytes.saturating_add(unfinished_brackets),
            decoded: VecDeque::new(),
            rate: RateLimiter::direct(limits.bytes),
            dropped: None,
            last_byte: 0,
            last_byte_at: Instant::now(),
        }
    }

    /// The oldest of the things that have been decoded and not yet taken.
    pub fn pop(&mut self) -> Option<Decoded> {
        self.decoded.pop_front()
    }

    /// Whether a Ctrl-C waits behind other keys.
    pub fn is_interrupted(&self) -> bool {
        self.decoded.contains(&Decoded::Interrupt)
    }

    /// How many bytes of the present flood have been dropped. This is `None` if there is no flood,
    /// or if something still waits to be popped.
    pub fn dropping(&self) -> Option<usize> {
        self.dropped.filter(|_| self.decoded.is_empty())
    }

    /// Takes one packet, which may hold several keys or only a part of one.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.expire();
        let cost = bytes.len().max(LEAST_PACKET_COST);
        let count = NonZeroU32::new(cost as u32).unwrap_or(NonZeroU32::MIN);
        if self.dropped.is_none() && self.rate.check_n(count) != Ok(Ok(())) {
            self.overflow(Excess::Rate);
        }
        if let Some(dropped) = &mut self.dropped {
            *dropped += cost;
        }
        // An Esc that was given up on too soon still has its tail, which must not be typed.
        let is_late_tail = self.last_byte == ESC
            && self.unfinished.is_empty()
            && self.last_byte_at.elapsed() < SEQUENCE_WAIT
            && matches!(bytes, [b'[', b'0'..=b'9' | b'<' | b'A'..=b'Z', ..] | [b'O', b'A'..=b'Z']);
        if is_late_tail && self.dropped.is_none() {
            self.unfinished.push(ESC);
        }
        let now = Instant::now();
        for &byte in bytes {
            match (self.last_byte, byte) {
                (_, CTRL_C) => self.decoded.push_back(Decoded::Interrupt),
                _ if self.dropped.is_some() => {}
                // Some clients send Enter as two bytes.
                (b'\r', b'\n' | 0) => {}
                _ => self.take(byte, now - self.last_byte_at),
            }
            self.last_byte = byte;
            self.last_byte_at = now;
        }
    }

    /// How long ago the last byte came.
    pub fn silence(&self) -> Duration {
        self.last_byte_at.elapsed()
    }

    /// When a silence will have lasted long enough to settle an unfinished key or end a flood.
    pub fn deadline(&self) -> Option<Instant> {
        let wait = match self.unfinished[..] {
            _ if self.dropped.is_some() => FLOOD_WAIT,
            [] => return None,
            [ESC] | [ESC, ESC] => ESC_WAIT,
            _ => SEQUENCE_WAIT,
        };
        Some(self.last_byte_at + wait)
    }

    /// Acts on the silence, if it has lasted long enough.
    pub fn expire(&mut self) {
        if self.deadline().is_some_and(|deadline| deadline <= Instant::now()) {
            self.give_up();
            self.dropped = None;
        }
    }

    fn overflow(&mut self, excess: Excess) {
        self.unfinished = Vec::new();
        self.dropped = Some(0);
        self.decoded.push_back(Decoded::Overflow(excess));
    }

    /// Takes a byte that came after this pause.
    fn take(&mut self, byte: u8, pause: Duration) {
        if !continues(&self.unfinished, byte, pause) {
            self.give_up();
        }
        self.unfinished.push(byte);
        // Some terminals put an Esc before an arrow's sequence to say Alt.
        if self.unfinished.len() > 2 && self.unfinished.starts_with(&[ESC, ESC]) {
            self.unfinished.remove(0);
        }
        if is_whole(&self.unfinished) {
            self.decoded.extend(meaning::of(&std::mem::take(&mut self.unfinished)));
        } else if self.unfinished.len() > self.most_unfinished {
            self.overflow(Excess::Paste);
        }
    }

    /// Settles what was begun and will not be finished.
    fn give_up(&mut self) {
        let esc = Decoded::Input(Input::Key(Key::Esc));
        match std::mem::take(&mut self.unfinished)[..] {
            [ESC] => self.decoded.push_back(esc),
            [ESC, ESC] => self.decoded.extend([esc, esc]),
            [0x80..=0xff, ..] => self.decoded.push_back(Decoded::NotUtf8),
            _ => {}
        }
    }
}

/// Whether a byte that came after this pause belongs with those before it.
fn continues(unfinished: &[u8], byte: u8, pause: Duration) -> bool {
    let starts_a_sequence = matches!(byte, b'[' | b'O' | b']');
    match unfinished {
        [] => true,
        [ESC] if byte.is_ascii_alphabetic() || !byte.is_ascii() => {
            starts_a_sequence || pause <= ALT_LETTER_WAIT
        }
        [ESC] => starts_a_sequence || pause <= ALT_WAIT,
        [ESC, ESC] => starts_a_sequence,
        _ if unfinished.starts_with(PASTE_START) => true,
        // A terminal's answer begins with a number, and Alt with a bracket does not.
        [ESC, b']'] => byte.is_ascii_digit(),
        [ESC, b']', .., ESC] => byte == b'\\',
        [ESC, b']', ..] => matches!(byte, b' '..=b'~' | BELL | ESC),
        // xterm sends a zero for a place that this oldest kind of mouse report cannot hold.
        [ESC, b'[', b'M', ..] => byte >= b' ' || byte == 0,
        // A letter long after a mouse report broke off was typed by a person.
        [ESC, b'[', b'<', ..] if byte.is_ascii_alphabetic() && !matches!(byte, b'M' | b'm') => {
            pause <= ESC_WAIT
        }
        [ESC, b'[' | b'O', ..] => (b' '..=b'~').contains(&byte),
        // What is left is the start of a character of several bytes.
        _ => (0x80..0xc0).contains(&byte),
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_START) => bytes.ends_with(PASTE_END),
        [ESC] | [ESC, ESC | b'[' | b'O'] => false,
        [ESC, b']', rest @ ..] => matches!(rest, [.., BELL] | [.., ESC, b'\\']),
        // The Linux console's function keys have a second bracket.
        [ESC, b'[', b'['] => false,
        // The oldest kind of mouse report has three raw bytes.
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        // Terminals written in JavaScript can put `NaN` or `undefined` where a number belongs, so
        // a mouse report ends only at its own last letter, and no other report inside a `NaN`.
        [ESC, b'[', b'<', .., last] => matches!(last, b'M' | b'm'),
        [ESC, b'[', fields @ ..] if ends_inside_nan(fields) => false,
        // rxvt ends a shifted key with a dollar.
        [ESC, b'[' | b'O', .., last] => matches!(last, b'@'..=b'~' | b'$'),
        [ESC, character @ ..] | character => {
            let is_cut_short =
                str::from_utf8(character).is_err_and(|error| error.error_len().is_none());
            !is_cut_short
        }
    }
}

fn ends_inside_nan(fields: &[u8]) -> bool {
    let last_field = fields.rsplit(|&byte| byte == b';').next();
    matches!(last_field, Some(b"N" | b"Na" | b"NaN"))
}

#[cfg(test)]
mod tests;
