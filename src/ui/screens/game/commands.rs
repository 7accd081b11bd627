//! All that can be done at a table besides making a move.
//!
//! Letters spell words here, so the menu answers to digits. Each command keeps its digit
//! whichever others are on offer, and most have a Ctrl key that skips the menu.

use super::words::{self, Words};
use super::{appeal, hints, talk};
use crate::protocol::{Action, Occupant, Pause, Player, Report, TableView};
use crate::rules::{Clock, Play, Seat};
use crate::ui::screens::menu::Menu;
use crate::ui::screens::moderation;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;
use crate::ui::screens::rules::Rules;
use crate::ui::screens::tournament;

/// The commands that apply now.
pub fn available(table: &TableView, world: &World) -> Vec<Item> {
    let (lang, record, game) = (world.lang, &table.record, &table.record.game);
    let seat = world.my_seat().filter(|&seat| game.is_playing(seat));
    let mut items = seat.map(|seat| for_a_player(seat, table, world)).unwrap_or_default();
    items.push(look_up(world).hotkey('6').shortcut('e'));
    items.push(
        Item::new(t!(lang, "lobby-rules"), |out| out.push(Rules::default()))
            .hotkey('7')
            .shortcut('o'),
    );
    items.extend(block(table, world).map(|item| item.hotkey('8')));
    items.extend(report(table, world).map(|item| item.hotkey('#')));
    if seat.is_some() {
        let leave = match record.can_be_aborted() {
            true => asking("menu-abort", "menu-abort-question", Action::Abort, world),
            false => asking("menu-resign", "menu-resign-question", Action::Resign, world),
        };
        items.push(leave.hotkey('9').shortcut('r'));
    }
    // A live game is left by resigning it.
    if seat.is_none() || !record.clock().is_live() || table.pause == Some(Pause::Damaged) {
        let label = if seat.is_some() { "menu-leave-for-now" } else { "menu-to-lobby" };
        let home = Item::new(t!(lang, label), |out| out.add(Effect::Home));
        let back = tournament::way_back(record, world).filter(|_| world.tournament.is_some());
        items.push(back.unwrap_or(home).hotkey('0').shortcut('q'));
    }
    items.extend(next_game(table, world).map(|item| item.hotkey('+').shortcut('n')));
    items
}

fn for_a_player(seat: Seat, table: &TableView, world: &World) -> Vec<Item> {
    let (lang, record, game) = (world.lang, &table.record, &table.record.game);
    let at_once = |label, action| Item::new(t!(lang, label), |out| out.send(Command::Act(action)));
    let mut others = game.remaining().filter(|&other| other != seat);
    let mut items = Vec::new();
    if game.to_move() == Some(seat) {
        let action = Action::Pass { ply: game.moves().len() };
        let pass = match game.is_second_letter() {
            true => asking("menu-end-turn", "menu-end-turn-question", action, world),
            false => asking("menu-pass", "menu-pass-question", action, world),
        };
        items.push(pass.hotkey('2').shortcut('p'));
        let hint = Item::new(t!(lang, "menu-hint"), |out| out.add(Effect::Press(hints::KEY)));
        items.extend(record.allows_hints().then(|| hint.hotkey('3').shortcut('g')));
    }
    // Hints are for games with bots alone, so this never meets the other 3.
    if others.any(|other| table.seats[other].claimable) {
        items.push(at_once("menu-claim", Action::Claim).hotkey('3').shortcut('k'));
    }
    let offered = super::status::draw_offered_by(table, world).is_some();
    if !record.has_bots() && !game.is_opening() && !table.seats[seat].offers_draw {
        let draw = match offered {
            true => {
                asking("menu-accept-draw", "menu-accept-draw-question", Action::AcceptDraw, world)
            }
            false => {
                asking("menu-offer-draw", "menu-offer-draw-question", Action::OfferDraw, world)
            }
        };
        items.push(draw.hotkey('4').shortcut('d'));
    }
    if offered {
        items.push(at_once("menu-decline-draw", Action::DeclineDraw).hotkey('5').shortcut('x'));
    }
    items
}

fn asking(label: &str, question: &str, action: Action, world: &World) -> Item {
    let question =
        Question::new(t!(world.lang, label), t!(world.lang, question), Command::Act(action));
    Item::new(t!(world.lang, label), |out| out.push(question))
}

pub fn look_up(world: &World) -> Item {
    Item::new(t!(world.lang, "menu-words"), |out| out.push(Words::default()))
}

/// Goes to the next correspondence game that waits, unless this one cannot be left.
pub fn next_game(table: &TableView, world: &World) -> Option<Item> {
    let waiting = world
        .games_waiting()
        .filter(|game| game.id != table.record.id && game.clock != Clock::None);
    let next =
        waiting.min_by_key(|game| game.last_event).filter(|_| world.agenda.live_game.is_none())?.id;
    Some(Item::new(t!(world.lang, "menu-next-game"), move |out| out.send(Command::Open(next))))
}

/// The opponents, and then whoever has spoken at the table, latest first.
fn others(table: &TableView, world: &World) -> Vec<Player> {
    let opponents = table.record.seats.iter().filter(|_| world.my_seat().is_some());
    moderation::others(opponents.filter_map(Occupant::player), &table.chat, world)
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
        let chat = Item::new(t!(world.lang, "lobby-chat"), |out| out.add(Effect::Press(talk::KEY)));
        let mut items = vec![back];
        items.extend(world.me.as_ref().map(|_| chat.hotkey('1').shortcut('t')));
        items.extend(world.table.iter().flat_map(|table| available(table, world)));
        let Some(table) = &world.table else { return items };
        // A phone needs a digit, and the answer to a draw is seldom due at the same time.
        let key = if super::status::draw_offered_by(table, world).is_some() { '*' } else { '5' };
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
