//! What each screen says and offers, written once for the terminal and the browser.
//!
//! A presenter is the pure state of one screen. It reads a [`World`], and gives words to show and
//! the [`Choice`]s that are open. A front end lays those out, gives the choices keys or buttons,
//! and carries out the [`Cue`]s that come back. It decides nothing else.

pub mod account;
pub mod calls;
mod choice;
pub mod course;
pub mod export;
pub mod friends;
pub mod game;
pub mod history;
pub mod inbox;
pub mod kindness;
pub mod ladder;
pub mod leaderboard;
pub mod lesson;
pub mod lobby;
pub mod look_up;
pub mod notifications;
pub mod one_device;
pub mod people;
mod place;
pub mod profile;
pub mod queue;
mod series;
pub mod study;
pub mod table;
pub mod tournament;
pub mod training;
mod world;

pub use choice::{Choice, ChoiceId, Cue, Menu, Remark, Step, Tone};
pub use place::Place;
pub use series::Series;
pub use world::World;

use crate::protocol::Answer;

/// A screen that remembers something between one look at the world and the next. One that
/// remembers nothing needs only functions of the world.
pub trait Presenter: Send {
    /// All that can be chosen now.
    fn choices(&self, world: &World) -> Vec<Choice>;

    /// Keeps in step with the world, which may have changed.
    fn follow(&mut self, _world: &World) -> Vec<Cue> {
        Vec::new()
    }

    /// Carries out a choice whose step is [`Step::Here`].
    fn take(&mut self, _choice: &ChoiceId, _world: &World) -> Vec<Cue> {
        Vec::new()
    }

    /// Takes the answer to a command of this screen. With `None` the front end goes on to treat
    /// it in the usual way: it tells a refusal, or goes where the reply leads.
    fn answer(&mut self, _answer: &Answer, _world: &World) -> Option<Vec<Cue>> {
        None
    }
}
