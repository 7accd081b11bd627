//! Stepping through a finished game, with what each move could have been.

use ratatui::layout::Constraint;
use ratatui::style::Style;
use ratatui::widgets::Row;

use super::layout::Layout;
use crate::engine::Review;
use crate::present::game::name;
use crate::present::game::review::{self, Shown, Spot};
use crate::protocol::TableView;
use crate::rules::Seat;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::{chart, table};

/// A heading, the move that was made, and the best words that were open.
const CHOICE_ROWS: u16 = 8;

pub struct Stepper {
    spot: Spot,
}

fn colour(seat: Seat, world: &World) -> Style {
    palette::PLAYERS[world.colour(seat)].text
}

fn draw_moves(frame: &mut Frame, area: Rect, shown: &Shown, review: &Review, world: &World) {
    let Some(table) = &world.table else { return };
    let row = |ply: usize| {
        let entry = &review.moves[ply];
        let word = match &entry.played {
            Some(play) => table.dictionary.listed(&play.word),
            None => t!(world.lang, "game-pass-entry"),
        };
        let verdict = match entry.assessment.as_ref().map_or(0, |judged| judged.loss.round() as u32)
        {
            0 => Line::styled("✓", GOOD),
            lost => Line::styled(format!("−{lost}"), if lost > 2 { BAD } else { QUIET }),
        };
        Row::new([
            Line::styled((ply + 1).to_string(), QUIET).right_aligned(),
            Line::styled(name(entry.seat, table, world), QUIET),
            Line::styled(word, colour(entry.seat, world)),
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
    let (count, selected) = (review.moves.len(), shown.number - 1);
    table::Rows { count, selected, row, click: Act::TableRow }.draw(frame, area, &widths);
}

/// Everyone's accuracy, and under it the viewer's lead round by round.
fn draw_course(frame: &mut Frame, mut area: Rect, round: usize, table: &TableView, world: &World) {
    let shares = review::accuracies(table, world).into_iter();
    let shares = Vec::from_iter(shares.map(|(name, share)| format!("{name} {share}"))).join(", ");
    frame.paragraph(&mut area, &format!("{}: {shares}", t!(world.lang, "review-accuracy")), PLAIN);
    let Some((title, leads)) = review::lead(table, world) else { return };
    if area.height > 4 {
        frame.heading(&mut area, &title);
    }
    chart::draw(frame, area, &leads, 0, Some(round));
}

impl Stepper {
    pub fn new(spot: Spot) -> Self {
        Self { spot }
    }

    /// The words of this move as a list, the spot of each, and which of them is on the board.
    fn list(
        &self,
        shown: &Shown,
        table: &TableView,
        world: &World,
    ) -> (Vec<Item>, Vec<Spot>, Chooser) {
        let item = |line: review::Line| {
            let is_played = line.spot.word.is_none();
            let style = if is_played { colour(shown.entry.seat, world).bold() } else { PLAIN };
            (Item::inert(line.label).detail(line.detail).style(style), line.spot)
        };
        let (items, spots): (_, Vec<_>) = shown.lines(table, world).into_iter().map(item).unzip();
        let selected = spots.iter().position(|&spot| spot == self.spot).unwrap_or(0);
        (items, spots, Chooser::at(selected))
    }
}

impl Screen for Stepper {
    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        match self.spot.shown(world).zip(world.table.as_ref()) {
            Some((shown, table)) => shown.title(table, world),
            None => t!(world.lang, "result-review"),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (Some(table), Some(review)) = (&world.table, &world.review) else { return };
        let Some(shown) = self.spot.shown(world) else { return };
        let seat = shown.entry.seat;
        let own = palette::PLAYERS[world.colour(seat)].tile;
        let tile = if shown.instead.is_some() { palette::GOLD } else { own };
        let trace = shown.play().map(|play| Trace::of(play, tile));
        let board = &shown.entry.board_before;
        let board = BoardView { board, ..BoardView::new(&table.record.game, trace) };
        let layout = Layout::new(area, &board, 5);
        board.draw(frame, layout.board);
        let mut choices = layout.input.union(layout.below);
        if layout.is_wide {
            draw_course(frame, choices, shown.number - 1, table, world);
            let mut panel = layout.panel.clone().cut_left(56);
            choices = panel.cut_top(CHOICE_ROWS);
            frame.heading(&mut panel, &t!(world.lang, "review-moves"));
            draw_moves(frame, panel, &shown, review, world);
        }
        if choices.height > 2 {
            frame.heading(&mut choices, &name(seat, table, world));
        }
        let (items, _, list) = self.list(&shown, table, world);
        list.draw(frame, choices, &items);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let notes = self.spot.shown(world)?.notes(world.table.as_ref()?, world);
        Some(Notice::quiet(notes.join("\n")))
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
        let Some(table) = world.table.as_ref().filter(|_| act != ESC) else { return out.close() };
        let Some(shown) = self.spot.shown(world) else { return };
        let last = table.record.game.moves().len();
        let number = match act {
            Act::Key(Key::Right | Key::Enter | Key::Char(' ')) => shown.number + 1,
            Act::Key(Key::Left | Key::Backspace) => shown.number - 1,
            Act::TableRow(ply) => ply + 1,
            Act::Key(Key::Home) => 1,
            Act::Key(Key::End) => last,
            _ => {
                let (items, spots, mut list) = self.list(&shown, table, world);
                list.choose(act, self.list(&shown, table, world).0);
                self.spot = list.selected(&items).map_or(self.spot, |row| spots[row]);
                return;
            }
        };
        self.spot = Spot::at(number.min(last).max(1));
    }
}
