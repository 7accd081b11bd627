//! Stepping through a finished game, with what each move could have been.

use std::sync::Arc;

use super::layout;
use crate::engine::{Candidate, Review, ReviewedMove};
use crate::protocol::TableView;
use crate::rules::Play;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::chart;

const CHART_ROWS: u16 = 8;

pub struct Stepper {
    review: Arc<Review>,
    ply: usize,
    /// 0 is the move that was made, and the rest are the best words that were open.
    list: List,
}

fn alternatives(entry: &ReviewedMove) -> impl Iterator<Item = &Candidate> {
    let played = entry.played.as_ref().map(|play| &play.word);
    entry.best.iter().filter(move |best| Some(&best.play.word) != played)
}

impl Stepper {
    pub fn new(review: Arc<Review>) -> Self {
        Self { review, ply: 0, list: List::default() }
    }

    fn items(&self, table: &TableView, world: &World) -> Vec<Item> {
        let Some(entry) = self.review.moves.get(self.ply) else { return Vec::new() };
        let lang = world.lang;
        let spelled =
            |play: &Play| format!("{} {}", table.dictionary.listed(&play.word), play.points());
        let made = entry.played.as_ref().map_or_else(|| t!(lang, "game-pass-entry"), spelled);
        let best = |best: &Candidate| {
            Item::new(spelled(&best.play), |_| {}).detail(if best.common {
                t!(lang, "review-common")
            } else {
                String::new()
            })
        };
        let made = Item::new(made, |_| {})
            .style(palette::seat_text(entry.seat).bold())
            .detail(t!(lang, "review-played"));
        std::iter::once(made).chain(alternatives(entry).map(best)).collect()
    }
}

impl Screen for Stepper {
    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "review-title", number = self.ply + 1, count = self.review.moves.len())
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, world: &World) {
        let (Some(table), Some(entry)) = (&world.table, self.review.moves.get(self.ply)) else {
            return;
        };
        let (lang, items, seats) = (world.lang, self.items(table, world), &table.record.seats);
        let trace = match self.list.selected(&items).and_then(|row| row.checked_sub(1)) {
            Some(best) => {
                alternatives(entry).nth(best).map(|best| Trace::of(&best.play, palette::GOLD))
            }
            None => {
                entry.played.as_ref().map(|play| Trace::of(play, palette::seat_tile(entry.seat)))
            }
        };
        let board = BoardView::new(&entry.board_before, trace);
        let mut panel = layout::board_and_panel(canvas, area, &board, 6);
        let accuracy =
            |seat| self.review.accuracy(seat).map(|share| format!("{share}%")).unwrap_or_default();
        let mover = describe::seat(lang, seats, entry.seat);
        if area.width < WIDE {
            let label = t!(lang, "review-accuracy");
            canvas.heading(&mut panel, &format!("{mover} · {label} {}", accuracy(entry.seat)));
            self.list.draw(canvas, panel, &items);
            return;
        }
        canvas.heading(&mut panel, &mover);
        self.list.draw(canvas, panel.cut_top(7), &items);
        canvas.heading(&mut panel, &t!(lang, "review-accuracy"));
        for seat in 0..seats.len() {
            let mut row = panel.cut_top(1);
            canvas.text_at_right(row.cut_right(5), &accuracy(seat), PLAIN);
            canvas.text(row, &describe::seat(lang, seats, seat), palette::seat_text(seat));
        }
        let viewer = world.my_seat().unwrap_or(0);
        if panel.height >= 4 {
            canvas.heading(
                &mut panel,
                &t!(lang, "review-lead", name = describe::seat(lang, seats, viewer)),
            );
            let here = Some(self.review.round_of(self.ply));
            chart::draw(canvas, panel.cut_top(CHART_ROWS), &self.review.leads(viewer), 0, here);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let opened = &self.review.moves.get(self.ply)?.opened.as_ref()?.play;
        let word = world.table.as_ref()?.dictionary.listed(&opened.word).to_uppercase();
        Some(Notice::quiet(t!(world.lang, "review-opened", word = word, points = opened.points())))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![
            hint(Key::Right, "does-step"),
            hint(Key::Char(' '), "does-next-move"),
            hint(Key::Down, "does-show-word"),
            hint(Key::Esc, "does-back"),
        ]
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let last = self.review.moves.len().saturating_sub(1);
        let ply = match act {
            ESC => return out.close(),
            Act::Key(Key::Right | Key::Enter | Key::Char(' ')) => (self.ply + 1).min(last),
            Act::Key(Key::Left | Key::Backspace) => self.ply.saturating_sub(1),
            Act::Key(Key::Home) => 0,
            Act::Key(Key::End) => last,
            _ => {
                let items = world.table.as_ref().map(|table| self.items(table, world));
                return self.list.act(act, items.unwrap_or_default(), out);
            }
        };
        (self.ply, self.list) = (ply, List::default());
    }
}
