//! The players of a game with their scores and clocks. The viewer comes first.

use ratatui::symbols::line;
use ratatui::widgets::LineGauge;

use crate::protocol::TableView;
use crate::rules::{Clock, Seat};
use crate::ui::countdown::Countdown;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::big::{self, BigText};

/// Holds the longest name.
const NARROWEST_COLUMN: u16 = 16;
const GAP: u16 = 2;
/// The name, the score, the clock and the bar.
pub const COLUMN_ROWS: u16 = big::ROWS + 3;
/// A lead of this many points fills the bar.
const DECISIVE_LEAD: f64 = 20.0;

/// A column for each player, if the area is wide enough.
pub fn columns(area: Rect, world: &World) -> Option<Vec<(Seat, Rect)>> {
    let count = world.seats_from_mine().count() as u16;
    let width = (area.width + GAP).checked_div(count)?.checked_sub(GAP)?;
    let column = |(place, seat)| (seat, Rect { x: area.x + place * (width + GAP), width, ..area });
    (width >= NARROWEST_COLUMN).then(|| (0..).zip(world.seats_from_mine()).map(column).collect())
}

/// Draws large scores where there is room, and cuts their rows off the area.
pub fn draw(frame: &mut Frame, area: &mut Rect, table: &TableView, world: &World) {
    let Some(columns) = columns(*area, world).filter(|_| area.height > 2 * COLUMN_ROWS) else {
        return draw_rows(frame, area, table, world);
    };
    for (seat, mut column) in columns {
        frame.row(&mut column, name(table, seat, world));
        let (text, style) =
            (&score(table, seat).to_string(), palette::PLAYERS[world.colour(seat)].text);
        let mut large = column.cut_top(big::ROWS);
        frame.render_widget(
            BigText { text, style },
            large.cut_left(big::DIGIT_COLUMNS * width(text) + 1),
        );
        frame.line(large, rating(table, seat));
        let mut row = column.cut_top(1);
        if table.record.game.to_move() == Some(seat) {
            frame.line(row.cut_left(2), Span::styled("▶", ACCENT));
        }
        draw_state(
            frame,
            row.cut_left(state(table, seat, world).width() as u16),
            table,
            seat,
            world,
        );
    }
    draw_lead(frame, area.cut_top(COLUMN_ROWS).cut_bottom(1), table, world);
}

/// One row for each player, cut off the top of the area.
pub fn draw_rows(frame: &mut Frame, area: &mut Rect, table: &TableView, world: &World) {
    let widths = world.seats_from_mine().map(|seat| state(table, seat, world).width() as u16);
    let state_width = widths.fold(5, u16::max);
    for seat in world.seats_from_mine() {
        let mut row = area.cut_top(1);
        if let Some(turn) = table.record.game.to_move() {
            frame.line(row.cut_left(2), Span::styled(if turn == seat { "▶" } else { "" }, ACCENT));
        }
        draw_state(frame, row.cut_right(state_width + 1), table, seat, world);
        let points = Span::styled(score(table, seat).to_string(), STRONG);
        frame.line(row.cut_right(3), points.into_right_aligned_line());
        let (name, rating) = (name(table, seat, world), rating(table, seat));
        if name.width() + rating.width() + 2 <= row.width.into() {
            frame.line(row, Line::from(vec![name, " ".into(), rating]));
        } else {
            frame.line(row, name);
        }
    }
}

/// Everyone in one row, with the clock that runs, for a phone whose keyboard is open.
pub fn draw_one_row(frame: &mut Frame, mut row: Rect, table: &TableView, world: &World) {
    let turn = table.record.game.to_move();
    if let Some(seat) = turn {
        draw_state(
            frame,
            row.cut_right(state(table, seat, world).width() as u16),
            table,
            seat,
            world,
        );
    }
    let share = row.width / table.record.seats.len() as u16;
    for seat in world.seats_from_mine() {
        let (mut place, points) = (row.cut_left(share), format!(" {} ", score(table, seat)));
        frame.line(
            place.cut_left(1),
            Span::styled(if turn == Some(seat) { "▶" } else { "" }, ACCENT),
        );
        let name = name(table, seat, world);
        let room = place.width.saturating_sub(width(&points)).min(name.width() as u16);
        frame.line(place.cut_left(room), name);
        frame.line(place, Span::styled(points.trim_end(), STRONG));
    }
}

fn score(table: &TableView, seat: Seat) -> u32 {
    table.record.game.standings()[seat].score
}

fn name(table: &TableView, seat: Seat, world: &World) -> Span<'static> {
    Span::styled(
        describe::seat(world.lang, &table.record.seats, seat),
        palette::PLAYERS[world.colour(seat)].text.bold(),
    )
}

fn rating(table: &TableView, seat: Seat) -> Span<'static> {
    Span::styled(text::game::rating(&table.record, seat).unwrap_or_default(), QUIET)
}

fn draw_state(frame: &mut Frame, area: Rect, table: &TableView, seat: Seat, world: &World) {
    let is_running =
        table.record.game.to_move() == Some(seat) && table.record.clock() != Clock::None;
    match table.deadline.filter(|_| is_running) {
        Some(deadline) => Countdown { area, deadline, lang: world.lang }.draw(frame, world.now),
        None => _ = frame.line(area, state(table, seat, world).right_aligned()),
    }
}

/// The seat's clock or why it has none, and after the game how the player did.
fn state(table: &TableView, seat: Seat, world: &World) -> Line<'static> {
    let (game, clock) = (&table.record.game, table.record.clock());
    let to_move = game.to_move() == Some(seat);
    if game.ending().is_some() {
        return performance(table, seat, world);
    }
    if let Some(exit) = game.exit(seat) {
        return Line::styled(describe::exit(world.lang, exit), QUIET);
    }
    if clock == Clock::None || !(to_move || matches!(clock, Clock::Bank { .. })) {
        return Line::default();
    }
    let text = describe::time_left(world.lang, table.time_left(seat, world.now));
    Line::styled(text, if to_move { STRONG } else { QUIET })
}

/// The place, where the scores alone may not tell it, and the change of rating.
fn performance(table: &TableView, seat: Seat, world: &World) -> Line<'static> {
    let record = &table.record;
    let place = text::game::place(record, seat);
    let mut spans = Vec::from_iter(place.map(|place| Span::styled(place + " ", STRONG)));
    if let Some(gain) = record.rating_gain(seat) {
        let change = format!("{gain:+}");
        // Beside a place there is no room for the word.
        let text = if spans.is_empty() {
            t!(world.lang, "result-rating-change", change = change)
        } else {
            change
        };
        spans.push(Span::styled(text, if gain < 0 { BAD } else { GOOD }));
    }
    Line::from(spans)
}

/// Two players pull at one bar. More players each have their own.
fn draw_lead(frame: &mut Frame, mut row: Rect, table: &TableView, world: &World) {
    let bar = |seat: Seat, ratio: f64| {
        LineGauge::default()
            .label(Span::styled(score(table, seat).to_string(), STRONG))
            .ratio(ratio.clamp(0.0, 1.0))
            .filled_symbol(line::THICK_HORIZONTAL)
            .filled_style(palette::PLAYERS[world.colour(seat)].text)
    };
    let points = |seat| f64::from(score(table, seat));
    if let [near, far] = Vec::from_iter(world.seats_from_mine())[..] {
        let label = format!(" {}", score(table, far));
        frame.line(row.cut_right(width(&label)), Span::styled(label, STRONG));
        let ratio = 0.5 + (points(near) - points(far)) / (2.0 * DECISIVE_LEAD);
        return frame.render_widget(
            bar(near, ratio).unfilled_style(palette::PLAYERS[world.colour(far)].text),
            row,
        );
    }
    let top = world.seats_from_mine().map(points).fold(1.0, f64::max);
    for (seat, column) in columns(row, world).unwrap_or_default() {
        frame.render_widget(bar(seat, points(seat) / top).unfilled_style(palette::LINE), column);
    }
}
