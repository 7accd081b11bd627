//! The one screen between a newcomer and the lobby: a language, a name, and what the game is.

use super::prelude::*;
use super::{account, rules};
use crate::dictionary::Lang;
use crate::protocol::Settings;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::tabs;
use crate::ui::widgets::tile;

const COLUMNS: u16 = 46;

pub struct Welcome {
    name: Field,
    list: List,
}

impl Welcome {
    pub fn new(suggested_name: &str) -> Self {
        Self { name: account::name_field().suggesting(suggested_name), list: List::default() }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, guest) = (world.lang, world.key.is_none());
        let register = AccountCommand::Register {
            name: self.name.text().to_owned(),
            settings: Settings::in_language(lang),
        };
        let start = register.clone();
        let mut items = vec![
            Item::new(
                t!(lang, if guest { "welcome-start-guest" } else { "welcome-start" }),
                |out| out.account(start),
            ),
            Item::new(t!(lang, "lesson-offer"), move |out| out.send(Command::Lesson(lang))),
            Item::new(t!(lang, "account-sign-in"), |out| out.push(account::sign_in())),
        ];
        if guest {
            items.push(Item::new(t!(lang, "account-keep-name"), |out| {
                out.account(register);
                out.once_welcomed(account::set_password(false));
            }));
        }
        items
    }
}

impl Screen for Welcome {
    fn letters(&self, _: &World) -> Letters {
        Letters::Text
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "welcome-title")
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let (lang, items) = (world.lang, self.items(world));
        let roomy = area.height >= 20;
        let mut area = area.middle(COLUMNS, if roomy { 20 } else { 16 });
        area.cut_top(u16::from(roomy));
        if roomy {
            tile::draw_name(canvas, &mut area, lang, 0);
        }
        for line in wrap(&t!(lang, "welcome-tagline"), area.width) {
            canvas.row(&mut area, Line::from(line).centered());
        }
        area.cut_top(1);
        rules::draw_example(canvas, &mut area, lang);
        area.cut_top(1);
        let names = Lang::ALL.map(describe::own_name);
        let row = area.cut_top(1).middle(names.iter().map(|name| width(name) + 2).sum(), 1);
        tabs::draw(canvas, row, &names, lang as usize);
        area.cut_top(1);
        let (mut row, label) = (area.cut_top(1), format!("  {}: ", t!(lang, "field-name")));
        canvas.line(row.cut_left(width(&label)), label);
        self.name.draw(canvas, row, true);
        area.cut_top(1);
        self.list.draw(canvas, area, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Right, "does-language"),
            hint(Key::Down, "does-move"),
            hint(Key::Ctrl('q'), "does-quit"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some(lang) = tabs::choose(act, &Lang::ALL, world.lang) {
            out.add(Effect::Speak(lang));
        } else if matches!(act, Act::Key(Key::Ctrl('q' | 'd'))) {
            out.add(Effect::Quit);
        } else if !self.name.edit(act) {
            self.list.act(act, self.items(world), out);
        }
    }

    /// Whoever comes back from the guided game is one Enter from the lobby.
    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if matches!(answer, Ok(Reply::Lesson(..))) {
            self.list = List::default();
        }
        Some(answer)
    }
}
