//! An offer before it becomes a game: how to fetch the others, who has come, and who is ready.

use super::menu::Menu;
use super::prelude::*;
use super::qr;
use crate::dictionary::Lang;
use crate::present::table::{self, Waiting, is_called};
use crate::protocol::{GameId, Offer};
use crate::text::offer::SeatText;

/// The invitation and the menu keep this many columns beside a QR code.
const COLUMNS_BESIDE_QR: u16 = 46;

const READY: char = 'r';
const WAIT: char = '0';
const KEYS: &[Binding] = &[
    key("room-accept", 'a').weighty(),
    key("room-ready", READY).weighty(),
    key("room-wait-in-lobby", WAIT),
    key("kind-title", 'e'),
    key("room-add-bot", 'b'),
    key("room-leave", 'd').weighty(),
];

/// The screen of a table whose game has not started.
pub struct Room {
    waiting: Waiting,
    list: Chooser,
    /// Whether the game waited for this player at the last look. None before the first.
    was_called: Option<bool>,
    /// Whether the table had a link to show as a QR code at the last look.
    has_a_link: bool,
}

impl Room {
    pub fn new(id: GameId) -> Self {
        Self {
            waiting: Waiting::new(id),
            list: Chooser::default(),
            was_called: None,
            has_a_link: false,
        }
    }

    /// The presenter's choices, behind the terminal's own ways to pass the invitation on.
    fn items(&self, offer: &Offer, world: &World) -> Vec<Item> {
        let lang = world.lang;
        let link = offer.open_code().and_then(|code| world.site.join_link(code));
        let copies =
            [(line_to_send(offer, world), "room-copy", 's'), (link, "room-copy-link", 'l')];
        let copies = copies.into_iter().filter_map(|(text, label, hotkey)| {
            let text = text?;
            Some(Item::new(t!(lang, label), move |out| copy(text, lang, out)).hotkey(hotkey))
        });
        let mut items = Vec::from_iter(copies);
        items.extend(offer.open_code().map(|code| qr::item(code, world)));
        items.extend(choices::items(self.waiting.choices(world), KEYS));
        let is_own_table = world.is_me(offer.host) && offer.code.is_some();
        if let Some(command) = world.resume_command().filter(|_| is_own_table) {
            let text = t!(lang, "game-resume-with", line = world.site.ssh_line(&command));
            let back = move |_: &World| vec![Item::inert(t!(lang, "menu-continue"))];
            let dialog = Menu::dialog(t!(lang, "room-way-back"), text, back);
            items.push(Item::new(t!(lang, "room-way-back"), |out| out.push(dialog)).hotkey('i'));
        }
        items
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
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.waiting)
    }

    fn role(&self) -> Role {
        if self.has_a_link { Role::FullPage } else { Role::Page }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "room-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(offer) = self.waiting.offer(world) else { return };
        let (lang, items) = (world.lang, self.items(offer, world));
        let (gap, is_cramped) = (u16::from(area.height > 18), area.height < 12);
        // The status may take more rows than its own, and the menu scrolls in what is left.
        area.cut_bottom(if area.width < WIDE { 2 } else { 1 });
        if let Some(code) = offer.open_code() {
            qr::draw_beside(frame, &mut area, COLUMNS_BESIDE_QR, code, world);
        }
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
        table::outlook(self.waiting.offer(world)?, world).map(Notice::from)
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match self.waiting.offer(world).filter(|_| act != ESC) {
            Some(offer) => self.list.act(act, self.items(offer, world), out),
            None => {
                out.close();
                choices::follow_cues(self.waiting.note_attention(false, world), out);
            }
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if world.agenda.has_game(self.waiting.id) {
            // What was said while the table waited is no news at its game.
            out.add(Effect::ClearNotice);
        }
        let Some(offer) = self.waiting.offer(world) else { return out.close() };
        self.has_a_link = offer.open_code().is_some() && world.site.web_address.is_some();
        let is_called = is_called(offer, world);
        match self.was_called.replace(is_called) {
            // Only a private table is of no use until its line is sent.
            None if offer.terms.private && world.is_me(offer.host) => {
                line_to_send(offer, world).into_iter().for_each(|line| copy(line, world.lang, out))
            }
            Some(was_called) if was_called != is_called => {
                self.list = Chooser::at_hotkey(if is_called { READY } else { WAIT })
            }
            _ => {}
        }
    }
}
