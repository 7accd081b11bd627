//! The lists that the lobby leads to.

use super::menu::Menu;
use super::prelude::*;
use super::prompt::Prompt;
use crate::dictionary::Lang;
use crate::present::{inbox, lobby, one_device};
use crate::protocol::Code;
use crate::ui::widgets::field::Field;

pub fn inbox(lang: Lang) -> Menu {
    let items = |world: &World| {
        inbox::choices(world).into_iter().map(|choice| choices::item(choice).wrapping()).collect()
    };
    Menu::page(t!(lang, "inbox-title"), t!(lang, "inbox-about"), items)
}

pub fn my_games(lang: Lang) -> Menu {
    let items = |world: &World| choices::items(lobby::own_games(world), &[]);
    Menu::page(t!(lang, "lobby-games"), t!(lang, "games-about"), items)
}

pub fn tables(lang: Lang) -> Menu {
    Menu::page(t!(lang, "lobby-tables"), t!(lang, "tables-about"), move |world| {
        let tables = lobby::open_tables(world).map(choices::item);
        [new_table(lang), join_by_code(lang), at_one_device(lang)]
            .into_iter()
            .chain(tables)
            .collect()
    })
}

pub fn new_table(lang: Lang) -> Item {
    choices::item(lobby::new_table(lang)).hotkey('n')
}

pub fn at_one_device(lang: Lang) -> Item {
    choices::item(one_device::way_in(lang)).hotkey('+')
}

pub fn join_by_code(lang: Lang) -> Item {
    choices::item(lobby::join_by_code(lang)).hotkey('j')
}

pub fn code_prompt() -> Prompt {
    let submit = |texts: &[&str], _: &World| {
        Code::from_field(texts[0]).map(Command::ReadInvitation).ok_or("tables-code-length")
    };
    Prompt::new(
        "tables-by-code",
        "tables-by-code-about",
        vec![("field-code", Field::new(Code::MAX_FIELD_CHARS))],
        submit,
    )
}

pub fn live_games(lang: Lang) -> Menu {
    Menu::page(t!(lang, "lobby-watch"), t!(lang, "watch-about"), |world| {
        choices::items(lobby::live_games(world), &[])
    })
}
