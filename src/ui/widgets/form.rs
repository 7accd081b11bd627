//! Rows of labels with their values, and a last row that sends them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{ACCENT, PLAIN, QUIET, SELECTED};
use crate::ui::screen::{KeyHint, hint};

const COLUMNS: u16 = 52;

/// `value` draws the value of a row other than the last in the area that it is given.
pub fn draw(
    frame: &mut Frame,
    mut area: Rect,
    labels: &[String],
    focus: usize,
    value: impl Fn(&mut Frame, Rect, usize),
) {
    let mut area = area.cut_left(COLUMNS);
    let is_roomy = usize::from(area.height) > labels.len() + 1;
    area.cut_top(u16::from(is_roomy));
    let scrolled = (focus + 1).saturating_sub(area.height.into());
    for (index, label) in labels.iter().enumerate().skip(scrolled) {
        let is_last = index + 1 == labels.len();
        area.cut_top(u16::from(is_roomy && is_last));
        let whole = area.cut_top(1);
        let mut rest = whole;
        frame.clickable(whole, Act::Row(index));
        frame.line(rest.cut_left(2), Span::styled(if index == focus { "▸" } else { "" }, ACCENT));
        if is_last {
            frame.line(rest, Span::styled(label, ACCENT));
        } else {
            frame.line(
                rest.cut_left((rest.width * 2 / 5).max(width(label))),
                Span::styled(label, PLAIN),
            );
            value(frame, rest, index);
        }
        if index == focus {
            frame.buffer.set_style(whole, SELECTED);
        }
    }
}

/// A value between the arrows that change it.
pub fn draw_choice(frame: &mut Frame, mut area: Rect, row: usize, value: String) {
    frame.clickable(area, Act::Step { row, forward: true });
    let back = frame.line(area.cut_left(2), Span::styled("◂ ", QUIET));
    frame.clickable(back, Act::Step { row, forward: false });
    frame.line(area.cut_right(2), Span::styled(" ▸", QUIET));
    frame.line(area, Line::from(value).centered());
}

pub fn keys() -> Vec<KeyHint> {
    vec![
        hint(Key::Enter, "does-confirm"),
        hint(Key::Right, "does-change"),
        hint(Key::Down, "does-move"),
        hint(Key::Esc, "does-back"),
    ]
}

/// What a key or a click asks of a form.
pub enum Request {
    Nothing,
    Leave,
    Submit,
    /// The next or the previous value of the row in focus.
    Step {
        forward: bool,
    },
    /// It is for the field in focus, if there is one.
    Edit,
}

/// Moves the focus among the rows, and says what else is asked.
pub fn read<Row: Copy + PartialEq>(act: Act, rows: &[Row], focus: &mut Row) -> Request {
    if let Act::Row(row) | Act::Step { row, .. } = act {
        *focus = rows.get(row).copied().unwrap_or(*focus);
    }
    match act {
        Act::Key(Key::Esc) => Request::Leave,
        Act::Row(_) if rows.last() != Some(focus) => Request::Nothing,
        Act::Key(Key::Enter) | Act::Row(_) => Request::Submit,
        Act::Key(key @ (Key::Up | Key::BackTab | Key::Down | Key::Tab)) => {
            *focus = super::cycled(rows, *focus, matches!(key, Key::Down | Key::Tab));
            Request::Nothing
        }
        Act::Key(key @ (Key::Left | Key::Right)) => Request::Step { forward: key == Key::Right },
        Act::Step { forward, .. } => Request::Step { forward },
        _ => Request::Edit,
    }
}
