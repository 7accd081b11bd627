//! How the tournament's screen is laid out, and what it tells its viewer.

use super::standings::{self, PODIUM_ROWS};
use super::{CHAT, PANES, Pane, TournamentScreen, items};
use crate::protocol::{Milestone, Participation, Phase, System, TournamentView};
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
            t!(world.lang, if pane == Pane::Menu { "cup-menu" } else { "cup-standings" })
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
        if standings::medallists(view).next().is_some() && area.height >= PODIUM_ROWS + 5 {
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
            frame.clickable(area, Act::Key(CHAT));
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
    let (headline, is_wide) = (headline(view, world), area.width >= WIDE);
    let mut clock_row = Rect { height: 1, ..*area };
    frame.paragraph(area, &headline, STRONG);
    if let Some((milestone, deadline)) = view.countdown {
        let label = match milestone {
            Milestone::Start => t!(lang, "cup-until-start"),
            Milestone::Round => t!(lang, "cup-until-round"),
            Milestone::Forfeit => t!(lang, "cup-until-forfeit"),
            Milestone::End => t!(lang, "cup-until-end"),
        };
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
            frame.paragraph(area, &t!(lang, "cup-send"), PLAIN);
        }
        frame.command(area, &world.site.ssh_line(&format!("join {}", code.reveal())));
    }
    if let Some(outlook) = outlook(view, world) {
        frame.paragraph(area, &outlook, ACCENT);
    }
    let terms = words::terms(lang, &tournament.plan);
    if wrap(&terms, area.width).len() <= area.height.into() {
        frame.paragraph(area, &terms, QUIET);
    }
}

fn headline(view: &TournamentView, world: &World) -> String {
    let (lang, tournament) = (world.lang, &view.tournament);
    let winners = standings::medallists(view)
        .filter(|(score, _)| score.rank == 1)
        .map(|(_, player)| describe::player(lang, player));
    match tournament.phase {
        Phase::Open if tournament.plan.starts_at.is_some() => t!(lang, "cup-entries-open"),
        Phase::Open => t!(lang, "cup-awaits-organiser"),
        Phase::Playing if tournament.plan.system == System::Arena && view.countdown.is_none() => {
            t!(lang, "cup-last-games")
        }
        Phase::Playing => words::progress(lang, tournament),
        Phase::Finished => match &Vec::from_iter(winners.take(3))[..] {
            [] => t!(lang, "cup-no-winner"),
            names => t!(lang, "cup-first-place", names = names.join(", ")),
        },
        Phase::Cancelled => t!(lang, "cup-was-cancelled"),
    }
}

/// What comes next for the viewer, if they have a place in it.
fn outlook(view: &TournamentView, world: &World) -> Option<String> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let own = tournament.number_of(world.my_id()?)?;
    let latest = tournament
        .fixtures
        .iter()
        .rev()
        .map(|fixture| &fixture.pairing)
        .find(|pairing| pairing.has(own));
    let in_this_round = latest.filter(|pairing| pairing.round == tournament.round());
    let id = match (tournament.phase, tournament.competitors[own].participation) {
        (Phase::Cancelled, _) => return None,
        (_, Participation::Removed) => "refused-cup-removed",
        (Phase::Finished, _) => {
            let score = view.standings.iter().find(|score| score.entrant == own)?;
            return Some(t!(
                lang,
                "cup-your-place",
                rank = score.rank,
                count = view.standings.len()
            ));
        }
        (_, Participation::Withdrawn) => "cup-you-withdrew",
        (Phase::Open, _) => "cup-you-are-in",
        (Phase::Playing, _) => match latest.filter(|pairing| pairing.outcome.is_none()) {
            Some(pairing) => {
                let opponent = &tournament.competitors[pairing.opponent_of(own)?];
                let id = if pairing.first == own { "cup-next-first" } else { "cup-next-second" };
                return Some(t!(lang, id, name = describe::player(lang, &opponent.player)));
            }
            None if tournament.plan.system == System::Arena => {
                view.countdown.map(|_| "cup-seeking")?
            }
            None if in_this_round.is_none() => "cup-you-rest",
            None if in_this_round
                .is_some_and(|pairing| pairing.unplayed && pairing.points_of(own) > Some(0)) =>
            {
                "cup-your-bye"
            }
            None => "cup-others-play",
        },
    };
    Some(t!(lang, id))
}
