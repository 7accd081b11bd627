//! ratatui's `Line`, `Span` and `Block`, as every screen uses them.

use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders};

use crate::protocol::{Code, Site};
use crate::terminal::is_narrow;
use crate::ui::cut::Cut;
use crate::ui::frame::{Frame, Hyperlink};
use crate::ui::measure::{width, wrap};
use crate::ui::palette::{ACCENT, LINE, QUIET, STRONG};

impl Frame<'_> {
    /// Renders a line in the area's first row, and returns where. One too long ends in `…`.
    pub fn line<'t>(&mut self, mut area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let needed =
            line.spans.iter().map(|span| width(&span.content)).fold(0, u16::saturating_add);
        let mut row = area.cut_top(1);
        let drawn = match line.alignment.unwrap_or_default() {
            Alignment::Left => row.cut_left(needed),
            Alignment::Center => row.middle(needed, 1),
            Alignment::Right => row.cut_right(needed),
        };
        let mut rest = drawn;
        if needed > drawn.width {
            self.render_widget(Span::styled("…", QUIET), rest.cut_right(1));
        }
        for span in line.spans {
            let place = rest.cut_left(width(&span.content));
            self.span(place, Span { style: line.style.patch(span.style), ..span });
        }
        drawn
    }

    /// Nearly all text has one cell for each character, and need not be split into graphemes.
    fn span(&mut self, area: Rect, span: Span) {
        if !span.content.chars().all(is_narrow) {
            return self.render_widget(span, area);
        }
        let area = area.intersection(self.area());
        if !area.is_empty() {
            let first = self.buffer.index_of(area.x, area.y);
            let cells = &mut self.buffer.content[first..][..area.width.into()];
            for (cell, c) in cells.iter_mut().zip(span.content.chars()) {
                cell.set_char(c).set_style(span.style);
            }
        }
    }

    /// Renders a line in the area's first row, and cuts that row off the area.
    pub fn row<'t>(&mut self, area: &mut Rect, line: impl Into<Line<'t>>) -> Rect {
        self.line(area.cut_top(1), line)
    }

    /// Renders wrapped text at the top of the area, and cuts those rows off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let mut lines = wrap(text, area.width);
        let mut rows = area.cut_top(lines.len() as u16);
        if lines.len() > rows.height.into() && rows.height > 0 {
            let rest = lines.split_off(usize::from(rows.height) - 1).join(" ");
            self.line(rows.cut_bottom(1), Span::styled(rest, style));
        }
        for (row, line) in rows.rows().zip(lines) {
            self.span(row, Span::styled(line, style));
        }
    }

    /// Writes an address out, since not every terminal follows a link, and makes it one.
    pub fn link(&mut self, area: Rect, address: &str) {
        let mut rest = area;
        self.paragraph(&mut rest, address, Style::new().underlined());
        let (height, width) = (area.height - rest.height, area.width.min(width(address)));
        let area = Rect { height, width, ..area };
        self.marks.link = Some(Hyperlink { area, address: address.to_owned() });
    }

    /// A line to copy into a shell, cut off the top of the area. One that is too wide is broken
    /// before its last two words with a backslash, so that it still runs when it is pasted.
    pub fn command(&mut self, area: &mut Rect, line: &str) {
        let split = line.rmatch_indices(' ').nth(1).filter(|_| width(line) > area.width);
        let text = split
            .map_or(line.to_owned(), |(at, _)| format!("{} \\\n{}", &line[..at], &line[at + 1..]));
        self.paragraph(area, &text, ACCENT);
    }

    /// The ways in by a code, cut off the top of the area: the `ssh` line, and the link if the web
    /// is on.
    pub fn invitation(&mut self, area: &mut Rect, code: &Code, site: &Site) {
        self.command(area, &site.join_line(code));
        if let Some(link) = site.join_link(code) {
            self.link(area.cut_top(wrap(&link, area.width).len() as u16), &link);
        }
    }

    /// A heading with a rule after it, cut off the top of the area.
    pub fn heading(&mut self, area: &mut Rect, text: &str) {
        let title = Span::styled(format!("{text} "), QUIET.bold());
        let block = Block::new().borders(Borders::TOP).border_style(LINE).title(title);
        self.render_widget(block, area.cut_top(1));
    }

    /// A level line, cut off the top of the area.
    pub fn rule(&mut self, area: &mut Rect) {
        self.render_widget(Block::new().borders(Borders::TOP).border_style(LINE), area.cut_top(1));
    }

    /// A label with its value at the right, cut off the top of the area. A value that is too
    /// long for that gets the next row.
    pub fn figure<'t>(&mut self, area: &mut Rect, label: impl Into<Line<'t>>, value: String) {
        let label = label.into();
        let fits = label.width() as u16 + 1 + width(&value) <= area.width;
        let first = area.cut_top(1);
        self.line(first, label);
        self.line(
            if fits { first } else { area.cut_top(1) },
            Line::styled(value, STRONG).right_aligned(),
        );
    }

    /// Clears a box over the middle of the area, and returns its inside.
    pub fn dialog(&mut self, over: Rect, title: &str, inner_width: u16, inner_height: u16) -> Rect {
        let area = over.middle(inner_width.max(width(title)) + 4, inner_height + 2);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(ACCENT);
        self.clear(area);
        self.render_widget(block.title(format!(" {title} ")), area);
        area.inner(Margin::new(2, 1))
    }
}
