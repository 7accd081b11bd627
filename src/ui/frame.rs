//! A screenful at four bytes a cell.
//!
//! A cell of ratatui's buffer takes 48. At four, a session can keep its last frame, and clearing
//! or comparing a whole one takes less than a microsecond. ratatui still renders the widgets and
//! any text that is more than plain letters, and its cells are taken over from there.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::measure::is_narrow;
use super::palette::COLOURS;

const ATTRIBUTES: [Modifier; 3] = [Modifier::BOLD, Modifier::UNDERLINED, Modifier::REVERSED];

/// Ink and ground as places in the palette, four bits each, and then a bit for each attribute.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pen(u16);

impl Pen {
    pub fn ink(self) -> Color {
        COLOURS[usize::from(self.0 & 15)]
    }

    pub fn ground(self) -> Color {
        COLOURS[usize::from(self.0 >> 4 & 15)]
    }

    pub fn attributes(self) -> Modifier {
        let set = (8..).zip(ATTRIBUTES).filter(|&(bit, _)| self.0 >> bit & 1 == 1);
        set.map(|(_, attribute)| attribute).collect()
    }

    /// Takes on the style's colours, which must be the palette's, and the attributes that it adds.
    pub fn patched(self, style: Style) -> Self {
        let place = |colour| {
            debug_assert!(COLOURS.contains(&colour), "{colour} is not in the palette");
            COLOURS.iter().position(|&known| known == colour).unwrap_or(0) as u16
        };
        let ink = style.fg.map_or(self.0 & 15, place);
        let ground = style.bg.map_or(self.0 >> 4 & 15, place);
        let added = (8..).zip(ATTRIBUTES).filter(|&(_, added)| style.add_modifier.contains(added));
        Self(added.fold(self.0 & !255 | ground << 4 | ink, |pen, (bit, _)| pen | 1 << bit))
    }
}

impl From<Style> for Pen {
    fn from(style: Style) -> Self {
        Self::default().patched(style)
    }
}

/// A character in the low 21 bits, and its pen above. The numbers past Unicode's last stand for
/// the clusters of one frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Glyph(u32);

const SYMBOL_BITS: u32 = 21;
const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;

impl Glyph {
    pub const BLANK: Self = Self(' ' as u32);

    /// Equals no cell of any frame.
    pub const UNKNOWN: Self = Self(u32::MAX);

    pub fn new(symbol: char, pen: Pen) -> Self {
        Self::of(symbol.into(), pen)
    }

    fn of(symbol: u32, pen: Pen) -> Self {
        Self(u32::from(pen.0) << SYMBOL_BITS | symbol)
    }

    fn symbol(self) -> u32 {
        self.0 & ((1 << SYMBOL_BITS) - 1)
    }

    /// None for a cluster.
    pub fn char(self) -> Option<char> {
        char::from_u32(self.symbol())
    }

    pub fn pen(self) -> Pen {
        Pen((self.0 >> SYMBOL_BITS) as u16)
    }

    pub fn with_pen(self, pen: Pen) -> Self {
        Self::of(self.symbol(), pen)
    }
}

#[derive(Default)]
pub struct Frame {
    area: Rect,
    glyphs: Vec<Glyph>,
    /// The symbols of several characters, such as a letter with its accents.
    clusters: Vec<String>,
}

impl Frame {
    pub fn blank(area: Rect) -> Self {
        Self { area, glyphs: vec![Glyph::BLANK; area.area() as usize], clusters: Vec::new() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The cells from a place to the end of its row; none for a place outside the frame.
    pub fn cells_from(&self, at: Position) -> &[Glyph] {
        &self.glyphs[self.range_from(at)]
    }

    pub fn cells_from_mut(&mut self, at: Position) -> &mut [Glyph] {
        let range = self.range_from(at);
        &mut self.glyphs[range]
    }

    fn range_from(&self, at: Position) -> std::ops::Range<usize> {
        if !self.area.contains(at) {
            return 0..0;
        }
        let width = usize::from(self.area.width);
        let row = usize::from(at.y - self.area.y) * width;
        row + usize::from(at.x - self.area.x)..row + width
    }

    pub fn set(&mut self, at: Position, glyph: Glyph) {
        if let Some(cell) = self.cells_from_mut(at).first_mut() {
            *cell = glyph;
        }
    }

    /// Copies in what ratatui has rendered.
    pub fn take_over(&mut self, rendered: &Buffer) {
        for (at, cell) in rendered.area.positions().zip(&rendered.content) {
            let symbol = cell.symbol().parse::<char>().map(u32::from).unwrap_or_else(|_| {
                self.clusters.push(cell.symbol().to_owned());
                FIRST_CLUSTER + self.clusters.len() as u32 - 1
            });
            self.set(at, Glyph::of(symbol, cell.style().into()));
        }
    }

    pub fn symbol<'a>(&'a self, glyph: Glyph, room: &'a mut [u8; 4]) -> &'a str {
        match glyph.char() {
            Some(c) => c.encode_utf8(room),
            None => &self.clusters[(glyph.symbol() - FIRST_CLUSTER) as usize],
        }
    }

    /// The columns that a glyph takes. The cells that it covers are not shown.
    pub fn width_of(&self, glyph: Glyph) -> usize {
        match glyph.char() {
            Some(c) if is_narrow(c) => 1,
            _ => self.symbol(glyph, &mut [0; 4]).cell_width().max(1).into(),
        }
    }

    #[cfg(test)]
    pub fn to_buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area);
        for (cell, &glyph) in buffer.content.iter_mut().zip(&self.glyphs) {
            cell.set_symbol(self.symbol(glyph, &mut [0; 4]));
            let pen = glyph.pen();
            (cell.fg, cell.bg, cell.modifier) = (pen.ink(), pen.ground(), pen.attributes());
        }
        buffer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pen_holds_any_two_colours_of_the_palette() {
        for (ink, ground) in COLOURS.into_iter().zip(COLOURS.into_iter().rev()) {
            let pen = Glyph::new('ї', Style::new().fg(ink).bg(ground).reversed().into()).pen();
            assert_eq!(
                (pen.ink(), pen.ground(), pen.attributes()),
                (ink, ground, Modifier::REVERSED)
            );
        }
    }
}
