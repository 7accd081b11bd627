//! All that a stranger sees of a closed server, and the dialogs that use an invitation.

use super::account::{self, after_signing_in, name_field, password_field};
use super::prelude::*;
use super::prompt::Prompt;
use crate::dictionary::Lang;
use crate::protocol::{Code, EntryCode, Password, Settings};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::tabs;
use crate::ui::widgets::tile::{self, Scale};

const COLUMNS: u16 = 46;

/// The screen that asks a stranger for an invitation or a password.
#[derive(Default)]
pub struct Door {
    list: Chooser,
}

fn items(lang: Lang) -> Vec<Item> {
    vec![
        Item::new(t!(lang, "door-have-code"), |out| out.push(ask_for_the_code())),
        Item::new(t!(lang, "account-sign-in"), |out| out.push(account::sign_in())),
    ]
}

fn ask_for_the_code() -> Prompt {
    let submit = |texts: &[&str], world: &World| {
        Ok(AccountCommand::Enter(EntryCode::find(texts[0]), world.lang).into())
    };
    let fields = vec![("field-code", Field::new(Code::MAX_FIELD_CHARS))];
    Prompt::new("door-have-code", "door-code-about", fields, submit).afterwards(after_signing_in)
}

/// Makes an account by an invitation for anyone. With no key, only a password is a way back to it.
pub fn enrol(code: EntryCode, world: &World) -> Prompt {
    let mut fields = vec![("field-name", name_field())];
    let mut about = "door-enrol-about";
    if world.key.is_none() {
        about = "door-enrol-password";
        fields.extend(["field-password", "field-password-again"].map(|it| (it, password_field())));
    }
    let submit = move |texts: &[&str], world: &World| {
        if texts.get(1) != texts.get(2) {
            return Err("account-passwords-differ");
        }
        Ok(Command::Account(AccountCommand::Enrol {
            code: code.clone(),
            name: texts[0].to_owned(),
            password: texts.get(1).map(|text| Password::new(text)),
            settings: Settings::in_language(world.lang),
        }))
    };
    Prompt::new("door-enrol", about, fields, submit)
}

impl Screen for Door {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "door-title")
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (lang, items) = (world.lang, items(world.lang));
        let words = world.explain(&world.site.not_invited());
        let text_rows = wrap(&words, area.width.min(COLUMNS)).len() as u16;
        let below = items.len() as u16 + 3;
        let scale = Scale::MEDIUM;
        let has_name =
            text_rows + below + scale.height <= area.height && scale.span(5) <= area.width;
        let name_rows = if has_name { scale.height } else { 0 };
        let mut area = area.middle(COLUMNS, name_rows + text_rows + below);
        if has_name {
            tile::draw_name(frame, &mut area.cut_top(name_rows), scale, lang, 0);
        }
        frame.paragraph(&mut area.cut_top(area.height.saturating_sub(below)), &words, PLAIN);
        area.cut_top(1);
        tabs::draw(frame, area.cut_top(1), &Lang::ALL.map(describe::own_name), lang as usize);
        area.cut_top(1);
        self.list.draw(frame, area, &items);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-choose"),
            hint(Key::Right, "does-language"),
            hint(Key::Down, "does-move"),
            hint(Key::Char('q'), "does-quit"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some(lang) = tabs::choose(act, &Lang::ALL, world.lang) {
            out.add(Effect::Speak(lang));
        } else if !out.quit_on(act) {
            self.list.act(act, items(world.lang), out);
        }
    }
}
