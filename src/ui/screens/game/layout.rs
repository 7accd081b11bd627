//! Where the board goes, and what is left for the rest.

use ratatui::layout::Size;

use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::BoardView;

const SIDE_COLUMNS: std::ops::RangeInclusive<u16> = 32..=46;
const GAP: u16 = 3;

/// The board's area and a panel beside it, or nothing if the terminal is too narrow for both.
pub fn side_by_side(area: Rect, board: &BoardView) -> Option<(Rect, Rect)> {
    if area.width < WIDE {
        return None;
    }
    let size = board.size_in(Size::new(area.width - GAP - SIDE_COLUMNS.start(), area.height));
    let mut both = area.middle(size.width + GAP + SIDE_COLUMNS.end(), size.height.max(24));
    let left = both.cut_left(size.width);
    both.cut_left(GAP);
    both.cut_top(1);
    Some((left, both))
}

/// Draws a board beside a panel where there is room, and above `rows` of it where there is not.
/// Returns the panel.
pub fn board_and_panel(canvas: &mut Canvas, mut area: Rect, board: &BoardView, rows: u16) -> Rect {
    let (left, panel) = side_by_side(area, board).unwrap_or_else(|| {
        let room = Size::new(area.width, area.height.saturating_sub(rows));
        let needed = board.size_in(room).height;
        (area.cut_top(if needed <= room.height { needed } else { 0 }), area)
    });
    if !left.is_empty() {
        board.draw(canvas, left);
    }
    panel
}
