//! The lobby's chat, and the keys that every chat has.

use super::moderation;
use super::prelude::*;
use crate::protocol::ChatLine;
use crate::ui::widgets::chat::{self, Message};

pub const REPORT: Key = Key::Ctrl('r');

/// The keys while a message is typed under these lines.
pub fn keys(lines: &[ChatLine], world: &World) -> Vec<KeyHint> {
    let mut keys = vec![hint(Key::Enter, "does-send")];
    if lines.iter().any(|line| !world.is_me(line.from.id)) {
        keys.push(hint(REPORT, "does-report-player"));
    }
    keys.push(hint(Key::Esc, "does-back"));
    keys
}

/// Asks whom of the speakers to report, and what for.
pub fn report(lines: &[ChatLine], world: &World, out: &mut Effects) {
    if let Some(item) = moderation::report_a_speaker(lines, world) {
        item.carry_out(Act::Key(REPORT), out);
    }
}

/// A chat as a screen of its own.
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
        keys(&world.overview.chat, world)
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if self.message.is_left_by(act) {
            out.close();
        } else if act == Act::Key(REPORT) {
            report(&world.overview.chat, world, out);
        } else {
            self.message.act(act, out);
        }
    }

    fn refresh(&mut self, world: &World, out: &mut Effects) {
        if !world.site.chat.in_the_lobby() {
            out.close();
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if answer == Ok(Reply::Done) {
            self.message.sent();
        }
        Some(answer)
    }
}
