//! Drawing the interface, and no more of it than has changed.

use ratatui::layout::Rect;

use super::App;
use crate::dictionary::Lang;
use crate::ui::chrome;
use crate::ui::frame::{Frame, Marks};
use crate::ui::screen::{Notice, Role, Screen};

/// How much of the last frame is out of date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stale {
    Nothing,
    /// Only the board and the input line, which are in this area.
    Draft(Rect),
    Whole,
}

impl App {
    pub fn stale(&self) -> Stale {
        self.stale
    }

    pub fn draw(&self, frame: &mut Frame) {
        if self.asks_for_utf8 {
            return chrome::draw_utf8_note(frame, self.world.lang);
        }
        let top = self.stack.last().map(|layer| &*layer.screen);
        let dialog = top.filter(|top| top.role() == Role::Dialog);
        let apology = self.apology_for_a_late_answer(frame);
        if let Some(page) = self.page() {
            let notice = self.notice.as_ref().or(apology.as_ref());
            chrome::draw(frame, page, dialog, notice, &self.world);
        }
        if let Some(time) = self.guard.holds_until() {
            frame.redraw_at(time);
        }
    }

    /// Keys wait for the answer too, so without this the screen would seem to hang.
    fn apology_for_a_late_answer(&self, frame: &mut Frame) -> Option<Notice> {
        let late_at = self.answer_is_late_at?;
        if self.world.now < late_at {
            frame.redraw_at(late_at);
            return None;
        }
        Some(Notice::quiet(t!(self.world.lang, "slow-answer")))
    }

    /// Notes that the player now sees the frame with these marks, and takes its click targets.
    pub fn shown(&mut self, marks: &Marks) {
        self.targets = marks.targets.clone();
        (self.draft_area, self.stale) = (marks.draft_area, Stale::Nothing);
    }

    /// Fills a frame of the area of [`Stale::Draft`].
    pub fn draw_draft(&mut self, frame: &mut Frame) {
        if let Some(page) = self.page() {
            page.draw_draft(frame, frame.area(), &self.world);
        }
        self.stale = Stale::Nothing;
    }

    /// Whether a frame of this area shows anything of the lobby's overview.
    pub fn shows_overview(&self, area: Rect) -> bool {
        self.page().map(Screen::role).is_some_and(|role| {
            matches!(role, Role::Lobby | Role::LobbyPage)
                || chrome::shows_news(role, area, &self.world)
        })
    }

    pub fn window_title(&self) -> String {
        let to_move = self.world.table.as_ref().and_then(|table| table.record.game.to_move());
        let my_turn = to_move.is_some() && to_move == self.world.my_seat();
        let lang = if self.asks_for_utf8 { Lang::En } else { self.world.lang };
        t!(lang, if my_turn { "window-your-turn" } else { "app-name" })
    }

    fn page(&self) -> Option<&dyn Screen> {
        self.stack.iter().map(|layer| &*layer.screen).rfind(|screen| screen.role() != Role::Dialog)
    }
}
