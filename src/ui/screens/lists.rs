//! The lists that the lobby leads to.

use super::menu::Menu;
use super::new_table::NewTable;
use super::prelude::*;
use super::prompt::Prompt;
use super::room::Room;
use crate::dictionary::Lang;
use crate::protocol::{Code, Offer, Summary};
use crate::ui::widgets::field::Field;

pub fn game_item(lang: Lang, game: &Summary) -> Item {
    let id = game.id;
    let detail = format!(
        "{} · {}",
        describe::format_briefly(lang, game.format),
        describe::clock(lang, game.clock)
    );
    Item::new(describe::scoreline(lang, game), move |out| out.send(Command::Open(id)))
        .identity(id.0)
        .detail(detail)
}

fn offer_item(
    label: String,
    offer: &Offer,
    world: &World,
    effect: impl FnOnce(&mut Effects) + 'static,
) -> Item {
    let lang = world.lang;
    let rated = t!(
        lang,
        if offer.may_be_rated() && !world.is_guest() { "terms-rated" } else { "terms-unrated" }
    );
    Item::new(label, effect)
        .identity(offer.id.0)
        .detail(format!("{} · {rated}", describe::clock(lang, offer.terms.clock)))
}

pub fn my_games(lang: Lang) -> Menu {
    Menu::page(t!(lang, "lobby-games"), t!(lang, "games-about"), |world| {
        let (lang, agenda) = (world.lang, &world.agenda);
        let invited = |offer: &&Offer| world.my_id().is_some_and(|me| offer.invites(me));
        let offer = |label, offer: &Offer| {
            let id = offer.id;
            offer_item(label, offer, world, move |out| out.push(Room::new(id)))
        };
        let game = |game: &Summary| match world.my_id().is_some_and(|me| game.waits_for(me)) {
            true => game_item(lang, game).style(ACCENT).detail(t!(lang, "games-your-move")),
            false => game_item(lang, game),
        };
        let invitations =
            world.invitations().map(|o| offer(describe::invitation(lang, o), o).style(ACCENT));
        let waiting = agenda.offers.iter().filter(|o| !invited(o));
        let waiting = waiting.map(|o| {
            let label = if world.is_me(o.host) { "games-own-table" } else { "games-waiting" };
            offer(t!(lang, label, table = text::offer::label(lang, o)), o)
        });
        invitations.chain(agenda.slow_games.iter().map(game)).chain(waiting).collect()
    })
}

pub fn tables(lang: Lang) -> Menu {
    Menu::page(t!(lang, "lobby-tables"), t!(lang, "tables-about"), |world| {
        let table = |offer: &Offer| {
            let id = offer.id;
            offer_item(text::offer::label(world.lang, offer), offer, world, move |out| {
                out.lobby(LobbyCommand::Join(id))
            })
        };
        let others = [new_table(world), join_by_code(world.lang)];
        others.into_iter().chain(world.overview.open_tables.iter().map(table)).collect()
    })
}

pub fn new_table(world: &World) -> Item {
    let form = NewTable::open(world);
    Item::new(t!(world.lang, "lobby-new-table"), |out| out.push(form)).hotkey('n')
}

pub fn join_by_code(lang: Lang) -> Item {
    Item::new(t!(lang, "tables-by-code"), |out| out.push(code_prompt())).hotkey('j')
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
        world.overview.live_games.iter().map(|game| game_item(world.lang, game)).collect()
    })
}
