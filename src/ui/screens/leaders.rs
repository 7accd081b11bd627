//! The leaderboard.

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::prelude::*;
use crate::dictionary::Lang;
use crate::protocol::{Leaderboard, LeaderboardQuery, Measure, Period, Ranked};
use crate::ui::widgets::{cycled, table, tabs};

pub struct Leaders {
    board: Leaderboard,
    list: Chooser,
}

impl Leaders {
    pub fn new(board: Leaderboard) -> Self {
        Self { board, list: Chooser::default() }
    }

    fn items(&self) -> Vec<Item> {
        let item = |row: &Ranked| {
            let id = row.player.id;
            Item::new(String::new(), move |out| out.send(Command::Profile(id)))
        };
        self.board.rows.iter().map(item).collect()
    }

    fn draw_rows(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let rows = &self.board.rows;
        let widest = rows.iter().map(|row| width(&describe::ranked(row).1)).fold(0, u16::max);
        let bar_columns = if area.width >= WIDE { area.width / 3 } else { 0 };
        let widths = [
            Constraint::Length(5),
            Constraint::Fill(1),
            Constraint::Length(widest),
            Constraint::Length(bar_columns),
        ];
        let top = rows.iter().map(|row| row.value).fold(1, i64::max);
        let row = |index: usize| {
            let (ranked, lang) = (&rows[index], world.lang);
            let ((rank, value), is_mine) =
                (describe::ranked(ranked), world.is_me(ranked.player.id));
            let mark = if is_mine { t!(lang, "leaders-you") } else { String::new() };
            let is_medal = ranked.rank.is_some_and(|rank| rank <= 3);
            let bar = "━".repeat((ranked.value.max(0) * i64::from(bar_columns) / top) as usize);
            Row::new([
                Line::styled(format!("{rank} "), if is_medal { ACCENT } else { QUIET })
                    .right_aligned(),
                Line::styled(
                    format!("{} {mark}", describe::player(lang, &ranked.player)),
                    if is_mine { ACCENT } else { PLAIN },
                ),
                Line::styled(value, STRONG).right_aligned(),
                Line::styled(bar, if is_mine { ACCENT } else { palette::PLAYERS[0].text }),
            ])
        };
        let pinned = area.cut_bottom(u16::from(rows.len() > area.height.into()));
        let selected = self.list.selected(&self.items()).unwrap_or(0);
        let shown = table::Rows { count: rows.len(), selected, row, click: Act::Row }
            .draw(frame, area, &widths);
        let own = rows.iter().position(|row| world.is_me(row.player.id));
        if let Some(own) = own.filter(|own| !shown.contains(own)) {
            let pin =
                table::Rows { count: 1, selected: usize::MAX, row: |_| row(own), click: Act::Row };
            pin.draw(frame, pinned, &widths);
            frame.clickable(pinned, Act::Row(own));
        }
    }
}

impl Screen for Leaders {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-leaderboard")
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, board) = (world.lang, &self.board);

        let chosen = Measure::ALL.iter().position(|&measure| measure == board.measure).unwrap_or(0);
        tabs::draw(
            frame,
            area.cut_top(1),
            &Measure::ALL.map(|measure| describe::measure(lang, measure)),
            chosen,
        );
        frame.heading(&mut area, &describe::leaderboard_scope(lang, board));
        if board.rows.is_empty() {
            return frame.paragraph(
                &mut area,
                &describe::empty_leaderboard(lang, board.measure),
                QUIET,
            );
        }
        self.draw_rows(frame, area, world);
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Char('l'), "does-language"),
            hint(Key::Char('w'), "does-period"),
            hint(Key::Right, "does-page"),
            hint(Key::Enter, "does-profile"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, _: &World, out: &mut Effects) {
        let Leaderboard { measure, lang, period, .. } = self.board;
        let shown = LeaderboardQuery { measure: Some(measure), lang, any_lang: false, period };
        let query = match (act.hotkey(), tabs::choose(act, &Measure::ALL, measure)) {
            _ if act == ESC => return out.close(),
            (Some('l'), _) => LeaderboardQuery { lang: cycled(&Lang::ALL, lang, true), ..shown },
            (Some('w'), _) => LeaderboardQuery {
                period: cycled(&[Period::AllTime, Period::Week], period, true),
                ..shown
            },
            (_, Some(measure)) => LeaderboardQuery { measure: Some(measure), ..shown },
            _ => return self.list.act(act, self.items(), out),
        };
        out.send(Command::Leaderboard(query));
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Leaderboard(board)) = answer else { return Some(answer) };
        *self = Self::new(board);
        None
    }
}
