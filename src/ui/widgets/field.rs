//! One line of text being typed.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;

use crate::protocol::is_visible;
use crate::ui::canvas::Canvas;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{ACCENT, STRONG};

pub const CURSOR: &str = "█";

#[derive(Debug, Clone)]
pub struct Field {
    text: String,
    most: usize,
    secret: bool,
    /// A suggestion, which the first key typed replaces.
    suggested: bool,
}

impl Field {
    pub fn new(most: usize) -> Self {
        Self { text: String::new(), most, secret: false, suggested: false }
    }

    pub fn suggesting(self, text: &str) -> Self {
        Self { text: text.to_owned(), suggested: true, ..self }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
    }

    /// Returns whether the act was an edit.
    pub fn edit(&mut self, act: Act) -> bool {
        match act {
            Act::Key(Key::Char(c)) => {
                if self.suggested {
                    self.clear();
                }
                if is_visible(c) && self.text.chars().count() < self.most {
                    self.text.push(c);
                }
            }
            Act::Key(Key::Backspace) => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            Act::Key(Key::Ctrl('u' | 'w')) => self.clear(),
            _ => return false,
        }
        self.suggested = false;
        true
    }

    /// Shows as much of the end of the text as fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, focused: bool) {
        let mut room = area.width.saturating_sub(1);
        let cells = self.text.graphemes(true).map(|cell| if self.secret { "•" } else { cell });
        let mut tail: Vec<&str> = cells
            .rev()
            .take_while(|cell| room.checked_sub(width(cell)).map(|left| room = left).is_some())
            .collect();
        tail.reverse();
        let style = if focused { STRONG } else { Style::new() };
        let cursor = Span::styled(if focused { CURSOR } else { "" }, ACCENT);
        canvas.line(area, Line::from(vec![Span::styled(tail.concat(), style), cursor]));
    }
}
