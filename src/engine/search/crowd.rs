//! The search for three or four players, in which each seat plays for its own lead (max-n).
//!
//! Alpha-beta would need the others to be one side. It then expects them to set up words for each
//! other, and plays worse than a search that sees only the next word.

use super::order::MoveOrder;
use super::searcher::{
    Gains, Horizon, OutOfNodes, POINT, Score, Searcher, last_word_point, letters_worth,
    seats_to_come,
};
use crate::dictionary::Trie;
use crate::rules::{Candidate, Game, Position, Seat, Variant};

/// The search for a game of three or four, in which each seat plays for itself.
pub struct Crowd<'a> {
    position: Position<'a>,
    variant: Variant,
    players: Score,
    seats: Vec<Seat>,
    ply: usize,
    budget: u64,
    best_gains: Gains,
}

impl<'a> Crowd<'a> {
    pub fn new(game: &Game, trie: &'a Trie, budget: u64) -> Self {
        Self {
            position: game.position(trie),
            variant: game.format().variant,
            players: game.remaining().count() as Score,
            seats: seats_to_come(game).collect(),
            ply: 0,
            budget,
            best_gains: Gains::default(),
        }
    }

    /// The gains of the best line for the seat to move. Of equal moves it takes the first.
    fn best_line(&mut self, horizon: Horizon) -> Result<Gains, OutOfNodes> {
        let mut order =
            MoveOrder::new(self.position.moves(), horizon.breadth(self.variant), [None; 2]);
        let mut best: Option<(Score, Gains)> = None;
        while let Some(candidate) = order.next(self.position.moves()) {
            let bar = best.map(|(lead, _)| lead);
            let gains = self.line_after(candidate, horizon, bar)?;
            if Some(self.lead(gains)) > bar {
                best = Some((self.lead(gains), gains));
            }
        }
        Ok(best.unwrap_or_default().1)
    }

    /// The gains from this move on. They may be inexact if the mover's lead does not beat `bar`.
    fn line_after(
        &mut self,
        candidate: Candidate,
        horizon: Horizon,
        bar: Option<Score>,
    ) -> Result<Gains, OutOfNodes> {
        if self.nodes() > self.budget {
            return Err(OutOfNodes);
        }
        let worth = Score::from(candidate.points()) * POINT;
        let mut gains = Gains::default();
        if horizon.depth == 2 {
            let point = last_word_point(self.ply + 2 == self.seats.len());
            let too_long = |bar| letters_worth(worth * (self.players - 1) - bar, point);
            let reply = self.position.longest_after(candidate, bar.map_or(u8::MAX, too_long));
            gains[self.seats[self.ply + 1]] = point * Score::from(reply);
        } else {
            self.position.make(candidate);
            self.ply += 1;
            let rest = self.best_line(horizon.nearer(1));
            self.ply -= 1;
            self.position.unmake();
            gains = rest?;
        }
        gains[self.seats[self.ply]] += worth;
        Ok(gains)
    }

    /// What the seat to move gains on each of the others, summed.
    fn lead(&self, gains: Gains) -> Score {
        gains[self.seats[self.ply]] * self.players - gains.iter().sum::<Score>()
    }
}

impl Searcher for Crowd<'_> {
    fn improve(
        &mut self,
        moves: &[Candidate],
        horizon: Horizon,
        best: &mut (Candidate, Score),
    ) -> Result<(), OutOfNodes> {
        let mut order = MoveOrder::new(moves, horizon.breadth(self.variant), [Some(best.0), None]);
        let mut bar = None;
        while let Some(candidate) = order.next(moves) {
            let gains = self.line_after(candidate, horizon, bar)?;
            let lead = self.lead(gains);
            if Some(lead) > bar {
                *best = (candidate, lead);
                bar = Some(lead);
                self.best_gains = gains;
            }
        }
        Ok(())
    }

    fn gains(&self) -> Option<Gains> {
        Some(self.best_gains)
    }

    fn nodes(&self) -> u64 {
        self.position.nodes()
    }
}
