//! An offer before it becomes a game: how to fetch the others, who has come, and who is ready.

use super::ladder;
use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::protocol::{GameId, Offer, Slot};
use crate::text::offer::SeatText;

const READY: char = 'r';

pub struct Room {
    id: GameId,
    list: Chooser,
    leaving: bool,
    /// Whether the game waited for this player at the last look. None before the first.
    was_called: Option<bool>,
}

impl Room {
    pub fn new(id: GameId) -> Self {
        Self { id, list: Chooser::default(), leaving: false, was_called: None }
    }
}

/// The line that brings a friend to the table, while it has a seat for one.
fn line_to_send(offer: &Offer, world: &World) -> Option<String> {
    offer.open_code().map(|code| world.site.join_line(code))
}

fn copy(line: String, lang: Lang, out: &mut Effects) {
    out.add(Effect::Copy(line));
    out.notify(t!(lang, "room-copied"), GOOD);
}

/// The seat is kept, and the game will not start behind the player's back.
fn step_away(offer: &Offer) -> impl FnOnce(&mut Effects) + use<> {
    let live = offer.terms.clock.is_live().then_some(offer.id);
    move |out| {
        out.close();
        live.into_iter().for_each(|id| out.lobby(LobbyCommand::StepAway(id)));
    }
}

fn is_called(offer: &Offer, world: &World) -> bool {
    world.my_id().is_some_and(|me| offer.calls(me))
}

fn items(offer: &Offer, world: &World) -> Vec<Item> {
    let (id, lang, is_host) = (offer.id, world.lang, world.is_me(offer.host));
    let join = |label| Item::new(t!(lang, label), move |out| out.lobby(LobbyCommand::Join(id)));
    let withdraw = |label| {
        Item::new(t!(lang, label), move |out| out.lobby(LobbyCommand::Withdraw(id)))
            .hotkey('d')
            .weighty()
    };
    if world.my_id().is_some_and(|me| offer.invites(me)) {
        return vec![join("room-accept").hotkey('a').weighty(), withdraw("room-decline")];
    }
    let mut items = Vec::new();
    if is_called(offer, world) {
        items.push(join("room-ready").hotkey(READY).weighty().style(ACCENT));
    }
    if let Some(line) = line_to_send(offer, world) {
        items.push(Item::new(t!(lang, "room-copy"), move |out| copy(line, lang, out)).hotkey('c'));
    }
    if let Some(link) = offer.open_code().and_then(|code| world.site.join_link(code)) {
        items.push(
            Item::new(t!(lang, "room-copy-link"), move |out| copy(link, lang, out)).hotkey('l'),
        );
    }
    items.push(Item::new(t!(lang, "room-wait-in-lobby"), step_away(offer)).hotkey('w'));
    if is_host && offer.slots.contains(&Slot::Open) {
        let bots = ladder::pick_named(lang, move |level| LobbyCommand::AddBot(id, level));
        items.push(Item::new(t!(lang, "room-add-bot"), |out| out.push(bots)).hotkey('b'));
    }
    if let Some(command) = world.resume_command().filter(|_| is_host && offer.code.is_some()) {
        let text = t!(lang, "game-resume-with", line = world.site.ssh_line(&command));
        let back = move |_: &World| vec![Item::new(t!(lang, "menu-continue"), |_| {})];
        let dialog = Menu::dialog(t!(lang, "room-way-back"), text, back);
        items.push(Item::new(t!(lang, "room-way-back"), |out| out.push(dialog)).hotkey('i'));
    }
    items.push(withdraw(if is_host { "room-close" } else { "room-leave" }));
    items
}

/// One line for each seat: who has it, and what the game waits for.
pub fn seat_lines(offer: &Offer, lang: Lang) -> Vec<Line<'static>> {
    let line = |seat| match seat {
        SeatText::Awaited(text) => Line::styled(format!("○ {text}"), GOOD),
        SeatText::Vacant(text) => Line::styled(format!("○ {text}"), QUIET),
        SeatText::Taken { name, note } => {
            Line::from(vec![format!("● {name} ").into(), Span::styled(note, QUIET)])
        }
    };
    text::offer::seats(lang, offer).into_iter().map(line).collect()
}

impl Screen for Room {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "room-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(offer) = world.agenda.offer(self.id) else { return };
        let (lang, items) = (world.lang, items(offer, world));
        let (gap, is_cramped) = (u16::from(area.height > 18), area.height < 12);
        // The status may take more rows than its own, and the menu scrolls in what is left.
        area.cut_bottom(if area.width < WIDE { 2 } else { 1 });
        let menu = area.cut_bottom(if is_cramped { 1 } else { 3 });
        area.cut_top(gap);
        if let Some(code) = offer.open_code() {
            if !is_cramped {
                let id = if world.site.web_address.is_some() {
                    "room-send-either"
                } else {
                    "room-send-this"
                };
                frame.paragraph(&mut area, &t!(lang, id), PLAIN);
            }
            area.cut_top(gap);
            frame.invitation(&mut area, code, &world.site);
            area.cut_top(gap);
        }
        for line in seat_lines(offer, lang) {
            frame.row(&mut area, line);
        }
        let terms = describe::offer(lang, offer, true);
        if wrap(&terms, area.width).len() <= area.height.into() {
            area.cut_top(gap);
            frame.paragraph(&mut area, &terms, STRONG);
            area.cut_top(gap);
        }
        self.list.draw(frame, area.union(menu), &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let (offer, me) = (world.agenda.offer(self.id)?, world.my_id()?);
        let style = if offer.calls(me) { ACCENT } else { QUIET };
        Some(Notice::new(text::offer::outlook(world.lang, offer, me)?, style))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match world.agenda.offer(self.id) {
            Some(offer) if act == ESC => step_away(offer)(out),
            Some(offer) => {
                self.list.act(act, items(offer, world), out);
                self.leaving = out.sends(&Command::Lobby(LobbyCommand::Withdraw(self.id)));
            }
            None => out.close(),
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if let Some(offer) = world.agenda.offer(self.id) {
            let is_called = is_called(offer, world);
            match self.was_called.replace(is_called) {
                // Only a private table is of no use until its line is sent.
                None if offer.terms.private && world.is_me(offer.host) => {
                    line_to_send(offer, world)
                        .into_iter()
                        .for_each(|line| copy(line, world.lang, out))
                }
                Some(was_called) if was_called != is_called => {
                    self.list = Chooser::at_hotkey(if is_called { READY } else { 'w' })
                }
                _ => {}
            }
            return;
        }
        out.close();
        if world.agenda.has_game(self.id) {
            out.send(Command::Open(self.id));
        } else if !self.leaving && world.agenda.live_game.is_none() {
            out.notify(t!(world.lang, "room-gone"), BAD);
        }
    }
}
