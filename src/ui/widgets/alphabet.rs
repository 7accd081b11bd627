//! The on-screen alphabet, for a mouse or a finger, and for letters that a keyboard lacks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::put;
use crate::dictionary::Lang;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::palette::{HOLLOW, KEYCAP};

/// How the keys are spread.
#[derive(Debug, Clone, Copy, Hash)]
pub struct Alphabet {
    lang: Lang,
    key_width: u16,
    /// With room to spare, keys stand apart. Otherwise their shades alternate.
    apart: bool,
    keys_in_a_row: u16,
}

impl Alphabet {
    /// The roomiest keys that fit, if any do.
    pub fn fitting(lang: Lang, columns: u16, rows: u16) -> Option<Self> {
        let close = [3, 2].map(|key_width| Self::new(lang, columns, key_width, false));
        [Self::roomiest(lang, columns)].into_iter().chain(close).find(|keys| keys.height() <= rows)
    }

    pub fn roomiest(lang: Lang, columns: u16) -> Self {
        Self::new(lang, columns, 3, true)
    }

    fn new(lang: Lang, columns: u16, key_width: u16, apart: bool) -> Self {
        let gap = u16::from(apart);
        Self { lang, key_width, apart, keys_in_a_row: ((columns + gap) / (key_width + gap)).max(1) }
    }

    pub fn height(self) -> u16 {
        let rows = (self.lang.letter_count() as u16 + 1).div_ceil(self.keys_in_a_row);
        if self.apart { 2 * rows - 1 } else { rows }
    }

    /// Where the key with this number goes, and whether it is one of the darker ones.
    fn place_of(self, index: u16, area: Rect) -> (Rect, bool) {
        let gap = u16::from(self.apart);
        let (column, row) = (index % self.keys_in_a_row, index / self.keys_in_a_row);
        let (x, y) = (area.x + column * (self.key_width + gap), area.y + row * (1 + gap));
        (Rect::new(x, y, self.key_width, 1), !self.apart && (column + row) % 2 == 1)
    }

    pub fn draw(self, frame: &mut Frame, area: Rect) {
        let letters = self.lang.alphabet().map(|letter| (letter.to_char(), Act::Letter(letter)));
        let keys = Vec::from_iter((0..).zip(letters.chain([('←', Act::Key(Key::Backspace))])));
        frame.region(Rect { height: self.height(), ..area }, self, |frame| {
            for &(index, (symbol, _)) in &keys {
                let (mut key, is_darker) = self.place_of(index, area);
                let ground = if is_darker { HOLLOW } else { KEYCAP };
                frame.buffer.set_style(key, Style::new().bg(ground));
                key.cut_left((self.key_width - 1) / 2);
                put(frame.buffer, key.x, key.y, symbol, Style::new());
            }
        });
        for (index, (_, act)) in keys {
            frame.clickable(self.place_of(index, area).0, act);
        }
    }
}
