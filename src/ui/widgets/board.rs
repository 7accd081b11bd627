//! The board, as large as its area allows, with a word traced on it.

use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::tile::{Scale, Tile};
use crate::dictionary::Letter;
use crate::rules::{Board, Cell, Game, Play};
use crate::ui::canvas::Canvas;
use crate::ui::cut::Cut;
use crate::ui::input::Act;
use crate::ui::palette::{self, QUIET};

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

pub struct BoardView<'a> {
    pub board: &'a Board,
    /// A move that was made, or could have been. It colours whole tiles.
    pub trace: Option<Trace>,
    /// A move in the making. It changes with every key, so it is a ribbon that costs few bytes.
    pub draft: Option<Trace>,
    pub cursor: Option<Cell>,
}

impl<'a> BoardView<'a> {
    pub fn new(board: &'a Board, trace: Option<Trace>) -> Self {
        Self { board, trace, draft: None, cursor: None }
    }

    pub fn with_last_move(game: &'a Game) -> Self {
        let last = game.plays().next_back();
        Self::new(game.board(), last.map(|(seat, play)| Trace::of(play, palette::seat_tile(seat))))
    }

    /// The size that the board takes when it has this much room.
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

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let scale = self.scale_in(area.as_size());
        let size = self.size_at(scale);
        let frame = area.middle(size.width, size.height);
        let place = |cell: Cell| {
            let x = frame.x + MARGIN + u16::from(cell.column()) * scale.across;
            Rect::new(
                x,
                frame.y + 1 + u16::from(cell.row()) * scale.down,
                scale.width,
                scale.height,
            )
        };
        for cell in self.board.cells() {
            let at = place(cell);
            if cell.row() == 0 {
                canvas.put(at.x + at.width / 2, frame.y, char::from(b'a' + cell.column()), QUIET);
            }
            if cell.column() == 0 {
                canvas.put(frame.x, at.y + at.height / 2, char::from(b'1' + cell.row()), QUIET);
            }
            self.tile(cell).draw(canvas, at);
            canvas.clickable(at, Act::Cell(cell));
        }
        if let Some(trace) = self.marked() {
            for step in trace.path.windows(2) {
                draw_step(canvas, place(step[0]), place(step[1]), trace.ground);
            }
        }
    }

    /// Only one path has arrows and brackets, so that they are enough without colour.
    fn marked(&self) -> Option<&Trace> {
        self.draft.as_ref().or(self.trace.as_ref())
    }

    fn tile(&self, cell: Cell) -> Tile {
        let new = self.marked().and_then(|trace| trace.new_letter_in(cell));
        let ground = |trace: &Option<Trace>| trace.as_ref()?.ground_of(cell);
        let (solid, ribbon) = (ground(&self.trace), ground(&self.draft));
        Tile {
            letter: new.or(self.board.letter(cell)).map(Letter::to_capital),
            ground: solid.or(self.board.letter(cell).map(|_| palette::BIRCH)),
            ribbon,
            new: new.is_some(),
            cursor: self.cursor == Some(cell),
        }
    }
}

/// Joins two tiles of a path with an arrow.
fn draw_step(canvas: &mut Canvas, from: Rect, to: Rect, ground: Color) {
    let (across, down) = (to.x.cmp(&from.x) as i8, to.y.cmp(&from.y) as i8);
    let arrow = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(down + 1) as usize]
        [(across + 1) as usize];
    let (upper, lower) = if down > 0 { (from, to) } else { (to, from) };
    let columns = match across {
        0 => from.x + from.width / 2..from.x + from.width / 2 + 1,
        _ => from.right().min(to.right())..from.x.max(to.x),
    };
    // Straight up or down, the step runs from letter to letter. A diagonal joins two corners.
    let edge = if across == 0 { from.height / 2 } else { u16::from(from.height > 1) };
    let rows = match down {
        0 => from.y + from.height / 2..from.y + from.height / 2 + 1,
        _ => upper.bottom() - edge..lower.y + edge,
    };
    let gap = Rect::new(columns.start, rows.start, columns.len() as u16, rows.len() as u16);
    let arrow_at = (
        if across < 0 { gap.right().saturating_sub(1) } else { gap.x },
        gap.y + (gap.height + u16::from(down < 0)).saturating_sub(1) / 2,
    );
    for at in gap.positions() {
        let symbol = if (at.x, at.y) == arrow_at { arrow } else { ' ' };
        canvas.put(at.x, at.y, symbol, palette::tile(ground).bold());
    }
}
