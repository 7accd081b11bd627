//! Waiting for a quick match.

use std::time::Duration;

use super::lists;
use super::prelude::*;
use super::room::Room;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::ui::widgets::tile;

const COLUMNS: u16 = 44;

#[derive(Default)]
pub struct Queue {
    list: List,
}

fn waited(world: &World) -> Duration {
    world
        .agenda
        .seeking
        .map(|(_, since)| world.now.saturating_duration_since(since))
        .unwrap_or_default()
}

fn items(world: &World) -> Vec<Item> {
    let (lang, mut items) = (world.lang, Vec::new());
    let Some((format, _)) = world.agenda.seeking else { return items };
    if waited(world) >= world.site.bot_offer {
        let play = move |out: &mut Effects| out.lobby(LobbyCommand::PlayBot(format, Level::Novice));
        items.push(Item::new(t!(lang, "queue-take-bot"), play).hotkey('b').weighty());
        items.push(
            Item::new(t!(lang, "queue-pick-bot"), move |out| out.push(lists::bots(lang, format)))
                .hotkey('l'),
        );
    }
    items.extend(world.invitations().map(|offer| {
        let id = offer.id;
        Item::new(describe::invitation(lang, offer), move |out| out.push(Room::new(id)))
            .identity(id.0)
            .style(ACCENT)
    }));
    items
}

impl Screen for Queue {
    fn role(&self) -> Role {
        Role::LobbyPage
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-quick-match")
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let Some((format, since)) = world.agenda.seeking else { return };
        let (lang, seconds) = (world.lang, waited(world).as_secs());
        canvas.redraw_at(since + Duration::from_secs(seconds + 1));
        let mut area = area.middle(COLUMNS, 18);
        if area.height == 18 {
            tile::draw_name(canvas, &mut area, lang, seconds);
            area.cut_top(1);
        }
        let looking = t!(lang, "queue-looking", count = format.players.get() - 1);
        canvas.row(
            &mut area,
            Line::styled(format!("{looking}  {}:{:02}", seconds / 60, seconds % 60), ACCENT),
        );
        canvas.paragraph(&mut area, &describe::format(lang, format), PLAIN);
        area.cut_top(1);
        canvas.heading(&mut area, &t!(lang, "queue-others"));
        for of in Lang::ALL {
            let others = world.overview.waiting[of].saturating_sub(usize::from(of == format.lang));
            let row = area.cut_top(1);
            canvas.line(row, describe::language(lang, of));
            canvas.text_at_right(row, &others.to_string(), PLAIN);
        }
        area.cut_top(1);
        if waited(world) >= world.site.bot_offer {
            canvas.paragraph(&mut area, &t!(lang, "queue-nobody"), PLAIN);
            area.cut_top(1);
        }
        self.list.draw(canvas, area, &items(world));
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let choose = (!items(world).is_empty()).then(|| hint(Key::Enter, "does-choose"));
        choose.into_iter().chain([hint(Key::Esc, "does-stop-waiting")]).collect()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC {
            out.lobby(LobbyCommand::StopSeeking)
        } else {
            self.list.act(act, items(world), out)
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if world.agenda.seeking.is_none() {
            out.close();
        }
    }
}
