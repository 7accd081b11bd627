//! Items as rows of a ratatui `List`.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListItem, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::Item;
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::{shortened, width, wrap};
use crate::ui::palette::{ACCENT, LINE, PLAIN, QUIET, SELECTED};

/// The columns of the marker, and as many for a hotkey.
const GUTTER: u16 = 2;

/// The columns that the widest item needs.
pub fn width_of(items: &[Item]) -> u16 {
    let needed = |item: &Item| width(&item.label) + width(&item.detail) + 2 * GUTTER + 3;
    items.iter().map(needed).max().unwrap_or(0)
}

/// The rows that the items need at this width.
pub fn rows_of(items: &[Item], columns: u16) -> u16 {
    let shape = Shape::of(items, columns);
    items.iter().map(|item| shape.height(item)).sum()
}

/// How items are laid out in a list of some width.
#[derive(Clone, Copy)]
struct Shape {
    has_hotkeys: bool,
    /// The columns for a label and its detail.
    room: u16,
    /// The rows above an item that begins a group.
    heading_rows: u16,
}

impl Shape {
    fn of(items: &[Item], columns: u16) -> Self {
        let has_hotkeys = items.iter().any(|item| item.hotkey.is_some());
        Self {
            has_hotkeys,
            heading_rows: 1,
            room: columns.saturating_sub(GUTTER * (1 + u16::from(has_hotkeys)) + 1),
        }
    }

    fn fits_one_row(self, item: &Item) -> bool {
        item.detail.is_empty() || width(&item.label) + 1 + width(&item.detail) <= self.room
    }

    /// What is said of a table or a game gets a second row. Any other detail can be spared.
    fn takes_two_rows(self, item: &Item) -> bool {
        (item.subject().is_some() || item.wraps) && !self.fits_one_row(item)
    }

    /// The label's rows, of which there is at least one.
    fn label_rows(self, item: &Item) -> Vec<String> {
        if item.wraps && width(&item.label) > self.room {
            wrap(&item.label, self.room)
        } else {
            vec![shortened(&item.label, self.room).into()]
        }
    }

    fn rows_above(self, item: &Item) -> u16 {
        if item.group.is_some() { self.heading_rows } else { 0 }
    }

    fn height(self, item: &Item) -> u16 {
        let label_rows = if item.wraps { self.label_rows(item).len() as u16 } else { 1 };
        label_rows + self.rows_above(item) + u16::from(self.takes_two_rows(item))
    }

    fn list_item(self, item: &Item, is_selected: bool) -> ListItem<'_> {
        let mut spans = vec![Span::styled(if is_selected { "▸ " } else { "  " }, ACCENT)];
        if self.has_hotkeys {
            spans.push(Span::styled(format!("{} ", item.hotkey.unwrap_or(' ')), ACCENT));
        }
        let indent = " ".repeat(spans.len() * usize::from(GUTTER) + 2);
        let mut label = self.label_rows(item).into_iter().map(|row| Span::styled(row, item.style));
        spans.extend(label.next());
        if self.fits_one_row(item) && !item.detail.is_empty() {
            let gap = self.room - width(&item.label) - width(&item.detail);
            spans.extend([" ".repeat(gap.into()).into(), Span::styled(&item.detail, QUIET)]);
        }
        let style = if is_selected { SELECTED } else { PLAIN };
        let mut lines = vec![Line::default(); self.rows_above(item).into()];
        lines.push(Line::from(spans).style(style));
        lines.extend(
            label.map(|row| Line::from(vec![indent[2..].to_owned().into(), row]).style(style)),
        );
        if self.takes_two_rows(item) {
            let detail = Span::styled(shortened(&item.detail, self.room.saturating_sub(1)), QUIET);
            lines.push(Line::from(vec![indent.into(), detail]).style(style));
        }
        ListItem::new(lines)
    }
}

/// Shows the items around the one at `centre`. Only those are laid out, however long the list is.
/// `first` is the number by which a click names the first item.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    items: &[Item],
    first: usize,
    selected: Option<usize>,
    centre: usize,
) {
    let mut shape = Shape::of(items, area.width);
    let groups = items.iter().filter(|item| item.group.is_some()).count() as u16;
    if groups > 0 && rows_of(items, area.width) + groups <= area.height {
        shape.heading_rows = 2;
    }
    let centre = centre.min(items.len().saturating_sub(1));
    let (mut shown, mut room) = (centre..centre, area.height);
    let mut take = |index: Option<usize>| {
        let height = index.and_then(|index| items.get(index)).map(|item| shape.height(item));
        height.and_then(|height| room.checked_sub(height)).map(|left| room = left).is_some()
    };
    loop {
        let (after, before) = (take(Some(shown.end)), take(shown.start.checked_sub(1)));
        shown = shown.start - usize::from(before)..shown.end + usize::from(after);
        if !after && !before {
            break;
        }
    }
    let rows = shown.clone().map(|index| shape.list_item(&items[index], Some(index) == selected));
    let (rows, mut headings, mut rest) = (Vec::from_iter(rows), Vec::new(), area);
    for index in shown.clone() {
        let mut place = rest.cut_top(shape.height(&items[index]));
        if let Some(heading) = &items[index].group {
            place.cut_top(shape.heading_rows - 1);
            headings.push((place.cut_top(1), heading));
        }
        frame.clickable(place, Act::Row(first + index));
    }
    let draw_rows = |frame: &mut Frame| {
        frame.render_widget(List::new(rows.iter().cloned()), area);
        for &(mut place, heading) in &headings {
            frame.heading(&mut place, heading);
        }
    };
    // A scrollbar is drawn over the rows.
    if shown.len() < items.len() {
        draw_rows(frame);
    } else {
        frame.region(Rect { height: rest.y - area.y, ..area }, (&rows, &headings), draw_rows);
    }
    draw_scrollbar(frame, area, shown, items.len());
}

/// Marks at the area's right edge which of `count` things are shown, unless all are.
pub fn draw_scrollbar(
    frame: &mut Frame,
    mut area: Rect,
    shown: std::ops::Range<usize>,
    count: usize,
) {
    if shown.len() >= count {
        return;
    }
    let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(Some("↑"))
        .end_symbol(Some("↓"))
        .track_symbol(Some("│"))
        .thumb_symbol("┃")
        .style(QUIET)
        .track_style(LINE);
    let positions = ScrollbarState::new(count - shown.len() + 1);
    let mut state = positions.viewport_content_length(shown.len()).position(shown.start);
    let mut edge = area.cut_right(1);
    frame.render_stateful_widget(bar, edge, &mut state);
    frame.clickable(edge.cut_top(edge.height / 2), Act::Key(Key::Up));
    frame.clickable(edge, Act::Key(Key::Down));
}
