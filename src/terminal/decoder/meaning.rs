//! What one whole sequence from a terminal means.

use ratatui::layout::Position;
use termina::escape::osc::{ColorOrQuery, DynamicColorNumber, Osc};
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::{Event, Parser};

use super::{Decoded, ESC, PASTE_END, PASTE_START};
use crate::terminal::input::{Input, Key};

pub fn of(bytes: &[u8]) -> Vec<Decoded> {
    if let Some(pasted) =
        bytes.strip_prefix(PASTE_START).and_then(|rest| rest.strip_suffix(PASTE_END))
    {
        return paste(pasted);
    }
    let decoded = match bytes {
        // This answers the question of `modes::ask_for_encoding`.
        [ESC, b'[', b'2', b';', b'3' | b'4', b'R'] => Some(Decoded::NotUtf8),
        [ESC, b'[', b'M', report @ ..] if report.contains(&0) => None,
        // A letter where a number belongs would make termina start afresh, and type the rest.
        [ESC, b'[', first, inside @ .., _]
            if *first != b'M' && inside.iter().any(u8::is_ascii_alphabetic) =>
        {
            None
        }
        [ESC, b']', ..] => background(bytes),
        [ESC, b'[' | b'O', ..] => event(bytes).and_then(|event| match event {
            Event::FocusIn => Some(Decoded::Focus(true)),
            Event::FocusOut => Some(Decoded::Focus(false)),
            event => input(event).map(Decoded::Input),
        }),
        [ESC, key @ ..] => parse(key).and_then(with_alt).map(|key| Decoded::Input(Input::Key(key))),
        _ if str::from_utf8(bytes).is_err() => Some(Decoded::NotUtf8),
        _ => match parse(bytes) {
            Some(Input::Key(Key::Ctrl('l'))) => Some(Decoded::Repaint),
            input => input.map(Decoded::Input),
        },
    };
    Vec::from_iter(decoded)
}

/// A paste is text: a line break in it plays no word and sends no message.
fn paste(bytes: &[u8]) -> Vec<Decoded> {
    let Ok(text) = str::from_utf8(bytes) else { return vec![Decoded::NotUtf8] };
    let chars = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    chars.map(|c| Decoded::Input(Input::Pasted(c))).collect()
}

fn event(bytes: &[u8]) -> Option<Event> {
    let mut parser = Parser::default();
    parser.parse(bytes, false);
    parser.pop()
}

fn background(bytes: &[u8]) -> Option<Decoded> {
    let Event::Osc(Osc::ChangeDynamicColors(DynamicColorNumber::TextBackgroundColor, colours)) =
        event(bytes)?
    else {
        return None;
    };
    let ColorOrQuery::Color(colour) = colours.first()? else { return None };
    Some(Decoded::Background(anstyle::RgbColor(colour.red, colour.green, colour.blue)))
}

fn parse(bytes: &[u8]) -> Option<Input> {
    // Nearly all that is typed is a letter, and making a parser costs more than the rest of a key.
    let character = str::from_utf8(bytes).ok().and_then(|text| text.parse::<char>().ok());
    if let Some(letter) = character.filter(|c| c.is_lowercase()) {
        return Some(Input::Key(Key::Char(letter)));
    }
    input(event(bytes)?)
}

fn input(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) => key(event).map(Input::Key),
        Event::Mouse(event) => pointer(event),
        _ => None,
    }
}

/// With Alt a key edits text as it does in a shell, or does nothing.
fn with_alt(input: Input) -> Option<Key> {
    match input {
        Input::Key(Key::Char('b')) => Some(Key::WordLeft),
        Input::Key(Key::Char('f')) => Some(Key::WordRight),
        Input::Key(Key::Char('d')) => Some(Key::DeleteWord),
        Input::Key(Key::Backspace) => Some(Key::Ctrl('w')),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let control = event.modifiers.contains(Modifiers::CONTROL);
    let alt = event.modifiers.contains(Modifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(c) if alt => return with_alt(Input::Key(Key::Char(c))),
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(c) if control => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Escape => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left if control || alt => Key::WordLeft,
        KeyCode::Right if control || alt => Key::WordRight,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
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
