//! The top of a tournament's screen.

use crate::present::tournament;
use crate::protocol::TournamentView;
use crate::ui::countdown::Countdown;
use crate::ui::screens::prelude::*;

/// Room for the countdown in its last hour, and before it, in any language.
const MINUTES_COLUMNS: u16 = 5;
const HOURS_COLUMNS: u16 = 13;

/// Where the tournament stands, what that means for the viewer, and the terms, cut off the top.
pub fn draw(frame: &mut Frame, area: &mut Rect, view: &TournamentView, world: &World) {
    let lang = world.lang;
    let headline = tournament::headline(lang, view);
    let mut clock_row = Rect { height: 1, ..*area };
    frame.paragraph(area, &headline, STRONG);
    if let Some((label, deadline)) = tournament::countdown(lang, view) {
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
    if let Some(start) = tournament::starts(lang, &view.tournament.listing(), &world.site.time_zone)
    {
        frame.paragraph(area, &start, PLAIN);
    }
    if let Some(code) = tournament::code_to_send(view) {
        if area.width >= WIDE || area.height > 4 {
            frame.paragraph(area, &t!(lang, "tournament-send"), PLAIN);
        }
        frame.invitation(area, code, &world.site);
    }
    for remark in tournament::remarks(view, world) {
        frame.paragraph(area, &remark.text, palette::of(remark.tone));
    }
    let terms = tournament::terms_as_played(lang, &view.tournament);
    if wrap(&terms, area.width).len() <= area.height.into() {
        frame.paragraph(area, &terms, QUIET);
    }
}
