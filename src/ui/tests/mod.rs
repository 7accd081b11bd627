mod gallery;
mod picture;
mod playing;
mod stage;
mod typing;

pub use gallery::scenes;
pub use stage::Stage;
