//! What a move leaves for whoever plays next.

use crate::dictionary::Dictionary;
use crate::rules::{Game, Play, legal_moves};

/// The longest common word that is open after a legal play. Rare words do not count, since nobody
/// can be asked to guard against a word that they have never met.
pub fn best_reply(game: &Game, play: &Play, dictionary: &Dictionary) -> Option<Play> {
    let mut board = game.board().clone();
    board.place(play.cell, play.letter);
    let played = game.played_words().chain([&play.word]);
    let replies = legal_moves(&board, game.format().variant, dictionary, played);
    replies.into_iter().find(|reply| dictionary.is_common(&reply.word))
}

/// The points of a play less those of the reply to it.
pub fn margin(play: &Play, reply: Option<&Play>) -> i32 {
    play.points() as i32 - reply.map_or(0, Play::points) as i32
}
