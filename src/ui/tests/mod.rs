pub mod friends;
pub mod gallery;
mod keys;
pub mod kindness;
mod lobby;
mod looks;
mod picture;
mod playing;
pub mod returning;
pub mod stage;
pub mod tournaments;
pub mod training;
mod typing;

pub use gallery::scenes;
pub use stage::{LARGE, Stage};
