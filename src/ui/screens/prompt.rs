//! A dialog of text fields. It stays open, with what was typed, until its command succeeds.

use super::prelude::*;
use crate::protocol::Refusal;
use crate::ui::widgets::field::Field;

const COLUMNS: u16 = 46;

/// Makes the command from the fields' texts, or gives the id of a complaint.
type Submit = fn(&[&str], &World) -> Result<Command, &'static str>;

pub struct Prompt {
    title: &'static str,
    about: &'static str,
    fields: Vec<(&'static str, Field)>,
    focus: usize,
    submit: Submit,
    afterwards: fn(&World, &mut Effects),
}

impl Prompt {
    /// The title, the explanation and the labels are message ids.
    pub fn new(
        title: &'static str,
        about: &'static str,
        fields: Vec<(&'static str, Field)>,
        submit: Submit,
    ) -> Self {
        Self { title, about, fields, focus: 0, submit, afterwards: |_, _| {} }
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
        let (about, columns) = (t!(world.lang, self.about), COLUMNS.min(area.width - 4));
        let rows = wrap(&about, columns).len() + 1 + self.fields.len();
        let mut area = frame.dialog(area, &self.title(world), columns, rows as u16);
        frame.paragraph(&mut area, &about, QUIET);
        area.cut_top(1);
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
        vec![
            hint(Key::Enter, if last { "does-confirm" } else { "does-next-field" }),
            hint(Key::Esc, "does-cancel"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let count = self.fields.len();
        match act {
            ESC => out.close(),
            // This is the way out for a keyboard with no Esc.
            ENTER if matches!(self.fields[self.focus].1.text(), "" | "/") => out.close(),
            ENTER if self.focus + 1 == count => {
                let texts = Vec::from_iter(self.fields.iter().map(|(_, field)| field.text()));
                match (self.submit)(&texts, world) {
                    Ok(command) => out.send(command),
                    Err(complaint) => out.notify(t!(world.lang, complaint), BAD),
                }
            }
            Act::Key(Key::Enter | Key::Tab | Key::Down) => self.focus = (self.focus + 1) % count,
            Act::Key(Key::BackTab | Key::Up) => self.focus = (self.focus + count - 1) % count,
            Act::Row(row) => self.focus = row.min(count - 1),
            _ => drop(self.fields[self.focus].1.edit(act)),
        }
    }

    fn answer(&mut self, answer: Answer, world: &World, out: &mut Effects) -> Option<Answer> {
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
