//! The page of other players: friends, their games, the leaderboard, and who is online.

use super::menu::Menu;
use super::moderation;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::present::people;

const KEYS: &[Binding] =
    &[key("lobby-friends", 'v'), key("lobby-watch", 'w'), key("lobby-leaderboard", 'l')];

/// The ways from this page to others.
pub fn items(world: &World) -> Vec<Item> {
    choices::items(people::ways(world), KEYS)
}

pub fn page(lang: Lang) -> Menu {
    let page = Menu::page(t!(lang, "lobby-group-people"), t!(lang, "online-about"), |world| {
        let mut items = items(world);
        items.push(choices::item(people::challenge_by_name(world)).hotkey('n'));
        if let Some(report) = moderation::report_a_speaker(&world.overview.chat, world) {
            items.push(report.hotkey('r').labelled(t!(world.lang, "complaint-speaker")));
        }
        items.extend(people::online(world).into_iter().map(choices::item));
        items
    });
    page.with_heading(t!(lang, "lobby-online"))
}
