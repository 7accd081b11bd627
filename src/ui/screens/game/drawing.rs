//! How a game in play is laid out on a wide screen and on a phone.

use super::layout::Layout;
use super::{GameScreen, hints, played, scores, status, talk};
use crate::protocol::TableView;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};

/// The fewest rows that the alphabet takes on a phone.
const ALPHABET_ROWS: u16 = 2;

/// The board with the last move in its player's colour.
pub fn last_move_shown<'a>(table: &'a TableView, world: &World) -> BoardView<'a> {
    BoardView::with_last_move(&table.record.game, |seat| palette::PLAYERS[world.colour(seat)].tile)
}

impl GameScreen {
    pub(super) fn board<'a>(&self, table: &'a TableView, world: &World) -> BoardView<'a> {
        // Whoever is asked to let a word count is shown where it would go.
        match world.viewpoint(table).appeal_to_answer() {
            Some(appeal) => {
                BoardView::new(&table.record.game, Some(Trace::of(&appeal.play, palette::GOLD)))
            }
            None => hints::over(
                last_move_shown(table, world),
                &self.composer,
                self.playing.hint.as_ref(),
            ),
        }
    }

    pub(super) fn draw_input(
        &self,
        frame: &mut Frame,
        area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let prompt = status::prompt(table, world, !self.composer.is_empty());
        if world.viewpoint(table).playing_seat().is_some() {
            self.composer.draw_input(frame, area, prompt, world.lang);
        } else {
            frame.line(area, prompt);
        }
    }

    pub(super) fn draw_wide(
        &self,
        frame: &mut Frame,
        area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let board = self.board(table, world);
        let mut layout = Layout::new(area, &board, 0);
        board.draw(frame, layout.board);
        self.draw_input(frame, layout.input, table, world);
        if self.talk.is_open() {
            let row = Rect { y: area.bottom() - 1, height: 1, ..area };
            layout.panel.cut_bottom(1);
            self.talk.draw_input(frame, row, world);
        } else if world.viewpoint(table).playing_seat().is_some() {
            layout.draw_alphabet(frame, table.record.game.format().lang);
            frame.marks.draft_area = Some(layout.board.union(layout.input));
        }
        scores::draw(frame, &mut layout.panel, table, world);
        scores::draw_notes(frame, &mut layout.panel, table, world);
        talk::draw_log_if_any(frame, &mut layout.panel, self.talk.is_open(), table, world);
        played::draw(frame, layout.panel, table, world);
    }

    pub(super) fn draw_narrow(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        table: &TableView,
        world: &World,
    ) {
        let (game, board) = (&table.record.game, self.board(table, world));
        // The column letters, the smallest tiles and the input line come before all else.
        let least_rows = u16::from(game.format().size.get()) + 2;
        if area.height >= least_rows + table.record.seats.len() as u16 {
            scores::draw_rows(frame, &mut area, table, world);
        } else if area.height > least_rows {
            scores::draw_one_row(frame, area.cut_top(1), table, world);
        }
        if self.talk.is_open() {
            self.talk.draw_input(frame, area.cut_bottom(1), world);
            return talk::draw_log(frame, area, table, world);
        }
        let mut layout = Layout::new(area, &board, ALPHABET_ROWS + 1);
        board.draw(frame, layout.board);
        self.draw_input(frame, layout.input, table, world);
        talk::draw_last_line(frame, &mut layout.below, table);
        if world.viewpoint(table).playing_seat().is_some() {
            layout.draw_alphabet(frame, game.format().lang);
        }
        let mut larger = std::cmp::max_by_key(layout.below, layout.panel, |area| area.area());
        scores::draw_notes(frame, &mut larger, table, world);
        played::draw_running(frame, larger, table, world);
    }
}
