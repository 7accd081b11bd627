//! The players with their scores and clocks, and the words they have made.

use crate::protocol::TableView;
use crate::rules::{Clock, Seat};
use crate::ui::canvas::Countdown;
use crate::ui::screens::prelude::*;

/// One row for each player, cut off the top of the area.
pub fn draw_players(canvas: &mut Canvas, area: &mut Rect, table: &TableView, world: &World) {
    let game = &table.record.game;
    let states =
        Vec::from_iter((0..table.record.seats.len()).map(|seat| state(table, seat, world)));
    let state_width = states.iter().map(|state| state.width() as u16).fold(5, u16::max);
    for (seat, (occupant, state)) in table.record.seats.iter().zip(states).enumerate() {
        let mut row = area.cut_top(1);
        let to_move = game.to_move() == Some(seat);
        canvas.text(row.cut_left(2), if to_move { "▶" } else { "" }, ACCENT);
        let area = row.cut_right(state_width + 2);
        match table.deadline.filter(|_| to_move && table.record.clock() != Clock::None) {
            Some(deadline) => {
                Countdown { area, deadline, lang: world.lang }.draw(canvas, world.now)
            }
            None => _ = canvas.line(area, Line::from(state).right_aligned()),
        }
        canvas.text_at_right(row.cut_right(4), &game.standings()[seat].score.to_string(), STRONG);
        let name = describe::seat(world.lang, &table.record.seats, seat);
        let rating = occupant.rating().map(|rating| format!(" {rating}"));
        let rating =
            rating.filter(|rating| width(&name) + width(rating) <= row.width).unwrap_or_default();
        canvas.line(
            row,
            Line::from(vec![
                Span::styled(name, palette::seat_text(seat).bold()),
                Span::styled(rating, QUIET),
            ]),
        );
    }
}

/// The seat's clock, or why it has none to speak of.
fn state(table: &TableView, seat: Seat, world: &World) -> Span<'static> {
    let (game, clock) = (&table.record.game, table.record.clock());
    let to_move = game.to_move() == Some(seat);
    if let Some(exit) = game.exit(seat) {
        return Span::styled(describe::exit(world.lang, exit), QUIET);
    }
    if clock == Clock::None || !(to_move || matches!(clock, Clock::Bank { .. })) {
        return Span::default();
    }
    let text = describe::time_left(world.lang, table.time_left(seat, world.now));
    Span::styled(text, if to_move { STRONG } else { QUIET })
}

/// Each player's words in a column of their own or, with too little width, all in one.
pub fn draw_words(canvas: &mut Canvas, mut area: Rect, table: &TableView, world: &World) {
    const NARROWEST: u16 = 14;
    let (seats, moves) = (table.record.seats.len() as u16, table.record.game.moves());
    let columns = if area.width / seats >= NARROWEST { seats } else { 1 };
    let column_width = (area.width + 2) / columns;
    let of_column = |column| moves.iter().filter(move |entry| columns == 1 || entry.seat == column);
    // The columns scroll together, so that a row is one round.
    let longest = (0..columns.into()).map(|column| of_column(column).count()).max().unwrap_or(0);
    let scrolled = longest.saturating_sub(area.height.saturating_sub(1).into());
    for column in 0..usize::from(columns) {
        let mut strip = area.cut_left(column_width - 2);
        area.cut_left(2);
        let heading = match columns {
            1 => t!(world.lang, "game-words"),
            _ => describe::seat(world.lang, &table.record.seats, column),
        };
        canvas.heading(&mut strip, &heading);
        for entry in of_column(column).skip(scrolled) {
            let mut row = strip.cut_top(1);
            if columns == 1 {
                let name = describe::seat(world.lang, &table.record.seats, entry.seat);
                canvas.text(row.cut_left(row.width / 2), &name, QUIET);
            }
            let Some(play) = &entry.play else {
                canvas.text(row, &t!(world.lang, "game-pass-entry"), QUIET);
                continue;
            };
            canvas.text_at_right(row.cut_right(2), &play.points().to_string(), PLAIN);
            canvas.text(row, &table.dictionary.listed(&play.word), palette::seat_text(entry.seat));
        }
    }
}
