//! The real binary on loopback, driven by real SSH clients and read through a terminal emulator.

#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod accounts;
mod api;
mod backups;
mod class;
mod clients;
mod closed;
mod command_line;
mod damage;
mod device;
mod durability;
mod flow;
mod formats;
mod friends;
mod getting_in;
mod history;
mod inbox;
mod ladder;
mod limits;
mod meanings;
mod moderation;
mod operator;
mod promises;
mod quick_match;
mod reference;
mod returning;
mod reviews;
mod settings;
mod sizes;
mod solo;
mod support;
mod tables;
mod tournaments;
mod troubles;
mod waiting;
mod web;
mod welcome;
mod word_lists;
