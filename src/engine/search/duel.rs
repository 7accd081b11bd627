//! The search for two players: alpha-beta with a transposition table.

use std::ops::Range;

use super::order::MoveOrder;
use super::searcher::{
    Horizon, OutOfNodes, POINT, Score, Searcher, last_word_point, letters_worth, seats_to_come,
};
use super::sieve::{self, Sifted};
use super::transpositions::{Entry, Key, Transpositions};
use crate::dictionary::Trie;
use crate::rules::{Candidate, Game, Position, Seat, Variant};

/// Beyond any score, with room to shift a window by a whole game's points.
const INFINITY: Score = Score::MAX / 2;

/// How many moves of a position an estimate searches to full depth straight away.
const FAVOURITES: usize = 3;

/// One of the letters that are still to be placed in the game.
#[derive(Clone, Copy)]
struct Ply {
    seat: Seat,
    /// The move that last refuted another here, and is likely to do so again.
    killer: Option<Candidate>,
}

/// The search for a game of two, in which one side's gain is the other's loss.
pub struct Duel<'a> {
    position: Position<'a>,
    variant: Variant,
    plies: Vec<Ply>,
    ply: usize,
    key: Key,
    table: Transpositions,
    budget: u64,
}

impl<'a> Duel<'a> {
    pub fn new(game: &Game, trie: &'a Trie, budget: u64) -> Self {
        Self {
            position: game.position(trie),
            variant: game.format().variant,
            plies: seats_to_come(game).map(|seat| Ply { seat, killer: None }).collect(),
            ply: 0,
            key: Key::default(),
            table: Transpositions::default(),
            budget,
        }
    }

    /// The value of the position to the side to move. Outside the window it is only a bound.
    fn value(&mut self, horizon: Horizon, window: Range<Score>) -> Result<Score, OutOfNodes> {
        let depth = if horizon.exact { Entry::EXACT } else { horizon.depth };
        let known = self.table.get(self.key);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, &window)) {
            return Ok(score);
        }
        let Some(&longest) = self.position.moves().first() else { return Ok(0) };

        let killer = self.plies[self.ply].killer.filter(|m| m.points() == longest.points());
        let hints = [known.map(|entry| entry.best), killer];
        let breadth = horizon.breadth(self.variant);
        let mut order = MoveOrder::new(self.position.moves(), breadth, hints);
        let mut sifted: Option<Vec<Candidate>> = None;
        let mut best = (longest, -INFINITY);
        let mut tried = 0;
        while let Some(candidate) = order.next(sifted.as_deref().unwrap_or(self.position.moves())) {
            let bar = window.start.max(best.1);
            let score = self.challenge(candidate, horizon, bar..window.end, tried)?;
            tried += 1;
            if score > best.1 {
                best = (candidate, score);
            }
            if score >= window.end {
                self.plies[self.ply].killer = Some(candidate);
                break;
            }
            // When the first move is not good enough, it is rare that another is.
            if tried == 1 && self.can_sift(horizon) {
                let (bar, reply) = (bar.max(score), self.plies[self.ply + 1].killer);
                let Sifted { mut open, ceiling } = sieve::sift(&mut self.position, bar, reply);
                open.retain(|&other| other != candidate);
                order = MoveOrder::new(&open, breadth, [None; 2]);
                sifted = Some(open);
                best.1 = best.1.max(ceiling);
            }
        }

        let (best, score) = best;
        let lower = if score > window.start { score } else { -INFINITY };
        let upper = if score < window.end { score } else { INFINITY };
        self.table.put(Entry { key: self.key, lower, upper, depth, best });
        Ok(score)
    }

    /// Whether the [`sieve`] holds here. In Royal Square a letter can forbid the reply's word.
    fn can_sift(&self, horizon: Horizon) -> bool {
        horizon.exact
            && self.variant == Variant::Classic
            && sieve::EMPTY_CELLS.contains(&horizon.depth)
    }

    /// The value of a move that follows `tried` others. Most such moves are no better, which a
    /// shallower search or a closed window shows cheaply.
    fn challenge(
        &mut self,
        candidate: Candidate,
        horizon: Horizon,
        window: Range<Score>,
        tried: usize,
    ) -> Result<Score, OutOfNodes> {
        let bar = window.start;
        if tried >= FAVOURITES && !horizon.exact && horizon.depth >= 4 {
            let score = self.value_of(candidate, horizon.nearer(2), bar..bar + 1)?;
            if score <= bar {
                return Ok(score);
            }
        }
        if tried > 0 && horizon.depth > 2 && window.len() > 1 {
            let score = self.value_of(candidate, horizon, bar..bar + 1)?;
            if score <= bar || score >= window.end {
                return Ok(score);
            }
        }
        self.value_of(candidate, horizon, window)
    }

    /// The value of a move to the side that makes it, with a horizon of two letters or more.
    fn value_of(
        &mut self,
        candidate: Candidate,
        horizon: Horizon,
        window: Range<Score>,
    ) -> Result<Score, OutOfNodes> {
        if self.nodes() > self.budget {
            return Err(OutOfNodes);
        }
        let worth = Score::from(candidate.points()) * POINT;
        let same_side = self.plies[self.ply].seat == self.plies[self.ply + 1].seat;
        let rest = if same_side {
            window.start - worth..window.end - worth
        } else {
            worth - window.end..worth - window.start
        };
        let score = if horizon.depth == 2 {
            self.last_word(candidate, rest.end)
        } else if let Some(score) = self.solved_after(candidate, horizon, &rest) {
            score
        } else {
            let key = self.key;
            self.position.make(candidate);
            self.key = key.after(candidate, self.variant);
            self.ply += 1;
            let score = self.value(horizon.nearer(1), rest);
            self.key = key;
            self.ply -= 1;
            self.position.unmake();
            score?
        };
        Ok(if same_side { worth + score } else { worth - score })
    }

    /// What an exact pass already knows of the position after a move, which saves making it. Such a
    /// pass tries every order of the same moves, so it often does know.
    fn solved_after(
        &self,
        candidate: Candidate,
        horizon: Horizon,
        window: &Range<Score>,
    ) -> Option<Score> {
        let key = horizon.exact.then(|| self.key.after(candidate, self.variant))?;
        self.table.get(key)?.settles(Entry::EXACT, window)
    }

    /// The score of the longest word that the move leaves, or a bound of at least `enough`.
    fn last_word(&mut self, candidate: Candidate, enough: Score) -> Score {
        let point = last_word_point(self.ply + 2 == self.plies.len());
        point * Score::from(self.position.longest_after(candidate, letters_worth(enough, point)))
    }
}

impl Searcher for Duel<'_> {
    fn improve(
        &mut self,
        moves: &[Candidate],
        horizon: Horizon,
        best: &mut (Candidate, Score),
    ) -> Result<(), OutOfNodes> {
        let mut order = MoveOrder::new(moves, horizon.breadth(self.variant), [Some(best.0), None]);
        let mut bar = -INFINITY;
        while let Some(candidate) = order.next(moves) {
            // Every move of the root counts as a favourite.
            let tried = usize::from(bar > -INFINITY);
            let score = self.challenge(candidate, horizon, bar..INFINITY, tried)?;
            if score > bar {
                *best = (candidate, score);
                bar = score;
            }
        }
        Ok(())
    }

    fn nodes(&self) -> u64 {
        self.position.nodes()
    }
}
