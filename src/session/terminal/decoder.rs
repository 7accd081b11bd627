//! A terminal's bytes as keys and clicks. A packet is not a key: sequences arrive split or joined.
//!
//! termina parses. This adds what it lacks: a timer for a lone Esc, and limits on size and rate.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::DefaultDirectRateLimiter;
use ratatui::layout::Position;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::{Event, Parser};
use tokio::time::Instant;

use crate::limits::{Limits, count_refusal};
use crate::ui::{Input, Key};

const CTRL_C: u8 = 0x03;
const ESC: u8 = 0x1b;

/// Each packet costs a frame, so even one key counts as this many bytes against the rate.
const LEAST_PACKET_COST: usize = 32;

/// After this, an Esc is the key and not the start of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(50);

/// After this silence an unfinished sequence is dropped, and a flood is over.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decoded {
    Input(Input),
    /// Ctrl-C, which is never part of anything else.
    Interrupt,
    /// Input is being dropped until it pauses.
    Overflow,
}

pub struct Decoder {
    parser: Parser,
    decoded: VecDeque<Decoded>,
    /// Bytes since the parser last produced anything.
    unfinished: usize,
    most_unfinished: usize,
    rate: DefaultDirectRateLimiter,
    /// How much of the present flood has been dropped.
    dropped: Option<usize>,
    last: (u8, Instant),
}

impl Decoder {
    pub fn new(limits: &Limits) -> Self {
        Self {
            parser: Parser::default(),
            decoded: VecDeque::new(),
            unfinished: 0,
            most_unfinished: limits.paste_bytes.get(),
            rate: limits.input_bytes.limiter(),
            dropped: None,
            last: (0, Instant::now()),
        }
    }

    pub fn pop(&mut self) -> Option<Decoded> {
        self.decoded.pop_front()
    }

    /// How many bytes have been dropped without a pause, while the decoder has nothing to say.
    pub fn dropping(&self) -> Option<usize> {
        self.dropped.filter(|_| self.decoded.is_empty())
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.expire();
        let count =
            NonZeroU32::new(bytes.len().max(LEAST_PACKET_COST) as u32).unwrap_or(NonZeroU32::MIN);
        if self.dropped.is_none() && self.rate.check_n(count) != Ok(Ok(())) {
            self.overflow("input_bytes");
        }
        self.dropped = self.dropped.map(|dropped| dropped + bytes.len().max(LEAST_PACKET_COST));
        let now = Instant::now();
        for &byte in bytes {
            match (std::mem::replace(&mut self.last, (byte, now)).0, byte) {
                (_, CTRL_C) => self.decoded.push_back(Decoded::Interrupt),
                _ if self.dropped.is_some() => {}
                // Some clients send Enter as two bytes.
                (b'\r', b'\n' | 0) => {}
                (previous, _) => {
                    if (previous, byte) == (ESC, ESC) {
                        self.parse(&[], false);
                    }
                    self.parse(&[byte], true);
                }
            }
        }
    }

    /// When silence will mean something.
    pub fn deadline(&self) -> Option<Instant> {
        let (byte, at) = self.last;
        let wait = if byte == ESC && self.dropped.is_none() { ESC_WAIT } else { SEQUENCE_WAIT };
        (self.unfinished > 0 || self.dropped.is_some()).then(|| at + wait)
    }

    /// Acts on the silence, if it has lasted long enough.
    pub fn expire(&mut self) {
        if self.deadline().is_none_or(|deadline| Instant::now() < deadline) {
            return;
        }
        self.parse(&[], false);
        // An Esc in the middle of a paste was no key, and the paste gets the longer wait.
        self.last.0 = 0;
        if self.last.1.elapsed() >= SEQUENCE_WAIT {
            (self.parser, self.unfinished, self.dropped) = (Parser::default(), 0, None);
        }
    }

    fn overflow(&mut self, limit: &'static str) {
        count_refusal(limit);
        (self.parser, self.unfinished, self.dropped) = (Parser::default(), 0, Some(0));
        self.decoded.push_back(Decoded::Overflow);
    }

    fn parse(&mut self, bytes: &[u8], maybe_more: bool) {
        self.parser.parse(bytes, maybe_more);
        self.unfinished += bytes.len();
        while let Some(event) = self.parser.pop() {
            self.unfinished = 0;
            let inputs: Vec<Input> = match event {
                Event::Key(event) => keys(event).map(Input::Key).collect(),
                Event::Mouse(event) => Vec::from_iter(pointer(event)),
                // A paste is text: a line break in it plays no word and sends no message.
                Event::Paste(text) => {
                    let chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
                    chars.map(|c| Input::Key(Key::Char(c))).collect()
                }
                _ => Vec::new(),
            };
            self.decoded.extend(inputs.into_iter().map(Decoded::Input));
        }
        if self.unfinished > self.most_unfinished {
            self.overflow("paste_bytes");
        }
    }
}

fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    let control = event.modifiers.contains(Modifiers::CONTROL);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => None,
        KeyCode::Char('h') if control => Some(Key::Backspace),
        KeyCode::Char('j') if control => Some(Key::Enter),
        KeyCode::Char(c) if control => Some(Key::Ctrl(c)),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::BackTab => Some(Key::BackTab),
        KeyCode::Escape => Some(Key::Esc),
        KeyCode::Backspace | KeyCode::Delete => Some(Key::Backspace),
        KeyCode::Up => Some(Key::Up),
        KeyCode::Down => Some(Key::Down),
        KeyCode::Left => Some(Key::Left),
        KeyCode::Right => Some(Key::Right),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };
    // Esc and a key in one packet are the same bytes as Alt with that key, which nothing here uses.
    let typed = matches!(key, Some(Key::Char(_) | Key::Enter));
    (typed && event.modifiers.contains(Modifiers::ALT)).then_some(Key::Esc).into_iter().chain(key)
}

fn pointer(event: MouseEvent) -> Option<Input> {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
        MouseEventKind::ScrollUp => Some(Input::Key(Key::Up)),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests;
