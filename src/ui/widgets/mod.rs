//! Parts that several screens are made of.

pub mod alphabet;
pub mod big;
pub mod board;
pub mod chart;
pub mod chat;
pub mod composer;
pub mod field;
pub mod form;
pub mod list;
pub mod table;
pub mod tabs;
mod text;
pub mod tile;

/// The next or the previous of `all`, wrapping around.
pub fn cycled<T: Copy + PartialEq>(all: &[T], current: T, forward: bool) -> T {
    let at = all.iter().position(|&value| value == current).unwrap_or(0);
    let step = if forward { 1 } else { all.len().saturating_sub(1) };
    all.iter().cycle().nth(at + step).copied().unwrap_or(current)
}
