//! The standings and the podium.

use ratatui::layout::Constraint;
use ratatui::widgets::{Block, Row};

use crate::protocol::{Kind, Player, PlayerId, TournamentView};
use crate::rules::tournament::{Number, Score};
use crate::text::tournament as words;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::table;

/// A star, a name, and the tallest step.
pub const PODIUM_ROWS: u16 = 5;

/// From this width the table has each player's results and the first tie-break.
const DETAILED: u16 = 42;

/// Stays on its competitor as the ranks change. At first it is on the viewer.
#[derive(Default)]
pub struct Selection(Option<PlayerId>);

fn player<'a>(view: &'a TournamentView, score: &Score) -> &'a Player {
    &view.tournament.competitors[score.entrant].player
}

impl Selection {
    fn row(&self, view: &TournamentView, world: &World) -> usize {
        let wanted = self.0.or(world.my_id());
        view.standings.iter().position(|score| Some(player(view, score).id) == wanted).unwrap_or(0)
    }

    /// Moves the selection, and returns the competitor who was chosen, if one was.
    pub fn act<'a>(
        &mut self,
        act: Act,
        view: &'a TournamentView,
        world: &World,
    ) -> Option<&'a Player> {
        let mut chooser = Chooser::at(self.row(view, world));
        let blanks =
            || Vec::from_iter(view.standings.iter().map(|_| Item::new(String::new(), |_| {})));
        let is_chosen = chooser.choose(act, blanks()).is_some();
        let selected = player(view, &view.standings[chooser.selected(&blanks())?]);
        self.0 = Some(selected.id);
        (is_chosen && selected.kind != Kind::Deleted).then_some(selected)
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        has_focus: bool,
        view: &TournamentView,
        world: &World,
    ) {
        let (lang, scores) = (world.lang, &view.standings);
        let labels = Rect { height: 1, ..area };
        frame.heading(&mut area, &t!(lang, "tournament-entrants", count = scores.len()));
        if scores.is_empty() {
            return frame.paragraph(&mut area, &t!(lang, "tournament-nobody"), QUIET);
        }
        let has_begun = !view.tournament.fixtures.is_empty();
        let is_detailed = has_begun && area.width >= DETAILED;
        let results_columns = if is_detailed { (area.width - DETAILED + 7).min(24) } else { 0 };
        let widths = [
            Constraint::Length(scores.len().to_string().len() as u16),
            Constraint::Fill(1),
            Constraint::Length(results_columns),
            Constraint::Length(4),
            Constraint::Length(if is_detailed { 4 } else { 0 }),
        ];
        if has_begun {
            let mut text = format!(" {:>4} ", t!(lang, "tournament-column-points"));
            if is_detailed {
                text += &format!("{:>4} ", t!(lang, "tournament-column-tie"));
            } else {
                // The column of tie-breaks is empty, but the gap before it remains.
                text.push(' ');
            }
            frame.line(labels, Line::styled(text, QUIET).right_aligned());
        }
        let row = |index: usize| {
            let (score, competitor) =
                (&scores[index], &view.tournament.competitors[scores[index].entrant]);
            let note = words::participation(lang, competitor.participation);
            let style = if world.is_me(competitor.player.id) {
                ACCENT
            } else if note.is_some() {
                QUIET
            } else {
                PLAIN
            };
            let name = describe::player(lang, &competitor.player);
            // Before the start there are no ranks and no points, and the rating says more.
            let (rank, value) = if has_begun {
                (score.rank as usize, score.points.into())
            } else {
                (index + 1, competitor.rating)
            };
            Row::new([
                Line::styled(rank.to_string(), if has_begun && rank <= 3 { ACCENT } else { QUIET })
                    .right_aligned(),
                Line::from(vec![
                    Span::styled(name, style),
                    Span::styled(format!(" {}", note.unwrap_or_default()), QUIET),
                ]),
                results(view, score.entrant, results_columns),
                Line::styled(value.to_string(), if has_begun { STRONG } else { QUIET })
                    .right_aligned(),
                Line::styled(score.buchholz.to_string(), QUIET).right_aligned(),
            ])
        };
        table::Rows {
            count: scores.len(),
            selected: self.row(view, world),
            row,
            click: Act::TableRow,
        }
        .draw_marked(frame, area, &widths, has_focus);
    }
}

/// The points from each of the latest rounds, with a dot for a game that is not over.
fn results(view: &TournamentView, entrant: Number, columns: u16) -> Line<'static> {
    let own = view.tournament.fixtures.iter().rev().filter(|fixture| fixture.pairing.has(entrant));
    let mut marks = Vec::from_iter(own.take(usize::from(columns + 1) / 2).map(|fixture| {
        match fixture.pairing.points_of(entrant) {
            None => Span::styled("· ", QUIET),
            Some(points) if points == 0 || fixture.pairing.unplayed => {
                Span::styled(format!("{points} "), QUIET)
            }
            Some(points) => {
                Span::styled(format!("{points} "), if points > 1 { GOOD } else { PLAIN })
            }
        }
    }));
    marks.reverse();
    Line::from(marks)
}

/// The winner stands in the middle. Equals stand on steps of one height.
pub fn draw_podium(frame: &mut Frame, mut area: Rect, view: &TournamentView, world: &World) {
    let medallists = Vec::from_iter(view.medallists().take(3));
    let step_columns = (area.width / 3).min(20);
    area = area.middle(3 * step_columns, area.height);
    for place in [1, 0, 2] {
        let mut column = area.cut_left(step_columns);
        let Some(&(score, player)) = medallists.get(place) else { continue };
        let colour = [palette::GOLD, palette::PALE_BLUE, palette::BIRCH][score.rank as usize - 1];
        let step = column.cut_bottom(4 - score.rank as u16).padded(1);
        frame.render_widget(Block::new().style(palette::tile(colour)), step);
        frame.line(step, Line::styled(score.rank.to_string(), palette::tile(colour)).centered());
        frame.line(
            column.cut_bottom(1),
            Line::styled(describe::bare_name(world.lang, player), STRONG).centered(),
        );
        if score.rank == 1 {
            frame.line(column.cut_bottom(1), Line::styled("★", ACCENT).centered());
        }
    }
}
