//! The dialog that says what any word means, and whether it can be played.

use super::prelude::*;
use crate::dictionary::{Lang, MAX_WORD_LENGTH};
use crate::present::look_up;
use crate::protocol::Definition;
use crate::ui::widgets::field::Field;

const COLUMNS: u16 = 62;
const ROWS: u16 = 7;

/// Reports that the meaning on the screen is wrong. It is no letter, so it works beside a field.
pub const REPORT_MEANING: Key = Key::Char('!');

/// The screen that tells what a typed word means.
pub struct LookUp {
    words: Lang,
    field: Field,
    found: Option<Definition>,
}

impl LookUp {
    pub fn new(words: Lang) -> Self {
        Self { words, field: Field::new(2 * MAX_WORD_LENGTH), found: None }
    }
}

/// Writes a link to the word's page in the dictionary that the operator has chosen.
pub fn draw_link(frame: &mut Frame, area: Rect, listed: &str, words: Lang, world: &World) {
    frame.link(area, &world.site.lookup[words].replace("{word}", listed));
}

impl Screen for LookUp {
    fn role(&self) -> Role {
        Role::Dialog
    }

    fn letters(&self, _: &World) -> Letters {
        Letters::Word
    }

    fn title(&self, world: &World) -> String {
        format!("{} · {}", t!(world.lang, "look-up-title"), self.words)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (lang, prompt) = (world.lang, t!(world.lang, "look-up-prompt"));
        let mut area = frame.dialog(area, &self.title(world), COLUMNS, ROWS);
        let mut row = area.cut_top(1);
        frame.line(row.cut_left(width(&prompt) + 1), Span::styled(prompt, ACCENT));
        self.field.draw(frame, row, true);
        frame.rule(&mut area);
        let Some(found) = &self.found else {
            return frame.paragraph(&mut area, &t!(lang, "look-up-about"), QUIET);
        };
        for line in look_up::lines(found, world) {
            frame.paragraph(&mut area, &line.text, palette::of(line.tone));
        }
        if found.meaning.is_none() {
            draw_link(frame, area, &found.listed, self.words, world);
        }
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        let mut keys = vec![hint(Key::Enter, "does-look-up"), hint(Key::Esc, "does-back")];
        if self.found.is_some() {
            keys.insert(1, hint(REPORT_MEANING, "does-report-meaning"));
        }
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match (act, &self.found) {
            (ESC, _) => out.close(),
            (ENTER, _) if self.field.text().trim().is_empty() => out.close(),
            (ENTER, _) => out.send(Command::Define(self.words, self.field.text().to_owned())),
            (Act::Key(REPORT_MEANING), Some(found)) => {
                let report = look_up::report(self.words, &found.word, world);
                report.into_iter().for_each(|report| choices::choose(report, out));
            }
            _ => _ = self.field.edit(act),
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Definition(found)) = answer else { return Some(answer) };
        // The next key begins another word.
        self.field = Self::new(self.words).field.suggesting(&found.listed);
        self.found = Some(found);
        None
    }
}
