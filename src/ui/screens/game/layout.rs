//! Where the board and the input line go, and what is left for the rest.

use ratatui::layout::Size;

use crate::dictionary::Lang;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::alphabet::Alphabet;
use crate::ui::widgets::board::BoardView;

const NARROWEST_PANEL: u16 = 32;
/// Under a smaller board the input line still gets this much.
const INPUT_COLUMNS: u16 = 40;
const GAP: u16 = 2;
/// A board this tall has large tiles, and a terminal with room for a blank row under it.
const LARGE_BOARD_ROWS: u16 = 24;

/// The board is at the top left of every screen that has one, so it never jumps between them.
pub struct Layout {
    pub board: Rect,
    pub input: Rect,
    /// Under the input line, and as wide.
    pub below: Rect,
    /// Right of the board. It has the whole height on a wide screen, and the board's on a narrow
    /// one.
    pub panel: Rect,
    pub is_wide: bool,
}

impl Layout {
    /// On a narrow screen the board shrinks to leave `rows_below` under the input line.
    pub fn new(mut area: Rect, board: &BoardView, rows_below: u16) -> Self {
        if area.width < WIDE {
            let room = Size::new(area.width, area.height.saturating_sub(1 + rows_below));
            let size = board.size_in(room);
            let mut panel = area.cut_top(size.height.min(area.height.saturating_sub(1)));
            let board = panel.cut_left(size.width);
            panel.cut_left(GAP);
            return Self { board, input: area.cut_top(1), below: area, panel, is_wide: false };
        }
        let most_columns = area.width - GAP - NARROWEST_PANEL;
        let size = board.size_in(Size::new(most_columns, area.height.saturating_sub(1)));
        let mut left = area.cut_left(size.width.max(INPUT_COLUMNS.min(most_columns)));
        let is_large = size.height >= LARGE_BOARD_ROWS;
        area.cut_left(if is_large { 2 * GAP } else { GAP });
        let board = left.cut_top(size.height.min(left.height.saturating_sub(1)));
        left.cut_top(u16::from(is_large && left.height > 1));
        Self { board, input: left.cut_top(1), below: left, panel: area, is_wide: true }
    }

    /// Where what is said of the position goes.
    pub fn text_area(&self) -> Rect {
        if self.is_wide { self.panel } else { self.below }
    }

    /// Draws the keys under the input line, and takes their room from the rest.
    pub fn draw_alphabet(&mut self, frame: &mut Frame, lang: Lang) {
        let mut area = self.below;
        if self.is_wide && area.height < Alphabet::roomiest(lang, area.width).height() {
            area.width = self.panel.right() - area.x;
        }
        let Some(keys) = Alphabet::fitting(lang, area.width, area.height) else { return };
        let gap = u16::from(area.height > keys.height());
        if area.width > self.below.width {
            self.panel.cut_bottom(area.height);
        }
        area.cut_top(gap);
        keys.draw(frame, area);
        self.below.cut_top(gap + keys.height());
    }
}
