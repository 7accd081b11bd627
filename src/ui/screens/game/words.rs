//! The words of a game, each with a link to a dictionary and a key to report it.

use crate::dictionary::Word;
use crate::protocol::{Report, TableView};
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;

const COLUMNS: u16 = 76;

#[derive(Default)]
pub struct Words {
    list: List,
}

/// Newest first, down to the start word, each with who made it.
fn words<'a>(table: &'a TableView, world: &World) -> Vec<(&'a Word, String)> {
    let game = &table.record.game;
    let made = game
        .plays()
        .rev()
        .map(|(seat, play)| (&play.word, describe::seat(world.lang, &table.record.seats, seat)));
    made.chain([(&game.setup().start.word, t!(world.lang, "form-start-word"))]).collect()
}

fn items(table: &TableView, world: &World) -> Vec<Item> {
    let item = |(age, (word, by))| {
        Item::new(table.dictionary.listed(word), |_| {}).detail(by).identity(age)
    };
    let words = words(table, world);
    (0..words.len() as i64).rev().zip(words).map(item).collect()
}

pub fn report_question(report: Report, world: &World) -> Question {
    let id =
        if report.missing { "words-report-missing-question" } else { "words-report-junk-question" };
    let question = t!(world.lang, id, word = report.word.to_string().to_uppercase());
    Question::new(t!(world.lang, "words-report"), question, Command::Report(report))
}

impl Screen for Words {
    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "game-words")
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        let (mut area, items) = (area.middle(COLUMNS, 28), items(table, world));
        area.cut_top(1);
        let mut link = area.cut_bottom(4);
        self.list.draw(canvas, area, &items);
        canvas.heading(&mut link, &t!(world.lang, "words-look-up"));
        let word =
            table.dictionary.listed(words(table, world)[self.list.selected(&items).unwrap_or(0)].0);
        canvas.link(
            link,
            &world.site.lookup[table.record.game.format().lang].replace("{word}", &word),
        );
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let to_move = world.table.as_ref()?.record.game.to_move()?;
        (Some(to_move) == world.my_seat())
            .then(|| Notice::new(t!(world.lang, "games-your-move"), ACCENT))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-report-junk"),
            hint(Key::Down, "does-move"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = world.table.as_ref().filter(|_| act != ESC) else { return out.close() };
        let items = items(table, world);
        if act == ENTER || act == Act::Key(super::REPORT) {
            let word = words(table, world)[self.list.selected(&items).unwrap_or(0)].0.clone();
            let lang = table.record.game.format().lang;
            out.push(report_question(Report { lang, word, missing: false }, world));
        } else {
            self.list.act(act, items, out);
        }
    }
}
