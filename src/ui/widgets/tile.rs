//! One cell of a board, drawn as a tile in one of four sizes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::big::BigText;
use crate::dictionary::Lang;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::palette::{self, ACCENT, HOLLOW, QUIET};

/// A tile's size and the distance from one to the next, in terminal cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    pub across: u16,
    pub down: u16,
}

impl Scale {
    pub const LARGE: Self = Self { width: 9, height: 5, across: 11, down: 5 };
    pub const MEDIUM: Self = Self { width: 5, height: 3, across: 7, down: 3 };
    pub const SMALL: Self = Self { width: 3, height: 1, across: 4, down: 2 };
    pub const TINY: Self = Self { width: 3, height: 1, across: 4, down: 1 };
    pub const LARGEST_FIRST: [Self; 4] = [Self::LARGE, Self::MEDIUM, Self::SMALL, Self::TINY];

    /// The width of this many tiles in a row.
    pub fn span(self, tiles: u16) -> u16 {
        tiles.saturating_sub(1) * self.across + self.width
    }
}

/// How one cell of the board is to look.
#[derive(Debug, Clone, Copy, Default, Hash)]
pub struct Tile {
    pub letter: Option<char>,
    /// None for a cell with no tile in it, which is only a hollow.
    pub ground: Option<Color>,
    /// A band across the middle.
    pub ribbon: Option<Color>,
    /// The letter that a move adds, in brackets so that colour is not its only mark.
    pub new: bool,
    pub cursor: bool,
}

impl Tile {
    pub fn of(letter: char, ground: Color) -> Self {
        Self { letter: Some(letter), ground: Some(ground), ..Self::default() }
    }
}

impl Widget for Tile {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
        let is_large = area.height >= Scale::LARGE.height;
        // A band would run through a large letter, so there the whole tile takes its colour.
        let ground = self.ribbon.filter(|_| is_large).or(self.ground);
        // Rows that touch would run together into bars.
        if ground.is_some() || area.height > 1 {
            solid(buffer, area, ground.unwrap_or(HOLLOW));
        }
        if let Some(ribbon) = self.ribbon {
            solid(buffer, Rect { y, height: 1, ..area }, ribbon);
        }
        let empty = if self.cursor { ACCENT } else { QUIET };
        let style = self.ribbon.or(ground).map_or(empty, palette::tile);
        match self.letter {
            Some(letter) if is_large => {
                let text = &letter.to_string();
                BigText { text, style }.render(area.inner(Margin::new(2, 1)), buffer);
            }
            letter => put(buffer, x, y, letter.unwrap_or('·'), style),
        }
        let marks = if self.cursor { Some(['▸', '◂']) } else { self.new.then_some(['[', ']']) };
        if let Some([left, right]) = marks {
            let reach = if is_large { area.width / 2 } else { 1 };
            put(buffer, x.saturating_sub(reach), y, left, style);
            put(buffer, x + reach, y, right, style);
        }
    }
}

/// Sets one cell, if the buffer has it.
pub fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.set_char(symbol).set_style(style);
    }
}

/// Half blocks above and below make the tile square, with a gap to the next row.
fn solid(buffer: &mut Buffer, mut area: Rect, ground: Color) {
    if area.height > 1 {
        for (edge, symbol) in [(area.cut_top(1), "▄"), (area.cut_bottom(1), "▀")] {
            for at in edge.positions() {
                buffer[at].set_symbol(symbol).set_fg(ground);
            }
        }
    }
    let style = if ground == HOLLOW { QUIET.bg(ground) } else { palette::tile(ground) };
    buffer.set_style(area, style);
}

/// The game's name in tiles, one of them gold like a new letter, cut off the area's top.
pub fn draw_name(frame: &mut Frame, area: &mut Rect, scale: Scale, lang: Lang, gold: u64) {
    let name = t!(lang, "app-name").to_uppercase();
    let length = name.chars().count() as u16;
    let mut row = area.cut_top(scale.height).middle(scale.span(length), scale.height);
    for (place, letter) in (0..).zip(name.chars()) {
        let ground = if place == gold % u64::from(length) { palette::GOLD } else { palette::BIRCH };
        frame.render_widget(
            Tile::of(letter, ground),
            row.cut_left(scale.across).cut_left(scale.width),
        );
    }
}
