//! All that is asked of the database, as plain functions of a connection.

pub mod account;
pub mod audit;
pub mod browsers;
pub mod complaints;
pub mod friends;
pub mod games;
pub mod guests;
mod ladder;
pub mod leaderboard;
pub mod missed_words;
pub mod notices;
pub mod offers;
pub mod players;
pub mod profile;
pub mod push;
pub mod puzzles;
pub mod ratings;
pub mod recovery;
pub mod reports;
pub mod results;
pub mod sanctions;
mod standings;
pub mod tournaments;
pub mod training;
