//! A finished game, with the coach's judgement of each move.

#[cfg(test)]
mod tests;

use super::coach::{Assessment, Grade, Line, assess};
use crate::dictionary::Dictionary;
use crate::rules::{Board, Game, Play, Seat};

/// A move that loses this many points is half as accurate as the best.
const HALVING_LOSS: f32 = 2.0;

/// Someone who is expected to end this many points ahead is taken to win three games out of four.
const CLEAR_LEAD: f32 = 4.0;

/// One move of a game, and what the coach makes of it.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewedMove {
    pub seat: Seat,
    /// This is `None` if the player passed.
    pub played: Option<Play>,
    pub board_before: Board,
    /// This is `None` until the move has been assessed.
    pub assessment: Option<Assessment>,
}

/// A finished game, move by move, with what each player could have done.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The moves of a game, with none of them assessed yet.
    pub fn outline(game: &Game) -> Self {
        let mut board = game.setup().board();
        let mut moves = Vec::new();
        for entry in game.moves() {
            let (played, board_before) = (entry.play.clone(), board.clone());
            moves.push(ReviewedMove { seat: entry.seat, played, board_before, assessment: None });
            if let Some(play) = &entry.play {
                board.place(play.cell, play.letter);
            }
        }
        Self { moves }
    }

    /// Judges one move of a game. A pass has no judgement if today's word list has no move there.
    pub fn assess_move(game: &Game, ply: usize, dictionary: &Dictionary) -> Option<Assessment> {
        let play = game.moves().get(ply)?.play.as_ref();
        assess(&game.before_move(ply)?, play, dictionary)
    }

    /// The whole review in one go. The server makes it move by move.
    #[cfg(any(test, feature = "internals"))]
    pub fn of(game: &Game, dictionary: &Dictionary) -> Self {
        let mut review = Self::outline(game);
        for (ply, entry) in review.moves.iter_mut().enumerate() {
            entry.assessment = Self::assess_move(game, ply, dictionary);
        }
        review
    }

    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(|entry| entry.assessment.is_some())
    }

    /// The mean worth of a seat's assessed moves, from 0 to 100. The best move is worth 100, and
    /// each [`HALVING_LOSS`] that a move loses halves that.
    pub fn accuracy(&self, seat: Seat) -> Option<u32> {
        let worth = |(_, judged): (_, &Assessment)| 0.5_f32.powf(judged.loss / HALVING_LOSS);
        let worths = Vec::from_iter(self.assessed(Some(seat)).map(worth));
        let mean = || worths.iter().sum::<f32>() / worths.len() as f32;
        (!worths.is_empty()).then(|| (100.0 * mean()).round() as u32)
    }

    /// The move that did most to decide the game: the viewer's own, if they made one worth a look.
    /// A slip in an even game decides more than a blunder in one that is already lost.
    pub fn turning_point(&self, viewer: Option<Seat>) -> Option<usize> {
        let chance = |lead: f32| 1.0 / (1.0 + 3.0_f32.powf(-lead / CLEAR_LEAD));
        let swing = |&(ply, judged): &(usize, &Assessment)| {
            let lead = judged.leads.get(self.moves[ply].seat).copied().unwrap_or_default();
            chance(lead + judged.loss) - chance(lead)
        };
        let worst = |seat| {
            let faults = self.assessed(seat).filter(|(_, judged)| judged.grade > Grade::Good);
            faults.max_by(|a, b| swing(a).total_cmp(&swing(b))).map(|(ply, _)| ply)
        };
        worst(viewer).or_else(|| worst(None))
    }

    /// The places in `moves` of a seat's mistakes and blunders, in order.
    pub fn mistakes(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let own = self.assessed(Some(seat));
        own.filter(|(_, judged)| judged.grade >= Grade::Mistake).map(|(ply, _)| ply)
    }

    /// The advised word that would have gained a seat the most, a familiar one if any was missed.
    pub fn best_missed(&self, seat: Seat) -> Option<&Line> {
        // A word that the seat went on to find was not missed.
        let was_found = |line: &Line| {
            let own = self.moves.iter().filter(|entry| entry.seat == seat);
            own.filter_map(|entry| entry.played.as_ref()).any(|play| play.word == line.play.word)
        };
        let missed = self.assessed(Some(seat)).filter_map(|(_, judged)| {
            let advice = judged.advice.as_ref().filter(|advice| !was_found(advice))?;
            Some((advice, judged.loss - (judged.best.value - advice.value)))
        });
        let best = missed.max_by(|(a, gain_of_a), (b, gain_of_b)| {
            a.is_familiar.cmp(&b.is_familiar).then(gain_of_a.total_cmp(gain_of_b))
        });
        best.map(|(advice, _)| advice)
    }

    /// The moves that have been assessed, with their places: one seat's, or everyone's.
    fn assessed(&self, seat: Option<Seat>) -> impl Iterator<Item = (usize, &Assessment)> {
        let all = self.moves.iter().enumerate();
        all.filter(move |(_, entry)| seat.is_none_or(|seat| seat == entry.seat))
            .filter_map(|(ply, entry)| Some((ply, entry.assessment.as_ref()?)))
    }
}
