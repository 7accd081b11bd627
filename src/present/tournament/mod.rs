//! Tournaments: the page of one, the list of them, and what other screens say of them.

mod directing;
mod elsewhere;
mod list;
mod page;
mod plan;
mod results;
mod standings;
mod status;

pub use directing::deletion_at_a_game;
pub use elsewhere::{Cancellations, own, stop_after_this_game};
pub use list::{TournamentList, listed};
pub use page::{TournamentPage, actions, games_in_play, removal};
pub use plan::{
    coming_start, day_and_hour, invitation, kind, length, start, starts, state, system, terms,
    terms_as_played, title, zone_name,
};
pub use results::{ResultRow, Round, all_results};
pub use standings::{Standing, WordsMade, columns, podium, recent_points, standing, words_made};
pub use status::{cancelled, code_to_send, countdown, headline, remarks, silence};
