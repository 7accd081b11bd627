//! Exercises: positions to solve alone, each with a goal and a difficulty.

mod difficulty;
mod generate;
mod missed;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::reply::{best_reply, margin};
use crate::dictionary::Dictionary;
use crate::rules::{Foul, Game, Play};

/// What an exercise asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// A word as long as the answer.
    Longest,
    /// The move that leaves the opponent least: its points less those of the longest common word
    /// in reply are as many as the answer's.
    Safest,
    /// A word as long as the one that the coach advised, with its new letter in the same cell.
    Advised,
}

/// A position to train on, with what it asks for and how hard it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Exercise {
    /// The position, and an answer to show.
    pub puzzle: Puzzle,
    pub goal: Goal,
    /// How hard it is, within [`Self::RATINGS`].
    pub rating: u16,
}

/// How a legal move does in an exercise.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Judgement {
    pub solved: bool,
    /// The move's points, less those of the reply if there is one.
    pub value: i32,
    /// The value of the exercise's own answer.
    pub target: i32,
    /// For [`Goal::Safest`], the longest common word that the move leaves.
    pub reply: Option<Play>,
}

impl Exercise {
    pub const RATINGS: RangeInclusive<u16> = 600..=2400;

    /// Any legal move that does as well as the answer solves the exercise, even with a rare word.
    pub fn judge(&self, play: &Play, dictionary: &Dictionary) -> Result<Judgement, Foul> {
        let game = self.puzzle.game()?;
        game.check(game.to_move().ok_or(Foul::GameOver)?, play, dictionary)?;
        let (value, reply) = self.goal.value(&game, play, dictionary);
        let (target, _) = self.goal.value(&game, &self.puzzle.best, dictionary);
        let is_in_place = self.goal != Goal::Advised || play.cell == self.puzzle.best.cell;
        Ok(Judgement { solved: is_in_place && value >= target, value, target, reply })
    }

    /// The exercise that `best` answers in the position that the game has reached.
    fn at(game: &Game, best: Play, goal: Goal, rating: u16) -> Self {
        let moves = game.plays().map(|(_, play)| play.clone()).collect();
        Self { puzzle: Puzzle { setup: game.setup().clone(), moves, best }, goal, rating }
    }
}

impl Goal {
    /// What a legal play is worth, and the reply that was counted against it.
    fn value(self, game: &Game, play: &Play, dictionary: &Dictionary) -> (i32, Option<Play>) {
        let reply = match self {
            Self::Longest | Self::Advised => None,
            Self::Safest => best_reply(game, play, dictionary),
        };
        (margin(play, reply.as_ref()), reply)
    }
}
