//! One cell of a board, drawn as a tile in one of four sizes.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::ui::canvas::{Canvas, Cut};
use crate::ui::frame::Pen;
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
            None => outline(canvas, area, style),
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

fn outline(canvas: &mut Canvas, mut area: Rect, style: Style) {
    let pen = Pen::from(style);
    if area.height == 1 {
        return canvas.put(area.x + area.width / 2, area.y, '·', pen);
    }
    for (mut edge, [left, right]) in
        [(area.cut_top(1), ['╭', '╮']), (area.cut_bottom(1), ['╰', '╯'])]
    {
        canvas.fill(edge.cut_left(1), left, pen);
        canvas.fill(edge.cut_right(1), right, pen);
        canvas.fill(edge, '─', pen);
    }
    canvas.fill(area.cut_left(1), '│', pen);
    canvas.fill(area.cut_right(1), '│', pen);
}

/// A word in tiles, centred at the top of the area and cut off it.
pub fn draw_word(canvas: &mut Canvas, area: &mut Rect, word: &str, scale: Scale) {
    let row =
        area.cut_top(scale.height).middle(scale.span(word.chars().count() as u16), scale.height);
    for (x, letter) in
        (row.x..row.right()).step_by(scale.across.into()).zip(word.to_uppercase().chars())
    {
        Tile::of(letter, palette::BIRCH).draw(canvas, Rect { x, width: scale.width, ..row });
    }
}
