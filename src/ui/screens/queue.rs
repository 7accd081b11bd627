//! Waiting for a quick match.

use std::time::Duration;

use super::ladder;
use super::prelude::*;
use super::room::Room;
use crate::dictionary::Lang;

use crate::ui::widgets::tile::{self, Scale};

const COLUMNS: u16 = 48;

#[derive(Default)]
pub struct Queue {
    list: Chooser,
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
        items = ladder::games_against(world.next_rung(format.lang), format, world);
        let choose = move |out: &mut Effects| out.push(ladder::choice(lang, format));
        items.push(Item::new(t!(lang, "queue-pick-bot"), choose).hotkey('b'));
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

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some((format, since)) = world.agenda.seeking else { return };
        let (lang, seconds) = (world.lang, waited(world).as_secs());
        frame.redraw_at(since + Duration::from_secs(seconds + 1));
        let (mut area, items) = (area.cut_left(COLUMNS), items(world));
        if area.height >= 19 {
            tile::draw_name(
                frame,
                &mut area.cut_top(Scale::MEDIUM.height).cut_left(Scale::MEDIUM.span(5)),
                Scale::MEDIUM,
                lang,
                seconds,
            );
        }
        let looking = t!(lang, "queue-looking", count = format.players.get() - 1);
        frame.row(
            &mut area,
            Line::styled(format!("{looking}  {}:{:02}", seconds / 60, seconds % 60), ACCENT),
        );
        frame.paragraph(&mut area, &describe::format(lang, format), PLAIN);
        area.cut_top(1);
        if area.height >= 11 {
            frame.heading(&mut area, &t!(lang, "queue-others"));
            for of in Lang::ALL {
                let others =
                    world.overview.waiting[of].saturating_sub(usize::from(of == format.lang));
                frame.figure(&mut area, describe::language(lang, of), others.to_string());
            }
            area.cut_top(1);
        }
        if waited(world) >= world.site.bot_offer {
            let mut text = Rect { height: area.height.saturating_sub(items.len() as u16), ..area };
            frame.paragraph(&mut text, &t!(lang, "queue-nobody"), PLAIN);
            area.cut_top(text.y - area.y + u16::from(!text.is_empty()));
        }
        self.list.draw(frame, area, &items);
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
