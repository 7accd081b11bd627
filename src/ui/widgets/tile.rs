//! One cell of a board, drawn as a tile in one of four sizes.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::dictionary::Lang;
use crate::ui::canvas::Canvas;
use crate::ui::cut::Cut;
use crate::ui::palette::{self, ACCENT, QUIET};

/// A tile's size and the distance from one to the next, in terminal cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scale {
    pub width: u16,
    pub height: u16,
    pub across: u16,
    pub down: u16,
}

impl Scale {
    pub const MEDIUM: Self = Self { width: 5, height: 3, across: 7, down: 3 };
    pub const SMALL: Self = Self { width: 3, height: 1, across: 4, down: 2 };
    pub const TINY: Self = Self { width: 3, height: 1, across: 4, down: 1 };
    pub const LARGEST_FIRST: [Self; 4] =
        [Self { width: 9, height: 5, across: 11, down: 5 }, Self::MEDIUM, Self::SMALL, Self::TINY];

    /// The width of this many tiles in a row.
    pub fn span(self, tiles: u16) -> u16 {
        tiles.saturating_sub(1) * self.across + self.width
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Tile {
    pub letter: Option<char>,
    /// None for a cell with no tile in it, which is only outlined.
    pub ground: Option<Color>,
    /// A band across the middle.
    pub ribbon: Option<Color>,
    /// The letter that a move adds, in brackets so that colour is not its only mark.
    pub new: bool,
    pub cursor: bool,
}

impl Tile {
    pub fn of(letter: char, ground: Color) -> Self {
        Self { letter: Some(letter), ground: Some(ground), ribbon: None, new: false, cursor: false }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (x, y) = (area.x + area.width / 2, area.y + area.height / 2);
        let mut style = if self.cursor { ACCENT } else { QUIET };
        match self.ground {
            Some(ground) => solid(canvas, area, ground),
            None if area.height == 1 => canvas.put(x, y, '·', style),
            None => canvas.outline(area, style),
        }
        if let Some(ribbon) = self.ribbon {
            solid(canvas, Rect { y, height: 1, ..area }, ribbon);
        }
        if let (Some(letter), Some(ground)) = (self.letter, self.ribbon.or(self.ground)) {
            style = palette::tile(ground).bold();
            canvas.put(x, y, letter, style);
        }
        let marks = if self.cursor { Some(['▸', '◂']) } else { self.new.then_some(['[', ']']) };
        if let Some([left, right]) = marks {
            canvas.put(x.saturating_sub(1), y, left, style);
            canvas.put(x + 1, y, right, style);
        }
    }
}

/// Half blocks above and below make the tile square, with a gap to the next row.
fn solid(canvas: &mut Canvas, mut area: Rect, ground: Color) {
    if area.height > 1 {
        canvas.fill(area.cut_top(1), '▄', Style::new().fg(ground));
        canvas.fill(area.cut_bottom(1), '▀', Style::new().fg(ground));
    }
    canvas.fill(area, ' ', palette::tile(ground).bold());
}

/// The game's name in tiles, one of them gold like a new letter, centred and cut off the area's top.
pub fn draw_name(canvas: &mut Canvas, area: &mut Rect, lang: Lang, gold: u64) {
    let (scale, name) = (Scale::MEDIUM, t!(lang, "app-name").to_uppercase());
    let length = name.chars().count() as u16;
    let mut row = area.cut_top(scale.height).middle(scale.span(length), scale.height);
    for (place, letter) in (0..).zip(name.chars()) {
        let ground = if place == gold % u64::from(length) { palette::GOLD } else { palette::BIRCH };
        Tile::of(letter, ground).draw(canvas, row.cut_left(scale.across).cut_left(scale.width));
    }
}
