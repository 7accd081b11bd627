//! The dialog that asks before something is done that cannot be taken back.

use std::time::{Duration, Instant};

use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;

/// A digit this soon after the question is the rest of a number, and no answer.
pub const READING_TIME: Duration = Duration::from_millis(600);

/// `y` or `1` says yes, and any other character says no. It opens on "no", for a stray Enter.
pub struct Question {
    menu: Menu,
    choice: Choice,
    asked_at: Option<Instant>,
}

impl Question {
    pub fn new(title: String, question: String, command: Command) -> Self {
        Self::about(Choice::new("answer-yes", title, command), question)
    }

    /// Asks before a choice, which has no question of its own left.
    pub fn about(choice: Choice, question: String) -> Self {
        let agreed = choice.clone();
        let menu = Menu::dialog(choice.label.clone(), question, move |world| {
            let (agreed, [no, yes]) = (agreed.clone(), answer_keys(world.lang));
            vec![
                Item::inert(describe::yes_or_no(world.lang, false)).hotkey(no),
                Item::new(describe::yes_or_no(world.lang, true), |out| {
                    choices::choose(agreed, out)
                })
                .hotkey(yes),
            ]
        });
        Self { menu, choice, asked_at: None }
    }

    /// For a question whose "yes" does no harm.
    pub fn suggesting_yes(self) -> Self {
        Self { menu: self.menu.starting_at(1), ..self }
    }
}

/// The key that says Y on a Latin layout says Н, for "no", on a Cyrillic one, so those get digits.
fn answer_keys(lang: Lang) -> [char; 2] {
    if lang.is_cyrillic() { ['0', '1'] } else { ['n', 'y'] }
}

impl Screen for Question {
    fn role(&self) -> Role {
        Role::Dialog
    }

    fn stand_ins(&self, _: &World) -> StandIns {
        StandIns::None
    }

    fn title(&self, world: &World) -> String {
        self.menu.title(world)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        self.menu.draw(frame, area, world);
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Char(answer_keys(world.lang)[1]), "answer-yes"),
            hint(Key::Down, "does-move"),
            hint(Key::Esc, "answer-no"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Act::Key(Key::Char(c)) = act else { return self.menu.act(act, world, out) };
        let was_read = self.asked_at.is_some_and(|time| time + READING_TIME <= world.now);
        out.close();
        if matches!(c, 'y' | 'Y') || (c == '1' && was_read) {
            choices::choose(self.choice.clone(), out);
        } else if !matches!(c, 'n' | 'N' | '0') {
            out.add(Effect::DropText);
        }
    }

    fn refresh(&mut self, world: &World, _: &mut Effects) {
        self.asked_at.get_or_insert(world.now);
    }
}
