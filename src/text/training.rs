//! A player's progress in training, put into words.

use crate::dictionary::Lang;
use crate::protocol::Progress;

/// For a profile, each figure with its label.
pub fn progress(lang: Lang, progress: &Progress) -> [(String, String); 5] {
    let puzzles = progress.puzzles;
    let rating = if puzzles.tried == 0 { "–".to_owned() } else { puzzles.rating.to_string() };
    let with_best =
        |now: u32, best: u32| format!("{now} · {}", t!(lang, "rush-best", count = best));
    [
        ("measure-puzzles", rating),
        ("drill-solved", format!("{}/{}", puzzles.solved, puzzles.tried)),
        ("puzzle-streak", with_best(puzzles.streak, puzzles.best_streak)),
        ("measure-rush", progress.rush_best.to_string()),
        ("profile-daily-streak", with_best(progress.daily_streak, progress.best_daily_streak)),
    ]
    .map(|(label, value)| (t!(lang, label), value))
}
