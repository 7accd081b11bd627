//! The chat at a table, which takes the keyboard only when asked to.

use crate::present::game::chat_title;
use crate::protocol::{ChatLine, Refusal, TableView};
use crate::ui::screens::chat::{REPORT, keys, report};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chat::{self, KEY, Message};

/// The message being typed at a table, and whether the chat has the keyboard.
#[derive(Default)]
pub struct Talk {
    message: Message,
    open: bool,
}

fn lines(world: &World) -> &[ChatLine] {
    world.table.as_ref().map_or(&[], |table| &table.chat)
}

impl Talk {
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Returns whether the act was for the chat.
    pub fn act(&mut self, act: Act, world: &World, out: &mut Effects) -> bool {
        let is_off = world.table.as_ref().is_some_and(|table| table.oversight.no_chat);
        if !self.open && is_off && act == Act::Key(KEY) {
            out.notify(world.explain(&Refusal::NoChatInTournament), QUIET);
            return true;
        } else if !self.open {
            self.open = act == Act::Key(KEY) && world.may_chat();
            return self.open;
        }
        if self.message.is_left_by(act) || matches!(act, Act::Cell(_)) {
            self.message.leave();
            self.open = false;
        } else if act == Act::Key(REPORT) {
            report(lines(world), world, out);
        } else {
            self.message.act(act, out);
        }
        true
    }

    /// Returns whether the answer was to a message.
    pub fn answer(&mut self, answer: &Answer) -> bool {
        let sent = *answer == Ok(Reply::Done) && self.open;
        if sent {
            *self = Self::default();
        }
        sent
    }

    pub fn keys(&self, world: &World) -> Option<Vec<KeyHint>> {
        self.is_open().then(|| keys(lines(world), world))
    }

    /// Draws the message being typed, over whatever was in its row.
    pub fn draw_input(&self, frame: &mut Frame, area: Rect, world: &World) {
        frame.clear(area);
        self.message.draw(frame, area, world);
    }
}

/// Once there is a chat, gives it the bottom of a panel: more of it while a message is typed.
pub fn draw_log_if_any(
    frame: &mut Frame,
    panel: &mut Rect,
    is_open: bool,
    table: &TableView,
    world: &World,
) {
    if is_open || !table.chat.is_empty() {
        let rows = if is_open { panel.height / 2 } else { (panel.height / 4).max(3) };
        draw_log(frame, panel.cut_bottom(rows), table, world);
    }
}

pub fn draw_log(frame: &mut Frame, mut area: Rect, table: &TableView, world: &World) {
    frame.clickable(area, Act::Key(KEY));
    frame.heading(&mut area, &chat_title(table, world));
    chat::draw(frame, area, table.chat.iter());
}

/// A narrow screen has room only for the latest line, which is cut off the bottom of the area.
pub fn draw_last_line(frame: &mut Frame, area: &mut Rect, table: &TableView) {
    if let Some(line) = table.chat.last() {
        let text = Span::styled(format!("{}: {}", line.from.name, line.text()), QUIET);
        let latest = frame.line(area.cut_bottom(1), text);
        frame.clickable(latest, Act::Key(KEY));
    }
}
