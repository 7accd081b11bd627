//! "Let it count": asking the others to allow a refused word, and answering them.

use super::commands;
use crate::protocol::{Action, Appeal, TableView};
use crate::rules::Play;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;

pub const KEY: Key = Key::Ctrl('y');

/// Answers the appeal that waits, or else makes one for the move that the dictionary refused.
pub fn item(refused: Option<&Play>, table: &TableView, world: &World) -> Option<Item> {
    let (lang, view) = (world.lang, world.viewpoint(table));
    if let Some(appeal) = view.appeal_to_answer() {
        let dialog = answers(appeal, table, world);
        return Some(Item::new(t!(lang, "appeal-answer"), |out| out.push(dialog)));
    }
    let play = refused.filter(|_| view.may_appeal())?.clone();
    Some(commands::item(Action::Appeal { ply: view.game().moves().len(), play }, table, world))
}

fn answers(appeal: &Appeal, table: &TableView, world: &World) -> Menu {
    let (lang, word) = (world.lang, appeal.play.word.clone());
    let text = text::game::appeal_request(lang, world.viewpoint(table), appeal);
    Menu::dialog(t!(lang, "appeal-title"), text, move |_| {
        let answer = |label, allow| {
            let action = Action::AnswerAppeal { word: word.clone(), allow };
            Item::new(t!(lang, label), |out| out.send(Command::Act(action)))
        };
        vec![
            answer("room-decline", false).hotkey('0').weighty(),
            answer("appeal-allow", true).hotkey('1').weighty(),
        ]
    })
}

/// Rings for a new appeal, and says so when one has been declined.
pub fn announce(before: Option<&Appeal>, table: &TableView, world: &World, out: &mut Effects) {
    let view = world.viewpoint(table);
    match before {
        None if view.appeal_to_answer().is_some() => out.add(Effect::Bell),
        Some(appeal) if view.was_declined(appeal) => {
            let word = text::game::capitals(&appeal.play);
            out.notify(t!(world.lang, "appeal-declined", word = word), BAD);
        }
        _ => {}
    }
}
