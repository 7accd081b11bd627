//! The chat at a table, which takes the keyboard only when asked to.

use crate::protocol::TableView;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chat::{self, Message};

pub const KEY: Key = Key::Ctrl('t');

#[derive(Default)]
pub struct Talk {
    message: Option<Message>,
}

impl Talk {
    pub fn is_open(&self) -> bool {
        self.message.is_some()
    }

    /// Returns whether the act was for the chat.
    pub fn act(&mut self, act: Act, world: &World, out: &mut Effects) -> bool {
        match (&mut self.message, act) {
            (None, Act::Key(KEY)) if world.me.is_some() => self.message = Some(Message::default()),
            (None, _) => return false,
            (Some(_), ESC | Act::Key(KEY) | Act::Cell(_)) => self.message = None,
            (Some(message), _) => message.act(act, out),
        }
        true
    }

    /// Returns whether the answer was to a message.
    pub fn answer(&mut self, answer: &Answer) -> bool {
        *answer == Ok(Reply::Done) && self.message.take().is_some()
    }

    pub fn keys(&self) -> Option<Vec<KeyHint>> {
        self.is_open().then(|| vec![hint(Key::Enter, "does-send"), hint(Key::Esc, "does-cancel")])
    }

    /// Draws the message being typed, and returns whether there is one.
    pub fn draw_input(&self, canvas: &mut Canvas, area: Rect, world: &World) -> bool {
        self.message.as_ref().map(|message| message.draw(canvas, area, world)).is_some()
    }
}

pub fn draw_log(canvas: &mut Canvas, mut area: Rect, table: &TableView, world: &World) {
    canvas.clickable(area, Act::Key(KEY));
    let unheard = world.my_seat().is_none() && table.record.game.ending().is_none();
    canvas.heading(
        &mut area,
        &t!(world.lang, if unheard { "game-spectators-chat" } else { "lobby-chat" }),
    );
    chat::draw(canvas, area, table.chat_for(world.my_id()), world);
}
