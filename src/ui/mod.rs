//! The screens: state and input give new state and commands, and state gives ratatui widgets.
//!
//! Knows nothing of tasks, sockets or SQL. A session feeds an [`App`] and carries out its commands.

mod app;
pub mod choices;
mod chrome;
mod countdown;
mod cut;
mod frame;
mod guard;
mod input;
pub mod measure;
pub mod palette;
mod screen;
mod screens;
#[cfg(test)]
pub mod tests;
pub mod theme;
mod widgets;

pub use app::{App, Intent, Stale};
pub use chrome::area_in;
pub use frame::{Frame, Freshness, Marks};
#[cfg(test)]
pub use input::{Input, Key};
