//! What surrounds every screen: the title line, the notice and the keys.

use ratatui::layout::{Rect, Size};

use super::canvas::Canvas;
use super::cut::Cut;
use super::input::{Act, Key};
use super::measure::width;
use super::palette;
use super::palette::{ACCENT, PLAIN, QUIET, STRONG};
use super::screen::{KeyHint, Notice, Role, Screen};
use super::world::World;
use crate::text::describe;

const SMALLEST: Size = Size::new(40, 20);

/// From this width a screen has room for two columns.
pub const WIDE: u16 = 68;

/// Past these sizes a screen is centred, since text across a whole wide terminal reads badly.
const LARGEST_PAGE: Size = Size::new(96, 28);
const LARGEST_BOARD: Size = Size::new(108, 36);

/// Draws a page and, over it, the dialog that has the keyboard.
pub fn draw(
    canvas: &mut Canvas,
    page: &dyn Screen,
    dialog: Option<&dyn Screen>,
    notice: Option<&Notice>,
    world: &World,
) {
    let mut area = canvas.area();
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let text = t!(world.lang, "too-small", columns = SMALLEST.width, rows = SMALLEST.height);
        return canvas.paragraph(&mut area, &text, PLAIN);
    }
    let is_board = matches!(page.role(), Role::Board | Role::Table);
    let largest = if is_board { LARGEST_BOARD } else { LARGEST_PAGE };
    let area = area.middle(largest.width, largest.height);
    // The frame runs through the title and the keys, so it costs no rows. Tiles need no frame.
    let framed = !is_board && area.width >= WIDE + 4;
    if framed {
        canvas.outline(area, QUIET);
    }
    let inset = u16::from(framed);
    let mut area = area.padded(1 + inset);
    draw_title(canvas, area.cut_top(1).padded(inset), page, world);
    let (keys, mut notices) = (area.cut_bottom(1).padded(inset), area.cut_bottom(2));
    page.draw(canvas, area, world);
    let focused = dialog.unwrap_or(page);
    if let Some(dialog) = dialog {
        canvas.under_pointer = None;
        // The dialog may cover the clock, which then cannot be drawn alone.
        let countdown = canvas.freshness.countdown.take();
        if let Some(tick) = countdown.and_then(|countdown| countdown.next_tick(world.now)) {
            canvas.redraw_at(tick);
        }
        canvas.dim();
        dialog.draw(canvas, area, world);
    }
    let announced =
        world.announcement.as_ref().filter(|announcement| world.now < announcement.until).map(
            |announcement| {
                canvas.redraw_at(announcement.until);
                Notice::new(t!(world.lang, "announcement-line", text = &announcement.text), ACCENT)
            },
        );
    if let Some(notice) = notice.cloned().or(announced).or_else(|| focused.status(world)) {
        canvas.paragraph(&mut notices, &notice.text, notice.style);
    }
    draw_keys(canvas, keys, focused.keys(world), world);
}

pub fn draw_utf8_note(canvas: &mut Canvas, lang: crate::dictionary::Lang) {
    let text = format!("{}\n\n{}", t!(lang, "needs-unicode"), t!(lang, "needs-unicode-then"));
    for (row, line) in canvas.area().rows().zip(super::measure::wrap(&text, canvas.area().width)) {
        canvas.text(row, &line, PLAIN);
    }
}

fn draw_title(canvas: &mut Canvas, mut area: Rect, page: &dyn Screen, world: &World) {
    let (name, title) = (t!(world.lang, "app-name"), page.title(world));
    let me = || Some(describe::player(world.lang, &world.me.as_ref()?.player));
    let corner = page.corner(world).or_else(me).unwrap_or_default();
    let badge = format!(" {} ", name.to_uppercase());
    if width(&badge) + 1 + width(&title) <= area.width {
        let drawn = canvas.text(area.cut_left(width(&badge) + 1), &badge, palette::SELECTED.bold());
        canvas.clear_around(drawn);
    }
    let drawn = canvas.text(area.cut_left(width(&title) + 2), &title, STRONG);
    canvas.clear_around(drawn);
    if width(&corner) <= area.width {
        let drawn = canvas.text_at_right(area, &corner, QUIET);
        canvas.clear_around(drawn);
    }
}

fn draw_keys(canvas: &mut Canvas, mut area: Rect, hints: Vec<KeyHint>, world: &World) {
    const GAP: u16 = 2;
    let words = |hint: KeyHint| (hint.key, key_name(hint.key, world), t!(world.lang, hint.does));
    let mut hints = Vec::from_iter(hints.into_iter().map(words));
    let room = |(_, name, does): &(Key, String, String)| width(name) + 1 + width(does) + GAP;
    while hints.len() > 1 && hints.iter().map(room).sum::<u16>() > area.width + GAP {
        hints.remove(hints.len() - 2);
    }
    for (key, name, does) in &hints {
        let name = canvas.text(area.cut_left(width(name) + 1), name, ACCENT);
        let does = canvas.text(area.cut_left(width(does) + GAP), does, QUIET);
        canvas.clear_around(name);
        canvas.clear_around(does);
        canvas.clickable(name.union(does), Act::Key(*key));
        // A pair of arrows is hinted by its second, and the first is clicked by itself.
        let first = Rect { width: 1, ..name };
        match key {
            Key::Right => canvas.clickable(first, Act::Key(Key::Left)),
            Key::Down => canvas.clickable(first, Act::Key(Key::Up)),
            _ => {}
        }
    }
}

fn key_name(key: Key, world: &World) -> String {
    match key {
        Key::Char(' ') => t!(world.lang, "key-space"),
        Key::Char(c) => c.to_string(),
        Key::Ctrl(c) => format!("^{}", c.to_ascii_uppercase()),
        Key::Up | Key::Down => "↑↓".to_owned(),
        Key::Left | Key::Right => "←→".to_owned(),
        Key::Backspace => "Bksp".to_owned(),
        other => format!("{other:?}"),
    }
}
