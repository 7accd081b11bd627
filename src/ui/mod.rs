//! The screens: state and input give new state and commands, and state gives ratatui widgets.
//!
//! Knows nothing of tasks, sockets or SQL. A session feeds an [`App`] and carries out its commands.

mod app;
mod canvas;
mod chrome;
mod countdown;
mod cut;
pub mod frame;
mod guard;
mod input;
mod keyboard;
pub mod measure;
pub mod palette;
mod screen;
mod screens;
#[cfg(test)]
pub mod tests;
mod widgets;
mod world;

pub use app::{App, Intent};
pub use canvas::{Canvas, Freshness, Hyperlink};
pub use input::{Input, Key};
pub use world::World;
