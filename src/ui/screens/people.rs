//! The page of other players: friends, their games, the leaderboard, and who is online.

use super::menu::Menu;
use super::new_table::NewTable;
use super::prelude::*;
use super::{lists, moderation};
use crate::dictionary::Lang;
use crate::protocol::{LeaderboardQuery, Period, Player};

/// The ways from this page to others.
pub fn items(world: &World) -> Vec<Item> {
    let (lang, words) = (world.lang, world.settings().words);
    let query =
        LeaderboardQuery { measure: None, lang: words, any_lang: true, period: Period::AllTime };
    let friends_online = match world.agenda.friends_online.len() {
        0 => String::new(),
        count => t!(lang, "lobby-friends-online", count = count),
    };
    vec![
        Item::new(t!(lang, "lobby-friends"), |out| out.send(Command::Friends))
            .hotkey('v')
            .detail(friends_online),
        Item::new(t!(lang, "lobby-watch"), move |out| out.push(lists::live_games(lang)))
            .hotkey('w')
            .count(world.overview.live_game_count),
        Item::new(t!(lang, "lobby-leaderboard"), move |out| out.send(Command::Leaderboard(query)))
            .hotkey('l'),
    ]
}

pub fn page(lang: Lang) -> Menu {
    let page = Menu::page(t!(lang, "lobby-group-people"), t!(lang, "online-about"), |world| {
        let (lang, overview) = (world.lang, &world.overview);
        let mut items = items(world);
        let challenge = NewTable::challenge(world, "");
        items.push(Item::new(t!(lang, "online-challenge"), |out| out.push(challenge)).hotkey('c'));
        if let Some(report) = moderation::report_a_speaker(&overview.chat, world) {
            items.push(report.hotkey('r').labelled(t!(lang, "complaint-speaker")));
        }
        let others = overview.online.iter().filter(|other| !world.is_me(other.id));
        items.extend(others.map(|player| player_item(lang, player)));
        items
    });
    page.with_heading(t!(lang, "lobby-online"))
}

fn player_item(lang: Lang, player: &Player) -> Item {
    let id = player.id;
    Item::new(describe::player(lang, player), move |out| out.send(Command::Profile(id)))
        .identity(id.0)
}
