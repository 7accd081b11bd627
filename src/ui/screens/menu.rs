//! A list as a page of its own or as a dialog, and the dialog that asks before doing something.

use super::prelude::*;
use crate::dictionary::Lang;
use crate::ui::widgets::list;

type Items = Box<dyn Fn(&World) -> Vec<Item> + Send>;

pub struct Menu {
    role: Role,
    title: String,
    /// Stands above the items.
    text: String,
    items: Items,
    list: List,
}

impl Menu {
    pub fn page(
        title: String,
        text: String,
        items: impl Fn(&World) -> Vec<Item> + Send + 'static,
    ) -> Self {
        Self { role: Role::LobbyPage, title, text, items: Box::new(items), list: List::default() }
    }

    /// A dialog closes when one of its items is chosen.
    pub fn dialog(
        title: String,
        text: String,
        items: impl Fn(&World) -> Vec<Item> + Send + 'static,
    ) -> Self {
        Self { role: Role::Dialog, ..Self::page(title, text, items) }
    }

    /// "No" is selected, so that a stray Enter does no harm.
    pub fn confirm(title: String, question: String, command: Command) -> Self {
        Self::dialog(title, question, move |world| {
            let command = command.clone();
            // The key that says Y on a Latin layout says Н, for "no", on a Cyrillic one.
            let [no, yes] = if world.lang == Lang::En { ['n', 'y'] } else { ['0', '1'] };
            vec![
                Item::new(describe::yes_or_no(world.lang, false), |_| {}).hotkey(no),
                Item::new(describe::yes_or_no(world.lang, true), |out| out.send(command))
                    .hotkey(yes),
            ]
        })
    }

    pub fn starting_at(self, index: usize) -> Self {
        Self { list: List::at(index), ..self }
    }
}

impl Screen for Menu {
    fn role(&self) -> Role {
        self.role
    }

    fn title(&self, _: &World) -> String {
        self.title.clone()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let items = (self.items)(world);
        if self.role == Role::Dialog {
            let columns = list::width_of(&items)
                .max(self.text.lines().map(width).max().unwrap_or(0).min(60))
                .min(area.width - 4);
            let text_rows =
                if self.text.is_empty() { 0 } else { wrap(&self.text, columns).len() + 1 };
            area = canvas.dialog(area, &self.title, columns, (text_rows + items.len()) as u16);
            canvas.paragraph(&mut area.cut_top(text_rows as u16), &self.text, PLAIN);
        } else {
            area.cut_top(1);
            canvas.paragraph(&mut area, &self.text, QUIET);
            area.cut_top(1);
            if items.is_empty() {
                canvas.text(area, &t!(world.lang, "list-empty"), PLAIN);
            }
        }
        self.list.draw(canvas, area, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let chosen = self.list.choose(act, (self.items)(world));
        if act == ESC || (chosen.is_some() && self.role == Role::Dialog) {
            out.close();
        }
        if let Some(item) = chosen {
            (item.effect)(out);
        }
    }
}
