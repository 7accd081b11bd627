//! Waiting for a quick match.

use std::time::Duration;

use super::ladder;
use super::prelude::*;
use crate::present::queue;
use crate::ui::widgets::tile::{self, Scale};

const COLUMNS: u16 = 48;

/// The screen of a player who waits for a quick match.
#[derive(Default)]
pub struct Queue {
    list: Chooser,
    /// Thousands may wait at a server that is behind, so their screens stand still.
    is_held: bool,
}

fn items(world: &World) -> Vec<Item> {
    choices::items(queue::alternatives(world), ladder::BINDINGS)
}

impl Screen for Queue {
    fn role(&self) -> Role {
        if self.is_held { Role::FullPage } else { Role::LobbyPage }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-quick-match")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some((format, since)) = world.agenda.seeking else { return };
        let (lang, seconds) = (world.lang, world.now.saturating_duration_since(since).as_secs());
        let mut looking = queue::headline(world);
        if !self.is_held {
            frame.redraw_at(since + Duration::from_secs(seconds + 1));
            looking += &format!("  {}:{:02}", seconds / 60, seconds % 60);
        }
        let (mut area, items) = (area.cut_left(COLUMNS), items(world));
        if area.height >= 19 {
            let mut name = area.cut_top(Scale::MEDIUM.height).cut_left(Scale::MEDIUM.span(5));
            tile::draw_name(frame, &mut name, Scale::MEDIUM, lang, seconds);
        }
        frame.row(&mut area, Line::styled(looking, ACCENT));
        frame.paragraph(&mut area, &describe::format(lang, format), PLAIN);
        area.cut_top(1);
        if area.height >= 11 && !self.is_held {
            frame.heading(&mut area, &t!(lang, "queue-others"));
            for (language, count) in queue::others(world) {
                frame.figure(&mut area, language, count);
            }
            area.cut_top(1);
        }
        if let Some(advice) = queue::advice(world) {
            let mut text = Rect { height: area.height.saturating_sub(items.len() as u16), ..area };
            frame.paragraph(&mut text, &advice, PLAIN);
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
            choices::choose(queue::stop(world), out)
        } else {
            self.list.act(act, items(world), out)
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        self.is_held = world.agenda.waits_for_room;
        if world.agenda.seeking.is_none() {
            out.close();
        }
    }
}
