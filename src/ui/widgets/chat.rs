//! The end of a chat, newest line at the bottom.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::present::World;
use crate::protocol::{ChatLine, Command, MAX_CHAT_LENGTH};
use crate::ui::cut::Cut;
use crate::ui::frame::Frame;
use crate::ui::input::{Act, Key};
use crate::ui::measure::{width, wrap};
use crate::ui::palette::{ACCENT, QUIET, STRONG};
use crate::ui::screen::Effects;
use crate::ui::widgets::field::Field;

/// Opens the chat of the lobby, a table or a tournament, and leaves it again.
pub const KEY: Key = Key::Ctrl('t');

pub fn draw<'a>(
    frame: &mut Frame,
    area: Rect,
    lines: impl DoubleEndedIterator<Item = &'a ChatLine>,
) {
    // Later rows are indented, so that no message can pass for another player's.
    const INDENT: &str = "  ";
    let mut rows: Vec<Line> = Vec::new();
    for line in lines.rev() {
        if rows.len() >= area.height.into() {
            break;
        }
        let name = format!("{}:", line.from.name);
        let style = if line.from_the_stands { QUIET } else { STRONG };
        let mut wrapped =
            wrap(&format!("{name} {}", line.text()), area.width.saturating_sub(width(INDENT)));
        // A message that does not fit loses its end, and not its author.
        wrapped.truncate(usize::from(area.height) - rows.len());
        rows.extend(wrapped.into_iter().enumerate().rev().map(|(row, text)| {
            match text.strip_prefix(&name) {
                Some(said) if row == 0 => {
                    Line::from(vec![Span::styled(name.clone(), style), said.to_owned().into()])
                }
                _ => Line::from(format!("{INDENT}{text}")),
            }
        }));
    }
    rows.reverse();
    frame.render_widget(Paragraph::new(rows), area);
}

/// A message being typed.
pub struct Message(Field);

impl Default for Message {
    fn default() -> Self {
        Self(Field::new(MAX_CHAT_LENGTH))
    }
}

impl Message {
    /// A phone has no Esc, so Enter on an empty line or on a slash leaves the chat too.
    pub fn is_left_by(&self, act: Act) -> bool {
        let is_empty = matches!(self.0.text().trim(), "" | "/");
        matches!(act, Act::Key(Key::Esc | KEY)) || (act == Act::Key(Key::Enter) && is_empty)
    }

    /// The text stays until [`Self::sent`], so that a refused message is not lost.
    pub fn act(&mut self, act: Act, out: &mut Effects) {
        if act == Act::Key(Key::Enter) {
            out.send(Command::Say(self.0.text().to_owned()));
        }
        self.0.edit(act);
    }

    /// Keeps what was typed for the next time, unless it is only the slash that left the chat.
    pub fn leave(&mut self) {
        if self.0.text().trim() == "/" {
            self.0.clear();
        }
    }

    pub fn text(&self) -> &str {
        self.0.text()
    }

    pub fn sent(&mut self) {
        self.0.clear();
    }

    pub fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let prompt = t!(world.lang, "chat-prompt");
        frame.line(area.cut_left(width(&prompt) + 1), Span::styled(&prompt, ACCENT));
        self.0.draw(frame, area, true);
    }
}
