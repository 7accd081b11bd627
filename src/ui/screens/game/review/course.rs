//! The game as a whole: each player's accuracy, and the chart of who was winning.

use ratatui::style::Style;

use crate::present::game::review::{self, Course};
use crate::protocol::TableView;
use crate::rules::Seat;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chart::{self, Marks};

/// A narrower area, such as the one beside a phone's board, has no room for sentences.
const WORDY_COLUMNS: u16 = 30;
/// The name of a player beside their accuracy.
const FEWEST_COLUMNS: u16 = 12;
/// A chart with its title and its legend.
const CHART_ROWS: u16 = 5;
const MOST_CHART_ROWS: u16 = 14;

pub fn colour(seat: Seat, world: &World) -> Style {
    palette::PLAYERS[world.colour(seat)].text
}

/// Draws as much as there is room for. `here` is the number of the move that is on the board.
pub fn draw(
    frame: &mut Frame,
    mut area: Rect,
    here: Option<usize>,
    table: &TableView,
    world: &World,
) {
    if area.width < FEWEST_COLUMNS {
        return;
    }
    if let Some((label, count)) = review::progress(world) {
        return frame.paragraph(&mut area, &format!("{label}: {count}"), QUIET);
    }
    let Some(course) = Course::of(table, world) else { return };
    let (accuracies, title) = (review::accuracies(table, world), t!(world.lang, "review-accuracy"));
    let is_wordy = area.width >= WORDY_COLUMNS;
    let rows = accuracies.iter().map(|player| 1 + wrap(&player.faults, area.width).len() as u16);
    let has_counts = is_wordy && (here.is_none() || area.height > rows.sum::<u16>() + CHART_ROWS);
    if is_wordy && !has_counts {
        let shares = accuracies.iter().map(|player| format!("{} {}", player.name, player.share));
        let shares = Vec::from_iter(shares).join(", ");
        frame.paragraph(&mut area, &format!("{title}: {shares}"), PLAIN);
    } else {
        frame.heading(&mut area, &title);
        for player in accuracies {
            let name = Span::styled(player.name, colour(player.seat, world));
            frame.figure(&mut area, name, player.share);
            if has_counts {
                frame.paragraph(&mut area, &player.faults, QUIET);
            }
        }
    }
    let mut area = area.cut_top(MOST_CHART_ROWS);
    if is_wordy && area.height >= CHART_ROWS {
        frame.heading(&mut area, &course.title);
        if let Some((_, legend)) = &course.turning_point {
            frame.line(area.cut_bottom(1), Line::styled(legend.as_str(), QUIET));
        }
    }
    let flag = course.turning_point.map(|(number, _)| (number - 1, Course::MARK));
    let marks = Marks { here: here.map(|number| number - 1), flag };
    chart::draw(frame, area, &course.leads, 0, Some(marks));
}

/// All of the course on a page of its own, since a small screen has little room by the board.
pub struct Summary;

impl Screen for Summary {
    fn role(&self) -> Role {
        Role::Table
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "review-summary")
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        if let Some(table) = &world.table {
            draw(frame, area, None, table, world);
        }
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        vec![hint(Key::Esc, "does-back")]
    }

    fn act(&mut self, act: Act, _: &World, out: &mut Effects) {
        if matches!(act, ESC | ENTER) {
            out.close();
        }
    }
}
