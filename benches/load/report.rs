//! What a run prints.

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn progress(doing: String, steps: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg:28} {wide_bar} {pos}/{len}")?;
    let bar = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(bar.with_message(doing))
}

pub fn heading(title: &str, base: &str, measured: &str) {
    println!("\n{title:<46}{base:>10}{measured:>10}{:>8}", "ratio");
}

pub fn compare(label: &str, base: f64, measured: f64) {
    println!("  {label:<44}{base:>10.2}{measured:>10.2}{:>8.2}", measured / base);
}

pub fn state(label: &str, measured: f64) {
    println!("  {label:<54}{measured:>10.2}");
}
