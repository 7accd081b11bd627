//! The word game Balda as a multiplayer SSH server.
//!
//! The stable interfaces are the command line, the SSH commands, their JSON and the settings
//! file. The Rust API is [`run`] alone.
//!
//! # A map of the modules
//!
//! Each layer uses only those listed before it. `docs/architecture.md` has the exact order, the
//! tasks and channels, and a glossary.
//!
//! | Layer | Modules | What it does |
//! |---|---|---|
//! | General | `support`, `terminal` | Helpers and a terminal library, with nothing of Balda |
//! | The game | `dictionary`, `rules`, `engine` | Words, moves and bots, with no tasks or clocks |
//! | Vocabulary | `protocol` | The commands, refusals and views that all later layers speak in |
//! | Words | `text`, `present` | Translations, and what each screen says and offers |
//! | Guards | `limits`, `overload`, `disk`, `alarm` | Rates, the load, whole files, troubles |
//! | State | `store`, `accounts`, `lobby` | SQLite, signing in, and the tasks that run games |
//! | The boundary | `service` | All that a visitor or an operator can do |
//! | Front ends | `ui`, `ssh`, `web`, `admin` | Screens, pages and commands over the service |
//! | The program | `backup`, `config`, `server`, `cli` | Settings, start-up and the command line |
//!
//! Good places to start reading are `rules::Game` for the game, `lobby::table` for the way of a
//! move, `terminal` for ratatui over SSH, and `server::run` for how it is all put together.

#[macro_use]
mod text;

mod accounts;
mod admin;
mod alarm;
mod backup;
mod cli;
mod config;
mod dictionary;
mod disk;
mod engine;
mod limits;
mod lobby;
mod overload;
mod present;
mod protocol;
mod rules;
#[cfg(test)]
mod scenarios;
mod server;
mod service;
mod ssh;
mod store;
mod support;
mod terminal;
mod ui;
mod web;

pub use cli::run;

/// For this package's own benchmarks and fuzz targets. No part of it is kept stable.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::accounts::name::{key as name_key, parse as parse_name};
    pub use crate::admin::Request as AdminRequest;
    pub use crate::config::Config;
    pub use crate::limits::{Limits, Rate, SpanOrOff};
    pub use crate::protocol::{
        Code, Endpoint, EntryCode, Plan, PushHost, Subscription, Variation, is_visible, plain_text,
    };
    pub use crate::ssh::api::parse as parse_api_line;
    pub use crate::ssh::commands::request::{
        names as ssh_commands_and_flags, parse as parse_request,
    };
    pub use crate::ssh::environment::Environment;
    pub use crate::ssh::transport::opening::Opening;
    pub use crate::store::formats::Stored;
    pub use crate::web::forms::{kindness::read_kindness, tournaments::read_start};
    pub use crate::web::live::messages::{Ask, Topic, position};
    pub use crate::web::opened::host_in;
    pub use crate::web::routes::patterns as web_routes;
    pub use crate::web::source::{Networks, is_from_own_page};

    /// The name of every screen that a choice can lead to.
    pub const PLACES: &[&str] = <crate::present::Place as strum::VariantNames>::VARIANTS;

    pub mod dictionary {
        pub use crate::dictionary::*;
    }
    pub mod engine {
        pub use crate::engine::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod terminal {
        pub use crate::terminal::*;
    }
}
