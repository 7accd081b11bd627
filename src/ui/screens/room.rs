//! An offer before it becomes a game: who is seated, who is missing, and how to fetch them.

use super::ladder;
use super::prelude::*;
use crate::protocol::{GameId, Offer, Slot};

pub struct Room {
    id: GameId,
    list: Chooser,
    leaving: bool,
}

impl Room {
    pub fn new(id: GameId) -> Self {
        Self { id, list: Chooser::default(), leaving: false }
    }
}

fn items(offer: &Offer, world: &World) -> Vec<Item> {
    let (id, lang) = (offer.id, world.lang);
    let withdraw = |label| {
        Item::new(t!(lang, label), move |out| out.lobby(LobbyCommand::Withdraw(id)))
            .hotkey('d')
            .weighty()
    };
    if world.my_id().is_some_and(|me| offer.invites(me)) {
        let accept =
            Item::new(t!(lang, "room-accept"), move |out| out.lobby(LobbyCommand::Join(id)));
        return vec![accept.hotkey('a').weighty(), withdraw("room-decline")];
    }
    let mut items = vec![Item::new(t!(lang, "room-wait-in-lobby"), Effects::close).hotkey('w')];
    if world.is_me(offer.host) && offer.slots.contains(&Slot::Open) {
        let bots = ladder::pick_named(lang, move |level| LobbyCommand::AddBot(id, level));
        items.push(Item::new(t!(lang, "room-add-bot"), |out| out.push(bots)).hotkey('b'));
    }
    items.push(withdraw(if world.is_me(offer.host) { "room-close" } else { "room-leave" }));
    items
}

impl Screen for Room {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "room-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(offer) = world.agenda.offer(self.id) else { return };
        let (lang, items) = (world.lang, items(offer, world));
        let gap = u16::from(area.height > 16);
        let menu = area.cut_bottom(items.len() as u16);
        area.cut_top(gap);
        frame.paragraph(&mut area, &describe::terms(lang, &offer.terms), STRONG);
        area.cut_top(gap);
        for slot in &offer.slots {
            let line = match slot {
                Slot::Open => Span::styled(format!("○ {}", t!(lang, "room-open-seat")), QUIET),
                Slot::Invited(player) => Span::styled(
                    format!("○ {}", t!(lang, "room-invited", name = &player.name)),
                    QUIET,
                ),
                Slot::Taken(seat) => {
                    let rating = seat.rating().map(|rating| rating.to_string()).unwrap_or_default();
                    Span::from(format!("● {} {rating}", describe::occupant(lang, seat)))
                }
            };
            frame.row(&mut area, line);
        }
        area.cut_top(gap);
        if let Some(code) = &offer.code {
            frame.paragraph(&mut area, &t!(lang, "room-send-this"), PLAIN);
            frame.command(&mut area, &world.site.ssh_line(&format!("join {}", code.reveal())));
            area.cut_top(gap);
        }
        self.list.draw(frame, area.union(menu), &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let offer = world
            .agenda
            .offer(self.id)
            .filter(|offer| world.my_id().is_some_and(|me| offer.seats(me)))?;
        let waits = if offer.terms.clock.is_live() { "room-waits-live" } else { "room-waits-slow" };
        Some(Notice::quiet(t!(world.lang, waits)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match world.agenda.offer(self.id) {
            Some(offer) if act != ESC => {
                self.list.act(act, items(offer, world), out);
                self.leaving = out.sends(&Command::Lobby(LobbyCommand::Withdraw(self.id)));
            }
            _ => out.close(),
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if world.agenda.offer(self.id).is_some() {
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
