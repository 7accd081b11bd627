//! The leaderboard.

use super::prelude::*;
use crate::dictionary::Lang;
use crate::protocol::{Leaderboard, LeaderboardQuery, Measure, Period, Ranked};
use crate::ui::widgets::{cycled, list, tabs};

const COLUMNS: u16 = 76;

pub struct Leaders {
    board: Leaderboard,
    list: List,
}

impl Leaders {
    pub fn new(board: Leaderboard) -> Self {
        Self { board, list: List::default() }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let item = |row: &Ranked| {
            let ((rank, value), id) = (describe::ranked(row), row.player.id);
            let own = if world.is_me(id) { t!(world.lang, "leaders-you") } else { String::new() };
            let label = format!("{rank:>3}  {} {own}", describe::player(world.lang, &row.player));
            let style = if world.is_me(id) { ACCENT } else { PLAIN };
            Item::new(label, move |out| out.send(Command::Profile(id))).detail(value).style(style)
        };
        self.board.rows.iter().map(item).collect()
    }
}

impl Screen for Leaders {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-leaderboard")
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let (lang, board) = (world.lang, &self.board);
        let mut area = area.middle(COLUMNS, area.height);
        area.cut_top(1);
        let chosen = Measure::ALL.iter().position(|&measure| measure == board.measure).unwrap_or(0);
        tabs::draw(
            canvas,
            area.cut_top(1),
            &Measure::ALL.map(|measure| describe::measure(lang, measure)),
            chosen,
        );
        canvas.heading(&mut area, &describe::leaderboard_scope(lang, board));
        if board.rows.is_empty() {
            return canvas.paragraph(
                &mut area,
                &describe::empty_leaderboard(lang, board.measure),
                QUIET,
            );
        }
        let items = self.items(world);
        let pinned = if items.len() > area.height.into() { area.cut_bottom(1) } else { Rect::ZERO };
        let shown = self.list.draw(canvas, area, &items);
        let own = board.rows.iter().position(|row| world.is_me(row.player.id));
        if let Some(own) = own.filter(|own| !shown.contains(own)) {
            list::draw_item(canvas, pinned, &items[own], ' ', false);
            canvas.clickable(pinned, Act::Row(own));
        }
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

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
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
            _ => return self.list.act(act, self.items(world), out),
        };
        out.send(Command::Leaderboard(query));
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Leaderboard(board)) = answer else { return Some(answer) };
        *self = Self::new(board);
        None
    }
}
