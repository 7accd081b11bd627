mod boards;
mod classic;
mod clocks;
mod kindness;
mod merits;
mod properties;
mod ratings;
mod royal;

use super::testing::*;
use super::*;
use crate::dictionary::{Absence, Dictionary, Lang};

fn scores(game: &Game) -> Vec<u32> {
    game.standings().iter().map(|standing| standing.score).collect()
}

/// Judges a move given as its new cell and letter, its word, and its path.
fn judge(game: &Game, at: &str, letter: &str, text: &str, path: &str) -> Result<(), Foul> {
    let path = path.split(' ').map(cell).collect();
    let play = Play { cell: cell(at), letter: letter.parse().unwrap(), word: word(text), path };
    game.check(game.to_move().unwrap(), &play, &Dictionary::built_in(game.format().lang))
}
