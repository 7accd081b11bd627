//! A ratatui `Table` that scrolls with its selection, and whose rows can be clicked.

use std::ops::Range;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::list::draw_scrollbar;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::Act;
use crate::ui::palette::{ACCENT, SELECTED};

/// The rows of a table, which are made only when they come into view.
pub struct Rows<F> {
    pub count: usize,
    pub selected: usize,
    /// Makes a row. It is called only for those that are shown.
    pub row: F,
    /// What a click on a row does.
    pub click: fn(usize) -> Act,
}

impl<'a, F: Fn(usize) -> Row<'a>> Rows<F> {
    /// Returns which rows are shown.
    pub fn draw(self, frame: &mut Frame, area: Rect, widths: &[Constraint]) -> Range<usize> {
        self.draw_marked(frame, area, widths, true)
    }

    /// A table without the focus still scrolls to its selection, and does not mark it.
    pub fn draw_marked(
        self,
        frame: &mut Frame,
        mut area: Rect,
        widths: &[Constraint],
        has_focus: bool,
    ) -> Range<usize> {
        let room = usize::from(area.height).min(self.count);
        let first = self.selected.saturating_sub(room / 2).min(self.count - room);
        let shown = first..first + room;
        draw_scrollbar(frame, area, shown.clone(), self.count);
        area.cut_right(1);
        let table = Table::new(shown.clone().map(self.row), widths)
            .highlight_symbol(Span::styled("▸ ", ACCENT))
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(SELECTED);
        let selected = (has_focus && shown.contains(&self.selected)).then(|| self.selected - first);
        frame.render_stateful_widget(table, area, &mut TableState::new().with_selected(selected));
        for (row, index) in area.rows().zip(shown.clone()) {
            frame.clickable(row, (self.click)(index));
        }
        shown
    }
}
