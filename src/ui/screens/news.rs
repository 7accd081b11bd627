//! What is going on at the server, in sections that the lobby and wide pages put side by side.

use super::prelude::*;
use super::{rules, tournament, training};
use crate::dictionary::Lang;
use crate::present::training::due_today;
use crate::present::{inbox, ladder, leaderboard, lobby};
use crate::protocol::{Leaderboard, Offer, Showcase, Tally};
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::chat;

pub const INBOX_KEY: char = '!';

const PANEL_COLUMNS: u16 = 38;
/// The height of a 5×5 board of small tiles.
const SMALL_BOARD_ROWS: u16 = 10;
/// With this many rows, the text goes under a board, which can then be larger.
const STACKED_ROWS: u16 = 24;
const TEXT_ROWS: u16 = 6;
const TEXT_COLUMNS: u16 = 16;

/// Cuts the panel's place off the right of a page.
pub fn cut_panel(page: &mut Rect) -> Rect {
    let panel = page.cut_right(PANEL_COLUMNS.max(page.width / 3));
    page.cut_right(4);
    panel
}

/// What stands beside a page on a very wide terminal.
pub fn draw_panel(frame: &mut Frame, mut area: Rect, world: &World) {
    draw_now(frame, &mut area, world);
    if area.height >= 2 * SMALL_BOARD_ROWS {
        draw_just_played(frame, &mut area, SMALL_BOARD_ROWS, world);
        area.cut_top(1);
    }
    draw_chat(frame, area, world);
}

/// The newest notices and a gap, if there are any, cut off the top of the area.
pub fn draw_inbox(frame: &mut Frame, area: &mut Rect, world: &World) {
    let notices = world.inbox();
    let shown = &notices[..notices.len().min(usize::from(area.height / 7))];
    if shown.is_empty() {
        return;
    }
    let rows = shown.len() as u16 + 1;
    frame.clickable(Rect { height: rows, ..*area }, Act::Key(Key::Char(INBOX_KEY)));
    frame.heading(area, &t!(world.lang, "inbox-title"));
    for row in shown.iter().map(|notice| inbox::row(world.lang, notice)) {
        frame.row(area, Span::styled(row.label, crate::ui::palette::of(row.tone)));
    }
    area.cut_top(1);
}

/// Who is online, the games in play and the open tables, cut off the top of the area.
pub fn draw_now(frame: &mut Frame, area: &mut Rect, world: &World) {
    let (lang, overview) = (world.lang, &world.overview);
    let most = usize::from(area.height / 7);
    let names = overview.online.iter().take(4 * most).map(|player| player.name.as_str());
    let mut online = vec![lobby::crowd(world)];
    online.extend(wrap(&Vec::from_iter(names).join(", "), area.width).into_iter().take(most));
    let tables =
        overview.open_tables.iter().take(most).map(|offer| text::offer::label(lang, offer));
    let games = overview.live_games.iter().take(most).map(|game| describe::scoreline(lang, game));
    for (heading, lines) in [
        ("lobby-online", online),
        ("lobby-playing-now", games.collect()),
        ("lobby-tables", tables.collect()),
    ] {
        frame.heading(area, &t!(lang, heading));
        if lines.is_empty() {
            frame.row(area, Span::styled(t!(lang, "lobby-none-yet"), QUIET));
        }
        for line in lines {
            frame.row(area, line);
        }
        area.cut_top(1);
    }
}

/// As many of a leaderboard's rows as fit, and a gap, cut off the top of the area.
pub fn draw_leaders(frame: &mut Frame, area: &mut Rect, board: &Leaderboard, world: &World) {
    let (lang, room) = (world.lang, usize::from(area.height).saturating_sub(2));
    if room == 0 {
        return;
    }
    frame.clickable(Rect { height: 1, ..*area }, Act::Key(Key::Char('l')));
    let measure = describe::measure(lang, board.measure);
    frame.heading(area, &format!("{} · {measure} · {}", t!(lang, "leaders-top"), board.lang));
    if board.rows.is_empty() {
        frame.paragraph(area, &leaderboard::if_empty(lang, board.measure), QUIET);
    }
    for row in board.rows.iter().take(room) {
        let leaderboard::Row { rank, value, .. } = leaderboard::row(row, world);
        let style = if world.is_me(row.player.id) { ACCENT } else { PLAIN };
        let name = Span::styled(describe::bare_name(lang, &row.player), style);
        frame.figure(area, vec![Span::styled(format!("{rank:>2} "), QUIET), name], value);
    }
    area.cut_top(1);
}

/// A mark for each bot: those that the player has beaten, and their next one.
pub fn draw_ladder(frame: &mut Frame, mut area: Rect, world: &World) {
    let (words, next) = (world.words(), world.next_rung(world.words()));
    if area.height < 3 {
        return;
    }
    frame.clickable(Rect { height: 3, ..area }, Act::Key(Key::Char('b')));
    frame.heading(&mut area, &t!(world.lang, "bot-ladder"));
    let mark = |(level, tally): (_, Tally)| match tally.wins {
        _ if level == next => Span::styled("▲", ACCENT),
        0 => Span::styled("·", QUIET),
        _ => Span::styled("✓", GOOD),
    };
    frame.row(&mut area, Line::from_iter(ladder::results(words, world).map(mark)));
    frame.row(&mut area, Span::styled(ladder::progress(words, world), QUIET));
}

pub fn draw_chat(frame: &mut Frame, mut area: Rect, world: &World) {
    if !world.site.chat.in_the_lobby() {
        return;
    }
    frame.heading(&mut area, &t!(world.lang, "lobby-chat"));
    if world.overview.chat.is_empty() {
        frame.line(area, Span::styled(t!(world.lang, "chat-empty"), QUIET));
    }
    chat::draw(frame, area, world.overview.chat.iter());
}

/// The operator's message of the day, cut off the top of the area.
pub fn draw_motd(frame: &mut Frame, area: &mut Rect, most_rows: u16, world: &World) {
    if let Some(motd) = &world.site.motd[world.lang] {
        let rows = (wrap(motd, area.width).len() as u16).min(most_rows);
        frame.paragraph(&mut area.cut_top(rows), motd, ACCENT);
    }
}

/// What waits for this player today, cut off the top of the area.
pub fn draw_today(frame: &mut Frame, area: &mut Rect, world: &World) {
    let lang = world.lang;
    frame.heading(area, &t!(lang, "lobby-today"));
    draw_motd(frame, area, area.height / 3, world);
    if let Some(code) = world.agenda.offers.iter().rev().find_map(Offer::open_code) {
        frame.row(area, t!(lang, "lobby-line-to-send"));
        frame.invitation(area, code, &world.site);
    }
    draw_training(frame, area, due_today(world));
    tournament::draw_next(frame, area, world);
}

/// Ways into training, each with its key, cut off the top of the area.
pub fn draw_training(frame: &mut Frame, area: &mut Rect, ways: impl IntoIterator<Item = Choice>) {
    for way in ways {
        if let Some(key) = choices::hotkey_of(&way, training::BINDINGS) {
            draw_reminder(frame, area, key, way.label, way.detail);
        }
    }
}

/// A row of "Today" with the lobby's key that leads there, cut off the top of the area.
pub fn draw_reminder(frame: &mut Frame, area: &mut Rect, key: char, label: String, value: String) {
    frame.clickable(Rect { height: 1, ..*area }, Act::Key(Key::Char(key)));
    let label = Line::from(vec![Span::styled(format!("{key} "), ACCENT), label.into()]);
    frame.figure(area, label, value);
}

/// A picture of a move, on a whole board where there is room, cut off the top of the area.
fn draw_example(frame: &mut Frame, area: &mut Rect, most_rows: u16, lang: Lang) {
    frame.heading(area, &t!(lang, "lobby-example"));
    if most_rows >= STACKED_ROWS {
        rules::draw_example_on_a_board(frame, area, most_rows - TEXT_ROWS, lang);
    } else {
        rules::draw_example(frame, area, lang);
    }
    frame.paragraph(area, &t!(lang, "welcome-tagline"), QUIET);
}

/// The last public game, or on a new server a picture of a move. It is cut off the top of the area.
pub fn draw_just_played(frame: &mut Frame, area: &mut Rect, most_rows: u16, world: &World) {
    let lang = world.lang;
    let Some(Showcase { record, dictionary }) = &world.overview.just_played else {
        return draw_example(frame, area, most_rows, lang);
    };
    let longest = record.game.plays().map(|(_, play)| play).max_by_key(|play| play.points());
    let board = BoardView::new(&record.game, longest.map(|play| Trace::of(play, palette::GOLD)));
    let is_stacked = most_rows >= STACKED_ROWS;
    let (columns, rows) = if is_stacked {
        (area.width, most_rows - TEXT_ROWS)
    } else {
        (area.width.saturating_sub(TEXT_COLUMNS), most_rows)
    };
    let room = Rect { width: columns, height: rows, ..*area };
    let size = board.size_in(room.as_size());
    frame.heading(area, &t!(lang, "lobby-just-played"));
    let mut text = area.cut_top(if is_stacked { most_rows } else { size.height.min(most_rows) });
    if is_stacked {
        board.draw_tiles(frame, text.cut_top(size.height + 1));
    } else if size.width <= room.width && size.height <= room.height {
        board.draw_tiles(frame, text.cut_left(size.width));
        text.cut_left(2);
    }
    for (seat, standing) in record.game.standings().iter().enumerate() {
        let (mut row, points) = (text.cut_top(1), standing.score.to_string());
        frame.line(row.cut_right(width(&points) + 1), Line::styled(points, STRONG).right_aligned());
        frame.line(row, describe::seat(lang, &record.seats, seat));
    }
    if let Some(play) = longest {
        text.cut_top(u16::from(text.height > 4));
        frame.row(&mut text, Span::styled(describe::scored_word(play, dictionary), ACCENT));
        let meaning = dictionary.meaning(&play.word).map_or("", |meaning| meaning.text);
        frame.paragraph(&mut text, meaning, QUIET);
    }
}
