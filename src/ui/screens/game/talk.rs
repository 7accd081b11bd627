//! The chat at a table, which takes the keyboard only when asked to.

use crate::protocol::TableView;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chat::{self, Message};

pub const KEY: Key = Key::Ctrl('t');

#[derive(Default)]
pub struct Talk {
    message: Message,
    open: bool,
}

impl Talk {
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Returns whether the act was for the chat.
    pub fn act(&mut self, act: Act, world: &World, out: &mut Effects) -> bool {
        if !self.open {
            self.open = act == Act::Key(KEY) && world.me.is_some();
            return self.open;
        }
        if self.message.is_left_by(act) || matches!(act, Act::Key(KEY) | Act::Cell(_)) {
            self.message.leave();
            self.open = false;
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

    pub fn keys(&self) -> Option<Vec<KeyHint>> {
        self.is_open().then(|| vec![hint(Key::Enter, "does-send"), hint(Key::Esc, "does-cancel")])
    }

    /// Draws the message being typed, and returns whether there is one.
    pub fn draw_input(&self, canvas: &mut Canvas, area: Rect, world: &World) -> bool {
        if self.open {
            self.message.draw(canvas, area, world);
        }
        self.open
    }
}

pub fn draw_log(canvas: &mut Canvas, mut area: Rect, table: &TableView, world: &World) {
    canvas.clickable(area, Act::Key(KEY));
    let unheard = world.my_seat().is_none() && table.record.game.ending().is_none();
    canvas.heading(
        &mut area,
        &t!(world.lang, if unheard { "game-spectators-chat" } else { "lobby-chat" }),
    );
    chat::draw(canvas, area, table.chat.iter());
}
