//! What input means to a screen.

use crate::dictionary::Letter;
use crate::dictionary::keyboard;
use crate::rules::Cell;
pub use crate::terminal::{Input, Key};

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
