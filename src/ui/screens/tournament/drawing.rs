//! How the tournament's screen is laid out, and what it tells its viewer.

use super::standings::{self, PODIUM_ROWS};
use super::{PANES, Pane, TournamentScreen, items};
use crate::protocol::TournamentView;
use crate::text::tournament as words;
use crate::ui::countdown::Countdown;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::{chat, list, tabs};

/// Room for the countdown in its last hour, and before it, in any language.
const MINUTES_COLUMNS: u16 = 5;
const HOURS_COLUMNS: u16 = 13;

impl TournamentScreen {
    pub(super) fn draw_wide(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        view: &TournamentView,
        world: &World,
    ) {
        let lang = world.lang;
        draw_head(frame, &mut area, view, world);
        area.cut_top(1);
        let mut side = area.cut_right((area.width * 2 / 5).clamp(30, 56));
        area.cut_right(2);
        self.draw_standings(frame, area, view, world);

        let items = items(view, world);
        let menu = side.cut_top(list::rows_of(&items, side.width).min(side.height * 3 / 5));
        if self.pane == Pane::Menu && !self.is_chatting {
            self.menu.draw(frame, menu, &items);
        } else {
            self.menu.draw_unmarked(frame, menu, &items);
        }
        side.cut_top(1);
        frame.heading(&mut side, &t!(lang, "lobby-chat"));
        self.draw_chat(frame, side, view, world);
    }

    pub(super) fn draw_narrow(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        view: &TournamentView,
        world: &World,
    ) {
        if self.is_chatting {
            return self.draw_chat(frame, area, view, world);
        }
        // However much there is to say, the tabs and a few rows stay in sight.
        let mut head = area.cut_top(area.height.saturating_sub(4));
        draw_head(frame, &mut head, view, world);
        let mut area = head.union(area);
        let labels = PANES.map(|pane| {
            t!(
                world.lang,
                if pane == Pane::Menu { "tournament-menu" } else { "tournament-standings" }
            )
        });
        tabs::draw(frame, area.cut_top(1), &labels, self.pane as usize);
        match self.pane {
            Pane::Standings => self.draw_standings(frame, area, view, world),
            Pane::Menu => self.menu.draw(frame, area, &items(view, world)),
        }
    }

    fn draw_standings(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        view: &TournamentView,
        world: &World,
    ) {
        if view.medallists().next().is_some() && area.height >= PODIUM_ROWS + 5 {
            standings::draw_podium(frame, area.cut_top(PODIUM_ROWS), view, world);
            area.cut_top(1);
        }
        self.standings.draw(
            frame,
            area,
            self.pane == Pane::Standings && !self.is_chatting,
            view,
            world,
        );
    }

    fn draw_chat(&self, frame: &mut Frame, mut area: Rect, view: &TournamentView, world: &World) {
        if self.is_chatting {
            self.message.draw(frame, area.cut_bottom(1), world);
        } else {
            frame.clickable(area, Act::Key(chat::KEY));
        }
        if view.chat.is_empty() {
            frame.paragraph(&mut area, &t!(world.lang, "chat-empty"), QUIET);
        }
        chat::draw(frame, area, view.chat.iter());
    }
}

/// Where the tournament stands, what that means for the viewer, and the terms, cut off the top.
fn draw_head(frame: &mut Frame, area: &mut Rect, view: &TournamentView, world: &World) {
    let (lang, tournament) = (world.lang, &view.tournament);
    let (headline, is_wide) = (words::headline(lang, view), area.width >= WIDE);
    let mut clock_row = Rect { height: 1, ..*area };
    frame.paragraph(area, &headline, STRONG);
    if let Some((milestone, deadline)) = view.countdown {
        let label = words::milestone(lang, milestone);
        let in_seconds_from =
            deadline.checked_sub(describe::SHOWN_IN_SECONDS).filter(|&time| world.now < time);
        let columns = if in_seconds_from.is_some() { HOURS_COLUMNS } else { MINUTES_COLUMNS };
        in_seconds_from.into_iter().for_each(|time| frame.redraw_at(time));
        if width(&headline) + width(&label) + columns + 3 > area.width {
            clock_row = area.cut_top(1);
        }
        Countdown { area: clock_row.cut_right(columns), deadline, lang }.draw(frame, world.now);
        frame.line(clock_row.cut_right(width(&label) + 1), Span::styled(label, QUIET));
    }
    if let Some(code) = view.code.as_ref().filter(|_| tournament.listing().takes_newcomers()) {
        if is_wide || area.height > 4 {
            frame.paragraph(area, &t!(lang, "tournament-send"), PLAIN);
        }
        frame.invitation(area, code, &world.site);
    }
    if let Some(outlook) = world.my_id().and_then(|me| words::outlook(lang, view, me)) {
        frame.paragraph(area, &outlook, ACCENT);
    }
    let terms = words::terms_as_played(lang, tournament);
    if wrap(&terms, area.width).len() <= area.height.into() {
        frame.paragraph(area, &terms, QUIET);
    }
}
