//! Words for people: the translations, and views and refusals put into them. Any front end may use
//! it.

#[macro_use]
pub mod locale;

pub mod coach;
pub mod describe;
pub mod door;
pub mod hint;
pub mod kindness;
pub mod offer;
pub mod preview;
pub mod qr;
mod refusals;
#[cfg(test)]
mod tests;
