//! A review, and a player's accuracy over time, as scripts are given them.

use serde::Serialize;

use super::Play;
use crate::dictionary::Lang;
use crate::engine::{self, Certainty, Grade, Reason, ReviewedMove};
use crate::protocol::{self, GameId, Record};
use crate::rules::Seat;

/// The finished review of a game.
#[derive(Serialize)]
pub struct Review<'a> {
    id: GameId,
    accuracy: Vec<u32>,
    turning_point: Option<usize>,
    moves: Vec<Move<'a>>,
}

#[derive(Serialize)]
struct Move<'a> {
    seat: Seat,
    played: Option<Play<'a>>,
    best: Option<Play<'a>>,
    loss: f64,
    familiar_loss: f64,
    exact: bool,
    certainty: Certainty,
    grade: Grade,
    reason: Option<Reason>,
    advice: Option<Play<'a>>,
    punishment: Option<Play<'a>>,
    lead: f64,
}

/// Rounds to hundredths. Adding zero turns a negative zero into the usual one.
fn points(value: f32) -> f64 {
    (f64::from(value) * 100.0).round() / 100.0 + 0.0
}

impl<'a> Move<'a> {
    /// A pass with no word to play has no assessment. It loses nothing, and leaves the lead as it
    /// was.
    fn new(entry: &'a ReviewedMove, lead_before: f64) -> Self {
        let judged = entry.assessment.as_ref();
        let certainty = judged.map_or(Certainty::Rough, |judged| judged.certainty);
        Self {
            seat: entry.seat,
            played: entry.played.as_ref().map(Play::from),
            best: judged.map(|judged| Play::from(&judged.best.play)),
            loss: judged.map_or(0.0, |judged| points(judged.loss)),
            familiar_loss: judged.map_or(0.0, |judged| points(judged.familiar_loss)),
            exact: certainty == Certainty::Exact,
            certainty,
            grade: judged.map_or(Grade::Best, |judged| judged.grade),
            reason: judged.and_then(|judged| judged.reason),
            advice: judged.and_then(|judged| Some(Play::from(&judged.advice.as_ref()?.play))),
            punishment: judged.and_then(|judged| judged.punishment.as_ref().map(Play::from)),
            lead: judged
                .and_then(|judged| judged.leads.first())
                .map_or(lead_before, |&to| points(to)),
        }
    }
}

impl<'a> Review<'a> {
    pub fn new(record: &Record, review: &'a engine::Review) -> Self {
        let mut moves = Vec::<Move>::new();
        for entry in &review.moves {
            moves.push(Move::new(entry, moves.last().map_or(0.0, |before| before.lead)));
        }
        // A seat that never moved has lost nothing.
        let accuracy = |seat| review.accuracy(seat).unwrap_or(100);
        Self {
            id: record.id,
            accuracy: (0..record.seats.len()).map(accuracy).collect(),
            turning_point: review.turning_point(None),
            moves,
        }
    }
}

/// A player's latest reviewed games in one language.
#[derive(Serialize)]
pub(super) struct Trend {
    lang: Lang,
    accuracy: u32,
    commonest_mistake: Option<Reason>,
    games: Vec<ReviewedGame>,
}

#[derive(Serialize)]
struct ReviewedGame {
    id: GameId,
    accuracy: u32,
}

impl From<&protocol::Trend> for Trend {
    fn from(trend: &protocol::Trend) -> Self {
        let games =
            trend.games.iter().map(|it| ReviewedGame { id: it.game, accuracy: it.accuracy });
        Self {
            lang: trend.lang,
            accuracy: trend.accuracy(),
            commonest_mistake: trend.faults().first().map(|&(reason, _)| reason),
            games: games.collect(),
        }
    }
}
