//! A line chart, drawn as SVG so that it needs no script.

use maud::{Markup, html};

const WIDTH: f64 = 100.0;
const HEIGHT: f64 = 30.0;

/// The line begins at `base`, which is drawn as a level. `overlay` lies over the plot.
pub fn line(label: &str, base: i64, values: &[i64], overlay: Option<Markup>) -> Markup {
    let low = values.iter().copied().fold(base, i64::min);
    let high = values.iter().copied().fold(base, i64::max);
    let x = |place: usize| format!("{:.1}", WIDTH * place as f64 / values.len().max(1) as f64);
    let y =
        |value: i64| format!("{:.1}", HEIGHT * (high - value) as f64 / (high - low).max(1) as f64);
    let points = [base].into_iter().chain(values.iter().copied()).enumerate();
    let points = Vec::from_iter(points.map(|(place, value)| format!("{},{}", x(place), y(value))));
    html! {
        figure.chart {
            figcaption { (label) }
            div.scale aria-hidden="true" { span { (high) } span { (low) } }
            div.plot {
                svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } preserveAspectRatio="none" role="img"
                    aria-label={ (label) ": " (base) " → " (values.last().unwrap_or(&base)) } {
                    line.level x1="0" x2=(WIDTH) y1=(y(base)) y2=(y(base)) {}
                    polyline points=(points.join(" ")) {}
                }
                @if let Some(overlay) = overlay { (overlay) }
            }
        }
    }
}
