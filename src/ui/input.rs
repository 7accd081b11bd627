//! What a terminal sends, and what it means to a screen.

use ratatui::layout::Position;

use crate::dictionary::Letter;
use crate::dictionary::keyboard;
use crate::rules::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Tab,
    BackTab,
    Esc,
    Backspace,
    Delete,
    DeleteWord,
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A character of a paste, which is never a hotkey.
    Pasted(char),
    Click(Position),
    Drag(Position),
}

/// A key, or what was under the pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Key(Key),
    /// A row of a list or a form.
    Row(usize),
    /// A row of a table that stands beside a list.
    TableRow(usize),
    /// A tab, or one of a row of choices.
    Choice(usize),
    /// An arrow beside the value in a row of a form.
    Step {
        row: usize,
        forward: bool,
    },
    Cell(Cell),
    DragOver(Cell),
    /// A letter of the on-screen alphabet.
    Letter(Letter),
}

impl Act {
    /// The Latin letter on the key that was pressed, whatever the layout.
    pub fn hotkey(self) -> Option<char> {
        match self {
            Self::Key(Key::Char(c)) => Some(keyboard::latin(c)),
            _ => None,
        }
    }
}
