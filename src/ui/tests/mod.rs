mod gallery;
mod locales;
mod picture;
mod playing;
mod stage;

pub use gallery::scenes;
pub use stage::Stage;
