pub mod friends;
pub mod gallery;
mod keys;
pub mod kindness;
mod lobby;
mod looks;
mod picture;
mod playing;
pub mod practice;
pub mod returning;
pub mod reviews;
pub mod stage;
pub mod study;
pub mod tournaments;
pub mod training;
mod typing;

pub use gallery::scenes;
pub use stage::{LARGE, Stage};
