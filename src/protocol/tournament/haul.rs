//! What an entrant has put on the board.

use std::sync::Arc;

/// An entrant's words and their score, over all of their games that have a result.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Haul {
    pub score: u32,
    pub word_count: u32,
    /// The first [`Self::MOST_WORDS`] words in the order of play, with spaces between them. They
    /// are shared, since a running tournament is copied at each step.
    pub words: Arc<str>,
}

impl Haul {
    pub const MOST_WORDS: usize = 1000;

    /// Adds one game.
    pub fn add(&mut self, score: u32, words: &[String]) {
        let all = self.words.split_whitespace().chain(words.iter().map(String::as_str));
        self.words = Vec::from_iter(all.take(Self::MOST_WORDS)).join(" ").into();
        self.word_count = self.word_count.saturating_add(words.len() as u32);
        self.score = self.score.saturating_add(score);
    }
}
