//! The words that have been played, in whichever shape fits.

use std::sync::Arc;

use ratatui::style::Style;
use ratatui::widgets::Paragraph;

use super::scores;
use crate::dictionary::{Dictionary, Lang};
use crate::protocol::TableView;
use crate::rules::{Game, Move, Seat};
use crate::ui::screens::prelude::*;

/// A panel with this many rows left over has room to explain the latest words.
pub const GLOSSARY_ROWS: u16 = 8;

/// Each player's words under their name or, with too little width, all in one list. Rows that
/// are left over get the meanings of the latest words.
pub fn draw(frame: &mut Frame, mut area: Rect, table: &TableView, world: &World) {
    let moves = table.record.game.moves();
    let columns = scores::columns(area, world);
    let of_seat = |seat| moves.iter().filter(move |entry| entry.seat == seat);
    let needed = match columns {
        Some(_) => world.seats_from_mine().map(|seat| of_seat(seat).count()).max().unwrap_or(0),
        None => moves.len(),
    };
    // The lists have the room of a usual game from the start, so that what is below stays put.
    let kept = (needed as u16).max(10) + 1;
    if area.height >= kept + GLOSSARY_ROWS {
        let colour = |seat| palette::PLAYERS[world.colour(seat)].text;
        draw_meanings(
            frame,
            area.cut_bottom(area.height - kept),
            &table.record.game,
            &table.dictionary,
            colour,
            world.lang,
        );
    }
    // The columns scroll together, so that a row is one round.
    let scrolled = needed.saturating_sub(area.height.into());
    let Some(columns) = columns else {
        for (mut row, entry) in area.rows().zip(moves.iter().skip(scrolled)) {
            let name = describe::seat(world.lang, &table.record.seats, entry.seat);
            frame.line(row.cut_left(row.width / 2), Span::styled(name, QUIET));
            draw_move(frame, row, entry, table, world);
        }
        return;
    };
    for (seat, column) in columns {
        let column = column.intersection(area).cut_left(24);
        let entries = Vec::from_iter(of_seat(seat).skip(scrolled));
        let words = entries.iter().map(|entry| entry.play.as_ref().map(|play| &play.word));
        // A word's spelling and mark go with its game and its word list.
        let source = (table.record.id, Arc::as_ptr(&table.dictionary));
        let inputs = (Vec::from_iter(words), source, world.colour(seat), world.lang);
        frame.region(column, inputs, |frame| {
            for (row, entry) in column.rows().zip(entries) {
                draw_move(frame, row, entry, table, world);
            }
        });
    }
}

fn draw_move(frame: &mut Frame, mut row: Rect, entry: &Move, table: &TableView, world: &World) {
    let Some(play) = &entry.play else {
        frame.line(row, Span::styled(t!(world.lang, "game-pass-entry"), QUIET));
        return;
    };
    let points = play.points().to_string();
    frame.line(row.cut_right(width(&points) + 1), Line::styled(points, QUIET).right_aligned());
    frame.line(
        row,
        Span::styled(
            describe::played_word(table, &play.word),
            palette::PLAYERS[world.colour(entry.seat)].text,
        ),
    );
}

/// Newest first, down to the start word.
pub fn draw_meanings(
    frame: &mut Frame,
    mut area: Rect,
    game: &Game,
    dictionary: &Dictionary,
    colour: impl Fn(Seat) -> Style,
    lang: Lang,
) {
    frame.heading(&mut area, &t!(lang, "game-meanings"));
    let made = game.plays().rev().map(|(seat, play)| (&play.word, colour(seat)));
    for (word, style) in made.chain([(&game.setup().start.word, PLAIN)]) {
        let Some(meaning) = dictionary.meaning(word) else { continue };
        let mut text = area;
        let label = text.cut_left((word.len() as u16 + 2).max(11));
        let rows = wrap(meaning.text, text.width).len() as u16;
        if rows > area.height {
            break;
        }
        frame.line(label, Span::styled(dictionary.listed(word), style.bold()));
        frame.paragraph(&mut text, meaning.text, PLAIN);
        area.cut_top(rows);
    }
}

/// The words as running text, the viewer's own underlined. The oldest go if they do not all fit.
pub fn draw_running(frame: &mut Frame, area: Rect, table: &TableView, world: &World) {
    if area.width < 12 {
        return;
    }
    let mut lines: Vec<Line> = Vec::new();
    for (seat, play) in table.record.game.plays() {
        let style = palette::PLAYERS[world.colour(seat)].text;
        let style = if Some(seat) == world.my_seat() { style.underlined() } else { style };
        let word = Span::styled(describe::played_word(table, &play.word), style);
        match lines.last_mut() {
            Some(line) if line.width() + word.width() < area.width.into() => {
                line.spans.extend([" ".into(), word])
            }
            _ => lines.push(word.into()),
        }
    }
    let scrolled = lines.len().saturating_sub(area.height.into());
    frame.render_widget(Paragraph::new(lines.split_off(scrolled)), area);
}
