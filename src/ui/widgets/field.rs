//! One line of text being typed, edited as in a shell.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::protocol::is_visible;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::STRONG;

/// A line of text that the player edits.
#[derive(Debug, Clone)]
pub struct Field {
    input: Input,
    most: usize,
    secret: bool,
    /// A suggestion, which the first key typed replaces.
    suggested: bool,
}

fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Char(c) if is_visible(c) => InputRequest::InsertChar(c),
        Key::Left | Key::Ctrl('b') => InputRequest::GoToPrevChar,
        Key::Right | Key::Ctrl('f') => InputRequest::GoToNextChar,
        Key::WordLeft => InputRequest::GoToPrevWord,
        Key::WordRight => InputRequest::GoToNextWord,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete | Key::Ctrl('d') => InputRequest::DeleteNextChar,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::DeleteWord => InputRequest::DeleteNextWord,
        Key::Ctrl('u') => InputRequest::DeleteFromStart,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('y') => InputRequest::Yank,
        _ => return None,
    })
}

impl Field {
    pub fn new(most: usize) -> Self {
        Self { input: Input::default(), most, secret: false, suggested: false }
    }

    pub fn suggesting(self, text: &str) -> Self {
        Self { input: Input::new(text.to_owned()), suggested: true, ..self }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub fn is_secret(&self) -> bool {
        self.secret
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn clear(&mut self) {
        self.input = Input::default();
    }

    /// Returns whether the act was an edit.
    pub fn edit(&mut self, act: Act) -> bool {
        let Act::Key(key) = act else { return false };
        let Some(request) = request(key) else { return false };
        if std::mem::take(&mut self.suggested) && matches!(key, Key::Char(_)) {
            self.clear();
        }
        let mut edited = self.input.clone();
        edited.handle(request);
        if edited.value().chars().count() <= self.most {
            self.input = edited;
        }
        true
    }

    /// Shows as much of the text before the cursor as fits, and then what follows it.
    pub fn draw(&self, frame: &mut Frame, mut area: Rect, focused: bool) {
        let at = self
            .text()
            .char_indices()
            .nth(self.input.cursor())
            .map_or(self.text().len(), |(at, _)| at);
        let (before, after) = self.text().split_at(at);
        let shown = |cell| if self.secret { "•" } else { cell };
        let mut room = area.width.saturating_sub(1);
        let mut tail: Vec<&str> = before
            .graphemes(true)
            .rev()
            .map(shown)
            .take_while(|cell| room.checked_sub(width(cell)).map(|left| room = left).is_some())
            .collect();
        tail.reverse();
        let style = if focused { STRONG } else { Style::new() };
        let before = tail.concat();
        frame.line(area.cut_left(width(&before)), Span::styled(&before, style));
        frame.line(area, Span::styled(String::from_iter(after.graphemes(true).map(shown)), style));
        if focused {
            frame.set_cursor_position(area.as_position());
        }
    }
}
