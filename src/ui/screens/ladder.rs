//! Choosing a bot: the right next rung, one of the five with names, or any rung of the ladder.

use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::rules::Format;
use crate::ui::widgets::list;

/// The five bots with names, each with a word on how it plays.
fn named(lang: Lang, command: impl Fn(Level) -> LobbyCommand) -> Vec<Item> {
    let about = [
        "level-novice-about",
        "level-casual-about",
        "level-club-about",
        "level-expert-about",
        "level-master-about",
    ];
    let item = |((level, about), key)| {
        let command = command(level);
        Item::new(describe::level(lang, level), |out| out.lobby(command))
            .detail(t!(lang, about))
            .hotkey(key)
    };
    Level::NAMED.into_iter().zip(about).zip('1'..).map(item).collect()
}

/// A bot for a seat at a table.
pub fn pick_named(lang: Lang, command: impl Fn(Level) -> LobbyCommand + Send + 'static) -> Menu {
    Menu::dialog(t!(lang, "bot-title"), String::new(), move |world| named(world.lang, &command))
}

/// The ways to play one rung. The rated one comes first, for those who can have it.
pub fn games_against(level: Level, format: Format, world: &World) -> Vec<Item> {
    let item = |label, command| {
        Item::new(t!(world.lang, label, number = level.number()), |out| out.lobby(command))
            .weighty()
    };
    let can_be_rated = world.me.as_ref().is_some_and(|me| me.may_play_rated_bots(format));
    let rated = item("bot-rated", LobbyCommand::PlayRated(format, level))
        .hotkey('r')
        .detail(level.rating());
    let practice = item("bot-practice", LobbyCommand::PlayBot(format, level)).hotkey('p');
    can_be_rated.then_some(rated).into_iter().chain([practice]).collect()
}

pub fn choice(lang: Lang, format: Format) -> Menu {
    Menu::dialog(t!(lang, "bot-title"), String::new(), move |world| {
        let mut items = games_against(world.next_rung(format.lang), format, world);
        items.push(
            Item::new(t!(lang, "bot-all"), move |out| out.push(all_rungs(lang, format)))
                .hotkey('l'),
        );
        let named = named(lang, |level| LobbyCommand::PlayBot(format, level));
        items.extend(list::under_heading(t!(lang, "bot-named"), named));
        items
    })
}

fn all_rungs(lang: Lang, format: Format) -> Menu {
    Menu::page(t!(lang, "bot-all"), t!(lang, "bot-all-about"), move |world| {
        let item = |level: Level| {
            let name = describe::bot(lang, level);
            let ways = move |world: &World| games_against(level, format, world);
            let item = Item::new(describe::rung(lang, level), move |out| {
                out.push(Menu::dialog(name, String::new(), ways))
            });
            let is_next = level == world.next_rung(format.lang);
            if is_next { item.style(ACCENT).detail(t!(lang, "bot-next")) } else { item }
        };
        Level::ALL.map(item).into()
    })
}
