//! A row of choices with one of them chosen.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Tabs;

use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{self, ACCENT, BIRCH};

/// Where they do not all fit, shows those around the chosen one between arrows.
pub fn draw(frame: &mut Frame, mut area: Rect, labels: &[String], chosen: usize) {
    let labels = Vec::from_iter(labels.iter().map(|label| format!(" {label} ")));
    let width_of =
        |shown: &Range<usize>| labels[shown.clone()].iter().map(|label| width(label)).sum::<u16>();
    let (mut row, mut shown) = (area.cut_top(1), 0..labels.len());
    if width_of(&shown) > row.width {
        let left = frame.line(row.cut_left(2), Span::styled("◂ ", ACCENT));
        let right = frame.line(row.cut_right(2), Span::styled(" ▸", ACCENT));
        frame.clickable(left, Act::Key(Key::Left));
        frame.clickable(right, Act::Key(Key::Right));
    }
    while shown.len() > 1 && width_of(&shown) > row.width {
        if shown.end - 1 > chosen { shown.end -= 1 } else { shown.start += 1 }
    }
    let tabs =
        Tabs::new(labels[shown.clone()].iter().map(String::as_str)).divider("").padding("", "");
    frame.render_widget(
        tabs.select(chosen - shown.start).highlight_style(palette::tile(BIRCH)),
        row,
    );
    for index in shown {
        frame.clickable(row.cut_left(width(&labels[index])), Act::Choice(index));
    }
}

/// The choice that an arrow or a click leads to.
pub fn choose<T: Copy + PartialEq>(act: Act, all: &[T], current: T) -> Option<T> {
    match act {
        Act::Key(Key::Left) => Some(super::cycled(all, current, false)),
        Act::Key(Key::Right) => Some(super::cycled(all, current, true)),
        Act::Choice(index) => all.get(index).copied(),
        _ => None,
    }
}
