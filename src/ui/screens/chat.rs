//! The lobby's chat.

use super::moderation;
use super::prelude::*;
use crate::ui::widgets::chat::{self, Message};

const REPORT: Key = Key::Ctrl('r');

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

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Enter, "does-send")];
        let has_speakers = world.overview.chat.iter().any(|line| !world.is_me(line.from.id));
        keys.extend(has_speakers.then(|| hint(REPORT, "does-report-player")));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if self.message.is_left_by(act) {
            out.close();
        } else if act != Act::Key(REPORT) {
            self.message.act(act, out);
        } else if let Some(item) = moderation::report_a_speaker(world) {
            item.carry_out(act, out);
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if answer == Ok(Reply::Done) {
            self.message.sent();
        }
        Some(answer)
    }
}
