//! A small line chart.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::ui::frame::Frame;
use crate::ui::palette::{ACCENT, BAD, LINE, QUIET};

/// What is marked on a chart, by places in its values.
#[derive(Default)]
pub struct Marks {
    /// An upright line stands here.
    pub here: Option<usize>,
    /// A sign stands at the top here.
    pub flag: Option<(usize, char)>,
}

/// Draws the values left to right, with a level line at `baseline` and the range at the side.
pub fn draw(frame: &mut Frame, area: Rect, values: &[i64], baseline: i64, marks: Option<Marks>) {
    let Marks { here, flag } = marks.unwrap_or_default();
    let with_baseline = || std::iter::once(baseline).chain(values.iter().copied());
    let low = with_baseline().min().unwrap_or(baseline);
    let high = with_baseline().max().unwrap_or(baseline).max(low + 1);
    if area.height < 3 || values.is_empty() {
        return;
    }
    let points: Vec<(f64, f64)> =
        (0..).zip(with_baseline()).map(|(x, y)| (f64::from(x), y as f64)).collect();
    let right = values.len() as f64;
    let level = [(0.0, baseline as f64), (right, baseline as f64)];
    let upright = Vec::from_iter(
        here.into_iter().flat_map(|at| [low, high].map(|y| (at as f64 + 1.0, y as f64))),
    );
    let top = Vec::from_iter(flag.map(|(at, _)| (at as f64 + 1.0, high as f64)));
    let line = |points, marker, style| {
        Dataset::default().marker(marker).graph_type(GraphType::Line).style(style).data(points)
    };
    let chart = Chart::new(vec![
        line(&level[..], Marker::Custom('─'), LINE),
        line(&upright[..], Marker::Custom('│'), QUIET),
        line(&points[..], Marker::HalfBlock, ACCENT),
        line(&top[..], Marker::Custom(flag.map_or(' ', |(_, sign)| sign)), BAD),
    ])
    .x_axis(Axis::default().bounds([0.0, right]))
    .y_axis(
        Axis::default()
            .bounds([low as f64, high as f64])
            .style(LINE)
            .labels([low, high].map(|value| Span::styled(value.to_string(), QUIET))),
    );
    frame.render_widget(chart, area);
}
