//! A list of things to do, chosen by arrows, hotkey or click.

mod drawing;

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::palette::PLAIN;
use crate::ui::screen::{Effect, Effects};
pub use drawing::{draw_scrollbar, rows_of, width_of};

const PAGE: usize = 10;

/// One line of a menu, and what choosing it does.
pub struct Item {
    label: String,
    style: Style,
    detail: String,
    /// The heading of the group that this item begins.
    group: Option<String>,
    hotkey: Option<char>,
    /// What it does is hard to take back, so its hotkey waits to see whether it begins a word.
    weighty: bool,
    /// With Ctrl, this letter chooses it.
    shortcut: Option<char>,
    /// Keeps the selection on this item while others come and go.
    identity: Option<i64>,
    /// The label is a sentence, which goes on to further rows instead of being cut short.
    wraps: bool,
    effect: Box<dyn FnOnce(&mut Effects)>,
}

impl Item {
    pub fn new(label: String, effect: impl FnOnce(&mut Effects) + 'static) -> Self {
        let (detail, effect) = (String::new(), Box::new(effect));
        Self {
            label,
            style: PLAIN,
            detail,
            group: None,
            hotkey: None,
            weighty: false,
            shortcut: None,
            identity: None,
            wraps: false,
            effect,
        }
    }

    /// An item that can be selected, and does nothing when it is chosen.
    pub fn inert(label: String) -> Self {
        Self::new(label, |_| {})
    }

    pub fn hotkey(self, key: char) -> Self {
        Self { hotkey: Some(key), identity: Some(identity_of_hotkey(key)), ..self }
    }

    pub fn identity(self, identity: i64) -> Self {
        Self { identity: Some(identity), ..self }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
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

    /// Shows a number at the right, unless it is zero.
    pub fn count(self, count: usize) -> Self {
        if count == 0 { self } else { self.detail(count) }
    }

    fn answers_to(&self, act: Act) -> bool {
        match act {
            Act::Key(Key::Ctrl(key)) => self.shortcut == Some(key),
            _ => self.hotkey.is_some() && self.hotkey == act.hotkey(),
        }
    }

    /// Makes the item close its dialog before it does anything else.
    pub fn closing(self) -> Self {
        let effect = self.effect;
        let effect = Box::new(|out: &mut Effects| {
            out.close();
            effect(out);
        });
        Self { effect, ..self }
    }

    /// A weighty item that was chosen by its hotkey is held for a moment first.
    pub fn carry_out(self, chosen_by: Act, out: &mut Effects) {
        if !self.weighty || chosen_by.hotkey().is_none() {
            return (self.effect)(out);
        }
        let mut held = Effects::default();
        (self.effect)(&mut held);
        out.add(Effect::Hold(held));
    }

    pub fn has_digit_key(&self) -> bool {
        self.hotkey.is_some_and(|key| key.is_ascii_digit())
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

/// It is negative, and so differs from the id of every table, game and player.
fn identity_of_hotkey(key: char) -> i64 {
    -i64::from(u32::from(key))
}

/// Puts a heading above the first of the items, if there are any.
pub fn under_heading(heading: String, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut items = Vec::from_iter(items);
    if let Some(first) = items.first_mut() {
        first.group = Some(heading);
    }
    items
}

/// The item whose hotkey or shortcut was pressed, in a list that is not on the screen.
pub fn by_key(act: Act, items: Vec<Item>) -> Option<Item> {
    items.into_iter().find(|item| item.answers_to(act))
}

/// The selection stays on the item that it was last seen on, wherever that item moves.
#[derive(Debug, Clone, Default)]
pub struct Chooser {
    index: Cell<usize>,
    identity: Cell<Option<i64>>,
}

impl Chooser {
    pub fn at(index: usize) -> Self {
        Self { index: index.into(), identity: None.into() }
    }

    pub fn at_hotkey(key: char) -> Self {
        Self { index: 0.into(), identity: Some(identity_of_hotkey(key)).into() }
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
            _ => (items.iter().position(|item| item.answers_to(act))?, true),
        };
        *self = Self { index: index.into(), identity: items[index].identity.into() };
        chosen.then(|| items.swap_remove(index))
    }

    /// Moves the selection, or does what the chosen item does.
    pub fn act(&mut self, act: Act, items: Vec<Item>, out: &mut Effects) {
        if let Some(item) = self.choose(act, items) {
            item.carry_out(act, out);
        }
    }

    /// Draws the items around the selection.
    pub fn draw(&self, frame: &mut Frame, area: Rect, items: &[Item]) {
        let selected = self.selected(items);
        drawing::draw(frame, area, items, 0, selected, self.index.get());
    }

    /// Draws the items with none of them marked, while something else has the arrows.
    pub fn draw_unmarked(&self, frame: &mut Frame, area: Rect, items: &[Item]) {
        drawing::draw(frame, area, items, 0, None, self.index.get());
    }

    /// Draws all the items, down one column and then down the next.
    pub fn draw_in_columns(&self, frame: &mut Frame, mut area: Rect, items: &[Item], columns: u16) {
        let (selected, rows, width) =
            (self.selected(items), usize::from(area.height.max(1)), area.width / columns);
        for (first, items) in (0..).step_by(rows).zip(items.chunks(rows)) {
            let selected = selected.and_then(|index| index.checked_sub(first));
            drawing::draw(frame, area.cut_left(width), items, first, selected, 0);
        }
    }
}
