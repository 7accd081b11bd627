//! Each rung against the one below, and the ratings that follow.

use std::ops::RangeInclusive;

use balda::internals::dictionary::Lang;
use balda::internals::engine::{Effort, Level};
use balda::internals::rules::Rating;

use crate::pairing::{Pairing, Tally};
use crate::players::Player;

/// What a rung should score against the one below, in every language.
const EVEN_STEP: RangeInclusive<f64> = 0.65..=0.80;

/// Matches give only differences, so this level is given a new player's rating.
const ANCHOR: Level = Level::Casual;

/// Plays the ladder with `play`, which prints each match, and prints the ratings.
pub fn measure(langs: &[Lang], play: impl Fn(Pairing, Lang) -> Tally) {
    let bot = |level| Player::Bot(level, Effort::Full);
    for beginner in [Player::ThreeLetters, Player::CommonThree] {
        for &lang in langs {
            play(Pairing::even(beginner, bot(Level::FIRST)), lang);
        }
    }

    let mut heights = vec![0.0];
    let mut height = 0.0;
    let mut uneven = Vec::new();
    for rungs in Level::ALL.windows(2) {
        let pairing = Pairing::even(bot(rungs[1]), bot(rungs[0]));
        let mut mean = 0.0;
        for &lang in langs {
            let score = play(pairing, lang).score();
            if !EVEN_STEP.contains(&score) {
                uneven.push(format!("{pairing} in {lang}"));
            }
            mean += score / langs.len() as f64;
        }
        height += rating_gap(mean);
        heights.push(height);
    }

    let lowest = Rating::default().value - heights[usize::from(ANCHOR.number()) - 1];
    println!("\nrung  level    rating  from these matches");
    for (level, height) in Level::ALL.into_iter().zip(heights) {
        println!("{:>4}  {level:<8}{:>7}{:>20.0}", level.number(), level.rating(), lowest + height);
    }
    let (least, most) = (100.0 * EVEN_STEP.start(), 100.0 * EVEN_STEP.end());
    let uneven = if uneven.is_empty() { "none".to_owned() } else { uneven.join(", ") };
    println!("\nsteps outside {least:.0}–{most:.0}%: {uneven}");
}

/// The difference in rating at which Elo and Glicko expect this score.
fn rating_gap(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}
