//! One file for each page. `show` answers a request, and `page` is also what a live connection
//! draws.

pub mod account;
pub mod bots;
pub mod code;
pub mod course;
pub mod daily;
pub mod door;
pub mod drill;
pub mod game;
pub mod history;
pub mod home;
pub mod inbox;
pub mod invitation;
pub mod leaderboard;
pub mod lesson;
pub mod new_game;
mod notifications;
pub mod one_device;
pub mod people;
pub mod player;
mod puzzle;
pub mod queue;
pub mod returning;
pub mod rules;
pub mod study;
pub mod table;
pub mod tournament;
pub mod tournaments;
pub mod word;

mod prelude {
    pub use axum::extract::Path;
    pub use maud::{Markup, html};

    pub use crate::dictionary::Lang;
    pub use crate::present::{Choice, Place, Presenter, World};
    pub use crate::protocol::Refusal;
    pub(crate) use crate::text::{self, describe};
    pub use crate::web::live::LivePage;
    pub use crate::web::live::messages::{Ask, Topic};
    pub use crate::web::parts::controls;
    pub use crate::web::parts::layout::Page;
    pub use crate::web::parts::{board, chart, chat, choices, lists};
    pub use crate::web::problem::Problem;
    pub use crate::web::push::offer as push;
    pub use crate::web::reader::Reader;

    pub type Shown = Result<Markup, Problem>;
}
