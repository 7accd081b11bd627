//! Finds the bot that makes an even game for a player, from how their games go.

use std::cmp::Ordering;

use super::Level;
use crate::rules::{Game, Rating, Seat};

/// About how many points a bot wins by for each rung that it stands above its opponent.
const POINTS_PER_RUNG: f64 = 2.0;

/// A player who has made fewer words than this has not shown how they play.
const LEAST_WORDS: usize = 3;

/// Where a player stands on the ladder of bots, in one language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// The bot that the player is offered.
    pub next: Level,
    /// How many games against bots it rests on. Each one makes the next step smaller.
    pub tests: u32,
}

/// What one finished game says of the player in one seat.
#[derive(Debug, Clone, Copy)]
pub struct Evidence<'a> {
    pub game: &'a Game,
    pub seat: Seat,
    /// The opponent of a game for two on a random start word, if that was a bot.
    pub bot: Option<Level>,
    /// The player's rating now, if they have one.
    pub rating: Option<Rating>,
    pub has_moved_the_rating: bool,
}

impl Placement {
    /// The placement of a player of whom nothing is known yet but their rating, if they have one.
    pub fn untested(rating: Option<Rating>) -> Self {
        Self { next: rating.map_or(Level::FIRST, level_for), tests: 0 }
    }

    /// Only a win raises the next bot, and a win never lowers it.
    pub fn after(self, evidence: Evidence) -> Self {
        let Evidence { game, seat, bot, rating, has_moved_the_rating } = evidence;
        let is_established = rating.is_some_and(|rating| !rating.is_provisional());
        let suggested = match (bot, rating) {
            (Some(bot), _) if !is_established && is_fair_test(game, seat) => {
                Self { next: bot.moved_by(self.step(game, seat)), tests: self.tests + 1 }
            }
            (_, Some(rating)) if has_moved_the_rating && (is_established || bot.is_none()) => {
                Self { next: level_for(rating), ..self }
            }
            _ => return self,
        };
        let next = match game.winners()[..] {
            [winner] if winner == seat => suggested.next.max(self.next),
            ref winners if winners.contains(&seat) => suggested.next,
            _ => suggested.next.min(self.next),
        };
        Self { next, ..suggested }
    }

    /// How many rungs above the bot the score puts the player. One game is partly luck, so later
    /// games only correct what the earlier ones found.
    fn step(self, game: &Game, seat: Seat) -> i32 {
        if game.exit(seat).is_some() {
            return -1;
        }
        let score = |seat: Seat| f64::from(game.standings()[seat].score);
        let lead = score(seat) - score(1 - seat);
        let rungs = (lead / POINTS_PER_RUNG / f64::from(self.tests + 1).sqrt()).round() as i32;
        match lead.total_cmp(&0.0) {
            Ordering::Greater => rungs.max(1),
            Ordering::Equal => 0,
            Ordering::Less => rungs.min(-1),
        }
    }
}

/// A provisional rating may well be too high, and too easy a bot is the smaller mistake.
fn level_for(rating: Rating) -> Level {
    let doubt = if rating.is_provisional() { 2.0 * rating.deviation } else { 0.0 };
    Level::nearest(rating.value - doubt)
}

/// Whether a game was played unaided on the board that the bots are rated on, and to its end or
/// until the player gave up while behind.
fn is_fair_test(game: &Game, seat: Seat) -> bool {
    let score = |seat: Seat| game.standings()[seat].score;
    let gave_up = game.exit(seat).is_some() && score(seat) < score(1 - seat);
    game.format().has_usual_board()
        && !game.hinted()
        && game.setup().kindness.is_none()
        && game.words_made_by(seat) >= LEAST_WORDS
        && (game.is_played_out() || gave_up)
}

#[cfg(test)]
mod tests;
