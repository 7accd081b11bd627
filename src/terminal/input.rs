//! What a person does at a terminal.

use ratatui::layout::Position;

/// A key by what it means, whichever sequence the terminal sent for it.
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

/// A key, a pasted character, or the left button of the mouse over a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A character of a paste, which is never a hotkey.
    Pasted(char),
    Click(Position),
    Drag(Position),
}
