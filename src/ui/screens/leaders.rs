//! The leaderboard.

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::prelude::*;
use crate::present::{Step, Tone, leaderboard};
use crate::protocol::{Leaderboard, Ranked};
use crate::ui::widgets::{table, tabs};

const LANGUAGE_KEY: char = 'l';
const PERIOD_KEY: char = 't';

/// The screen of a leaderboard, which changes to another in place.
pub struct Leaders {
    board: Leaderboard,
    list: Chooser,
}

/// Which of a switch's choices is shown.
fn shown(switch: &[Choice]) -> usize {
    switch.iter().position(|choice| choice.tone == Tone::Accent).unwrap_or(0)
}

/// A switch after its key: all of its choices if they fit, or else the one that is shown.
pub fn switch_line(hotkey: char, switch: &[Choice], is_roomy: bool) -> Line<'static> {
    let choices = switch.iter().filter(|choice| is_roomy || choice.tone == Tone::Accent);
    let label = |choice: &Choice| {
        let style = if choice.tone == Tone::Accent { STRONG.underlined() } else { QUIET };
        [Span::raw("  "), Span::styled(choice.label.clone(), style)]
    };
    [Span::styled(format!(" {hotkey}"), ACCENT)]
        .into_iter()
        .chain(choices.flat_map(label))
        .collect()
}

impl Leaders {
    pub fn new(board: Leaderboard) -> Self {
        Self { board, list: Chooser::default() }
    }

    fn items(&self) -> Vec<Item> {
        let item = |row: &Ranked| {
            let profile = Place::Profile(row.player.clone());
            Item::new(String::new(), |out| out.add(Effect::Go(profile)))
        };
        self.board.rows.iter().map(item).collect()
    }

    fn draw_rows(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let rows = Vec::from_iter(self.board.rows.iter().map(|row| leaderboard::row(row, world)));
        let [rank, name, value] = leaderboard::columns(world.lang, &self.board);
        let widest = rows.iter().map(|row| width(&row.value)).fold(width(&value), u16::max);
        let bar_columns = if area.width >= WIDE { area.width / 3 } else { 0 };
        let widths = [
            Constraint::Length(5),
            Constraint::Fill(1),
            Constraint::Length(widest),
            Constraint::Length(bar_columns),
        ];
        let draw_one = |frame: &mut Frame, area: Rect, row: Row| {
            let row = |_| row.clone();
            table::Rows { count: 1, selected: usize::MAX, row, click: |_| Act::Key(Key::Home) }
                .draw(frame, area, &widths);
        };
        let headings =
            [Line::from(rank).right_aligned(), name.into(), Line::from(value).right_aligned()];
        draw_one(frame, area.cut_top(1), Row::new(headings).style(QUIET));
        let top = self.board.rows.iter().map(|row| row.value).fold(1, i64::max);
        let row = |index: usize| {
            let leaderboard::Row { rank, is_in_top_three, name, is_own, value } = &rows[index];
            let length = self.board.rows[index].value.max(0) * i64::from(bar_columns) / top;
            let bar_style = if *is_own { ACCENT } else { palette::PLAYERS[0].text };
            Row::new([
                Line::styled(rank, if *is_in_top_three { ACCENT } else { QUIET }).right_aligned(),
                Line::styled(name, if *is_own { ACCENT } else { PLAIN }),
                Line::styled(value, STRONG).right_aligned(),
                Line::styled("━".repeat(length as usize), bar_style),
            ])
        };
        let pinned = area.cut_bottom(u16::from(rows.len() > area.height.into()));
        let selected = self.list.selected(&self.items()).unwrap_or(0);
        let shown = table::Rows { count: rows.len(), selected, row, click: Act::Row }
            .draw(frame, area, &widths);
        let own = rows.iter().position(|row| row.is_own);
        if let Some(own) = own.filter(|own| !shown.contains(own)) {
            draw_one(frame, pinned, row(own));
            frame.clickable(pinned, Act::Row(own));
        }
    }
}

impl Screen for Leaders {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-leaderboard")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let [measures, languages, periods] = leaderboard::switches(world.lang, &self.board);
        let labels = Vec::from_iter(measures.iter().map(|choice| choice.label.clone()));
        tabs::draw(frame, area.cut_top(1), &labels, shown(&measures));
        let (mut row, is_roomy) = (area.cut_top(1), area.width >= WIDE);
        for (hotkey, switch) in [(LANGUAGE_KEY, languages), (PERIOD_KEY, periods)] {
            let drawn = frame.line(row, switch_line(hotkey, &switch, is_roomy));
            frame.clickable(drawn, Act::Key(Key::Char(hotkey)));
            row.cut_left(drawn.width + if is_roomy { 2 } else { 0 });
        }
        if area.height > 12 {
            frame.rule(&mut area);
        }
        if self.board.rows.is_empty() {
            let empty = leaderboard::if_empty(world.lang, self.board.measure);
            return frame.paragraph(&mut area, &empty, QUIET);
        }
        self.draw_rows(frame, area, world);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Char(LANGUAGE_KEY), "does-language"),
            hint(Key::Char(PERIOD_KEY), "does-period"),
            hint(Key::Right, "does-page"),
            hint(Key::Enter, "does-profile"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let [measures, languages, periods] = leaderboard::switches(world.lang, &self.board);
        let next = |switch: &[Choice]| switch[(shown(switch) + 1) % switch.len()].clone();
        let tab = tabs::choose(act, &Vec::from_iter(&measures), &measures[shown(&measures)]);
        let choice = match (act.hotkey(), tab) {
            _ if act == ESC => return out.close(),
            (Some(LANGUAGE_KEY), _) => next(&languages),
            (Some(PERIOD_KEY), _) => next(&periods),
            (_, Some(measure)) => measure.clone(),
            _ => return self.list.act(act, self.items(), out),
        };
        // The screen asks for itself, so that the answer takes its place and opens no new one.
        if let Step::Go(Place::Leaderboard(query)) = choice.step {
            out.send(Command::Leaderboard(query));
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Leaderboard(board)) = answer else { return Some(answer) };
        *self = Self::new(board);
        None
    }
}
