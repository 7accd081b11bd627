//! The client's cursor and colours, and the shortest escape sequences that change them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::{Display, Write};

use foldhash::fast::RandomState;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use termina::OneBased;
use termina::escape::csi::{
    Csi, Cursor, DecPrivateModeCode, Edit, EraseInDisplay, Sgr, SgrAttributes, SgrModifiers,
};
use termina::style::{ColorSpec, RgbColor};

use super::look::{Look, LookKey};
use super::modes;
use super::width::is_narrow;

/// Each attribute, and what switches it on and off.
const ATTRIBUTES: [(Modifier, SgrModifiers, SgrModifiers); 3] = [
    (Modifier::BOLD, SgrModifiers::INTENSITY_BOLD, SgrModifiers::INTENSITY_NORMAL),
    (Modifier::UNDERLINED, SgrModifiers::UNDERLINE_SINGLE, SgrModifiers::UNDERLINE_NONE),
    (Modifier::REVERSED, SgrModifiers::REVERSE, SgrModifiers::NO_REVERSE),
];

/// The look that the terminal has, if that is known, and the one that it is to get.
type LookChange = (Option<LookKey>, LookKey);

const MOST_LOOK_CHANGES: usize = 4096;

thread_local! {
    /// The sequence that leads from one look to another. All screens use the same few, and writing
    /// one out takes far longer than finding it.
    static LOOK_CHANGES: RefCell<HashMap<LookChange, String, RandomState>> = RefCell::default();
}

/// Remembers the state that it has left the terminal in, so as to send only changes. A field is
/// `None` while that part of the state is unknown.
#[derive(Default)]
pub struct AnsiWriter {
    look: Option<Look>,
    cursor: Option<Position>,
    cursor_is_shown: Option<bool>,
}

pub fn send(sequence: impl Display, out: &mut String) {
    // Writing to a string cannot fail.
    _ = write!(out, "{sequence}");
}

impl AnsiWriter {
    /// Clears the screen, which most terminals then fill with the look's background.
    pub fn clear_screen(&mut self, look: Look, out: &mut String) {
        *self = Self::default();
        self.set_look(look, out);
        send(Csi::Edit(Edit::EraseInDisplay(EraseInDisplay::EraseDisplay)), out);
    }

    pub fn put(&mut self, at: Position, look: Look, symbol: &str, out: &mut String) {
        self.go_to(at, out);
        self.set_look(look, out);
        let narrow = symbol.parse().ok().filter(|&c| is_narrow(c));
        match narrow {
            Some(c) => out.push(c),
            None => out.push_str(symbol),
        }
        // Terminals differ on how wide the rest of Unicode is, so the cursor is placed anew after
        // it.
        self.cursor = narrow.map(|_| Position::new(at.x + 1, at.y));
    }

    /// Shows the cursor in this place, or hides it.
    pub fn place_cursor(&mut self, at: Option<Position>, out: &mut String) {
        if let Some(at) = at {
            self.go_to(at, out);
        }
        let show = at.is_some();
        if self.cursor_is_shown != Some(show) {
            self.cursor_is_shown = Some(show);
            send(modes::switch(DecPrivateModeCode::ShowCursor, show), out);
        }
    }

    fn go_to(&mut self, at: Position, out: &mut String) {
        let [line, col] = [at.y, at.x].map(OneBased::from_zero_based);
        let step = match self.cursor.replace(at) {
            Some(cursor) if cursor == at => return,
            Some(cursor) if cursor.y == at.y => Cursor::CharacterAbsolute(col),
            _ => Cursor::Position { line, col },
        };
        send(Csi::Cursor(step), out);
    }

    fn set_look(&mut self, look: Look, out: &mut String) {
        let held = self.look.replace(look);
        let change = (held.map(Look::key), look.key());
        if change.0 == Some(change.1) {
            return;
        }
        LOOK_CHANGES.with_borrow_mut(|known| {
            if known.len() == MOST_LOOK_CHANGES {
                known.clear();
            }
            out.push_str(
                known.entry(change).or_insert_with(|| look_change(held, look).to_string()),
            );
        });
    }
}

/// Has only the attributes and colours that differ from the present ones.
fn look_change(held: Option<Look>, look: Look) -> Csi {
    let mut change = SgrAttributes::default();
    let held = match held {
        // Without a background to say again, starting afresh is shortest and works everywhere.
        Some(held) if look.ground != Color::Reset || only_adds(held, look) => held,
        _ => {
            change.modifiers = SgrModifiers::RESET;
            Look::default()
        }
    };
    for (attribute, on, off) in ATTRIBUTES {
        match (held.attributes.contains(attribute), look.attributes.contains(attribute)) {
            (false, true) => change.modifiers |= on,
            (true, false) => change.modifiers |= off,
            _ => {}
        }
    }
    change.foreground = (held.ink != look.ink).then(|| colour(look.ink));
    change.background = (held.ground != look.ground).then(|| colour(look.ground));
    Csi::Sgr(Sgr::Attributes(change))
}

fn only_adds(held: Look, look: Look) -> bool {
    look.attributes.contains(held.attributes)
        && held.ground == look.ground
        && look.ink != Color::Reset
}

fn colour(colour: Color) -> ColorSpec {
    match colour {
        Color::Indexed(index) => ColorSpec::PaletteIndex(index),
        Color::Rgb(red, green, blue) => RgbColor::new(red, green, blue).into(),
        _ => ColorSpec::Reset,
    }
}
