//! Capitals and digits three rows tall, made of half blocks.
//!
//! Each line of `big.txt` has the characters that share a shape, and then its rows of dots.
//! The fonts of ratatui's own `tui-big-text` have no Cyrillic.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ui::cut::Cut;

pub const ROWS: u16 = 3;
/// With the gap after it.
pub const DIGIT_COLUMNS: u16 = 4;

static SHAPES: LazyLock<HashMap<char, Vec<&str>>> = LazyLock::new(|| {
    let shapes = include_str!("big.txt").lines().filter_map(|line| line.split_once(' '));
    shapes
        .flat_map(|(characters, rows)| characters.chars().map(|c| (c, rows.split(' ').collect())))
        .collect()
});

/// Text in letters that are several rows high.
pub struct BigText<'a> {
    pub text: &'a str,
    pub style: Style,
}

impl Widget for BigText<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        for shape in self.text.chars().filter_map(|c| SHAPES.get(&c)) {
            let place = area.cut_left(shape[0].len() as u16).cut_top(ROWS);
            area.cut_left(1);
            for at in place.positions() {
                let (x, y) = (usize::from(at.x - place.x), 2 * usize::from(at.y - place.y));
                let is_dot = |y: usize| shape.get(y).is_some_and(|row| row.as_bytes()[x] == b'#');
                let symbol = match (is_dot(y), is_dot(y + 1)) {
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => continue,
                };
                buffer[at].set_char(symbol).set_style(self.style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::dictionary::Lang;

    #[test]
    fn every_letter_of_an_alphabet_has_a_whole_shape_of_its_own() {
        for lang in Lang::ALL {
            let shapes =
                Vec::from_iter(lang.alphabet().map(|letter| &SHAPES[&letter.to_capital()]));
            assert!(
                shapes.iter().all(|rows| rows.len() == 6 && rows.iter().all(|row| row.len() == 5))
            );
            assert_eq!(HashSet::<_>::from_iter(&shapes).len(), shapes.len());
        }
    }
}
