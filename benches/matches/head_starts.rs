//! Whether the suggested head start evens out bots that stand four to eight rungs apart.

use std::ops::RangeInclusive;

use balda::internals::dictionary::Lang;
use balda::internals::engine::{Edge, Effort, Level, fair_head_starts};
use balda::internals::rules::Format;

use crate::pairing::{Pairing, Tally};
use crate::players::Player;

const RUNGS_APART: RangeInclusive<usize> = 4..=8;
const EVEN: RangeInclusive<f64> = 0.4..=0.6;

/// Plays every such pair with `play`, which prints each match, and prints those that were uneven.
pub fn measure(formats: &[Format], play: impl Fn(Pairing, Lang) -> Tally) {
    let bot = |level| Player::Bot(level, Effort::Full);
    let rating = |level: Level| f64::from(level.rating());
    let (mut matches, mut uneven) = (0, Vec::new());
    for &format in formats {
        for (index, weaker) in Level::ALL.into_iter().enumerate() {
            for &stronger in RUNGS_APART.filter_map(|gap| Level::ALL.get(index + gap)) {
                let edge = Edge::by_ratings(format.lang, rating(stronger), rating(weaker));
                let head_start = fair_head_starts(format, &[Edge::default(), edge])[0];
                let pairing = Pairing { head_start, ..Pairing::even(bot(weaker), bot(stronger)) };
                let score = play(pairing, format.lang).score();
                matches += 1;
                if !EVEN.contains(&score) {
                    uneven.push(format!("{} {pairing} {:.0}%", format.lang, 100.0 * score));
                }
            }
        }
    }
    println!("\n{} of {matches} matches were within 40 to 60%.", matches - uneven.len());
    if !uneven.is_empty() {
        println!("The others: {}", uneven.join(", "));
    }
}
