//! The players of a game with their scores and clocks. The viewer comes first.

use ratatui::style::Style;
use ratatui::symbols::line;
use ratatui::widgets::LineGauge;

use crate::present::game::scores::{self, Score};
use crate::protocol::TableView;
use crate::rules::Seat;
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
    let scores = scores::all(table, world);
    for (score, (_, mut column)) in scores.iter().zip(columns) {
        frame.row(&mut column, name(score, world));
        let (text, style) = (&score.points.to_string(), colour(score, world));
        let mut large = column.cut_top(big::ROWS);
        let digits = large.cut_left(big::DIGIT_COLUMNS * width(text) + 1);
        frame.render_widget(BigText { text, style }, digits);
        frame.line(large.cut_top(1), Span::styled(score.rating.as_str(), QUIET));
        // After the game the state is the change of rating, which belongs under the rating. A
        // longer state, such as why the player is out, takes the row that the clock had.
        let is_over = table.record.game.ending().is_some();
        let fits_beside = is_over && state(score).width() <= large.width.into();
        let mut row = if fits_beside { large.cut_top(1) } else { column.cut_top(1) };
        if score.is_to_move {
            frame.line(row.cut_left(2), marker(score));
        }
        draw_state(frame, row.cut_left(state(score).width() as u16), score, world);
    }
    draw_lead(frame, area.cut_top(COLUMN_ROWS).cut_bottom(1), &scores, world);
}

/// One row for each player, cut off the top of the area.
pub fn draw_rows(frame: &mut Frame, area: &mut Rect, table: &TableView, world: &World) {
    let scores = scores::all(table, world);
    let state_width = scores.iter().map(|score| state(score).width() as u16).fold(5, u16::max);
    for score in &scores {
        let mut row = area.cut_top(1);
        if table.record.game.to_move().is_some() {
            frame.line(row.cut_left(2), marker(score));
        }
        draw_state(frame, row.cut_right(state_width + 1), score, world);
        let points = Span::styled(score.points.to_string(), STRONG);
        frame.line(row.cut_right(3), points.into_right_aligned_line());
        let (name, rating) = (name(score, world), Span::styled(score.rating.as_str(), QUIET));
        if name.width() + rating.width() + 2 <= row.width.into() {
            frame.line(row, Line::from(vec![name, " ".into(), rating]));
        } else {
            frame.line(row, name);
        }
    }
}

/// The mark of a friendly game and the reserves of a correspondence game, cut off the top of the
/// area.
pub fn draw_notes(frame: &mut Frame, area: &mut Rect, table: &TableView, world: &World) {
    // The played words need their half of the area more than the mark needs its details.
    let mark = scores::kindnesses(table, world).map(|mark| {
        let fits = 2 * wrap(&mark, area.width).len() <= area.height.into();
        if fits { mark } else { t!(world.lang, "kind-game") }
    });
    for note in mark.into_iter().chain(scores::reserves(table, world)) {
        frame.paragraph(area, &note, QUIET);
    }
}

/// Everyone in one row, with the clock that runs, for a phone whose keyboard is open.
pub fn draw_one_row(frame: &mut Frame, mut row: Rect, table: &TableView, world: &World) {
    let scores = scores::all(table, world);
    if let Some(score) = scores.iter().find(|score| score.is_to_move) {
        draw_state(frame, row.cut_right(state(score).width() as u16), score, world);
    }
    let share = row.width / scores.len() as u16;
    for score in &scores {
        let (mut place, points) = (row.cut_left(share), format!(" {} ", score.points));
        frame.line(place.cut_left(1), marker(score));
        let name = name(score, world);
        let room = place.width.saturating_sub(width(&points)).min(name.width() as u16);
        frame.line(place.cut_left(room), name);
        frame.line(place, Span::styled(points.trim_end(), STRONG));
    }
}

fn colour(score: &Score, world: &World) -> Style {
    palette::PLAYERS[world.colour(score.seat)].text
}

fn marker(score: &Score) -> Span<'static> {
    Span::styled(if score.is_to_move { "▶" } else { "" }, ACCENT)
}

fn name<'a>(score: &'a Score, world: &World) -> Span<'a> {
    Span::styled(score.name.as_str(), colour(score, world).bold())
}

fn draw_state(frame: &mut Frame, area: Rect, score: &Score, world: &World) {
    match score.deadline {
        Some(deadline) => Countdown { area, deadline, lang: world.lang }.draw(frame, world.now),
        None => _ = frame.line(area, state(score).right_aligned()),
    }
}

fn state(score: &Score) -> Line<'_> {
    let place = score.place.iter().map(|place| Span::styled(format!("{place} "), STRONG));
    let state = score.state.iter().map(|state| Span::styled(&state.text, palette::of(state.tone)));
    Line::from_iter(place.chain(state))
}

/// Two players pull at one bar. More players each have their own.
fn draw_lead(frame: &mut Frame, mut row: Rect, scores: &[Score], world: &World) {
    let bar = |score: &Score, ratio: f64| {
        LineGauge::default()
            .label(Span::styled(score.points.to_string(), STRONG))
            .ratio(ratio.clamp(0.0, 1.0))
            .filled_symbol(line::THICK_HORIZONTAL)
            .filled_style(colour(score, world))
    };
    let points = |score: &Score| f64::from(score.points);
    if let [near, far] = scores {
        let label = format!(" {}", far.points);
        frame.line(row.cut_right(width(&label)), Span::styled(label, STRONG));
        let ratio = 0.5 + (points(near) - points(far)) / (2.0 * DECISIVE_LEAD);
        return frame.render_widget(bar(near, ratio).unfilled_style(colour(far, world)), row);
    }
    let top = scores.iter().map(points).fold(1.0, f64::max);
    for (score, (_, column)) in scores.iter().zip(columns(row, world).unwrap_or_default()) {
        frame.render_widget(bar(score, points(score) / top).unfilled_style(palette::LINE), column);
    }
}
