//! One pass of alpha-beta over the game tree.

use std::ops::Range;

use super::Score;
use super::order::{Breadth, Order};
use super::table::{Entry, Key, Table};
use crate::dictionary::Trie;
use crate::rules::{Candidate, Game, Position, Variant};

/// Beyond any score, with room to shift a window by a whole game's points.
const INFINITY: Score = Score::MAX / 2;

/// The score of one point.
const POINT: Score = 4;

/// The score of a point in the last word before the horizon. It is less than a real point, because
/// a long word tends to leave a long reply, which the search does not see.
const HORIZON_POINT: Score = 3;

/// How much shorter than the longest word a move may be, and still be tried in an estimate.
const SLACK: u8 = 2;

/// How many moves of a position an estimate searches to full depth straight away.
const FAVOURITES: usize = 3;

/// How far a pass looks.
#[derive(Clone, Copy)]
pub struct Horizon {
    /// In letters.
    pub depth: u8,
    /// An exact pass tries every move to the end. An estimate skips those that promise little.
    pub exact: bool,
}

impl Horizon {
    fn nearer(self, letters: u8) -> Self {
        Self { depth: self.depth - letters, ..self }
    }
}

pub struct OutOfNodes;

/// One letter of the rest of the game.
#[derive(Clone, Copy)]
struct Ply {
    /// Whether the searching seat places it.
    ours: bool,
    /// The move that last refuted another here, and is likely to do so again.
    killer: Option<Candidate>,
}

pub struct Tree<'a> {
    position: Position<'a>,
    variant: Variant,
    opponents: Score,
    plies: Vec<Ply>,
    ply: usize,
    key: Key,
    table: Table,
    budget: u64,
}

impl<'a> Tree<'a> {
    pub fn new(game: &Game, trie: &'a Trie, budget: u64) -> Option<Self> {
        let us = game.to_move()?;
        let per_turn = game.format().letters_per_turn();
        let turns = game.remaining().cycle().skip_while(|&seat| seat != us);
        let plies = turns
            .flat_map(|seat| std::iter::repeat_n(Ply { ours: seat == us, killer: None }, per_turn))
            .skip(per_turn - game.letters_left())
            .take(game.board().empty().len());
        Some(Self {
            position: Position::new(game, trie),
            variant: game.format().variant,
            opponents: game.remaining().count() as Score - 1,
            plies: plies.collect(),
            ply: 0,
            key: Key::default(),
            table: Table::default(),
            budget,
        })
    }

    pub fn nodes(&self) -> u64 {
        self.position.nodes()
    }

    /// A score as points gained on the average opponent.
    pub fn points(&self, score: Score) -> f32 {
        f32::from(score) / f32::from(POINT * self.opponents)
    }

    /// The score of the move's own word.
    pub fn worth(&self, candidate: Candidate) -> Score {
        Score::from(candidate.points()) * POINT * self.weight(self.ply)
    }

    /// Searches the root. `best` goes first, so it is sound to keep even if the nodes run out.
    pub fn improve(
        &mut self,
        moves: &[Candidate],
        horizon: Horizon,
        best: &mut (Candidate, Score),
    ) -> Result<(), OutOfNodes> {
        let mut order = Order::new(moves, self.breadth(horizon), [Some(best.0), None]);
        let mut bar = -INFINITY;
        while let Some(candidate) = order.next(moves) {
            // Every move of the root counts as a favourite.
            let tried = usize::from(bar > -INFINITY);
            let score = self.challenge(candidate, horizon, bar..INFINITY, tried)?;
            if score > bar {
                (*best, bar) = ((candidate, score), score);
            }
        }
        Ok(())
    }

    /// The value of the position to the side to move. Outside the window it is only a bound.
    fn value(&mut self, horizon: Horizon, window: Range<Score>) -> Result<Score, OutOfNodes> {
        let depth = if horizon.exact { Entry::EXACT } else { horizon.depth };
        let known = self.table.get(self.key);
        if let Some(score) = known.and_then(|entry| entry.settles(depth, &window)) {
            return Ok(score);
        }
        let Some(&longest) = self.position.moves().first() else { return Ok(0) };

        let mut order = Order::new(
            self.position.moves(),
            self.breadth(horizon),
            [
                known.map(|entry| entry.best),
                self.plies[self.ply].killer.filter(|killer| killer.points() == longest.points()),
            ],
        );
        let (mut best, mut tried) = ((longest, -INFINITY), 0);
        while let Some(candidate) = order.next(self.position.moves()) {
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
        }

        let (best, score) = best;
        let lower = if score > window.start { score } else { -INFINITY };
        let upper = if score < window.end { score } else { INFINITY };
        self.table.put(Entry { key: self.key, lower, upper, depth, best });
        Ok(score)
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
        let worth = self.worth(candidate);
        let same_side = self.plies[self.ply].ours == self.plies[self.ply + 1].ours;
        let rest = match same_side {
            true => window.start - worth..window.end - worth,
            false => worth - window.end..worth - window.start,
        };
        let score = if horizon.depth == 2 {
            self.last_word(candidate, rest.end)
        } else {
            let key = self.key;
            self.position.make(candidate);
            (self.key, self.ply) = (key.after(candidate, self.variant), self.ply + 1);
            let score = self.value(horizon.nearer(1), rest);
            (self.key, self.ply) = (key, self.ply - 1);
            self.position.unmake();
            score?
        };
        Ok(if same_side { worth + score } else { worth - score })
    }

    /// The score of the longest word that the move leaves, or a bound of at least `enough`.
    fn last_word(&mut self, candidate: Candidate, enough: Score) -> Score {
        let ends_the_game = self.ply + 2 == self.plies.len();
        let letter = self.weight(self.ply + 1) * if ends_the_game { POINT } else { HORIZON_POINT };
        let enough = ((enough + letter - 1) / letter).clamp(0, u8::MAX.into()) as u8;
        letter * Score::from(self.position.longest_after(candidate, enough))
    }

    /// Our points count once against each opponent's.
    fn weight(&self, ply: usize) -> Score {
        if self.plies[ply].ours { self.opponents } else { 1 }
    }

    fn breadth(&self, horizon: Horizon) -> Breadth {
        Breadth {
            slack: if horizon.exact { u8::MAX } else { SLACK },
            one_word_each: !horizon.exact || self.variant.forbids_readable_words(),
        }
    }
}
