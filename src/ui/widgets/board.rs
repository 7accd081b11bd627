//! The board, as large as its area allows, with a word traced on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::tile::{Scale, Tile, put};
use crate::dictionary::Letter;
use crate::rules::{Board, Cell, Game, Play, Seat, Variant};
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::Act;
use crate::ui::palette::{self, ACCENT, QUIET};

/// Columns for the row numbers.
const MARGIN: u16 = 2;

/// A path shown on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    pub path: Vec<Cell>,
    pub new: Option<(Cell, Letter)>,
    pub ground: Color,
}

impl Trace {
    pub fn of(play: &Play, ground: Color) -> Self {
        Self { path: play.path.clone(), new: Some((play.cell, play.letter)), ground }
    }

    fn new_letter_in(&self, cell: Cell) -> Option<Letter> {
        self.new.filter(|&(at, _)| at == cell).map(|(_, letter)| letter)
    }

    fn ground_of(&self, cell: Cell) -> Option<Color> {
        (self.new_letter_in(cell).is_some() || self.path.contains(&cell)).then_some(self.ground)
    }
}

/// A board with what is to be marked on it.
pub struct BoardView<'a> {
    pub board: &'a Board,
    pub variant: Variant,
    /// A move that was made, or could have been. It colours whole tiles.
    pub trace: Option<Trace>,
    /// A move in the making. It changes with every key, so it is a ribbon that costs few bytes.
    pub draft: Option<Trace>,
    pub cursor: Option<Cell>,
}

impl<'a> BoardView<'a> {
    pub fn new(game: &'a Game, trace: Option<Trace>) -> Self {
        let (board, variant) = (game.board(), game.format().variant);
        Self { board, variant, trace, draft: None, cursor: None }
    }

    pub fn with_last_move(game: &'a Game, colour_of: impl Fn(Seat) -> Color) -> Self {
        let last = game.plays().next_back();
        Self::new(game, last.map(|(seat, play)| Trace::of(play, colour_of(seat))))
    }

    /// The size that the board takes when it has this much room. It may be too large even so.
    pub fn size_in(&self, room: Size) -> Size {
        self.size_at(self.scale_in(room))
    }

    fn size_at(&self, scale: Scale) -> Size {
        let side = u16::from(self.board.size().get());
        Size::new(MARGIN + scale.span(side), 1 + (side - 1) * scale.down + scale.height)
    }

    fn scale_in(&self, room: Size) -> Scale {
        let fits = |&scale: &Scale| {
            let size = self.size_at(scale);
            size.width <= room.width && size.height <= room.height
        };
        Scale::LARGEST_FIRST.into_iter().find(fits).unwrap_or(Scale::TINY)
    }

    /// Where each cell's tile goes, on a board at the top left of the area.
    fn places(&self, area: Rect) -> impl Fn(Cell) -> Rect {
        let scale = self.scale_in(area.as_size());
        move |cell| {
            let x = area.x + MARGIN + u16::from(cell.column()) * scale.across;
            Rect::new(x, area.y + 1 + u16::from(cell.row()) * scale.down, scale.width, scale.height)
        }
    }

    /// Draws the board, and makes its cells clickable.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        self.draw_tiles(frame, area);
        let place = self.places(area);
        for cell in self.board.cells() {
            frame.clickable(place(cell).intersection(area), Act::Cell(cell));
        }
    }

    /// One path is shown at a time, so the last word is not lit under a draft.
    fn shown(&self) -> Option<&Trace> {
        self.draft.as_ref().or(self.trace.as_ref())
    }

    fn tile(&self, cell: Cell) -> Tile {
        let new = self.shown().and_then(|trace| trace.new_letter_in(cell));
        let lit = self.shown().and_then(|trace| trace.ground_of(cell));
        let is_ribbon = self.draft.is_some() && !self.variant.has_diagonals();
        Tile {
            letter: new.or(self.board.letter(cell)).map(Letter::to_capital),
            ground: lit.filter(|_| !is_ribbon).or(self.board.letter(cell).map(|_| palette::BIRCH)),
            ribbon: lit.filter(|_| is_ribbon),
            new: new.is_some(),
            cursor: self.cursor == Some(cell),
        }
    }

    /// Draws a board that cannot be clicked. Each tile, with the gaps around it, is a region.
    pub fn draw_tiles(&self, frame: &mut Frame, area: Rect) {
        let area = area.intersection(frame.area());
        let (scale, place) = (self.scale_in(area.as_size()), self.places(area));
        let whole = Rect::from((area.as_position(), self.size_at(scale))).intersection(area);
        let trace = self.shown();
        let path = trace.map_or(&[][..], |trace| &trace.path);
        // Joined tiles would merge into one blot where a path crosses itself, so there they get
        // numbers.
        let ground = trace.map(|trace| trace.ground);
        let (numbered, bridged) =
            if self.variant.has_diagonals() { (ground, None) } else { (None, ground) };
        let steps = path.windows(2).map(|two| Step::between(place(two[0]), place(two[1]), bridged));
        let steps = Vec::from_iter(steps);
        for cell in self.board.cells() {
            let at = place(cell);
            if at.intersection(area) != at {
                continue;
            }
            draw_labels(frame.buffer, cell, at, area);
            let own = Rect::new(at.x - 1, at.y, scale.across, scale.down).intersection(whole);
            let tile = self.tile(cell);
            let number = (1..).zip(path).find(|&(_, &on)| on == cell).map(|(number, _)| number);
            let number = number.zip(numbered);
            let steps = Vec::from_iter(steps.iter().filter(|step| step.gap.intersects(own)));
            frame.region(own, (tile, number, &steps), |frame| {
                tile.render(at, frame.buffer);
                if let Some((number, ground)) = number {
                    draw_number(frame.buffer, at, number, ground);
                }
                steps.iter().for_each(|step| step.draw(frame.buffer, own));
            });
        }
    }
}

/// Writes the column's letter over a tile of the first row, and the row's number before a tile of
/// the first column.
fn draw_labels(buffer: &mut Buffer, cell: Cell, tile: Rect, board: Rect) {
    if cell.row() == 0 {
        put(buffer, tile.x + tile.width / 2, board.y, char::from(b'a' + cell.column()), QUIET);
    }
    if cell.column() == 0 {
        put(buffer, board.x, tile.y + tile.height / 2, char::from(b'1' + cell.row()), QUIET);
    }
}

/// Writes a tile's place in a path at its left.
fn draw_number(buffer: &mut Buffer, mut tile: Rect, number: u32, ground: Color) {
    let digit = |value| char::from_digit(value % 10, 10).unwrap_or(' ');
    if tile.height == 1 {
        return put(buffer, tile.x - 1, tile.y, digit(number), ACCENT);
    }
    tile.cut_top(1);
    put(buffer, tile.x, tile.y, digit(number), palette::tile(ground).not_bold());
    if number >= 10 {
        put(buffer, tile.x - 1, tile.y, digit(number / 10), palette::tile(ground).not_bold());
    }
}

/// The arrow between two tiles of a path, and perhaps a bridge under it.
#[derive(Hash)]
struct Step {
    gap: Rect,
    arrow: Option<(Position, char)>,
    bridge: Option<Color>,
}

impl Step {
    fn between(from: Rect, to: Rect, bridge: Option<Color>) -> Self {
        let (across, down) = (to.x.cmp(&from.x) as i8, to.y.cmp(&from.y) as i8);
        let arrow = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(down + 1) as usize]
            [(across + 1) as usize];
        let (upper, lower) = if down > 0 { (from, to) } else { (to, from) };
        let columns = match across {
            0 => from.x + from.width / 2..from.x + from.width / 2 + 1,
            _ => from.right().min(to.right())..from.x.max(to.x),
        };
        // A tall tile's first and last rows are half empty, and belong to the gap.
        let edge = u16::from(from.height > 1);
        let rows = match down {
            0 => from.y + from.height / 2..from.y + from.height / 2 + 1,
            _ => upper.bottom() - edge..lower.y + edge,
        };
        let gap = Rect::new(columns.start, rows.start, columns.len() as u16, rows.len() as u16);
        let arrow_at = (
            if across < 0 { gap.right().saturating_sub(1) } else { gap.x },
            gap.y + (gap.height + u16::from(down < 0)).saturating_sub(1) / 2,
        );
        // Between small tiles in a row, the gap holds a number.
        let has_room = bridge.is_some() || down != 0 || from.height > 1;
        Self { gap, arrow: has_room.then_some((arrow_at.into(), arrow)), bridge }
    }

    /// Draws as much of it as lies in the area.
    fn draw(&self, buffer: &mut Buffer, area: Rect) {
        let style = self.bridge.map_or(ACCENT, palette::tile);
        for at in self.gap.intersection(area).positions() {
            let arrow = self.arrow.filter(|&(place, _)| place == at).map(|(_, arrow)| arrow);
            if let Some(symbol) = arrow.or(self.bridge.map(|_| ' ')) {
                put(buffer, at.x, at.y, symbol, style);
            }
        }
    }
}
