//! Which words a bot notices. People miss long words and rare ones, so the lower levels do too.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use crate::dictionary::Dictionary;
use crate::rules::Play;

/// The chances of noticing a word on the board.
#[derive(Clone, Copy)]
pub struct Sight {
    /// The most letters that a word has before length makes it harder to see.
    pub easy_length: usize,
    /// The chance for a common word of up to that length.
    pub easy: f64,
    /// What each further letter multiplies the chance by.
    pub per_letter: f64,
    /// The chance is multiplied by this for a word that is not common. At zero the bot does not
    /// know such words.
    pub rare: f64,
}

impl Sight {
    pub const PERFECT: Self = Self { easy_length: 0, easy: 1.0, per_letter: 1.0, rare: 1.0 };

    /// The noticed plays, longest first as they came. One who notices none comes at last to the
    /// likeliest known word. An unknown word is played only if the game `is_stuck`.
    pub fn notice(
        &self,
        mut plays: Vec<Play>,
        dictionary: &Dictionary,
        is_stuck: bool,
        rng: &mut impl Rng,
    ) -> Vec<Play> {
        // Chance is drawn once for each word, since fitting in five places makes a word no easier
        // to think of.
        let mut throws = HashMap::new();
        let noticed = plays.extract_if(.., |play| {
            let word = dictionary.trie().find(&play.word);
            let throw = *throws.entry(word).or_insert_with(|| rng.random::<f64>());
            throw < self.chance(play, dictionary)
        });
        let noticed: Vec<Play> = noticed.collect();
        if !noticed.is_empty() {
            return noticed;
        }
        let chances = plays.iter().map(|play| (self.chance(play, dictionary), play));
        let known = chances.filter(|&(chance, _)| chance > 0.0);
        let likeliest = known.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, play)| play);
        let way_out = || least_strange(&plays).filter(|_| is_stuck);
        Vec::from_iter(likeliest.or_else(way_out).cloned())
    }

    fn chance(&self, play: &Play, dictionary: &Dictionary) -> f64 {
        let familiarity = if dictionary.is_common(&play.word) { 1.0 } else { self.rare };
        let hard_letters = play.word.len().saturating_sub(self.easy_length) as i32;
        self.easy * self.per_letter.powi(hard_letters) * familiarity
    }
}

/// The shortest of some rare words, but not one of two letters if that can be helped. Those are
/// known to word-game players alone, and look like cheating.
fn least_strange(plays: &[Play]) -> Option<&Play> {
    plays.iter().rfind(|play| play.points() > 2).or(plays.last())
}
