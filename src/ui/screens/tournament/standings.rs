//! The standings and the podium.

use ratatui::layout::Constraint;
use ratatui::widgets::{Block, Row};

use crate::present::tournament;
use crate::protocol::{Kind, Player, PlayerId, TournamentView};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::table;

/// A star, a name, and the tallest step.
pub const PODIUM_ROWS: u16 = 5;

/// The room for the rank and the name, before any goes to a tie-break or to the recent points.
const NAME_COLUMNS: u16 = 22;
/// Up to this width the table leaves out the points from each game.
const NARROW_COLUMNS: u16 = 40;
const LEAST_GAME_COLUMNS: u16 = 5;
const MOST_RECENT_POINTS: u16 = 12;

/// Stays on its competitor as the ranks change. At first it is on the viewer.
#[derive(Default)]
pub struct Selection(Option<PlayerId>);

fn player(view: &TournamentView, place: usize) -> &Player {
    &view.tournament.competitors[view.standings[place].entrant].player
}

impl Selection {
    fn row(&self, view: &TournamentView, world: &World) -> usize {
        let wanted = self.0.or(world.my_id());
        (0..view.standings.len()).find(|&place| Some(player(view, place).id) == wanted).unwrap_or(0)
    }

    /// Moves the selection, and returns the competitor who was chosen, if one was.
    pub fn act<'a>(
        &mut self,
        act: Act,
        view: &'a TournamentView,
        world: &World,
    ) -> Option<&'a Player> {
        let mut chooser = Chooser::at(self.row(view, world));
        let blanks = || Vec::from_iter(view.standings.iter().map(|_| Item::inert(String::new())));
        let is_chosen = chooser.choose(act, blanks()).is_some();
        let selected = player(view, chooser.selected(&blanks())?);
        self.0 = Some(selected.id);
        (is_chosen && selected.kind != Kind::Deleted).then_some(selected)
    }

    /// All the figures of the selected row, with the names that the headings cut short.
    pub fn in_full(&self, view: &TournamentView, world: &World) -> Option<String> {
        view.standings.first()?;
        let row = tournament::standing(self.row(view, world), view, world);
        let figures = tournament::columns(world.lang, view).into_iter().zip(row.figures);
        let figures = figures.map(|(column, figure)| format!("{} {figure}", column.name));
        Some(format!("{}: {}", row.name, Vec::from_iter(figures).join(" · ")))
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        mut area: Rect,
        has_focus: bool,
        view: &TournamentView,
        world: &World,
    ) {
        let (lang, count) = (world.lang, view.standings.len());
        let top = Rect { height: 1, ..area };
        frame.heading(&mut area, &t!(lang, "tournament-entrants", count = count));
        if count == 0 {
            return frame.paragraph(&mut area, &t!(lang, "tournament-nobody"), QUIET);
        }
        // The first figure is always shown, and the others as there is room.
        let mut headings =
            Vec::from_iter(tournament::columns(lang, view).into_iter().map(|column| column.brief));
        let needed = |headings: &[String]| {
            NAME_COLUMNS + headings.iter().map(|heading| width(heading) + 1).sum::<u16>()
        };
        let is_wide = area.width > NARROW_COLUMNS;
        let kept_for_games = if is_wide { LEAST_GAME_COLUMNS + 1 } else { 0 };
        while headings.len() > 1 && needed(&headings) + kept_for_games > area.width {
            headings.pop();
        }
        let room = if is_wide { area.width.saturating_sub(needed(&headings)) } else { 0 };
        let recent = (room / 2).min(MOST_RECENT_POINTS).min(view.tournament.round() as u16);
        let mut labels = headings.join(" ");
        let game_columns = if recent == 0 { 0 } else { LEAST_GAME_COLUMNS.max(2 * recent - 1) };
        if recent > 0 {
            let games = t!(lang, "tournament-column-games");
            labels.insert_str(0, &format!("{games:<0$} ", usize::from(game_columns)));
        }
        frame.line(top, Line::styled(format!(" {labels} "), QUIET).right_aligned());
        let mut widths = vec![
            Constraint::Length(count.to_string().len() as u16),
            Constraint::Fill(1),
            Constraint::Length(game_columns),
        ];
        widths.extend(headings.iter().map(|heading| Constraint::Length(width(heading))));
        let row = |place| row(place, recent.into(), headings.len(), view, world);
        let rows =
            table::Rows { count, selected: self.row(view, world), row, click: Act::TableRow };
        rows.draw_marked(frame, area, &widths, has_focus);
    }
}

fn row(
    place: usize,
    recent: usize,
    figures: usize,
    view: &TournamentView,
    world: &World,
) -> Row<'static> {
    let standing = tournament::standing(place, view, world);
    let rank_style = if standing.is_in_top_three { ACCENT } else { QUIET };
    let points = tournament::recent_points(place, view, recent).into_iter();
    let mut cells = vec![
        Line::styled(standing.rank.to_string(), rank_style).right_aligned(),
        Line::from(vec![
            Span::styled(standing.name, palette::of(standing.tone)),
            Span::styled(format!(" {}", standing.note), QUIET),
        ]),
        points.map(|mark| Span::styled(mark.text + " ", palette::of(mark.tone))).collect(),
    ];
    for (column, figure) in standing.figures.into_iter().take(figures).enumerate() {
        cells.push(Line::styled(figure, if column == 0 { STRONG } else { QUIET }).right_aligned());
    }
    Row::new(cells)
}

/// The winner stands in the middle. Equals stand on steps of one height.
pub fn draw_podium(frame: &mut Frame, mut area: Rect, podium: &[(u32, &Player)], world: &World) {
    let step_columns = (area.width / 3).min(20);
    area = area.middle(3 * step_columns, area.height);
    for place in [1, 0, 2] {
        let mut column = area.cut_left(step_columns);
        let Some(&(rank, player)) = podium.get(place) else { continue };
        let colour = [palette::GOLD, palette::PALE_BLUE, palette::BIRCH][rank as usize - 1];
        let step = column.cut_bottom(4 - rank as u16).padded(1);
        frame.render_widget(Block::new().style(palette::tile(colour)), step);
        frame.line(step, Line::styled(rank.to_string(), palette::tile(colour)).centered());
        let name = describe::bare_name(world.lang, player);
        frame.line(column.cut_bottom(1), Line::styled(name, STRONG).centered());
        if rank == 1 {
            frame.line(column.cut_bottom(1), Line::styled("★", ACCENT).centered());
        }
    }
}
