//! All that can be done at a table besides making a move. Each is in the menu; most have a Ctrl key.

use crate::protocol::{Action, TableView};
use crate::rules::Clock;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules::Rules;

/// The commands that apply now. An item's hotkey, with Ctrl, works without the menu.
pub fn available(table: &TableView, world: &World) -> Vec<Item> {
    let (lang, record, game) = (world.lang, &table.record, &table.record.game);
    let act = |key, label, action| {
        Item::new(t!(lang, label), |out| out.send(Command::Act(action))).hotkey(key)
    };
    let seat = world.my_seat().filter(|&seat| game.is_playing(seat));
    let mut items = Vec::new();
    if let Some(seat) = seat {
        let others =
            || game.remaining().filter(|&other| other != seat).map(|other| table.seats[other]);
        if game.to_move() == Some(seat) {
            let label = if game.is_second_letter() { "menu-end-turn" } else { "menu-pass" };
            items.push(act('p', label, Action::Pass { ply: game.moves().len() }));
            let hint =
                Item::new(t!(lang, "menu-hint"), |out| out.add(Effect::Press(super::hints::KEY)));
            items.extend(record.allows_hints().then(|| hint.hotkey('g')));
        }
        if others().any(|other| other.claimable) {
            items.push(act('k', "menu-claim", Action::Claim));
        }
        let offered = others().any(|other| other.offers_draw);
        if !record.has_bots() && !game.is_opening() && !table.seats[seat].offers_draw {
            items.push(act(
                'd',
                if offered { "menu-accept-draw" } else { "menu-offer-draw" },
                Action::OfferDraw,
            ));
        }
        if offered {
            items.push(act('x', "menu-decline-draw", Action::DeclineDraw));
        }
    }
    items.extend(next_game(table, world));
    items.push(look_up(world));
    items.push(Item::new(t!(lang, "lobby-rules"), |out| out.push(Rules::default())).hotkey('o'));
    items.extend(blocks(table, world));
    if seat.is_some() {
        let (label, question, action) = match game.is_opening() {
            true => ("menu-abort", "menu-abort-question", Action::Abort),
            false => ("menu-resign", "menu-resign-question", Action::Resign),
        };
        let confirm = Menu::confirm(t!(lang, label), t!(lang, question), Command::Act(action));
        items.push(Item::new(t!(lang, label), |out| out.push(confirm)).hotkey('r'));
    }
    // A live game is left by resigning it.
    if seat.is_none() || !record.clock().is_live() {
        let label = if seat.is_some() { "menu-leave-for-now" } else { "menu-to-lobby" };
        items.push(Item::new(t!(lang, label), |out| out.add(Effect::Home)).hotkey('q'));
    }
    items
}

pub fn look_up(world: &World) -> Item {
    Item::new(t!(world.lang, "menu-words"), |out| out.push(super::words::Words::default()))
        .hotkey('l')
}

/// Goes to the next correspondence game that waits, unless this one cannot be left.
pub fn next_game(table: &TableView, world: &World) -> Option<Item> {
    let waiting = world
        .games_waiting()
        .filter(|game| game.id != table.record.id && game.clock != Clock::None);
    let next =
        waiting.min_by_key(|game| game.last_event).filter(|_| world.agenda.live_game.is_none())?.id;
    Some(
        Item::new(t!(world.lang, "menu-next-game"), move |out| out.send(Command::Open(next)))
            .hotkey('n'),
    )
}

/// Blocking is offered for whoever has spoken last at the table.
fn blocks(table: &TableView, world: &World) -> Option<Item> {
    let heard = table
        .chat_for(Some(world.my_id()?))
        .rfind(|line| world.hears(line) && !world.is_me(line.from.id))?;
    let block = AccountCommand::Block { player: heard.from.id, blocked: true };
    Some(Item::new(t!(world.lang, "profile-block", name = &heard.from.name), |out| {
        out.account(block)
    }))
}

pub fn menu(world: &World) -> Menu {
    let command = world.my_seat().and_then(|_| world.resume_command());
    let resume = command
        .map(|command| t!(world.lang, "game-resume-with", line = world.site.ssh_line(&command)));
    Menu::dialog(t!(world.lang, "menu-title"), resume.unwrap_or_default(), |world| {
        let back = Item::new(t!(world.lang, "menu-continue"), |_| {}).hotkey('c');
        let chat =
            Item::new(t!(world.lang, "lobby-chat"), |out| out.add(Effect::Press(Key::Ctrl('t'))))
                .hotkey('t');
        let commands = world.table.iter().flat_map(|table| available(table, world));
        [back].into_iter().chain(world.me.as_ref().map(|_| chat)).chain(commands).collect()
    })
}
