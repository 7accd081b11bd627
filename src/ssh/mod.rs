//! The SSH front ends. They parse, call the service and present, and all rules are the service's.
//!
//! `transport` takes a socket as far as an open channel, and knows nothing of games. It hands the
//! channel's `streams` to `serving`, which reads the command line and picks one of three ways in:
//!
//! - `interactive`, the screens in a terminal;
//! - `commands`, which print something and exit;
//! - `api`, JSON lines for people's own bots.

pub mod api;
pub mod commands;
pub mod environment;
mod input;
mod interactive;
mod serving;
mod streams;
pub mod transport;
mod waiting_room;

pub use transport::{Networks, host_key, serve};
