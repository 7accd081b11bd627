//! A small line chart.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::ui::canvas::{Canvas, Cut};
use crate::ui::palette::{ACCENT, QUIET};

/// Draws the values left to right, with a level line at `baseline` and the range at the side.
pub fn draw(canvas: &mut Canvas, mut area: Rect, values: &[i64], baseline: i64) {
    let with_baseline = || std::iter::once(baseline).chain(values.iter().copied());
    let low = with_baseline().min().unwrap_or(baseline);
    let high = with_baseline().max().unwrap_or(baseline).max(low + 1);
    if area.height < 2 || values.is_empty() {
        return;
    }
    let mut scale = area.cut_left(5);
    canvas.text_at_right(scale.cut_bottom(1), &format!("{low} "), QUIET);
    canvas.text_at_right(scale, &format!("{high} "), QUIET);
    let points: Vec<(f64, f64)> =
        (0..).zip(with_baseline()).map(|(x, y)| (f64::from(x), y as f64)).collect();
    let right = values.len() as f64;
    let level = [(0.0, baseline as f64), (right, baseline as f64)];
    let line = |points, style| {
        Dataset::default()
            .marker(Marker::HalfBlock)
            .graph_type(GraphType::Line)
            .style(style)
            .data(points)
    };
    let chart = Chart::new(vec![line(&level[..], QUIET), line(&points[..], ACCENT)])
        .x_axis(Axis::default().bounds([0.0, right]))
        .y_axis(Axis::default().bounds([low as f64, high as f64]));
    canvas.widget(area, chart);
}
