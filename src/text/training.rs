//! Training put into words: tasks, figures and progress.

use std::time::Instant;

use super::describe;
use crate::dictionary::Lang;
use crate::engine::Goal;
use crate::protocol::{Daily, DailyState, Drill, Progress, Solution, Stage, Task, TrainingSummary};

pub fn title(lang: Lang, drill: Drill) -> String {
    match drill {
        Drill::Puzzles => t!(lang, "measure-puzzles"),
        Drill::Rush => t!(lang, "measure-rush"),
        Drill::MissedWords => t!(lang, "drill-missed"),
        Drill::PastDaily(day) => format!("{} · {}", t!(lang, "lobby-puzzle"), describe::day(day)),
    }
}

pub fn daily_goal(lang: Lang, daily: &Daily, now: Instant) -> String {
    match daily.deadline {
        Some(deadline) if deadline <= now => t!(lang, "daily-too-late"),
        _ => t!(lang, "puzzle-task", letters = daily.best_points),
    }
}

/// What the player is asked to find.
pub fn goal(lang: Lang, task: &Task) -> String {
    match (task.goal, task.letters) {
        (Goal::Longest, Some(letters)) => t!(lang, "drill-longest", letters = letters),
        _ => t!(lang, "drill-safest"),
    }
}

/// Where the player stands in a drill, each figure with its label, the most telling first.
pub fn figures(lang: Lang, task: &Task, solution: Option<&Solution>) -> Vec<(String, String)> {
    let figures = match solution.map_or(task.stage, |solution| solution.stage) {
        Stage::Puzzles(record) => {
            let gain = match (task.stage, solution) {
                (Stage::Puzzles(before), Some(_)) => {
                    format!(" {:+}", record.rating.rounded() - before.rating.rounded())
                }
                _ => String::new(),
            };
            vec![
                ("measure-rating", format!("{}{gain}", record.rating)),
                ("puzzle-streak", record.streak.to_string()),
                ("drill-solved", format!("{}/{}", record.solved, record.tried)),
            ]
        }
        Stage::Rush(rush) => vec![
            ("drill-solved", format!("{}/{}", rush.solved, rush.solved + rush.missed)),
            ("drill-best", rush.best_before.max(rush.solved).to_string()),
        ],
        Stage::MissedWords { due } => vec![("drill-due", due.to_string())],
        Stage::PastDaily(_) => Vec::new(),
    };
    figures.into_iter().map(|(label, value)| (t!(lang, label), value)).collect()
}

/// One line on an answer in a rush, which does not stop to show the board.
pub fn brief_verdict(task: &Task, solution: &Solution) -> String {
    let (mark, play) = match &solution.attempt {
        Some((play, _)) if solution.is_solved() => ("✓", play),
        _ => ("✗", &solution.best),
    };
    format!("{mark} {}", describe::scored_word(play, &task.dictionary))
}

/// How far the player is with today's puzzle, and their streak.
pub fn daily_state(lang: Lang, summary: &TrainingSummary) -> String {
    let state = match summary.daily {
        DailyState::Unseen => t!(lang, "daily-ahead"),
        DailyState::Opened { .. } => t!(lang, "daily-begun"),
        DailyState::Tried { points } => format!("✓ +{points}"),
    };
    match summary.progress.daily_streak {
        0 => state,
        days => format!("{state} · {}", t!(lang, "drill-streak", count = days)),
    }
}

/// What stands beside the puzzles, the rush and the missed words. Each is empty until there is
/// something to say.
pub fn drill_states(lang: Lang, summary: &TrainingSummary) -> [String; 3] {
    let Progress { puzzles, rush_best, .. } = summary.progress;
    [
        (puzzles.tried > 0).then(|| puzzles.rating.to_string()),
        (rush_best > 0).then(|| t!(lang, "rush-best", count = rush_best)),
        (summary.missed_words_due > 0).then(|| summary.missed_words_due.to_string()),
    ]
    .map(Option::unwrap_or_default)
}
