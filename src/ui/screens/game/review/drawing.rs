//! One move of the review: the board, the verdict, and the moves around it.

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::{Stepper, course};
use crate::present::game::review::{self, Shown};
use crate::present::game::{name, scores};
use crate::protocol::TableView;
use crate::ui::screens::game::layout::Layout;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::table;

/// The caption, the verdict, two rows of the reason and one of its certainty.
const VERDICT_ROWS: u16 = 5;
/// The words of a move and the choices under them.
const LIST_ROWS: u16 = 9;
/// The move, the better word and the reply.
const FEWEST_LIST_ROWS: u16 = 3;
const WIDEST_PANEL: u16 = 60;

impl Stepper {
    pub(super) fn draw_move(
        &self,
        frame: &mut Frame,
        area: Rect,
        shown: &Shown,
        table: &TableView,
        world: &World,
    ) {
        let tile = shown.colour().map_or(palette::GOLD, |colour| palette::PLAYERS[colour].tile);
        let (board, trace) = (shown.board(), shown.play().map(|play| Trace::of(play, tile)));
        let board = BoardView { board: &board, ..BoardView::new(&table.record.game, trace) };
        let layout = Layout::new(area, &board, VERDICT_ROWS + FEWEST_LIST_ROWS - 1);
        board.draw(frame, layout.board);
        let (mut text, mut course) = (layout.input.union(layout.below), layout.panel);
        if layout.is_wide {
            let mut panel = course.cut_left(WIDEST_PANEL);
            (course, text) = (text, panel.cut_top(VERDICT_ROWS + 1 + LIST_ROWS));
            draw_moves(frame, panel, shown, table, world);
        } else if self.status(world).is_some_and(|told| wrap(&told.text, text.width).len() > 2) {
            // The status takes a third row.
            text.cut_bottom(1);
        }
        course::draw(frame, course, Some(shown.number), table, world);
        let top = text.y;
        self.draw_verdict(frame, &mut text, shown, world);
        if layout.is_wide {
            // The list stays in one place from move to move.
            text.cut_top((top + VERDICT_ROWS + 1).saturating_sub(text.y));
        }
        let (items, list) = self.list(shown, table, world);
        list.draw(frame, text, &items);
    }

    fn draw_verdict(&self, frame: &mut Frame, area: &mut Rect, shown: &Shown, world: &World) {
        // A very small screen keeps its rows for the verdict, since the list names the word too.
        if area.height >= VERDICT_ROWS || shown.verdict().is_none() {
            let caption = format!("{}: {}", shown.caption(), shown.line().label);
            let style = shown.colour().map_or(ACCENT, |_| course::colour(shown.seat, world).bold());
            frame.paragraph(area, &caption, style);
        }
        if let Some(verdict) = shown.verdict() {
            frame.paragraph(area, &verdict.text, palette::of(verdict.tone));
        }
        let notes = [
            (shown.reason(), PLAIN),
            (shown.let_count(), QUIET),
            (shown.certainty(), QUIET),
            (self.request.refusal(world), BAD),
        ];
        for (note, style) in notes {
            note.into_iter().for_each(|note| frame.paragraph(area, &note, style));
        }
    }
}

/// The heading has the scores after the move, each with its player's name if there is room.
fn moves_heading(width: u16, shown: &Shown, table: &TableView, world: &World) -> String {
    let title = t!(world.lang, "review-moves");
    let scores = scores::after(Some(shown.number), table, world);
    let named = scores.iter().map(|score| format!("{} {}", score.name, score.points));
    let named = format!("{title} · {}", Vec::from_iter(named).join(", "));
    if Line::raw(&named).width() < width.into() {
        return named;
    }
    let bare = Vec::from_iter(scores.iter().map(|score| score.points.to_string()));
    format!("{title} · {}", bare.join(":"))
}

fn draw_moves(frame: &mut Frame, mut area: Rect, shown: &Shown, table: &TableView, world: &World) {
    let heading = moves_heading(area.width, shown, table, world);
    frame.heading(&mut area, &heading);
    let moves = table.record.game.moves();
    let row = |ply: usize| {
        let entry = &moves[ply];
        let word = match &entry.play {
            Some(play) => describe::played_word(table, &play.word),
            None => t!(world.lang, "game-pass-entry"),
        };
        let mark = review::mark(ply, world);
        let mark = mark.map(|mark| Line::styled(mark.text, palette::of(mark.tone)));
        Row::new([
            Line::styled((ply + 1).to_string(), QUIET).right_aligned(),
            Line::styled(name(entry.seat, table, world), QUIET),
            Line::styled(word, course::colour(entry.seat, world)),
            mark.unwrap_or_default().right_aligned(),
        ])
    };
    let widths =
        [Constraint::Length(2), Constraint::Fill(2), Constraint::Fill(3), Constraint::Length(6)];
    let (count, selected) = (moves.len(), shown.number - 1);
    table::Rows { count, selected, row, click: Act::TableRow }.draw(frame, area, &widths);
}
