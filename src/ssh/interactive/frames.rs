//! Drawing as little as will bring the client's screen up to date.

use std::time::Instant;

use ratatui::layout::Rect;

use super::Interactive;
use crate::overload::Stage;
use crate::present::inbox;
use crate::terminal::{Painter, modes};
use crate::ui::theme::Theme;
use crate::ui::{App, Frame, Marks, Stale};

/// This many bytes are enough for what one key usually changes.
const USUAL_OUTPUT: usize = 256;

/// Draws and paints a whole frame, but for the regions that the client shows already.
pub(super) fn paint_whole(
    app: &mut App,
    painter: &mut Painter<Theme>,
    area: Rect,
    bytes: &mut String,
) -> Marks {
    let mut regions = painter.regions(area);
    let marks = loop {
        // A frame with no regions to go by leaves nothing undrawn, so a second try is the last.
        let painted = Frame::lend(area, |mut frame| {
            frame.regions = std::mem::take(&mut regions);
            app.draw(&mut frame);
            let Frame { buffer, marks, regions } = frame;
            (!regions.is_spoilt()).then(|| {
                painter.paint(buffer, regions, marks.cursor, marks.link.as_ref(), bytes);
                marks
            })
        });
        if let Some(marks) = painted {
            break marks;
        }
    };
    app.shown(&marks);
    marks
}

/// The same for only the board and the input line, which are in this area of the screen.
pub(super) fn paint_draft(
    app: &mut App,
    painter: &mut Painter<Theme>,
    screen: Rect,
    area: Rect,
    bytes: &mut String,
) {
    Frame::lend(area, |mut frame| {
        frame.regions = painter.regions(screen);
        app.draw_draft(&mut frame);
        painter.paint_part(frame.buffer, frame.regions, frame.marks.cursor, bytes);
    });
}

impl Interactive {
    /// Returns what the client needs to show the interface as it is now.
    pub(super) fn paint(&mut self) -> String {
        let mut bytes = String::with_capacity(USUAL_OUTPUT);
        match self.app.stale() {
            _ if !self.painter.knows_the_screen() => self.paint_whole(&mut bytes),
            Stale::Whole => self.paint_whole(&mut bytes),
            Stale::Draft(area) => {
                let screen = crate::ui::area_in(self.size());
                paint_draft(&mut self.app, &mut self.painter, screen, area, &mut bytes)
            }
            Stale::Nothing => {}
        }
        let now = self.app.world.now;
        // What answers a key carries a tick that is due, which then needs no packet of its own.
        if self.next_tick().is_some_and(|tick| tick <= now) {
            self.paint_clock(now, &mut bytes);
        }
        bytes
    }

    fn paint_whole(&mut self, bytes: &mut String) {
        if let Err(later) = self.pace.allow() {
            self.freshness.ends_by(later);
            return;
        }
        let area = crate::ui::area_in(self.size());
        self.session.follow_overview(self.app.shows_overview(area));
        if let Some(lang) = self.app.training_to_refresh() {
            self.session.refresh_training(lang);
        }
        let marks = paint_whole(&mut self.app, &mut self.painter, area, bytes);
        self.freshness = marks.freshness;
        self.clock_shown_at = self.app.world.now;
        self.painter.set_title(self.app.window_title(), bytes);
        if let Some(text) = self.app.take_clipboard() {
            bytes.push_str(&modes::copy_to_clipboard(&text));
        }
        if self.app.take_bell() {
            bytes.push('\x07');
        }
        self.notify(bytes);
        self.session.note_shown();
    }

    /// Asks the desktop to tell of the newest notice, if nobody is looking at this terminal.
    fn notify(&mut self, bytes: &mut String) {
        let world = &self.app.world;
        let arrivals = self.arrivals.since_the_last_look(world);
        let wanted = arrivals.iter().find(|notice| world.settings().wants(notice.kind()));
        if let (Some(notifier), Some(notice)) = (self.notifier, wanted)
            && !world.my_id().is_some_and(|me| self.session.service.is_looking(me))
        {
            let body = inbox::text(world.lang, notice);
            bytes.push_str(&notifier.sequence(&t!(world.lang, "app-name"), &body));
        }
    }

    /// When the clock on the screen is out of date.
    pub(super) fn next_tick(&self) -> Option<Instant> {
        let countdown = self.freshness.countdown?;
        match self.session.service.overload.stage() {
            Stage::Calm => countdown.next_tick(self.clock_shown_at),
            _ => countdown.next_sparse_tick(self.clock_shown_at),
        }
    }

    pub(super) fn paint_clock(&mut self, now: Instant, bytes: &mut String) {
        let Some(countdown) = self.freshness.countdown else { return };
        Frame::lend(countdown.area, |mut frame| {
            countdown.draw(&mut frame, now);
            self.painter.paint_part(frame.buffer, frame.regions, frame.marks.cursor, bytes);
        });
        self.clock_shown_at = now;
    }
}
