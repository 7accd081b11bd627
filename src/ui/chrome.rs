//! What surrounds every screen: the frame with the title and the keys in it, and the notice.

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders};

use super::cut::Cut;
use super::frame::Frame;
use super::input::{Act, Key};
use super::measure::{width, wrap};
use super::palette::{self, ACCENT, BAD, LINE, PLAIN, QUIET, STRONG};
use super::screen::{KeyHint, Letters, Notice, Role, Screen, StandIns};
use super::screens::news;
use crate::dictionary::Lang;
use crate::present::World;
use crate::text::describe;

/// What a phone has left above its keyboard.
const SMALLEST: Size = Size::new(32, 12);
/// A larger terminal has the frame in its middle, which also bounds what a frame can cost.
const LARGEST: Size = Size::new(168, 50);
/// From this width a screen has room for two columns.
pub const WIDE: u16 = 68;
/// From this width a page has the news beside it.
pub const VERY_WIDE: u16 = 112;
/// The frame and the padding inside it, on each side.
const SIDE: u16 = 2;

/// The part of a terminal that is drawn on.
pub fn area_in(terminal: Size) -> Rect {
    Rect::from((Position::ORIGIN, terminal)).middle(LARGEST.width, LARGEST.height)
}

/// Whether a page has room for little more than a board, as on a phone with its keyboard open.
pub fn is_cramped(page: Rect) -> bool {
    page.width < WIDE && page.height < 12
}

pub fn shows_news(role: Role, area: Rect, world: &World) -> bool {
    let has_room = area.width >= VERY_WIDE + 2 * SIDE;
    has_room && world.me.is_some() && matches!(role, Role::Page | Role::LobbyPage)
}

/// Draws a page and, over it, the dialog that has the keyboard.
pub fn draw(
    frame: &mut Frame,
    page: &dyn Screen,
    dialog: Option<&dyn Screen>,
    notice: Option<&Notice>,
    world: &World,
) {
    let mut area = frame.area();
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let text = t!(world.lang, "too-small", columns = SMALLEST.width, rows = SMALLEST.height);
        return frame.paragraph(&mut area, &text, PLAIN);
    }
    // A phone has no columns to spare for the sides.
    let is_wide = area.width >= WIDE + 2 * SIDE;
    let side = if is_wide { SIDE } else { 1 };
    draw_border(frame, is_wide, if page.is_urgent(world) { BAD } else { LINE });
    let mut edges = area.padded(side - 1);
    draw_title(frame, edges.cut_top(1), page, world);

    let inside = area.inner(Margin::new(side, 1));
    let mut body = inside;
    // Under a board, something is said at every move. Elsewhere a second row is borrowed.
    body.cut_bottom(if matches!(page.role(), Role::Board | Role::Table) { 2 } else { 1 });
    if inside.height > 26 {
        body.cut_top(1);
    }
    if shows_news(page.role(), area, world) {
        news::draw_panel(frame, news::cut_panel(&mut body), world);
    }
    page.draw(frame, body, world);

    let focused = dialog.unwrap_or(page);
    let announced = announcement(frame, world);
    let status =
        || if is_cramped(body) { focused.cramped_status(world) } else { focused.status(world) };
    let notice = notice.cloned().or(announced).or_else(status);
    let mut above = inside;
    let rows = notice.as_ref().map_or(0, |notice| wrap(&notice.text, inside.width).len());
    // A few words more than two rows hold are common on a phone, and must not be lost.
    let under_cursor = frame.marks.cursor.map_or(3, |cursor| inside.bottom() - cursor.y - 1);
    let most_rows = if is_wide { 2 } else { 3 }.min(under_cursor);
    let mut notice_area = above.cut_bottom(most_rows.min(rows as u16));
    if let Some(dialog) = dialog {
        send_to_back(frame, world);
        dialog.draw(frame, above, world);
    }
    if let Some(notice) = notice {
        frame.clear(notice_area);
        frame.paragraph(&mut notice_area, &notice.text, notice.style);
        frame.marks.draft_area.take_if(|draft| draft.bottom() > above.bottom());
    }
    draw_keys(frame, edges.cut_bottom(1), focused, is_wide, world);
}

/// Each edge is drawn by itself, since a block goes over every cell that it encloses.
fn draw_border(frame: &mut Frame, has_sides: bool, style: Style) {
    let sides = if has_sides { Borders::LEFT | Borders::RIGHT } else { Borders::NONE };
    let edge = |borders| {
        Block::new().borders(borders).border_type(BorderType::Rounded).border_style(style)
    };
    let mut area = frame.area();
    frame.render_widget(edge(Borders::TOP | sides), area.cut_top(1));
    frame.render_widget(edge(Borders::BOTTOM | sides), area.cut_bottom(1));
    for side in [area.cut_left(1), area.cut_right(1)].into_iter().filter(|_| has_sides) {
        frame.region(side, style, |frame| frame.render_widget(edge(Borders::LEFT), side));
    }
}

fn announcement(frame: &mut Frame, world: &World) -> Option<Notice> {
    let announcement = world.announcement.as_ref().filter(|shown| world.now < shown.until)?;
    frame.redraw_at(announcement.until);
    Some(Notice::new(t!(world.lang, "announcement-line", text = &announcement.text), ACCENT))
}

/// Greys out all that has been drawn, and makes it deaf, so that a dialog can lie over it.
fn send_to_back(frame: &mut Frame, world: &World) {
    let behind = std::mem::take(&mut frame.marks).freshness;
    // The dialog may cover the clock, which then cannot be drawn alone.
    let tick = behind.countdown.and_then(|countdown| countdown.next_tick(world.now));
    behind.stale_at.into_iter().chain(tick).for_each(|time| frame.redraw_at(time));
    frame.regions.cover(frame.area());
    for cell in &mut frame.buffer.content {
        cell.fg = match cell.fg {
            kept @ (palette::SLATE | palette::HOLLOW) => kept,
            tile if palette::TILES.contains(&tile) => palette::HOLLOW,
            Color::Reset if cell.symbol() == " " => Color::Reset,
            _ => palette::GREY,
        };
        if cell.bg != Color::Reset {
            cell.bg = palette::HOLLOW;
        }
        cell.modifier = Modifier::empty();
    }
}

pub fn draw_utf8_note(frame: &mut Frame, lang: Lang) {
    let text = format!("{}\n\n{}", t!(lang, "needs-unicode"), t!(lang, "needs-unicode-then"));
    // A paragraph that is cut short would end in a character that is not ASCII.
    for (row, line) in frame.area().rows().zip(wrap(&text, frame.area().width)) {
        frame.line(row, line);
    }
}

/// Writes over the frame's line, with a space on each side, and returns where.
fn label<'t>(frame: &mut Frame, area: Rect, line: impl Into<Line<'t>>) -> Rect {
    let line = line.into();
    let mut place = area;
    let place = match line.alignment {
        Some(_) => place.cut_right(line.width() as u16 + 2),
        None => place.cut_left(line.width() as u16 + 2),
    };
    frame.clear(place);
    frame.line(place.padded(1), line)
}

fn draw_title(frame: &mut Frame, mut area: Rect, page: &dyn Screen, world: &World) {
    let badge = format!(" {} ", t!(world.lang, "app-name").to_uppercase());
    let (title, switch) = (page.title(world), page.switch(world).map(|name| format!("◂ {name} ▸")));
    let needed = width(&title) + 2 + switch.as_ref().map_or(0, |switch| width(switch) + 2);
    if width(&badge) + 1 + needed <= area.width {
        let place = Rect { width: width(&badge) + 2, ..area };
        label(frame, place, Span::styled(&badge, palette::tile(palette::BIRCH)));
        area.cut_left(width(&badge) + 1);
    }
    label(frame, area.cut_left(width(&title) + 2), Span::styled(&title, STRONG));
    if let Some(switch) = switch {
        let mut drawn =
            label(frame, area.cut_left(width(&switch) + 2), Span::styled(&switch, ACCENT));
        frame.clickable(drawn.cut_left(2), Act::Key(Key::Left));
        frame.clickable(drawn, Act::Key(Key::Right));
    }
    // Someone who waits at the player's table stays in sight on every screen.
    let call = world.call().map(|(_, caller)| t!(world.lang, "call-waits", name = &caller.name));
    let style = if call.is_some() { ACCENT } else { QUIET };
    let corner =
        call.or_else(|| page.corner(world)).or_else(|| name_and_rating(world)).unwrap_or_default();
    if !corner.is_empty() && width(&corner) + 2 <= area.width {
        label(frame, area, Span::styled(corner, style).into_right_aligned_line());
    }
}

/// The rating is the one for the language of what is open, or else for the chosen game language.
fn name_and_rating(world: &World) -> Option<String> {
    let me = world.me.as_ref()?;
    let open_game = world.table.as_ref().map(|table| table.record.game.format());
    let open_tournament = world.tournament.as_ref().map(|view| view.tournament.plan.format);
    let words = open_game.or(open_tournament).map_or(me.settings.words, |format| format.lang);
    let (name, rating) = (describe::player(world.lang, &me.player), me.ratings[words]);
    Some(if world.is_guest() || rating.is_unrated() { name } else { format!("{name} {rating}") })
}

fn draw_keys(frame: &mut Frame, mut area: Rect, screen: &dyn Screen, is_wide: bool, world: &World) {
    // A narrow terminal is probably a phone, which has neither Esc nor arrows.
    let has_slash = !is_wide && screen.letters(world) != Letters::Text;
    let stand_ins = if is_wide { StandIns::None } else { screen.stand_ins(world) };
    let words = |KeyHint { key, does }| {
        let name = match key {
            Key::Esc if has_slash => "/".to_owned(),
            Key::Down if stand_ins == StandIns::Digits => "2/8".to_owned(),
            Key::Down if stand_ins == StandIns::Space => t!(world.lang, "key-space"),
            Key::Right if stand_ins == StandIns::Digits => "4/6".to_owned(),
            _ => key_name(key, world.lang),
        };
        (key, name, t!(world.lang, does))
    };
    let mut hints = Vec::from_iter(screen.keys(world).into_iter().map(words));
    if stand_ins == StandIns::Space {
        // Nobody would guess this key, so its hint goes first, where it is the last to be dropped.
        hints.sort_by_key(|&(key, ..)| key != Key::Down);
    }
    let room = |(_, name, does): &(Key, String, String)| width(name) + 1 + width(does) + 2;
    while hints.len() > 1 && hints.iter().map(room).sum::<u16>() > area.width {
        hints.remove(hints.len() - 2);
    }
    for hint @ (key, name, does) in &hints {
        let spans = vec![Span::styled(name, ACCENT), " ".into(), Span::styled(does, QUIET)];
        let mut drawn = label(frame, area.cut_left(room(hint)), spans);
        // A pair of arrows is hinted by its second, and the first is clicked by itself.
        match key {
            Key::Right => frame.clickable(drawn.cut_left(1), Act::Key(Key::Left)),
            Key::Down => frame.clickable(drawn.cut_left(1), Act::Key(Key::Up)),
            _ => {}
        }
        frame.clickable(drawn, Act::Key(*key));
    }
}

fn key_name(key: Key, lang: Lang) -> String {
    match key {
        Key::Char(' ') => t!(lang, "key-space"),
        Key::Char(c) => c.to_string(),
        Key::Ctrl(c) => format!("^{}", c.to_ascii_uppercase()),
        Key::Up | Key::Down => "↑↓".to_owned(),
        Key::Left | Key::Right => "←→".to_owned(),
        Key::Backspace => "Bksp".to_owned(),
        other => format!("{other:?}"),
    }
}
