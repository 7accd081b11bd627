//! The keys of all that can be done at a table besides making a move.
//!
//! Letters spell words here, so the menus answer to digits, and most choices have a Ctrl key.

use super::words::Words;
use crate::present::game::{is_over_among_friends, moderation};
use crate::present::tournament::deletion_at_a_game;
use crate::protocol::TableView;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::Rules;
use crate::ui::widgets::chat;

/// The letter that chooses each with Ctrl. Of two that have the same, the earlier choice wins.
const SHORTCUTS: &[(&str, char)] = &[
    ("appeal-allow", 'y'),
    ("appeal-title", 'y'),
    ("appeal-decline", 'x'),
    ("back-allow", 'y'),
    ("back-decline", 'x'),
    ("back-title", 'z'),
    ("menu-decline-draw", 'x'),
    ("menu-accept-draw", 'd'),
    ("menu-offer-draw", 'd'),
    ("menu-claim", 'k'),
    ("menu-report-missing", 'f'),
    ("menu-pass", 'p'),
    ("menu-end-turn", 'p'),
    ("menu-hint", 'g'),
    ("menu-abort", 'r'),
    ("menu-resign", 'r'),
    ("result-next-game", 'n'),
];

/// The way out stands last, and has the same keys in every menu.
const WAYS_OUT: [&str; 3] = ["menu-to-lobby", "menu-leave-for-now", "result-leave"];

/// What a stray digit must not do at once.
const WEIGHTY: [&str; 7] = [
    "result-rematch",
    "result-accept-rematch",
    "no_rematch",
    "result-new-opponent",
    "result-next-bot",
    "friends-follow",
    "friends-unfollow",
];

/// The choices of a game or a result between the terminal's own ways to its other parts, and last
/// what to do about the others at the table. They are numbered with no gaps.
pub fn numbered(
    first: Option<Item>,
    choices: Vec<Choice>,
    own: Vec<Item>,
    table: &TableView,
    world: &World,
) -> Vec<Item> {
    let is_in_play = table.record.game.ending().is_none();
    let (ways_out, choices): (Vec<_>, Vec<_>) = choices.into_iter().partition(|choice| {
        WAYS_OUT.contains(&choice.id.name) || (is_in_play && choice.id.name == "tournament-back")
    });
    let against_others =
        if is_over_among_friends(table) { Vec::new() } else { moderation(table, world) };
    let against_others = against_others.into_iter().map(|choice| {
        // Their own labels name the player, and are too long for a menu in columns.
        let short = if choice.id.name == "menu-block" { "result-block" } else { "result-report" };
        let item = choices::item(choice);
        if is_in_play { item } else { item.labelled(t!(world.lang, short)) }
    });
    let mut digits = '1'..='9';
    let items =
        first.into_iter().chain(choices.into_iter().map(item)).chain(own).chain(against_others);
    let items = items.chain(deletion_at_a_game(table, world).map(choices::item));
    let mut items =
        Vec::from_iter(items.map(|item| digits.next().into_iter().fold(item, Item::hotkey)));
    items.extend(ways_out.into_iter().map(|choice| item(choice).hotkey('0').shortcut('q')));
    items
}

fn item(choice: Choice) -> Item {
    let name = choice.id.name;
    let item = choices::item(choice);
    match SHORTCUTS.iter().find(|(known, _)| *known == name) {
        Some(&(_, letter)) => item.shortcut(letter),
        None if WEIGHTY.contains(&name) => item.weighty(),
        None => item,
    }
}

pub fn played_words(world: &World) -> Item {
    Item::new(t!(world.lang, "menu-words"), |out| out.push(Words::default())).shortcut('e')
}

/// All that the menu of a game in play has.
pub fn in_play(choices: Vec<Choice>, table: &TableView, world: &World) -> Vec<Item> {
    let lang = world.lang;
    let chat = Item::new(t!(lang, "lobby-chat"), |out| out.add(Effect::Press(chat::KEY)));
    let rules = Item::new(t!(lang, "lobby-rules"), |out| out.push(Rules::default()));
    let chat = world.may_chat().then(|| chat.shortcut('t'));
    numbered(chat, choices, vec![played_words(world), rules.shortcut('o')], table, world)
}

/// It keeps the choices that it opened with, so that no digit changes its meaning under a finger.
pub fn dialog(choices: Vec<Choice>, world: &World) -> Menu {
    let command = world.my_seat().and_then(|_| world.resume_command());
    let resume = command
        .map(|command| t!(world.lang, "game-resume-with", line = world.site.ssh_line(&command)));
    Menu::dialog(t!(world.lang, "menu-title"), resume.unwrap_or_default(), move |world| {
        let items = world.table.iter().flat_map(|table| in_play(choices.clone(), table, world));
        std::iter::once(Item::inert(t!(world.lang, "menu-continue"))).chain(items).collect()
    })
}
