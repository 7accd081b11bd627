//! Training alone: the ways into it, the daily puzzle and the drills.

mod daily;
mod drill;
mod position;

pub use daily::{DailyPuzzle, daily_leaderboard, past_days};
pub use drill::Drilling;
pub use position::{Position, ShownMove, Solving};

use super::{Choice, Place, World};
use crate::protocol::{DailyState, Drill, TrainingSummary};

/// The ways into training, each with how far the player has come in it.
pub fn choices(world: &World) -> Vec<Choice> {
    let (lang, words, summary) = (world.lang, world.words(), world.training());
    let drill = |name, drill, state: Option<String>| {
        Choice::of(lang, name, Place::Drill(words, drill)).detail(state.unwrap_or_default())
    };
    let progress = summary.map(|summary| summary.progress);
    let puzzles = progress.map(|progress| progress.puzzles).filter(|puzzles| puzzles.tried > 0);
    let best = progress.map(|progress| progress.rush_best).filter(|&best| best > 0);
    let due = summary.map(|summary| summary.missed_words_due).filter(|&due| due > 0);
    let daily = summary.map(|summary| daily_state(summary, world)).unwrap_or_default();
    vec![
        Choice::of(lang, "lobby-puzzle", Place::Daily(words)).detail(daily),
        drill("measure-puzzles", Drill::Puzzles, puzzles.map(|record| record.rating.to_string())),
        drill("measure-rush", Drill::Rush, best.map(|best| t!(lang, "rush-best", count = best))),
        drill("drill-missed", Drill::MissedWords, due.map(|due| due.to_string())),
        super::course::offer(words, lang),
        Choice::of(lang, "look-up-title", Place::LookUp(words)),
    ]
}

/// Those of them that wait for the player today.
pub fn due_today(world: &World) -> impl Iterator<Item = Choice> + use<> {
    let is_daily = |choice: &Choice| matches!(choice.id.name, "lobby-puzzle" | "drill-missed");
    choices(world).into_iter().filter(move |choice| is_daily(choice) && !choice.detail.is_empty())
}

/// How far the player is with today's puzzle, and their streak.
fn daily_state(summary: &TrainingSummary, world: &World) -> String {
    let state = match summary.daily {
        DailyState::Unseen => t!(world.lang, "daily-ahead"),
        DailyState::Opened { .. } => t!(world.lang, "daily-begun"),
        DailyState::Tried { points: 0 } => t!(world.lang, "daily-late"),
        DailyState::Tried { points } => format!("✓ +{points}"),
    };
    match summary.progress.daily_streak {
        0 => state,
        days => format!("{state} · {}", t!(world.lang, "drill-streak", count = days)),
    }
}
