//! From what a pass of the search saw to what each seat should score in the rest of the game.

use super::searcher::{Gains, POINT, Score, last_word_point, seats_to_come};
use crate::rules::{Game, Variant};

/// Points for each seat. Only the differences between the seats have a meaning.
pub type Forecast = [f32; 4];

/// Adds a typical word for each letter beyond the horizon. Without that, whoever places the last
/// letter that a pass sees would seem to be a word ahead.
pub fn forecast(game: &Game, depth: u8, seen: Gains) -> Forecast {
    let in_points = |score| f32::from(score) / f32::from(POINT);
    let typical_word = match game.format().variant {
        Variant::Classic => 5.0,
        Variant::Royal => 7.0,
    };
    let mut points = seen.map(in_points);
    let seats = Vec::from_iter(seats_to_come(game).skip(usize::from(depth) - 1));
    if let [last_seen, unseen @ ..] = &seats[..] {
        let discount = in_points(POINT - last_word_point(unseen.is_empty()));
        points[*last_seen] += typical_word * discount;
        for &seat in unseen {
            points[seat] += typical_word;
        }
    }
    points
}

/// What the longest word gains, as a pass that looked one letter ahead would see it.
pub fn at_a_glance(game: &Game, longest: u8) -> Gains {
    to_the_mover(game, last_word_point(game.board().empty().len() == 1) * Score::from(longest))
}

/// Gains in which the seat to move is ahead by this much.
pub fn to_the_mover(game: &Game, lead: Score) -> Gains {
    let mut gains = Gains::default();
    if let Some(seat) = game.to_move() {
        gains[seat] = lead;
    }
    gains
}
