//! The result: the board and the words where they were, and what the game came to.

use ratatui::style::Style;

use super::Outcome;
use crate::protocol::{Record, TableView};
use crate::rules::{Exit, Play};
use crate::ui::screens::game::layout::Layout;
use crate::ui::screens::game::{played, scores, talk};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::BoardView;

/// Where there are few rows, the menu is spread over this many columns.
const MENU_COLUMNS: u16 = 3;

impl Outcome {
    pub(super) fn draw_wide(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let (items, board) = (self.items(table, world), final_board(table, world));

        let Layout { board: place, input, mut below, mut panel, .. } = Layout::new(area, &board, 0);
        board.draw(frame, place);
        let (text, style) = banner(&table.record, world);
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
        let (text, style) = banner(&table.record, world);
        frame.buffer.set_style(Rect { height: 1, ..area }, style);
        frame.row(&mut area, Line::styled(text, style).centered());
        scores::draw_rows(frame, &mut area, table, world);
        if self.talk.is_open() {
            self.talk.draw_input(frame, area.cut_bottom(1), world);
            return talk::draw_log(frame, area, table, world);
        }
        // The status under it may take a third row.
        area.cut_bottom(1);
        let (items, board) = (self.items(table, world), final_board(table, world));
        self.list.draw(frame, area.cut_bottom(items.len() as u16), &items);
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

fn final_board<'a>(table: &'a TableView, world: &World) -> BoardView<'a> {
    BoardView::with_last_move(&table.record.game, |seat| world.colours(seat).tile)
}

fn banner(record: &Record, world: &World) -> (String, Style) {
    let (lang, plain) = (world.lang, palette::tile(palette::BIRCH));
    let (headline, style) = match record.game.winners()[..] {
        [] => (t!(lang, "result-aborted"), plain),
        [winner] if Some(winner) == world.my_seat() => {
            (format!("★ {} ★", t!(lang, "result-you-win")), palette::tile(palette::GOLD))
        }
        [winner] => {
            let name = describe::seat(lang, &record.seats, winner);
            (t!(lang, "result-winner", name = name), palette::tile(world.colours(winner).tile))
        }
        _ => (t!(lang, "result-draw"), plain),
    };
    let series = world.series.after(record.id).map(|tally| {
        format!(" · {}", t!(lang, "result-series", wins = tally.wins, losses = tally.losses))
    });
    (headline + &series.unwrap_or_default(), style)
}

/// A new personal best, or else who left the game.
fn remark(table: &TableView, world: &World) -> Line<'static> {
    let bests = world.my_seat().map(|seat| table.seats[seat].new_bests).unwrap_or_default();
    match (bests.game, bests.word) {
        (true, true) => Line::styled(t!(world.lang, "result-two-bests"), GOOD),
        (true, false) => Line::styled(t!(world.lang, "result-best-game"), GOOD),
        (false, true) => Line::styled(t!(world.lang, "result-longest-word"), GOOD),
        (false, false) => Line::styled(leaver(&table.record, world).unwrap_or_default(), QUIET),
    }
}

/// Who ended the game by leaving it, if one player did.
fn leaver(record: &Record, world: &World) -> Option<String> {
    let exits = (0..record.seats.len()).filter_map(|seat| Some((seat, record.game.exit(seat)?)));
    let [(seat, exit)] = Vec::from_iter(exits)[..] else { return None };
    let name = describe::seat(world.lang, &record.seats, seat);
    let counts = record.game.places().is_some() || exit != Exit::Resigned;
    counts.then(|| format!("{name}: {}", describe::exit(world.lang, exit)))
}

fn best_word<'a>(table: &'a TableView, world: &World) -> Option<&'a Play> {
    let plays = table.record.game.plays().rev();
    let own = plays.filter(|&(seat, _)| world.my_seat().is_none_or(|mine| mine == seat));
    own.map(|(_, play)| play).max_by_key(|play| play.points())
}

fn missed_word(world: &World) -> Option<&Play> {
    Some(&world.review.as_ref()?.best_missed(world.my_seat()?)?.play)
}

fn figures(table: &TableView, world: &World) -> Vec<(String, String)> {
    let spelled = |play| describe::scored_word(play, &table.dictionary);
    let accuracy = world.review.as_ref().map(|review| {
        let shares = world.seats_from_mine().filter_map(|seat| review.accuracy(seat));
        Vec::from_iter(shares.map(|share| format!("{share}%"))).join(" – ")
    });
    let figures = [
        ("review-accuracy", accuracy.filter(|shares| !shares.is_empty())),
        ("result-best-word", best_word(table, world).map(spelled)),
        ("result-missed", missed_word(world).map(spelled)),
    ];
    figures.into_iter().filter_map(|(label, value)| Some((t!(world.lang, label), value?))).collect()
}

/// A line to share or why the game earned nothing, and then what the most notable word means.
pub fn footnotes(table: &TableView, world: &World) -> String {
    let record = &table.record;
    let explained = [missed_word(world), best_word(table, world)].into_iter().flatten();
    let meaning =
        explained.filter_map(|play| describe::meaning(&play.word, &table.dictionary)).next();
    let last =
        world.my_seat().filter(|_| record.game.places().is_some()).map(|seat| {
            match record.shortfalls.get(seat).copied().flatten() {
                Some(shortfall) => describe::shortfall(world.lang, shortfall),
                None => describe::game_to_share(world.lang, record, seat, &world.site),
            }
        });
    Vec::from_iter(last.into_iter().chain(meaning)).join("\n")
}
