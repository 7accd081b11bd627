//! What follows one move, or a pass, when everyone then plays well.

use std::time::Duration;

use super::verdict::Line;
use crate::dictionary::Dictionary;
use crate::engine::search::{Budget, Forecast, search};
use crate::rules::{Ending, Event, Game, Play, Seat, Timed};

/// How many letters a branch is followed for after its move. Values can be compared only if they
/// have the same reach.
pub type Reach = u8;

/// The reach of a search that left nothing out.
pub const TO_THE_END: Reach = Reach::MAX;

/// A move or a pass, and the search of the position that it leaves.
///
/// The search begins after the move, so it makes no difference whether the dictionary has the word.
#[derive(Clone)]
pub struct Branch {
    pub play: Option<Play>,
    pub reply: Option<Play>,
    /// The game after the move.
    pub after: Game,
    mover: Seat,
    /// One for each letter of reach, and never none.
    forecasts: Vec<Forecast>,
    is_solved: bool,
}

impl Branch {
    /// There is no branch for a move that the rules refuse.
    pub fn follow(
        game: &Game,
        play: Option<&Play>,
        dictionary: &Dictionary,
        budget: Budget,
    ) -> Option<Self> {
        let seat = game.to_move()?;
        let play = play.cloned();
        let event = play.clone().map_or(Event::Pass { seat }, |play| Event::Move { seat, play });
        let mut after = game.clone();
        after.apply(&Timed { event, spent: Duration::ZERO }).ok()?;
        let replies = familiar_first(&after, dictionary);
        let (reply, forecasts, is_solved) = match search(&after, dictionary, &replies, budget) {
            Some(found) => (Some(found.play), found.forecasts, found.exact),
            None => (None, vec![Forecast::default()], true),
        };
        Some(Self { play, reply, after, mover: seat, forecasts, is_solved })
    }

    /// How far the search got.
    pub fn reach(&self) -> Reach {
        if self.is_solved { TO_THE_END } else { self.forecasts.len() as Reach }
    }

    /// The points that the mover gains on the average opponent, from the move on.
    pub fn value(&self, reach: Reach) -> f32 {
        let points = self.play.as_ref().map_or(0, Play::points) as f32;
        let to_come = self.points_to_come(reach);
        let others = self.after.remaining().filter(|&seat| seat != self.mover);
        let theirs = others.clone().map(|seat| to_come[seat]).sum::<f32>() / others.count() as f32;
        points + to_come[self.mover] - theirs
    }

    /// Each seat's expected final lead over the best of the others who are still playing.
    pub fn leads(&self, reach: Reach) -> Vec<f32> {
        let to_come = self.points_to_come(reach);
        let total = |seat: Seat| self.after.standings()[seat].score as f32 + to_come[seat];
        let lead = |seat| {
            let others = self.after.remaining().filter(|&other| other != seat);
            let lead = total(seat) - others.map(total).fold(f32::MIN, f32::max);
            // Whoever has left cannot win, however many points they had.
            if self.after.exit(seat).is_some() { lead.min(0.0) } else { lead }
        };
        (0..self.after.standings().len()).map(lead).collect()
    }

    /// A pass has no line.
    pub fn line(&self, reach: Reach, dictionary: &Dictionary) -> Option<Line> {
        let play = self.play.clone()?;
        let is_familiar = dictionary.is_common(&play.word);
        Some(Line { play, value: self.value(reach), reply: self.reply.clone(), is_familiar })
    }

    fn points_to_come(&self, reach: Reach) -> Forecast {
        if self.after.ending() == Some(Ending::AllPassed) {
            // The game is drawn whatever the score, as if everyone lost their points.
            let score = |seat: Seat| self.after.standings().get(seat).map_or(0, |seat| seat.score);
            return std::array::from_fn(|seat| -(score(seat) as f32));
        }
        // An estimate swings with who places the last letter that it sees. The mean of two
        // neighbouring horizons is much steadier than either.
        let horizons = if reach == TO_THE_END { 1 } else { 2 };
        let last = self.forecasts.iter().take(reach.into()).rev().take(horizons);
        let sum = |seat: Seat| last.clone().map(|points: &Forecast| points[seat]).sum::<f32>();
        std::array::from_fn(|seat| sum(seat) / last.len() as f32)
    }
}

/// The legal moves, longest first. Familiar words come before their equals, and so win ties.
pub fn familiar_first(game: &Game, dictionary: &Dictionary) -> Vec<Play> {
    let mut plays = game.to_move().map(|_| game.legal_moves(dictionary)).unwrap_or_default();
    for equals in plays.chunk_by_mut(|a, b| a.points() == b.points()) {
        equals.sort_by_cached_key(|play| !dictionary.is_common(&play.word));
    }
    plays
}
