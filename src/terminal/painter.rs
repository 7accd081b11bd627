//! Turns ratatui's buffers into the few escape sequences that get a client's screen from one
//! frame to the next.
//!
//! ratatui's `Terminal` is not used: it keeps two of its large buffers for each screen, and its
//! backends consult the server's own terminal. This keeps the last frame at four bytes a cell.

use anstyle::RgbColor;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};
use termina::escape::osc::Osc;

use super::ansi_writer::{AnsiWriter, send};
use super::look::{Colouring, Look, LookKey};
use super::regions::{Region, Regions};
use super::width::is_narrow;

/// Up to this many unchanged cells are cheaper to paint again than to step over.
const SHORT_GAP: usize = 3;
const SYMBOL_BITS: u32 = 21;
/// What the other 11 bits can tell apart. The last number is left for [`Glyph::UNKNOWN`].
const MOST_LOOKS: usize = (1 << (32 - SYMBOL_BITS)) - 1;

/// A character in the low bits, and above it a place in the table of looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Glyph(u32);

impl Glyph {
    /// A space in the first look, which is the plain one.
    const BLANK: Self = Self(' ' as u32);
    /// Stands for a symbol of several characters or a cell that a wide one covers, so that
    /// whatever comes there next is painted.
    const UNKNOWN: Self = Self(u32::MAX);

    fn look_number(self) -> usize {
        (self.0 >> SYMBOL_BITS) as usize
    }

    /// Whether this is the symbol, and the symbol is a narrow character.
    fn is_narrow(self, symbol: &str) -> bool {
        let own = self.0 & ((1 << SYMBOL_BITS) - 1);
        match *symbol.as_bytes() {
            [byte] => own == u32::from(byte),
            _ => symbol.parse::<char>().is_ok_and(|c| own == u32::from(c) && is_narrow(c)),
        }
    }
}

/// Cells that lead to a web address, in terminals that can do that.
pub struct Hyperlink {
    pub area: Rect,
    pub address: String,
}

/// Knows what one terminal shows, and writes what it takes to make it show the next frame.
pub struct Painter<C> {
    colouring: C,
    /// GNU screen clears to its own background, whichever is asked for.
    clears_in_colour: bool,
    /// What the client shows.
    area: Rect,
    glyphs: Vec<Glyph>,
    /// Each look as it was drawn, and as this client shows it.
    looks: Vec<(LookKey, Look)>,
    regions: Vec<Region>,
    writer: AnsiWriter,
    cursor: Option<Position>,
    title: String,
}

impl<C: Colouring> Painter<C> {
    /// `clears_in_colour` says whether this terminal fills a cleared screen with the background
    /// that was last set, as nearly all do.
    pub fn new(colouring: C, clears_in_colour: bool) -> Self {
        Self {
            colouring,
            clears_in_colour,
            area: Rect::ZERO,
            glyphs: Vec::new(),
            looks: Vec::new(),
            regions: Vec::new(),
            writer: AnsiWriter::default(),
            cursor: None,
            title: String::new(),
        }
    }

    /// Makes the next frame a whole one, as after a resize, when a terminal may show anything.
    pub fn forget(&mut self) {
        self.area = Rect::ZERO;
    }

    /// Whether the client's screen is known, so that a part of it can be painted.
    pub fn knows_the_screen(&self) -> bool {
        !self.area.is_empty()
    }

    fn has_to_start_afresh(&self, area: Rect) -> bool {
        area != self.area || self.looks.len() == MOST_LOOKS
    }

    /// The regions that need not be drawn again, for a frame that is all or part of a screen.
    pub fn regions(&self, screen: Rect) -> Regions {
        let is_kept = !self.has_to_start_afresh(screen);
        if is_kept { Regions::over(self.regions.clone()) } else { Regions::default() }
    }

    /// Takes the background that the client's terminal says it has.
    pub fn set_background(&mut self, background: RgbColor) {
        let colouring = self.colouring.on(background);
        if colouring != self.colouring {
            self.colouring = colouring;
            self.forget();
        }
    }

    /// Sets the title of the terminal's window, if it has changed.
    pub fn set_title(&mut self, title: String, out: &mut String) {
        if title != self.title {
            send(Osc::SetWindowTitle(&title), out);
            self.title = title;
        }
    }

    /// Paints a whole frame. Without a place for the cursor, the cursor is hidden.
    pub fn paint(
        &mut self,
        buffer: &Buffer,
        regions: Regions,
        cursor: Option<Position>,
        link: Option<&Hyperlink>,
        out: &mut String,
    ) {
        if self.has_to_start_afresh(buffer.area) {
            self.start_afresh(buffer.area, out);
        }
        self.paint_cells(buffer, regions, out);
        if let Some(link) = link {
            self.paint_link(buffer, link, out);
        }
        self.cursor = cursor;
        self.writer.place_cursor(self.cursor, out);
    }

    /// Paints over a part of the last frame. The cursor moves only if the part has it.
    pub fn paint_part(
        &mut self,
        part: &Buffer,
        regions: Regions,
        cursor: Option<Position>,
        out: &mut String,
    ) {
        if part.area.intersection(self.area) == part.area {
            self.paint_cells(part, regions, out);
            self.cursor = cursor.or(self.cursor);
            self.writer.place_cursor(self.cursor, out);
        }
    }

    fn start_afresh(&mut self, area: Rect, out: &mut String) {
        let plain = self.colouring.adapt(Look::default());
        let is_blank = self.clears_in_colour || plain == Look::default();
        self.writer.clear_screen(plain, out);
        self.glyphs =
            vec![if is_blank { Glyph::BLANK } else { Glyph::UNKNOWN }; area.area() as usize];
        self.area = area;
        self.regions.clear();
        self.looks = vec![(Look::default().key(), plain)];
    }

    fn paint_cells(&mut self, buffer: &Buffer, regions: Regions, out: &mut String) {
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        for (cells, row) in rows.zip(buffer.area.rows()) {
            for columns in regions.drawn_in(row) {
                let [from, to] = [columns.start, columns.end].map(|x| usize::from(x - row.x));
                self.paint_row(&cells[from..to], Position::new(columns.start, row.y), out);
            }
        }
        self.regions.retain(|region| !region.area.intersects(buffer.area));
        self.regions.reserve_exact(regions.declared.len());
        self.regions.extend(regions.declared);
    }

    fn paint_row(&mut self, cells: &[Cell], start: Position, out: &mut String) {
        let place = |column: usize| Position::new(start.x + column as u16, start.y);
        let first = self.index_of(start);
        let mut column = 0;
        let mut painted_to = None;
        let mut look_number = 0;
        loop {
            column += self.count_unchanged(&cells[column..], first + column);
            let Some(cell) = cells.get(column) else { return };
            let look = look_of(cell);
            // Neighbours mostly look alike, which saves a search of the table.
            if self.looks.get(look_number).is_none_or(|&(drawn, _)| drawn != look.key()) {
                look_number = self.number_of(look);
            }
            let character = cell.symbol().parse::<char>().ok();
            let glyph = match character {
                Some(c) if look_number < MOST_LOOKS => {
                    Glyph((look_number as u32) << SYMBOL_BITS | u32::from(c))
                }
                _ => Glyph::UNKNOWN,
            };
            let width = match character {
                Some(c) if is_narrow(c) => 1,
                _ => usize::from(cell.cell_width()).clamp(1, cells.len() - column),
            };
            if glyph == Glyph::UNKNOWN || glyph != self.glyphs[first + column] {
                let is_alike = |other: &Cell| look_of(other) == look && other.symbol().is_ascii();
                let is_cheap = |&from: &usize| {
                    column - from <= SHORT_GAP && cells[from..column].iter().all(is_alike)
                };
                let from = painted_to.filter(is_cheap).unwrap_or(column);
                let shown = self
                    .looks
                    .get(look_number)
                    .map_or_else(|| self.colouring.adapt(look), |known| known.1);
                for (column, cell) in (from..).zip(&cells[from..=column]) {
                    let symbol = if self.colouring.hides(look) { " " } else { cell.symbol() };
                    self.writer.put(place(column), shown, symbol, out);
                }
                self.glyphs[first + column..][..width].fill(Glyph::UNKNOWN);
                self.glyphs[first + column] = glyph;
                painted_to = Some(column + width);
            }
            column += width;
        }
    }

    /// How many of the cells the client shows already, from this place on. Nearly all of a frame
    /// goes through here and no further.
    fn count_unchanged(&self, cells: &[Cell], index: usize) -> usize {
        let is_shown = |&(cell, glyph): &(&Cell, &Glyph)| {
            let drawn = self.looks.get(glyph.look_number());
            glyph.is_narrow(cell.symbol())
                && drawn.is_some_and(|&(drawn, _)| drawn == look_of(cell).key())
        };
        cells.iter().zip(&self.glyphs[index..]).take_while(is_shown).count()
    }

    /// The look's place in the table. A full table gives [`MOST_LOOKS`], and is emptied before
    /// the next frame.
    fn number_of(&mut self, look: Look) -> usize {
        let key = look.key();
        let number =
            self.looks.iter().position(|&(drawn, _)| drawn == key).unwrap_or(self.looks.len());
        if number == self.looks.len() && number < MOST_LOOKS {
            self.looks.push((key, self.colouring.adapt(look)));
        }
        number
    }

    fn index_of(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    /// Paints the link's cells again as a hyperlink, and has the next frame paint over them.
    /// termina has no OSC 8, so that is written out here.
    fn paint_link(&mut self, buffer: &Buffer, link: &Hyperlink, out: &mut String) {
        let address =
            percent_encoding::utf8_percent_encode(&link.address, percent_encoding::CONTROLS);
        send(format_args!("\x1b]8;;{address}\x1b\\"), out);
        for at in link.area.intersection(buffer.area).positions() {
            let cell = &buffer[at];
            let index = self.index_of(at);
            self.writer.put(at, self.colouring.adapt(look_of(cell)), cell.symbol(), out);
            self.glyphs[index] = Glyph::UNKNOWN;
        }
        out.push_str("\x1b]8;;\x1b\\");
    }
}

fn look_of(cell: &Cell) -> Look {
    Look { ink: cell.fg, ground: cell.bg, attributes: cell.modifier }
}

#[cfg(test)]
mod tests;
