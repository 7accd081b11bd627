//! The result: the board and the words where they were, and what the game came to.

use ratatui::style::Style;

use super::ResultScreen;
use crate::present::game::result::{self, figures};
use crate::protocol::TableView;
use crate::ui::screens::game::drawing::last_move_shown;
use crate::ui::screens::game::layout::Layout;
use crate::ui::screens::game::{played, scores, talk};
use crate::ui::screens::prelude::*;

/// Where there are few rows, the menu is spread over this many columns.
const MENU_COLUMNS: u16 = 3;

impl ResultScreen {
    pub(super) fn draw_wide(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let (items, board) = (self.items(table, world), last_move_shown(table, world));

        let Layout { board: place, input, mut below, mut panel, .. } = Layout::new(area, &board, 0);
        board.draw(frame, place);
        let (text, style) = banner(table, world);
        frame.buffer.set_style(input, style);
        frame.line(input, Line::styled(text, style).centered());
        let (count, rows) = (items.len() as u16, (items.len() as u16).div_ceil(MENU_COLUMNS));
        let has_row_for_remark = below.height != rows;
        if has_row_for_remark {
            frame.row(&mut below, remark(table, world).centered());
        }
        if self.talk.is_open() {
            panel.cut_bottom(1);
            self.talk.draw_input(frame, area.cut_bottom(1), world);
        } else if below.height > count {
            below.cut_top(1);
            self.list.draw(frame, below, &items);
        } else if below.height >= rows {
            panel.cut_bottom(rows);
            self.list.draw_in_columns(frame, area.cut_bottom(rows), &items, MENU_COLUMNS);
        } else {
            self.list.draw(frame, panel.cut_bottom(count), &items);
        }
        if !has_row_for_remark {
            frame.line(panel.cut_bottom(1), remark(table, world));
        }
        let figures = figures(table, world);
        let rounds = table.record.game.moves().len().div_ceil(table.record.seats.len());
        // Whole lists of words are worth more than large scores.
        if usize::from(panel.height.saturating_sub(scores::COLUMN_ROWS)) >= rounds + figures.len() {
            scores::draw(frame, &mut panel, table, world);
        } else {
            scores::draw_rows(frame, &mut panel, table, world);
        }
        talk::draw_log_if_any(frame, &mut panel, self.talk.is_open(), table, world);
        let mut rows = panel.cut_bottom(figures.len() as u16).cut_left(48);
        // A rule tells the figures from the words above them, where a row is to be had.
        if usize::from(panel.height) > rounds && !figures.is_empty() {
            frame.heading(&mut panel.cut_bottom(1), &t!(world.lang, "profile-results"));
        }
        for (label, value) in figures {
            frame.figure(&mut rows, Span::styled(label, QUIET), value);
        }
        played::draw(frame, panel, table, world);
    }

    pub(super) fn draw_narrow(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let (text, style) = banner(table, world);
        frame.buffer.set_style(Rect { height: 1, ..area }, style);
        frame.row(&mut area, Line::styled(text, style).centered());
        scores::draw_rows(frame, &mut area, table, world);
        if self.talk.is_open() {
            self.talk.draw_input(frame, area.cut_bottom(1), world);
            return talk::draw_log(frame, area, table, world);
        }
        // The status under it may take a third row.
        area.cut_bottom(1);
        let (items, board) = (self.items(table, world), last_move_shown(table, world));
        self.list.draw(frame, area.cut_bottom(items.len() as u16), &items);
        talk::draw_last_line(frame, &mut area, table);
        let size = board.size_in(area.as_size());
        if size.height <= area.height {
            let mut beside = area.cut_top(size.height);
            board.draw(frame, beside.cut_left(size.width + 2));
            played::draw_running(frame, beside, table, world);
        }
        for (label, value) in figures(table, world).into_iter().rev() {
            frame.figure(&mut area, Span::styled(label, QUIET), value);
        }
    }
}

fn banner(table: &TableView, world: &World) -> (String, Style) {
    let colour = match table.record.game.winners()[..] {
        [winner] if Some(winner) == world.my_seat() => palette::GOLD,
        [winner] => palette::PLAYERS[world.colour(winner)].tile,
        _ => palette::BIRCH,
    };
    (result::headline(table, world), palette::tile(colour))
}

fn remark(table: &TableView, world: &World) -> Line<'static> {
    let remark = result::remark(table, world);
    remark.map(|remark| Line::styled(remark.text, palette::of(remark.tone))).unwrap_or_default()
}

/// Why the game earned nothing or else a line to share, and then what the most notable word means.
pub fn footnotes(table: &TableView, world: &World) -> String {
    let record = &table.record;
    let seat = world.my_seat().filter(|_| record.game.places().is_some());
    let to_share =
        || seat.map(|seat| describe::game_to_share(world.lang, record, seat, &world.site));
    let mut notable = result::notable_words(table, world).into_iter().rev().flatten();
    let meaning = notable.find_map(|play| describe::meaning(&play.word, &table.dictionary));
    let first = result::shortfall(table, world).or_else(to_share);
    Vec::from_iter(first.into_iter().chain(meaning)).join("\n")
}
