mod friends;
pub mod gallery;
mod keys;
mod lobby;
mod looks;
mod picture;
mod playing;
mod stage;
mod tournaments;
pub mod training;
mod typing;

pub use gallery::scenes;
pub use stage::{LARGE, Stage};
