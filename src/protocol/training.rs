//! Training alone: rated puzzles, the rush, missed words and past daily puzzles.

use std::cmp::Ordering;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{DailyState, Day, Tally};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Goal, Judgement, Level};
use crate::rules::{Game, Play, Rating};

pub const RUSH_TIME: Duration = Duration::from_secs(180);

/// How long a drill can be gone back to: enough for a whole rush, and for a phone to wake after it.
pub const RESUMABLE_FOR: Duration = Duration::from_secs(600);

/// How many days back the daily puzzles can be practised.
pub const PAST_DAYS: i64 = 30;

/// A command for training alone.
#[derive(Debug, Clone, PartialEq)]
pub enum TrainingCommand {
    /// Asks for the figures that the lobby shows. This starts no clock.
    Summary(Lang),
    /// Gives the first task of a drill, and ends whichever drill the session had.
    Start(Lang, Drill),
    /// Goes on with the drill that the player had a moment ago in another session, which loses it.
    Resume(Lang, Drill),
    /// Shows the daily puzzle only if the player has seen it, and so never starts its clock.
    ResumeDaily(Lang),
    /// Answers the session's task, or gives it up. A word that the rules refuse costs nothing, and
    /// nor does one that is shorter than the task asks for.
    Answer(Option<Play>),
    /// Ends the session's rush now, with the score that it has.
    EndRush,
    PastDailies(Lang),
}

/// A kind of training.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Drill {
    /// Endless, and rated. The same puzzle waits until it is answered or given up.
    Puzzles,
    Rush,
    /// Words from the player's own games that are due.
    MissedWords,
    PastDaily(Day),
}

/// A position to solve. It holds nothing of the answer but what the goal tells.
#[derive(Debug, Clone, PartialEq)]
pub struct Task {
    pub game: Game,
    pub goal: Goal,
    /// The length of a word that solves the task, if the goal is the longest word.
    pub letters: Option<u32>,
    /// The length of the advised word and the cell of its new letter, if that word is the goal.
    pub clue: Option<(u32, crate::rules::Cell)>,
    pub stage: Stage,
    pub dictionary: Arc<Dictionary>,
}

/// Where the player stands in a drill.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stage {
    Puzzles(PuzzleRecord),
    Rush(Rush),
    /// The drill of missed words. The count of those that are due includes the open task's word.
    MissedWords {
        due: u32,
    },
    PastDaily(Day),
}

impl Stage {
    pub fn drill(self) -> Drill {
        match self {
            Self::Puzzles(_) => Drill::Puzzles,
            Self::Rush(_) => Drill::Rush,
            Self::MissedWords { .. } => Drill::MissedWords,
            Self::PastDaily(day) => Drill::PastDaily(day),
        }
    }
}

/// How a rush stands. A rush is as many puzzles as a player can solve before a deadline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rush {
    /// No answer is taken after this. The score so far is stored already.
    pub deadline: Instant,
    pub solved: u32,
    pub missed: u32,
    /// The player's best when this rush began.
    pub best_before: u32,
}

/// How an answer did, and what comes next.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    /// The player's move and what it is worth. Nothing if they gave up.
    pub attempt: Option<(Play, Judgement)>,
    pub best: Play,
    /// Where the goal is the safest move, the longest common word that `best` leaves.
    pub best_reply: Option<Play>,
    /// How hard it was, on the scale of the puzzle rating. A daily puzzle has no such figure.
    pub difficulty: Option<u16>,
    /// Where the player stands, with this answer counted.
    pub stage: Stage,
    /// The session's task from now on. Nothing when the drill has run out.
    pub next: Option<Task>,
}

impl Solution {
    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|(_, judgement)| judgement.solved)
    }
}

/// A player's rated puzzles in one language.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PuzzleRecord {
    pub rating: Rating,
    pub tried: u32,
    pub solved: u32,
    /// Puzzles solved in a row.
    pub streak: u32,
    pub best_streak: u32,
}

impl Default for PuzzleRecord {
    /// A newcomer starts low, so that the first puzzles are ones that they can solve.
    fn default() -> Self {
        let rating = Rating { value: 800.0, ..Rating::default() };
        Self { rating, tried: 0, solved: 0, streak: 0, best_streak: 0 }
    }
}

impl PuzzleRecord {
    /// A puzzle takes a moment and is easily fumbled, so one miss costs less than a lost game can.
    const GREATEST_LOSS: f64 = 50.0;

    pub fn after(self, difficulty: u16, solved: bool) -> Self {
        // It is rated as a game against the puzzle, in which the winner has the lower place.
        let place = if solved { Ordering::Less } else { Ordering::Greater };
        let streak = if solved { self.streak.saturating_add(1) } else { 0 };
        let rating = self.rating.after(&[(Rating::fixed(difficulty.into()), place)]);
        Self {
            rating: rating.at_least(self.rating.value - Self::GREATEST_LOSS),
            tried: self.tried.saturating_add(1),
            solved: self.solved.saturating_add(solved.into()),
            streak,
            best_streak: self.best_streak.max(streak),
        }
    }
}

/// What anyone may know of a player's training in one language.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Progress {
    pub lang: Lang,
    pub puzzles: PuzzleRecord,
    pub rush_best: u32,
    /// Days in a row with a try at the daily puzzle, up to today or yesterday.
    pub daily_streak: u32,
    pub best_daily_streak: u32,
}

/// What the lobby shows of a player's training.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrainingSummary {
    pub progress: Progress,
    pub missed_words_due: u32,
    /// All the player's missed words, whether they are due now or later.
    pub missed_words: u32,
    pub today: Day,
    pub daily: DailyState,
    /// The player's results against each bot, weakest first.
    pub bots: [Tally; Level::ALL.len()],
}

/// An earlier day's puzzle, as a row of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PastDaily {
    pub day: Day,
    /// The length of the word that the player tried on that day.
    pub letters: Option<u32>,
    /// They have found a longest word, on that day or since.
    pub is_solved: bool,
}
