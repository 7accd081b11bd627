//! A list of things to do, chosen by arrows, hotkey or click.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ui::canvas::Canvas;
use crate::ui::cut::Cut;
use crate::ui::input::{Act, Key};
use crate::ui::measure::width;
use crate::ui::palette::{ACCENT, PLAIN, QUIET, SELECTED};
use crate::ui::screen::{Effect, Effects};

const PAGE: usize = 10;

pub struct Item {
    label: String,
    style: Style,
    detail: String,
    hotkey: Option<char>,
    /// Its hotkey could be the start of some text, and what it does cannot be taken back.
    weighty: bool,
    /// With Ctrl, this letter chooses it while its menu is closed.
    pub shortcut: Option<char>,
    /// Keeps the selection on this item while others come and go.
    identity: Option<i64>,
    pub effect: Box<dyn FnOnce(&mut Effects)>,
}

impl Item {
    pub fn new(label: String, effect: impl FnOnce(&mut Effects) + 'static) -> Self {
        let (detail, effect) = (String::new(), Box::new(effect));
        Self {
            label,
            style: PLAIN,
            detail,
            hotkey: None,
            weighty: false,
            shortcut: None,
            identity: None,
            effect,
        }
    }

    pub fn hotkey(self, key: char) -> Self {
        Self { hotkey: Some(key), identity: Some(-i64::from(u32::from(key))), ..self }
    }

    pub fn identity(self, identity: i64) -> Self {
        Self { identity: Some(identity), ..self }
    }

    pub fn weighty(self) -> Self {
        Self { weighty: true, ..self }
    }

    pub fn shortcut(self, key: char) -> Self {
        Self { shortcut: Some(key), ..self }.detail(format!("^{}", key.to_ascii_uppercase()))
    }

    /// The id of the table, game or player that it stands for.
    pub fn subject(&self) -> Option<i64> {
        self.identity.filter(|_| self.hotkey.is_none())
    }

    /// Shown at the right.
    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

/// The selection stays on the item that it was last seen on, wherever that item moves.
#[derive(Debug, Clone, Default)]
pub struct List {
    index: Cell<usize>,
    identity: Cell<Option<i64>>,
}

impl List {
    pub fn at(index: usize) -> Self {
        Self { index: index.into(), identity: None.into() }
    }

    pub fn at_hotkey(key: char) -> Self {
        Self {
            index: 0.into(),
            identity: Item::new(String::new(), |_| {}).hotkey(key).identity.into(),
        }
    }

    /// Nothing is selected once the selected item has gone, so Enter cannot choose its neighbour.
    pub fn selected(&self, items: &[Item]) -> Option<usize> {
        let index = match self.identity.get() {
            Some(identity) => items.iter().position(|item| item.identity == Some(identity))?,
            None => self.index.get().min(items.len().checked_sub(1)?),
        };
        self.index.set(index);
        self.identity.set(items[index].identity);
        Some(index)
    }

    /// Moves the selection, and returns the item that was chosen, if one was.
    pub fn choose(&mut self, act: Act, mut items: Vec<Item>) -> Option<Item> {
        let (selected, last) = (self.selected(&items), items.len().checked_sub(1)?);
        let at = self.index.get().min(last);
        let (index, chosen) = match act {
            Act::Key(Key::Up | Key::BackTab) => (at.checked_sub(1).unwrap_or(last), false),
            Act::Key(Key::Down | Key::Tab) => (if at == last { 0 } else { at + 1 }, false),
            Act::Key(Key::PageUp) => (at.saturating_sub(PAGE), false),
            Act::Key(Key::PageDown) => ((at + PAGE).min(last), false),
            Act::Key(Key::Home) => (0, false),
            Act::Key(Key::End) => (last, false),
            Act::Key(Key::Enter) => (selected?, true),
            Act::Row(row) => (row.min(last), true),
            _ => (
                items
                    .iter()
                    .position(|item| item.hotkey.is_some() && item.hotkey == act.hotkey())?,
                true,
            ),
        };
        *self = Self { index: index.into(), identity: items[index].identity.into() };
        chosen.then(|| items.swap_remove(index))
    }

    /// Moves the selection, or does what the chosen item does.
    pub fn act(&mut self, act: Act, items: Vec<Item>, out: &mut Effects) {
        match self.choose(act, items) {
            Some(item) if item.weighty && act.hotkey().is_some() => {
                let mut held = Effects::default();
                (item.effect)(&mut held);
                out.add(Effect::Hold(held));
            }
            Some(item) => (item.effect)(out),
            None => {}
        }
    }

    /// Draws the items around the selection, and returns the rows of `items` that it showed.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        items: &[Item],
    ) -> std::ops::Range<usize> {
        let (selected, rows) = (self.selected(items), usize::from(area.height));
        let first = self.index.get().saturating_sub(rows / 2).min(items.len().saturating_sub(rows));
        let shown = first..items.len().min(first + rows);
        let hotkeys = items.iter().any(|item| item.hotkey.is_some());
        for index in shown.clone() {
            let row = area.cut_top(1);
            let marker = match index {
                _ if Some(index) == selected => '▸',
                _ if index == shown.start && index > 0 => '↑',
                _ if index + 1 == shown.end && shown.end < items.len() => '↓',
                _ => ' ',
            };
            draw_item(canvas, row, &items[index], marker, hotkeys);
            canvas.clickable(row, Act::Row(index));
        }
        shown
    }
}

/// The columns that the widest item needs.
pub fn width_of(items: &[Item]) -> u16 {
    let needed = |item: &Item| width(&item.label) + width(&item.detail) + 7;
    items.iter().map(needed).max().unwrap_or(0)
}

pub fn draw_item(canvas: &mut Canvas, row: Rect, item: &Item, marker: char, hotkeys: bool) {
    let mut rest = row;
    canvas.text(rest.cut_left(2), &marker.to_string(), QUIET);
    if hotkeys {
        canvas.text(rest.cut_left(2), &String::from_iter(item.hotkey), ACCENT);
    }
    rest.cut_right(1);
    // The detail gives way before the label is cut to less than half.
    let room = rest.width.saturating_sub(width(&item.label) + 1).max(rest.width / 2);
    if (1..=room).contains(&width(&item.detail)) {
        let detail = rest.cut_right(width(&item.detail) + 1);
        canvas.text_at_right(detail, &item.detail, QUIET);
    }
    canvas.text(rest, &item.label, item.style);
    if marker == '▸' {
        canvas.highlight(row, SELECTED);
    }
}
