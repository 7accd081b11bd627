//! Stepping through a finished game, with what each move could have been.

use std::sync::Arc;

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::layout::Layout;
use crate::engine::{Candidate, Review, ReviewedMove};
use crate::protocol::TableView;
use crate::rules::{Play, Seat};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::{chart, table};

/// A heading, the move that was made, and the best words that were open.
const CHOICE_ROWS: u16 = 8;

pub struct Stepper {
    review: Arc<Review>,
    ply: usize,
    /// 0 is the move that was made, and the rest are the best words that were open.
    list: Chooser,
}

fn alternatives(entry: &ReviewedMove) -> impl Iterator<Item = &Candidate> {
    let played = entry.played.as_ref().map(|play| &play.word);
    entry.best.iter().filter(move |best| Some(&best.play.word) != played)
}

impl Stepper {
    /// It opens on the viewer's biggest miss, with the word that was missed on the board.
    pub fn new(review: Arc<Review>, viewer: Option<Seat>) -> Self {
        let miss = viewer.and_then(|seat| review.biggest_miss(seat)).and_then(|(ply, missed)| {
            Some((ply, 1 + alternatives(&review.moves[ply]).position(|best| best == missed)?))
        });
        let (ply, row) = miss.unwrap_or_default();
        Self { review, ply, list: Chooser::at(row) }
    }

    /// The word on the board, and whether it is the one that was played.
    fn shown(&self, table: &TableView, world: &World) -> Option<(&Play, bool)> {
        let entry = self.review.moves.get(self.ply)?;
        match self.list.selected(&self.items(table, world))?.checked_sub(1) {
            Some(best) => Some((&alternatives(entry).nth(best)?.play, false)),
            None => Some((entry.played.as_ref()?, true)),
        }
    }

    fn draw_moves(&self, frame: &mut Frame, area: Rect, table: &TableView, world: &World) {
        let row = |ply: usize| {
            let entry = &self.review.moves[ply];
            let word = match &entry.played {
                Some(play) => table.dictionary.listed(&play.word),
                None => t!(world.lang, "game-pass-entry"),
            };
            let verdict = match entry.best_points() - entry.points() {
                0 => Line::styled("✓", GOOD),
                lost => Line::styled(format!("−{lost}"), if lost > 2 { BAD } else { QUIET }),
            };
            Row::new([
                Line::styled((ply + 1).to_string(), QUIET).right_aligned(),
                Line::styled(describe::seat(world.lang, &table.record.seats, entry.seat), QUIET),
                Line::styled(word, palette::PLAYERS[world.colour(entry.seat)].text),
                Line::from(entry.points().to_string()).right_aligned(),
                verdict.right_aligned(),
            ])
        };
        let widths = [
            Constraint::Length(2),
            Constraint::Fill(2),
            Constraint::Fill(3),
            Constraint::Length(2),
            Constraint::Length(3),
        ];
        let rows = table::Rows {
            count: self.review.moves.len(),
            selected: self.ply,
            row,
            click: Act::TableRow,
        };
        rows.draw(frame, area, &widths);
    }

    /// Everyone's accuracy, and under it the viewer's lead round by round.
    fn draw_course(&self, frame: &mut Frame, mut area: Rect, table: &TableView, world: &World) {
        let mut spans = vec![Span::styled(t!(world.lang, "review-accuracy"), QUIET)];
        for seat in world.seats_from_mine() {
            let share = self.review.accuracy(seat).map(|share| format!("  {share}%"));
            spans.push(Span::styled(
                share.unwrap_or_default(),
                palette::PLAYERS[world.colour(seat)].text.bold(),
            ));
        }
        frame.row(&mut area, Line::from(spans));
        let viewer = world.my_seat().unwrap_or(0);
        if area.height > 4 {
            let name = describe::seat(world.lang, &table.record.seats, viewer);
            frame.heading(&mut area, &t!(world.lang, "review-lead", name = name));
        }
        chart::draw(
            frame,
            area,
            &self.review.leads(viewer),
            0,
            Some(self.review.round_of(self.ply)),
        );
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
            .style(palette::PLAYERS[world.colour(entry.seat)].text.bold())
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

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (Some(table), Some(entry)) = (&world.table, self.review.moves.get(self.ply)) else {
            return;
        };
        let trace = self.shown(table, world).map(|(play, was_played)| {
            Trace::of(
                play,
                if was_played {
                    palette::PLAYERS[world.colour(entry.seat)].tile
                } else {
                    palette::GOLD
                },
            )
        });
        let board =
            BoardView { board: &entry.board_before, ..BoardView::new(&table.record.game, trace) };
        let layout = Layout::new(area, &board, 5);
        board.draw(frame, layout.board);
        let mut choices = layout.input.union(layout.below);
        if layout.is_wide {
            self.draw_course(frame, choices, table, world);
            let mut panel = layout.panel.clone().cut_left(56);
            choices = panel.cut_top(CHOICE_ROWS);
            frame.heading(&mut panel, &t!(world.lang, "review-moves"));
            self.draw_moves(frame, panel, table, world);
        }
        if choices.height > 2 {
            frame.heading(
                &mut choices,
                &describe::seat(world.lang, &table.record.seats, entry.seat),
            );
        }
        self.list.draw(frame, choices, &self.items(table, world));
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let table = world.table.as_ref()?;
        let (play, was_played) = self.shown(table, world)?;
        let opened = self.review.moves.get(self.ply)?.opened.as_ref().filter(|_| was_played);
        let opened = opened.map(|opened| {
            t!(
                world.lang,
                "review-opened",
                word = describe::scored_word(&opened.play, &table.dictionary)
            )
        });
        let lines = describe::meaning(&play.word, &table.dictionary).into_iter().chain(opened);
        Some(Notice::quiet(Vec::from_iter(lines).join("\n")))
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
            Act::TableRow(ply) => ply.min(last),
            Act::Key(Key::Home) => 0,
            Act::Key(Key::End) => last,
            _ => {
                let items = world.table.as_ref().map(|table| self.items(table, world));
                return self.list.act(act, items.unwrap_or_default(), out);
            }
        };
        (self.ply, self.list) = (ply, Chooser::default());
    }
}
