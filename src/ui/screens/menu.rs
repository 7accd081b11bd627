//! A list as a page of its own or as a dialog.

use std::time::{Duration, Instant};

use super::prelude::*;
use crate::ui::widgets::list;

/// A row whose table or game is gone stays empty at least this long.
const VACANCY: Duration = Duration::from_secs(5);

type Items = Box<dyn Fn(&World) -> Vec<Item> + Send>;

/// A screen that is only a list of things to choose from.
pub struct Menu {
    role: Role,
    title: String,
    /// Stands above the items.
    text: String,
    items: Items,
    /// Stands above the first table, game or player.
    heading: Option<String>,
    rows: Vec<Row>,
    opened: bool,
    list: Chooser,
}

impl Menu {
    pub fn page(
        title: String,
        text: String,
        items: impl Fn(&World) -> Vec<Item> + Send + 'static,
    ) -> Self {
        Self {
            role: Role::LobbyPage,
            title,
            text,
            items: Box::new(items),
            heading: None,
            rows: Vec::new(),
            opened: false,
            list: Chooser::default(),
        }
    }

    /// A dialog closes when one of its items is chosen.
    pub fn dialog(
        title: String,
        text: String,
        items: impl Fn(&World) -> Vec<Item> + Send + 'static,
    ) -> Self {
        Self { role: Role::Dialog, ..Self::page(title, text, items) }
    }

    pub fn with_heading(self, heading: String) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn starting_at(self, index: usize) -> Self {
        Self { list: Chooser::at(index), ..self }
    }

    /// The items as they stand on the screen. On a page each keeps its row while others come and
    /// go, so that an arrow or a click gets what was seen.
    fn rows(&self, world: &World) -> Vec<Item> {
        let (mut listed, mut fixed): (Vec<_>, Vec<_>) =
            (self.items)(world).into_iter().partition(|item| item.subject().is_some());
        let mut in_place = Vec::new();
        for row in &self.rows {
            in_place.push(
                match listed.iter().position(|item| item.subject() == Some(row.subject)) {
                    Some(at) => listed.swap_remove(at),
                    None => {
                        Item::inert(t!(world.lang, "list-gone")).style(QUIET).identity(row.subject)
                    }
                },
            );
        }
        fixed.extend(match &self.heading {
            Some(heading) => list::under_heading(heading.clone(), in_place),
            None => in_place,
        });
        fixed
    }
}

/// Draws a dialog's frame and text, and returns the place for its items.
pub fn draw_dialog(frame: &mut Frame, over: Rect, title: &str, text: &str, items: &[Item]) -> Rect {
    let text_columns = text.lines().map(width).max().unwrap_or(0).min(60);
    let columns = list::width_of(items).max(text_columns).min(over.width - 4);
    let text_rows = if text.is_empty() { 0 } else { wrap(text, columns).len() as u16 + 1 };
    let mut area = frame.dialog(over, title, columns, text_rows + list::rows_of(items, columns));
    // The choices matter more than the text above them.
    let spare = area.height.saturating_sub((items.len() as u16).min(2));
    frame.paragraph(&mut area.cut_top(spare.min(text_rows)), text, PLAIN);
    area
}

/// A row of a page, and the table, game or player that has it.
struct Row {
    subject: i64,
    gone_at: Option<Instant>,
}

impl Screen for Menu {
    fn role(&self) -> Role {
        self.role
    }

    fn stand_ins(&self, world: &World) -> StandIns {
        let uses_digits = (self.items)(world).iter().any(Item::has_digit_key);
        if uses_digits { StandIns::Space } else { StandIns::Digits }
    }

    fn title(&self, _: &World) -> String {
        self.title.clone()
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let items = self.rows(world);
        if self.role == Role::Dialog {
            area = draw_dialog(frame, area, &self.title, &self.text, &items);
        } else {
            if area.height > 12 {
                frame.paragraph(&mut area, &self.text, QUIET);
                area.cut_top(1);
            }
            if items.is_empty() {
                frame.line(area, Span::styled(t!(world.lang, "list-empty"), PLAIN));
            }
        }
        self.list.draw(frame, area, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match self.list.choose(act, self.rows(world)) {
            _ if act == ESC => out.close(),
            Some(item) if self.role == Role::Dialog => item.closing().carry_out(act, out),
            Some(item) => item.carry_out(act, out),
            None => {}
        }
    }

    fn refresh(&mut self, world: &World, _: &mut Effects) {
        let items = (self.items)(world);
        let subjects = Vec::from_iter(items.iter().filter_map(Item::subject));
        for row in self
            .rows
            .iter_mut()
            .filter(|row| subjects.contains(&row.subject) || row.gone_at.is_none())
        {
            row.gone_at = (!subjects.contains(&row.subject)).then_some(world.now);
        }
        // A page opens on its first table or game. One that comes later does not take the
        // selection.
        if !std::mem::replace(&mut self.opened, true) && !subjects.is_empty() {
            self.list = Chooser::at(items.len() - subjects.len());
        }
        for subject in subjects {
            if self.rows.iter().all(|row| row.subject != subject) {
                let is_vacant =
                    |row: &&mut Row| row.gone_at.is_some_and(|time| time + VACANCY <= world.now);
                match self.rows.iter_mut().find(is_vacant) {
                    Some(row) => *row = Row { subject, gone_at: None },
                    None => self.rows.push(Row { subject, gone_at: None }),
                }
            }
        }
    }
}
