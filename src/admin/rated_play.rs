//! The part of `admin player` that sets a player's rated games beside what is usual.

use serde_json::{Value, json};

use super::printout::Printout;
use crate::protocol::{Averages, Comparison};
use crate::service::RatedPlay;

fn seconds(milliseconds: u32) -> f64 {
    (f64::from(milliseconds) / 100.0).round() / 10.0
}

fn in_json(averages: Averages) -> Value {
    json!({
        "games": averages.games,
        "accuracy": averages.accuracy,
        "rare_words": averages.rare_words,
        "move_seconds": averages.pace.map(|pace| seconds(pace.mean_ms)),
        "time_spread": averages.pace.map(|pace| pace.spread),
    })
}

const LABELS: [&str; 5] = ["games", "accuracy", "rare words", "move time", "spread of move times"];

/// One column of the table, in the order of [`LABELS`].
fn column(averages: Option<Averages>) -> [String; 5] {
    let pace = averages.and_then(|it| it.pace);
    let cells = [
        Some(averages.map_or(0, |it| it.games).to_string()),
        averages.map(|it| format!("{}%", it.accuracy)),
        averages.map(|it| format!("{}%", it.rare_words)),
        pace.map(|pace| format!("{:.1}s", seconds(pace.mean_ms))),
        pace.map(|pace| format!("{}%", pace.spread)),
    ];
    cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned()))
}

fn comparison(&Comparison { lang, rating, own, usual }: &Comparison) -> Printout {
    let heading = format!("recent rated games in {lang}:");
    let mut text = format!("{heading:<26} {:>7}  usual at {rating}", "player");
    for ((label, own), usual) in LABELS.into_iter().zip(column(Some(own))).zip(column(usual)) {
        text += &format!("\n    {label:<22} {own:>7}  {usual:>13}");
    }
    let json =
        json!({ "lang": lang, "rating": rating, "own": in_json(own), "usual": usual.map(in_json) });
    Printout { text, json }
}

/// Adds the comparisons to the rest of what is known of the player.
pub fn add_to(mut dossier: Printout, play: &RatedPlay) -> Printout {
    let RatedPlay { comparisons, unreviewed } = play;
    let tables = Printout::from_iter(comparisons.iter().map(comparison));
    if !comparisons.is_empty() {
        dossier.text += &format!("\n{}", tables.text);
    }
    if *unreviewed > 0 {
        dossier.text += &format!("\nrated games yet to be reviewed: {unreviewed}; ask again soon");
    }
    dossier.json["rated_play"] = tables.json;
    dossier.json["unreviewed_games"] = json!(unreviewed);
    dossier
}
