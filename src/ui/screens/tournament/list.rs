//! The list of tournaments, and the lobby's ways into them.

use std::time::Duration;

use jiff::Timestamp;

use crate::present::tournament::{self, TournamentList};
use crate::ui::screens::news;
use crate::ui::screens::prelude::*;

const KEY: char = 'u';
const KEYS: &[Binding] = &[key("tournaments-new", 'n'), key("tables-by-code", 'j')];

/// For someone whose tournament is at hand, the lobby leads straight back to it.
pub fn lobby_items(world: &World) -> Vec<Item> {
    let item = |label, place| choices::item(Choice::of(world.lang, label, place));
    let own = tournament::own(&world.agenda)
        .map(|id| item("tournaments-yours", Place::Tournament(id)).hotkey('y').style(ACCENT));
    let all = item("tournaments-title", Place::Tournaments).hotkey(KEY);
    own.into_iter().chain([all.count(world.agenda.tournaments.len())]).collect()
}

/// The next tournament as a row of the lobby's news, cut off the top of the area.
pub fn draw_next(frame: &mut Frame, area: &mut Rect, world: &World) {
    let Some(next) = &world.overview.next_tournament else { return };
    let now = Timestamp::now();
    if tournament::coming_start(next).is_some() {
        frame.redraw_at(world.now + Duration::from_secs(60));
    }
    let title = if next.plan.name.is_empty() {
        tournament::kind(world.lang, next.plan.system)
    } else {
        next.plan.name.clone()
    };
    news::draw_reminder(frame, area, KEY, title, tournament::state(world.lang, next, now));
}

/// The screen with the list of tournaments.
#[derive(Default)]
pub struct ListScreen {
    tournaments: TournamentList,
    list: Chooser,
    has_loaded: bool,
}

impl ListScreen {
    fn items(&self, world: &World) -> Vec<Item> {
        choices::items(self.tournaments.choices(world), KEYS)
    }
}

impl Screen for ListScreen {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.tournaments)
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "tournaments-title")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        self.tournaments.refreshes_at().into_iter().for_each(|time| frame.redraw_at(time));
        if let Some(about) = self.tournaments.about(world).filter(|_| area.height > 12) {
            frame.paragraph(&mut area, &about, QUIET);
            area.cut_top(1);
        }
        self.list.draw(frame, area, &self.items(world));
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        list_keys()
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if act == ESC { out.close() } else { self.list.act(act, self.items(world), out) }
    }

    /// The list opens on its first tournament. One that comes later does not take the selection.
    fn answer(&mut self, answer: Answer, world: &World, _: &mut Effects) -> Option<Answer> {
        let is_first = !std::mem::replace(&mut self.has_loaded, true);
        if is_first && !self.tournaments.rows(world).is_empty() {
            self.list = Chooser::at(KEYS.len());
        }
        Some(answer)
    }
}
