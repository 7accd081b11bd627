//! Stepping through a finished game, with the coach's judgement of each move.

mod course;
mod request;
mod shown;

pub use course::{Course, accuracies, finished, progress};
pub use request::Request;
pub use shown::{Line, Shown, mark, tone};

use serde::{Deserialize, Serialize};

use crate::present::{Choice, Place, World, study};
use crate::protocol::TableView;

/// Where a review stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// The move, counted from 1. With none, the final board is shown.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// One of the best words that were open, to show in place of the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Show>,
}

/// Something that the coach has picked out.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Show {
    /// The advised word, in place of the move.
    Better,
    /// The word that punishes the move, on the board that the move left.
    Reply,
    /// The first move until every result has come, and then the one that decided the game.
    TurningPoint,
}

impl Spot {
    /// Where a review opens. Any step names a move, so results that come later cannot undo it.
    pub const OPENING: Self = Self { number: None, word: None, show: Some(Show::TurningPoint) };

    pub fn at(number: usize) -> Self {
        Self { number: Some(number), ..Self::default() }
    }

    /// The number of the move that is meant, once the turning point has been looked up.
    pub fn move_number(self, world: &World) -> Option<usize> {
        let opening = || turning_point(world).unwrap_or(1);
        self.number.or_else(|| (self.show == Some(Show::TurningPoint)).then(opening))
    }

    /// There is nothing for the final board, or while the game goes on.
    pub fn shown(self, world: &World) -> Option<Shown<'_>> {
        Shown::new(self, world)
    }
}

/// The number of the move that did most to decide the game.
fn turning_point(world: &World) -> Option<usize> {
    Some(finished(world)?.turning_point(world.my_seat())? + 1)
}

/// The viewer's next mistake, or anyone's if they made none. After the last comes the first.
fn next_mistake(after: Option<usize>, world: &World) -> Option<usize> {
    let review = world.review.as_ref()?;
    let mut plies = Vec::from_iter(world.my_seat().into_iter().flat_map(|me| review.mistakes(me)));
    if plies.is_empty() {
        plies.extend(world.seats_from_mine().flat_map(|seat| review.mistakes(seat)));
    }
    let numbers = plies.into_iter().map(|ply| ply + 1).filter(|&number| Some(number) != after);
    numbers.min_by_key(|&number| (Some(number) < after, number))
}

/// What can be done from a spot, besides stepping.
pub fn choices(spot: Spot, table: &TableView, world: &World) -> Vec<Choice> {
    let go = |label, number| {
        Choice::of(world.lang, label, Place::Review(table.record.id, Spot::at(number)))
    };
    let mistake = next_mistake(spot.move_number(world), world);
    let mistake = mistake.map(|number| go("review-next-mistake", number));
    mistake.into_iter().chain(study::offers(spot.move_number(world), table, world)).collect()
}
