//! A frame being drawn, in a buffer that is only borrowed.

use std::cell::RefCell;
use std::hash::Hash;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, StatefulWidget, Widget};

use super::regions::Regions;

/// Like ratatui's own `Frame`, which only its `Terminal` can make.
pub struct Frame<'a, M> {
    pub buffer: &'a mut Buffer,
    /// What the application notes while it draws, such as the areas that can be clicked.
    pub marks: M,
    /// Set this from [`Painter::regions`](super::Painter::regions), or every region is drawn.
    pub regions: Regions,
}

thread_local! {
    static SCRATCH: RefCell<Buffer> = RefCell::default();
}

impl<M: Default> Frame<'_, M> {
    /// Lends an empty frame. A cell of a buffer is large, so each thread has one buffer that all
    /// its sessions share, and a frame cannot be held across an `await`.
    pub fn lend<T>(area: Rect, draw: impl FnOnce(Frame<M>) -> T) -> T {
        SCRATCH.with_borrow_mut(|buffer| {
            buffer.content.clear();
            // This is several times quicker than `Buffer::resize`, which clones a cell.
            buffer.content.resize_with(area.area() as usize, || Cell::EMPTY);
            buffer.area = area;
            draw(Frame { buffer, marks: M::default(), regions: Regions::default() })
        })
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws a part of the frame, unless the terminal shows it as drawn from the same inputs.
    ///
    /// `draw` may depend on nothing else, must stay inside the area, and makes no marks. Whatever
    /// else is drawn there later must [`clear`](Self::clear) its place first.
    pub fn region(&mut self, area: Rect, inputs: impl Hash, draw: impl FnOnce(&mut Self)) {
        let area = area.intersection(self.area());
        if !area.is_empty() && !self.regions.declare(area, inputs) {
            draw(self);
        }
    }

    /// Blanks an area, for something that lies over what has been drawn.
    pub fn clear(&mut self, area: Rect) {
        if !area.is_empty() {
            self.regions.cover(area);
            self.render_widget(Clear, area);
        }
    }

    /// Draws a widget in as much of the area as lies inside the frame.
    pub fn render_widget(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    pub fn render_stateful_widget<W: StatefulWidget>(
        &mut self,
        widget: W,
        area: Rect,
        state: &mut W::State,
    ) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer, state);
        }
    }
}
