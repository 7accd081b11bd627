//! How to play.

use ratatui::layout::Size;

use super::prelude::*;
use super::training::COURSE_KEY;
use crate::dictionary::Lang;
use crate::present::course;
use crate::present::lesson::{self, example_caption};
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::tile::{Scale, Tile, put};
use crate::ui::widgets::{list, tabs};

/// The ids of each page's tab and text.
const PAGES: [(&str, &str); 4] = [
    ("rules-tab-game", "rules-game"),
    ("rules-tab-keys", "rules-keys"),
    ("rules-tab-royal", "rules-royal"),
    ("rules-tab-clocks", "rules-clocks"),
];

/// The pages of "How to play".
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

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let is_roomy = area.height > 12;
        tabs::draw(
            frame,
            area.cut_top(1 + u16::from(is_roomy)),
            &PAGES.map(|(tab, _)| t!(world.lang, tab)),
            self.page,
        );
        if self.page == 0 && is_roomy {
            draw_example(frame, &mut area, world.lang);
            area.cut_top(1);
        }
        let lines = wrap(&t!(world.lang, PAGES[self.page].1), area.width - 2);
        self.most_scroll.set(lines.len().saturating_sub(area.height.into()));
        let scroll = self.scroll.min(self.most_scroll.get());
        let shown = scroll..lines.len().min(scroll + usize::from(area.height));
        list::draw_scrollbar(frame, area, shown, lines.len());
        for line in lines.into_iter().skip(scroll) {
            frame.row(&mut area, line);
        }
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys =
            Vec::from_iter(world.table.is_none().then(|| hint(Key::Enter, "does-learn")));
        keys.push(hint(Key::Right, "does-page"));
        keys.extend(world.table.is_none().then(|| hint(Key::Char(COURSE_KEY), "does-course")));
        keys.extend([hint(Key::Down, "does-scroll"), hint(Key::Esc, "does-back")]);
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            ENTER if world.table.is_none() => {
                choices::choose(lesson::offer(world.words(), world.lang), out)
            }
            _ if world.table.is_none() && act.hotkey() == Some(COURSE_KEY) => {
                choices::choose(course::offer(world.words(), world.lang), out)
            }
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

/// The example on a board of at most `most_rows`, with its caption, cut off the top of the area.
pub fn draw_example_on_a_board(frame: &mut Frame, area: &mut Rect, most_rows: u16, lang: Lang) {
    let (game, play) = lesson::example(lang);
    let board = BoardView::new(&game, play.map(|play| Trace::of(&play, palette::GOLD)));
    let size = board.size_in(Size::new(area.width, most_rows));
    board.draw_tiles(frame, area.cut_top(size.height));
    area.cut_top(1);
    frame.row(area, Span::styled(example_caption(lang), ACCENT));
}

/// A move in three lines: a letter above a start word, and the word that runs down into it.
pub fn draw_example(frame: &mut Frame, area: &mut Rect, lang: Lang) {
    let (start, made) =
        (t!(lang, "example-start").to_uppercase(), t!(lang, "example-word").to_uppercase());
    let (scale, length) = (Scale::TINY, start.chars().count() as u16);
    let mut picture = area.cut_top(3);
    if picture.height < 3 {
        return;
    }
    let tiles = picture.cut_left(scale.span(length) + 2);
    let place = |column: u16, row: u16| {
        Rect::new(tiles.x + column * scale.across, tiles.y + row, scale.width, 1)
    };
    // The word is the new letter and then the end of the start word.
    let joins_at = (length + 1).saturating_sub(made.chars().count() as u16);
    let new = Tile { new: true, ..Tile::of(made.chars().next().unwrap_or(' '), palette::GOLD) };
    frame.render_widget(new, place(joins_at, 0));
    put(frame.buffer, place(joins_at, 1).x + 1, tiles.y + 1, '↓', ACCENT);
    for (column, letter) in (0..).zip(start.chars()) {
        let ground = if column < joins_at { palette::BIRCH } else { palette::GOLD };
        frame.render_widget(Tile::of(letter, ground), place(column, 2));
        if column > joins_at {
            put(frame.buffer, place(column, 2).x - 1, tiles.y + 2, '→', palette::tile(ground));
        }
    }
    frame.line(picture.cut_bottom(1), Span::styled(example_caption(lang), ACCENT));
}
