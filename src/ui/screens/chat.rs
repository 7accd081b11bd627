//! The lobby's chat.

use super::prelude::*;
use crate::ui::widgets::chat::{self, Message};

#[derive(Default)]
pub struct Chat {
    message: Message,
}

impl Screen for Chat {
    fn role(&self) -> Role {
        Role::LobbyPage
    }

    fn letters(&self, _: &World) -> Letters {
        Letters::Text
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-chat")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        self.message.draw(frame, area.cut_bottom(1), world);
        if world.overview.chat.is_empty() {
            frame.line(area, Span::styled(t!(world.lang, "chat-empty"), QUIET));
        }
        chat::draw(frame, area, world.overview.chat.iter());
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![hint(Key::Enter, "does-send"), hint(Key::Esc, "does-back")]
    }

    fn act(&mut self, act: Act, _: &World, out: &mut Effects) {
        if self.message.is_left_by(act) { out.close() } else { self.message.act(act, out) }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if answer == Ok(Reply::Done) {
            self.message.sent();
        }
        Some(answer)
    }
}
