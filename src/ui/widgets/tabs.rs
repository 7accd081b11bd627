//! A row of choices with one of them chosen.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::cut::Cut;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{PLAIN, SELECTED};

/// Where they do not all fit, shows the chosen one between arrows.
pub fn draw(canvas: &mut Canvas, mut area: Rect, labels: &[String], chosen: usize) {
    let padded = |label: &String| format!(" {label} ");
    if labels.iter().map(|label| width(label) + 2).sum::<u16>() > area.width {
        let label = labels.get(chosen).map(padded).unwrap_or_default();
        let left = canvas.line(area.cut_left(2), "◂ ");
        canvas.text(area.cut_left(width(&label)), &label, SELECTED);
        let right = canvas.line(area, " ▸");
        canvas.clickable(left, Act::Key(Key::Left));
        return canvas.clickable(right, Act::Key(Key::Right));
    }
    for (index, label) in labels.iter().map(padded).enumerate() {
        let style = if index == chosen { SELECTED } else { PLAIN };
        let tab = canvas.text(area.cut_left(width(&label)), &label, style);
        canvas.clickable(tab, Act::Choice(index));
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
