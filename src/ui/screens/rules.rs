//! How to play.

use super::prelude::*;
use crate::dictionary::Lang;
use crate::ui::widgets::tabs;
use crate::ui::widgets::tile::{Scale, Tile};

/// The ids of each page's tab and text.
const PAGES: [(&str, &str); 4] = [
    ("rules-tab-game", "rules-game"),
    ("rules-tab-keys", "rules-keys"),
    ("rules-tab-royal", "rules-royal"),
    ("rules-tab-clocks", "rules-clocks"),
];

#[derive(Default)]
pub struct Rules {
    page: usize,
    scroll: usize,
    /// How far the text could scroll when it was last drawn.
    most_scroll: std::cell::Cell<usize>,
}

impl Screen for Rules {
    fn title(&self, world: &World) -> String {
        t!(world.lang, "lobby-rules")
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        area.cut_top(1);
        tabs::draw(canvas, area.cut_top(2), &PAGES.map(|(tab, _)| t!(world.lang, tab)), self.page);
        if self.page == 0 {
            draw_example(canvas, &mut area, world.lang);
            area.cut_top(1);
        }
        let lines = wrap(&t!(world.lang, PAGES[self.page].1), area.width - 2);
        self.most_scroll.set(lines.len().saturating_sub(area.height.into()));
        let scroll = self.scroll.min(self.most_scroll.get());
        let mut margin = area.cut_right(1);
        for (more, strip, arrow, key) in [
            (scroll > 0, margin.cut_top(1), "↑", Key::Up),
            (scroll < self.most_scroll.get(), margin.cut_bottom(1), "↓", Key::Down),
        ] {
            if more {
                canvas.text(strip, arrow, ACCENT);
                canvas.clickable(strip, Act::Key(key));
            }
        }
        for line in lines.into_iter().skip(scroll) {
            canvas.row(&mut area, line);
        }
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys =
            Vec::from_iter(world.table.is_none().then(|| hint(Key::Enter, "does-learn")));
        keys.extend([
            hint(Key::Right, "does-page"),
            hint(Key::Down, "does-scroll"),
            hint(Key::Esc, "does-back"),
        ]);
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            ENTER if world.table.is_none() => out.send(Command::Lesson(world.settings().words)),
            ESC | ENTER => out.close(),
            Act::Key(Key::Up | Key::PageUp) => {
                self.scroll = self.scroll.min(self.most_scroll.get()).saturating_sub(1)
            }
            Act::Key(Key::Down | Key::PageDown) => self.scroll += 1,
            _ => {
                if let Some(page) = tabs::choose(act, &[0, 1, 2, 3], self.page) {
                    *self = Self { page, ..Self::default() };
                }
            }
        }
    }
}

/// A move in three lines: a letter above a start word, and the word that runs down into it.
pub fn draw_example(canvas: &mut Canvas, area: &mut Rect, lang: Lang) {
    let (start, made) =
        (t!(lang, "example-start").to_uppercase(), t!(lang, "example-word").to_uppercase());
    let (scale, length) = (Scale::TINY, start.chars().count() as u16);
    let caption = t!(lang, "example-caption", word = &made, points = made.chars().count());
    let mut picture = area.cut_top(3).middle(scale.span(length) + 2 + width(&caption), 3);
    let tiles = picture.cut_left(scale.span(length) + 2);
    let place = |column: u16, row: u16| {
        Rect::new(tiles.x + column * scale.across, tiles.y + row, scale.width, 1)
    };
    // The word is the new letter and then the end of the start word.
    let joins_at = (length + 1).saturating_sub(made.chars().count() as u16);
    Tile { new: true, ..Tile::of(made.chars().next().unwrap_or(' '), palette::GOLD) }
        .draw(canvas, place(joins_at, 0));
    canvas.put(place(joins_at, 1).x + 1, tiles.y + 1, '↓', ACCENT);
    for (column, letter) in (0..).zip(start.chars()) {
        let ground = if column < joins_at { palette::BIRCH } else { palette::GOLD };
        Tile::of(letter, ground).draw(canvas, place(column, 2));
        if column > joins_at {
            canvas.put(place(column, 2).x - 1, tiles.y + 2, '→', palette::tile(ground));
        }
    }
    canvas.text(picture.cut_bottom(1), &caption, ACCENT);
}
