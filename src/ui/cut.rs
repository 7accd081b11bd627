//! Layout by cutting strips off a rectangle.

use ratatui::layout::Rect;

/// A cut never takes more than there is.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// The centred part of at most this size.
    fn middle(self, width: u16, height: u16) -> Rect;
    fn padded(self, columns: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let strip = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let strip = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, rest)
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Rect::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    fn padded(self, columns: u16) -> Rect {
        self.middle(self.width.saturating_sub(2 * columns), self.height)
    }
}
