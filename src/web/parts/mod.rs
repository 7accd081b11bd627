//! What several pages have in common.

pub mod banner;
pub mod board;
pub mod chart;
pub mod chat;
pub mod choices;
pub mod controls;
pub mod layout;
pub mod lists;
pub mod qr;
