//! Tournaments: the page of one, the list of them, and what other screens say of them.

mod elsewhere;
mod list;
mod page;
mod plan;
mod results;
mod standings;
mod status;

pub use elsewhere::{Cancellations, own, stop_after_this_game};
pub use list::{TournamentList, listed};
pub use page::{TournamentPage, actions, games_in_play, removal};
pub use plan::{
    coming_start, day_and_hour, invitation, kind, length, start, starts, state, system, terms,
    terms_as_played, title, zone_name,
};
pub use results::{ResultRow, Round, all_results};
pub use standings::{Standing, columns, podium, recent_points, standing};
pub use status::{cancelled, code_to_send, countdown, headline, remarks};
