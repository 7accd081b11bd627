//! A task in training, and how it has gone, as every front end shows it.

use std::time::Instant;

use super::training::brief_verdict;
use crate::dictionary::Lang;
use crate::protocol::{Rush, Solution, Stage, Task};
use crate::rules::Play;

pub struct DrillState {
    pub task: Task,
    /// Shown until the player asks for the next task. A rush does not wait for that.
    pub solution: Option<Solution>,
    /// How the last answer of a rush did.
    pub last_in_rush: Option<Remark>,
}

/// Words about an answer, and whether they are good news.
pub struct Remark {
    pub text: String,
    pub is_good: bool,
}

impl DrillState {
    pub fn new(task: Task) -> Self {
        Self { task, solution: None, last_in_rush: None }
    }

    pub fn take_solution(&mut self, mut solution: Solution) {
        let is_rush = self.rush().is_some();
        let Some(next) = solution.next.take_if(|_| is_rush) else {
            self.solution = Some(solution);
            return;
        };
        let last =
            Remark { text: brief_verdict(&self.task, &solution), is_good: solution.is_solved() };
        *self = Self { last_in_rush: Some(last), ..Self::new(next) };
    }

    /// Goes on to the next task, and returns whether there was one.
    pub fn go_on(&mut self) -> bool {
        let next = self.solution.as_mut().and_then(|solution| solution.next.take());
        let Some(next) = next else { return false };
        *self = Self::new(next);
        true
    }

    pub fn rush(&self) -> Option<Rush> {
        match self.solution.as_ref().map_or(self.task.stage, |solution| solution.stage) {
            Stage::Rush(rush) => Some(rush),
            _ => None,
        }
    }

    /// A rush also ends if the server has no next task for it.
    pub fn ended_rush(&self, now: Instant) -> Option<Rush> {
        self.rush().filter(|rush| rush.deadline <= now || self.solution.is_some())
    }

    pub fn is_open(&self, now: Instant) -> bool {
        self.solution.is_none() && self.ended_rush(now).is_none()
    }

    /// The headline for a task that is no longer open.
    pub fn verdict(&self, lang: Lang, now: Instant) -> Remark {
        let (id, is_good) = match (self.ended_rush(now), &self.solution) {
            (Some(rush), _) if rush.solved > rush.best_before => ("rush-new-best", true),
            (Some(_), _) => ("refused-time-is-up", false),
            (None, Some(solution)) if solution.is_solved() => ("drill-right", true),
            (None, _) => ("drill-wrong", false),
        };
        Remark { text: t!(lang, id), is_good }
    }

    /// The moves to show, each with the id of its label. The one to learn from comes first.
    pub fn moves(&self) -> Vec<(&'static str, &Play)> {
        let Some(solution) = &self.solution else { return Vec::new() };
        let own = solution.attempt.as_ref().map(|(play, _)| ("puzzle-yours", play));
        let best = Some(("puzzle-best", &solution.best))
            .filter(|&(_, best)| own.is_none_or(|(_, own)| own != best));
        let in_order = if solution.is_solved() { [own, best] } else { [best, own] };
        in_order.into_iter().flatten().collect()
    }

    /// What one of those moves leaves the opponent, where that is the point of the task.
    pub fn left_open_by(&self, lang: Lang, play: &Play) -> Option<String> {
        let solution = self.solution.as_ref()?;
        let reply = match &solution.attempt {
            Some((own, judgement)) if own == play => &judgement.reply,
            _ => &solution.best_reply,
        };
        let word = super::describe::scored_word(reply.as_ref()?, &self.task.dictionary);
        Some(t!(lang, "review-opened", word = word))
    }
}
