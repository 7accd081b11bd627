//! Noticing what is wrong with the database: a damaged row, a failing disk or a lost file.

pub mod damage;
pub mod health;
pub mod loss;
