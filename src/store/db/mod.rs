//! The database file and the connections to it. Nothing here knows what a job does.

pub mod backup;
pub mod open;
pub mod readers;
pub mod writer;
