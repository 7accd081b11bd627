//! All that can be done at a table besides making a move.
//!
//! Letters spell words here, so the menu answers to digits. Each command keeps its digit
//! whichever others are on offer, and most have a Ctrl key that skips the menu.

use super::words::{self, Words};
use super::{appeal, hints};
use crate::protocol::{Action, Occupant, Pause, Player, Report, TableView, others_in};
use crate::rules::Play;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::moderation;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;
use crate::ui::screens::rules::Rules;
use crate::ui::screens::tournament;
use crate::ui::widgets::chat;

/// The commands that apply now.
pub fn available(table: &TableView, world: &World) -> Vec<Item> {
    let (lang, record, view) = (world.lang, &table.record, world.viewpoint(table));
    let seat = view.playing_seat();
    let mut items =
        Vec::from_iter(view.actions().into_iter().map(|action| with_keys(action, table, world)));
    // Resigning is the last of the actions, and stands low in the menu.
    let leave = items.pop();
    items.push(played_words(world).hotkey('6'));
    items.push(
        Item::new(t!(lang, "lobby-rules"), |out| out.push(Rules::default()))
            .hotkey('7')
            .shortcut('o'),
    );
    items.extend(block(table, world).map(|item| item.hotkey('8')));
    items.extend(report(table, world).map(|item| item.hotkey('#')));
    items.extend(leave);
    items.extend(crate::present::tournament::stop_after_this_game(world).map(choices::item));
    // A live game is left by resigning it.
    if seat.is_none() || !record.clock().is_live() || table.pause == Some(Pause::Damaged) {
        let label = if seat.is_some() { "menu-leave-for-now" } else { "menu-to-lobby" };
        let home = Item::new(t!(lang, label), |out| out.add(Effect::Home));
        let back = tournament::way_back(record, world).filter(|_| world.tournament.is_some());
        items.push(back.unwrap_or(home).hotkey('0').shortcut('q'));
    }
    items.extend(next_game(table, world).map(|item| item.hotkey('+')));
    items
}

fn with_keys(action: Action, table: &TableView, world: &World) -> Item {
    let (hotkey, shortcut) = match action {
        Action::Pass { .. } => ('2', 'p'),
        // Hints are for games with bots alone, so the two never compete for their digit.
        Action::TakeHint => ('3', 'g'),
        Action::Claim => ('3', 'k'),
        Action::OfferDraw | Action::AcceptDraw => ('4', 'd'),
        Action::DeclineDraw => ('5', 'x'),
        Action::Abort | Action::Resign => ('9', 'r'),
        Action::Move { .. } | Action::Appeal { .. } | Action::AnswerAppeal { .. } => {
            return item(action, table, world);
        }
    };
    item(action, table, world).hotkey(hotkey).shortcut(shortcut)
}

/// Takes an action, after a question if it has one.
pub fn item(action: Action, table: &TableView, world: &World) -> Item {
    let (label, question) = text::game::action(world.lang, world.viewpoint(table), &action);
    match question {
        Some(question) => {
            let dialog = Question::new(label.clone(), question, Command::Act(action));
            Item::new(label, |out| out.push(dialog))
        }
        None if action == Action::TakeHint => {
            Item::new(label, |out| out.add(Effect::Press(hints::KEY)))
        }
        None => Item::new(label, |out| out.send(Command::Act(action))),
    }
}

pub fn played_words(world: &World) -> Item {
    Item::new(t!(world.lang, "menu-words"), |out| out.push(Words::default())).shortcut('e')
}

/// Goes to the next correspondence game that waits, unless this one cannot be left.
pub fn next_game(table: &TableView, world: &World) -> Option<Item> {
    let next = world.agenda.next_slow_game(world.my_id()?, Some(table.record.id))?;
    let open = move |out: &mut Effects| out.send(Command::Open(next));
    Some(Item::new(t!(world.lang, "menu-next-game"), open).shortcut('n'))
}

/// The opponents, and then whoever has spoken at the table, latest first.
fn others(table: &TableView, world: &World) -> Vec<Player> {
    let opponents = table.record.seats.iter().filter(|_| world.my_seat().is_some());
    others_in(opponents.filter_map(Occupant::player), &table.chat, world.my_id())
}

pub fn report(table: &TableView, world: &World) -> Option<Item> {
    moderation::report_one_of(others(table, world), world)
}

pub fn block(table: &TableView, world: &World) -> Option<Item> {
    let lang = world.lang;
    let item = move |player: &Player| {
        let label = t!(lang, "profile-block", name = &player.name);
        let block = Command::from(AccountChange::Block { player: player.id, blocked: true });
        let question = Question::new(label.clone(), t!(lang, "profile-block-question"), block);
        Item::new(label, |out| out.push(question))
    };
    let mut players = others(table, world);
    players.retain(|player| world.me.as_ref().is_some_and(|me| !me.blocks(player.id)));
    moderation::for_one_of(players, t!(lang, "menu-block"), item)
}

/// `refused` is the move in the input line, if the dictionary does not have its word.
pub fn menu(refused: Option<Play>, world: &World) -> Menu {
    let command = world.my_seat().and_then(|_| world.resume_command());
    let resume = command
        .map(|command| t!(world.lang, "game-resume-with", line = world.site.ssh_line(&command)));
    Menu::dialog(t!(world.lang, "menu-title"), resume.unwrap_or_default(), move |world| {
        let back = Item::new(t!(world.lang, "menu-continue"), |_| {});
        let chat = Item::new(t!(world.lang, "lobby-chat"), |out| out.add(Effect::Press(chat::KEY)));
        let mut items = vec![back];
        items.extend(world.me.as_ref().map(|_| chat.hotkey('1').shortcut('t')));
        items.extend(world.table.iter().flat_map(|table| available(table, world)));
        let Some(table) = &world.table else { return items };
        // A phone needs a digit, and the answer to a draw is seldom due at the same time.
        let key = if world.viewpoint(table).draw_offered_by().is_some() { '*' } else { '5' };
        items.extend(
            appeal::item(refused.as_ref(), table, world).map(|item| item.hotkey(key).shortcut('y')),
        );
        if let Some(Play { word, .. }) = refused.clone() {
            let report = Report { lang: table.record.game.format().lang, word, missing: true };
            let question = words::report_question(report, world);
            let item = Item::new(t!(world.lang, "menu-report-missing"), |out| out.push(question));
            items.push(item.hotkey('!').shortcut('f'));
        }
        items
    })
}
