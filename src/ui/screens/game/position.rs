//! A position to solve, as the daily puzzle and the drills show it.

use std::time::Instant;

use super::layout::Layout;
use super::played::{GLOSSARY_ROWS, draw_meanings};
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};
use crate::ui::countdown::Countdown;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

/// A label and its value.
pub type Figure = (String, String);

const PANEL_COLUMNS: u16 = 72;

pub struct Position<'a> {
    pub game: &'a Game,
    pub dictionary: &'a Dictionary,
    /// Where the player stands, the most telling first.
    pub figures: Vec<Figure>,
}

impl Position<'_> {
    pub fn draw_open(
        self,
        frame: &mut Frame,
        area: Rect,
        composer: &Composer,
        deadline: Option<Instant>,
        world: &World,
    ) {
        let lang = world.lang;
        let board = composer.over(BoardView::new(self.game, None));
        let mut layout = Layout::new(area, &board, 3);
        board.draw(frame, layout.board);
        composer.draw_input(
            frame,
            layout.input,
            Span::styled(t!(lang, "game-your-word"), ACCENT),
            lang,
        );
        layout.draw_alphabet(frame, self.game.format().lang);
        let mut panel = layout.panel.cut_left(PANEL_COLUMNS);
        if let Some(deadline) = deadline {
            let mut row = panel.cut_top(1);
            Countdown { area: row.cut_right(5), deadline, lang }.draw(frame, world.now);
            if layout.is_wide {
                frame.line(row, Span::styled(t!(lang, "form-clock"), QUIET));
            }
        }
        self.draw_figures(frame, &mut panel);
        let mut text = if layout.is_wide { panel } else { layout.below };
        if layout.is_wide {
            text.cut_top(1);
            frame.heading(&mut text, &t!(lang, "puzzle-played"));
        }
        let played =
            Vec::from_iter(self.game.played_words().map(|word| self.dictionary.listed(word)));
        frame.paragraph(&mut text, &played.join(", "), PLAIN);
        if layout.is_wide && text.height > GLOSSARY_ROWS {
            text.cut_top(1);
            draw_meanings(frame, text, self.game, self.dictionary, |_| PLAIN, lang);
        }
    }

    /// Shows a move on the board with a verdict under it. Returns the place for a menu of `rows`.
    pub fn draw_answered(
        self,
        frame: &mut Frame,
        mut area: Rect,
        shown: Option<&Play>,
        verdict: Line,
        rows: u16,
    ) -> Rect {
        let board = BoardView::new(self.game, shown.map(|play| Trace::of(play, palette::GOLD)));
        if area.width < WIDE {
            // The status under it may take a third row.
            area.cut_bottom(u16::from(area.height > 8));
        }
        let mut layout = Layout::new(area, &board, rows);
        board.draw(frame, layout.board);
        frame.buffer.set_style(layout.input, verdict.style);
        frame.line(layout.input, verdict.centered());
        let mut panel = layout.panel.cut_left(PANEL_COLUMNS);
        self.draw_figures(frame, &mut panel);
        if !layout.is_wide {
            return layout.below;
        }
        frame.rule(&mut panel);
        panel
    }

    fn draw_figures(&self, frame: &mut Frame, panel: &mut Rect) {
        for (label, value) in &self.figures {
            frame.figure(panel, Span::styled(label, QUIET), value.clone());
        }
    }
}

pub fn verdict(text: String, is_solved: bool) -> Line<'static> {
    match is_solved {
        true => Line::styled(format!("★ {text} ★"), palette::tile(palette::GOLD)),
        false => Line::styled(text, palette::tile(palette::BIRCH)),
    }
}
