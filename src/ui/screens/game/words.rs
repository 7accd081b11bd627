//! The words of a game, each with its meaning or a link to a dictionary, and keys to report it.

use ratatui::layout::Constraint;
use ratatui::style::Style;
use ratatui::widgets::Row;

use crate::dictionary::Word;
use crate::present::game::words::reports;
use crate::protocol::TableView;
use crate::ui::measure::shortened;
use crate::ui::screens::look_up::{self, LookUp, REPORT_MEANING};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::table;

const LOOK_UP: Key = Key::Char('e');

/// The list of a game's words with their meanings.
#[derive(Default)]
pub struct Words {
    list: Chooser,
}

/// Newest first, down to the start word, each with who made it and in which colour.
fn words<'a>(table: &'a TableView, world: &World) -> Vec<(&'a Word, String, Style)> {
    let (game, seats) = (&table.record.game, &table.record.seats);
    let made = game.plays().rev().map(|(seat, play)| {
        (
            &play.word,
            describe::seat(world.lang, seats, seat),
            palette::PLAYERS[world.colour(seat)].text,
        )
    });
    made.chain([(&game.setup().start.word, t!(world.lang, "form-start-word"), PLAIN)]).collect()
}

/// Each word is known by its age, so the selection stays on it while the game goes on.
fn items(count: usize) -> Vec<Item> {
    (0..count as i64).rev().map(|age| Item::new(String::new(), |_| {}).identity(age)).collect()
}

impl Screen for Words {
    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "game-words")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let Some(table) = &world.table else { return };
        let (words, dictionary) = (words(table, world), &table.dictionary);
        let selected = self.list.selected(&items(words.len())).unwrap_or(0);
        let mut about = area.cut_bottom(if area.height > 12 { 4 } else { 3 });
        let name_columns = if area.width >= VERY_WIDE { 17 } else { 0 };
        let word_columns = words.iter().map(|(word, ..)| word.len() as u16 + 2).fold(0, u16::max);
        let meaning_columns = area.width.saturating_sub(word_columns + name_columns + 5);
        let row = |index: usize| {
            let (word, by, style) = &words[index];
            let meaning = dictionary.meaning(word).map_or("", |meaning| meaning.text);
            Row::new([
                Line::styled(describe::played_word(table, word), *style),
                Line::styled(by.as_str(), QUIET),
                Line::from(shortened(meaning, meaning_columns)),
            ])
        };
        let widths = [word_columns, name_columns, meaning_columns].map(Constraint::Length);
        table::Rows { count: words.len(), selected, row, click: Act::Row }
            .draw(frame, area, &widths);
        let (word, by, _) = &words[selected];
        let listed = dictionary.listed(word);
        frame.heading(&mut about, &format!("{} · {by}", listed.to_uppercase()));
        if let Some(meaning) = dictionary.meaning(word) {
            frame.paragraph(&mut about, meaning.text, STRONG);
        }
        let words = table.record.game.format().lang;
        if dictionary.meaning(word).is_none() || area.width >= WIDE {
            look_up::draw_link(frame, about, &listed, words, world);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let to_move = world.table.as_ref()?.record.game.to_move()?;
        (Some(to_move) == world.my_seat())
            .then(|| Notice::new(t!(world.lang, "games-your-move"), ACCENT))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Enter, "does-report-junk"),
            hint(REPORT_MEANING, "does-report-meaning"),
            hint(LOOK_UP, "does-other-word"),
            hint(Key::Down, "does-move"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(table) = world.table.as_ref().filter(|_| act != ESC) else { return out.close() };
        let (words, lang) = (words(table, world), table.record.game.format().lang);
        let items = items(words.len());
        let word = words[self.list.selected(&items).unwrap_or(0)].0;
        let report = |name, out: &mut Effects| {
            let choice =
                reports(word, table, world).into_iter().find(|choice| choice.id.name == name);
            choice.into_iter().for_each(|choice| choices::choose(choice, out));
        };
        match act {
            ENTER | Act::Key(super::REPORT) => report("words-report", out),
            Act::Key(REPORT_MEANING) => report("words-report-meaning", out),
            _ if act.hotkey().map(Key::Char) == Some(LOOK_UP) => out.push(LookUp::new(lang)),
            _ => self.list.act(act, items, out),
        }
    }
}
