//! "Let it count": asking the others to allow a refused word, and answering them.

use crate::protocol::{Action, Appeal, TableView};
use crate::rules::Play;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;

pub const KEY: Key = Key::Ctrl('y');

fn shown(play: &Play) -> String {
    play.word.to_string().to_uppercase()
}

/// The appeal that waits for the viewer's answer.
pub fn to_answer<'a>(table: &'a TableView, world: &World) -> Option<&'a Appeal> {
    let seat = world.my_seat()?;
    table.appeal.as_ref().filter(|appeal| appeal.undecided.contains(&seat))
}

/// Answers the appeal that waits, or else makes one for the move that the dictionary refused.
pub fn item(refused: Option<&Play>, table: &TableView, world: &World) -> Option<Item> {
    let (lang, record) = (world.lang, &table.record);
    if let Some(appeal) = to_answer(table, world) {
        let dialog = answers(appeal, table, world);
        return Some(Item::new(t!(lang, "appeal-answer"), |out| out.push(dialog)));
    }
    let may_ask = record.allows_appeals()
        && table.appeal.is_none()
        && record.game.to_move() == world.my_seat();
    let play = refused.filter(|_| may_ask)?.clone();
    let text = t!(lang, "appeal-question", word = shown(&play));
    let ask = Command::Act(Action::Appeal { ply: record.game.moves().len(), play });
    let question = Question::new(t!(lang, "appeal-title"), text, ask);
    Some(Item::new(t!(lang, "appeal-title"), |out| out.push(question)))
}

fn answers(appeal: &Appeal, table: &TableView, world: &World) -> Menu {
    let (lang, play) = (world.lang, appeal.play.clone());
    let name = describe::seat(lang, &table.record.seats, appeal.seat);
    let text = t!(lang, "appeal-request", name = name, word = shown(&play), points = play.points());
    Menu::dialog(t!(lang, "appeal-title"), text, move |_| {
        let answer = |label, allow| {
            let action = Action::AnswerAppeal { word: play.word.clone(), allow };
            Item::new(t!(lang, label), |out| out.send(Command::Act(action)))
        };
        vec![
            answer("room-decline", false).hotkey('0').weighty(),
            answer("appeal-allow", true).hotkey('1').weighty(),
        ]
    })
}

pub fn alert(table: &TableView, world: &World) -> Option<String> {
    let (lang, appeal) = (world.lang, table.appeal.as_ref()?);
    let (name, word) =
        (describe::seat(lang, &table.record.seats, appeal.seat), shown(&appeal.play));
    Some(match to_answer(table, world) {
        Some(_) => t!(lang, "appeal-asks", name = name, word = word),
        None => t!(lang, "appeal-waits", word = word),
    })
}

/// Rings for a new appeal, and says so when one has been declined.
pub fn announce(before: Option<&Appeal>, table: &TableView, world: &World, out: &mut Effects) {
    match before {
        None if to_answer(table, world).is_some() => out.add(Effect::Bell),
        Some(Appeal { seat, play, .. }) if table.appeal.is_none() => {
            let game = &table.record.game;
            if game.to_move() == Some(*seat) && game.board().letter(play.cell).is_none() {
                out.notify(t!(world.lang, "appeal-declined", word = shown(play)), BAD);
            }
        }
        _ => {}
    }
}
