//! Tournaments: the screen of one, the list of them, and the form for a new one.

mod boards;
mod form;
mod head;
mod list;
mod screen;
mod standings;

pub use form::NewTournament;
pub use list::{ListScreen, draw_next, lobby_items};
pub use screen::TournamentScreen;
