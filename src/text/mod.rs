//! Words for people: the translations, and views and refusals put into them. Any front end may use it.

#[macro_use]
pub mod locale;

pub mod describe;
mod refusals;
#[cfg(test)]
mod tests;
pub mod tournament;
