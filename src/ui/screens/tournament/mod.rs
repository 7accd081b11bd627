//! Tournaments: the screen of one, the list of them, and the form for a new one.

mod boards;
mod form;
mod head;
mod list;
mod screen;
mod standings;

use super::prelude::*;
use crate::protocol::Record;
use crate::rules::Source;
pub use form::NewTournament;
pub use list::{ListScreen, draw_next, lobby_items};
pub use screen::TournamentScreen;

/// The way from a game to its tournament, if it has one.
pub fn way_back(record: &Record, world: &World) -> Option<Item> {
    let back = Choice::of(world.lang, "tournament-back", Place::TournamentOf(record.id));
    (record.source == Source::Tournament && world.me.is_some()).then(|| choices::item(back))
}
