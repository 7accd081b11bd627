//! A dialog of text fields. It stays open, with what was typed, until its command succeeds.

use super::prelude::*;
use super::{door, returning};
use crate::present::account;
use crate::protocol::Refusal;
use crate::ui::widgets::field::Field;

const COLUMNS: u16 = 46;

/// Makes the command from the fields' texts, or gives the id of a complaint.
type Submit = dyn Fn(&[&str], &World) -> Result<Command, &'static str> + Send + Sync;

/// A dialog with text fields, which sends a command once they are filled in.
pub struct Prompt {
    title: &'static str,
    about: &'static str,
    fields: Vec<(&'static str, Field)>,
    focus: usize,
    submit: Box<Submit>,
    afterwards: fn(&World, &mut Effects),
    /// The key that puts another dialog in the place of this one.
    other_way: Option<(KeyHint, fn() -> Prompt)>,
    /// The id of the message for someone who cannot fill the fields in.
    last_resort: Option<&'static str>,
}

impl Prompt {
    /// The title, the explanation and the labels are message ids.
    pub fn new(
        title: &'static str,
        about: &'static str,
        fields: Vec<(&'static str, Field)>,
        submit: impl Fn(&[&str], &World) -> Result<Command, &'static str> + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            about,
            fields,
            focus: 0,
            submit: Box::new(submit),
            afterwards: |_, _| {},
            other_way: None,
            last_resort: None,
        }
    }

    pub fn or_else(self, key: KeyHint, other: fn() -> Self) -> Self {
        Self { other_way: Some((key, other)), ..self }
    }

    pub fn with_last_resort(self, message: &'static str) -> Self {
        Self { last_resort: Some(message), ..self }
    }

    fn command(&self, world: &World) -> Result<Command, &'static str> {
        (self.submit)(&Vec::from_iter(self.fields.iter().map(|(_, field)| field.text())), world)
    }

    pub fn afterwards(self, afterwards: fn(&World, &mut Effects)) -> Self {
        Self { afterwards, ..self }
    }
}

impl Screen for Prompt {
    fn role(&self) -> Role {
        Role::Dialog
    }

    fn letters(&self, _: &World) -> Letters {
        Letters::Text
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, self.title)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (mut about, columns) = (t!(world.lang, self.about), COLUMNS.min(area.width - 4));
        if let Some(message) = self.last_resort {
            about = format!("{about} {}", account::last_resort(message, world));
        }
        let rows = wrap(&about, columns).len() + 1 + self.fields.len();
        let mut area = frame.dialog(area, &self.title(world), columns, rows as u16);
        // The fields matter more than the text above them.
        let spare = area.height.saturating_sub(self.fields.len() as u16);
        frame.paragraph(&mut area.cut_top(spare), &about, QUIET);
        let labels = Vec::from_iter(self.fields.iter().map(|(label, _)| t!(world.lang, label)));
        let label_width = labels.iter().map(|label| width(label) + 2).max().unwrap_or(0);
        for (index, (label, (_, field))) in labels.into_iter().zip(&self.fields).enumerate() {
            let mut row = area.cut_top(1);
            frame.clickable(row, Act::Row(index));
            frame.line(row.cut_left(label_width), label);
            field.draw(frame, row, index == self.focus);
        }
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        let last = self.focus + 1 == self.fields.len();
        let mut keys =
            vec![hint(Key::Enter, if last { "does-confirm" } else { "does-next-field" })];
        keys.extend(self.other_way.as_ref().map(|(other, _)| hint(other.key, other.does)));
        keys.push(hint(Key::Esc, "does-cancel"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        if let Some((_, other)) =
            self.other_way.as_ref().filter(|(hint, _)| act == Act::Key(hint.key))
        {
            return out.replace(other());
        }
        let count = self.fields.len();
        match act {
            ESC => out.close(),
            // This is the way out for a keyboard with no Esc.
            ENTER if matches!(self.fields[self.focus].1.text(), "" | "/") => out.close(),
            ENTER if self.focus + 1 == count => match self.command(world) {
                Ok(command) => out.send(command),
                Err(complaint) => out.notify(t!(world.lang, complaint), BAD),
            },
            Act::Key(Key::Enter | Key::Tab | Key::Down) => self.focus = (self.focus + 1) % count,
            Act::Key(Key::BackTab | Key::Up) => self.focus = (self.focus + count - 1) % count,
            Act::Row(row) => self.focus = row.min(count - 1),
            _ => drop(self.fields[self.focus].1.edit(act)),
        }
    }

    fn answer(&mut self, answer: Answer, world: &World, out: &mut Effects) -> Option<Answer> {
        if let Err(Refusal::WouldLeave(belongings)) = &answer
            && let Ok(Command::Account(command)) = self.command(world)
        {
            out.push(returning::ask_before_leaving(belongings.clone(), command, world));
            return None;
        }
        if answer == Err(Refusal::NeedsName)
            && let Ok(Command::Account(AccountCommand::Enter(code, _))) = self.command(world)
        {
            out.replace(door::enrol(code, world));
            return None;
        }
        match answer {
            Ok(_) => {
                out.close();
                (self.afterwards)(world, out);
            }
            // Hidden text cannot be corrected, only typed again.
            Err(Refusal::WrongPassword) => {
                self.focus =
                    self.fields.iter().position(|(_, field)| field.is_secret()).unwrap_or(0);
                self.fields[self.focus].1.clear();
            }
            Err(_) => {}
        }
        Some(answer)
    }
}
