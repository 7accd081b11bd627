//! Whether better players get a higher accuracy.

use balda::internals::dictionary::Dictionary;
use balda::internals::engine::{Level, Review};

use crate::games::{Player, Series};

pub fn greed(series: &Series, games: u64) {
    let (mut above, mut masters, mut greedy) = (0, Vec::new(), Vec::new());
    for number in 0..games {
        let (game, seat) = series.play(number, Player::Bot(Level::Master), Player::Longest);
        let review = Review::of(&game, &Dictionary::built_in(game.format().lang));
        let (own, next) = (review.accuracy(seat), (seat + 1) % series.players.get());
        above += u64::from(own > review.accuracy(next));
        masters.extend(own);
        greedy.extend(review.accuracy(next));
    }
    println!(
        "the master is above the longest word in {above} of {games} games, by {:.1} to {:.1}",
        mean(&masters),
        mean(&greedy),
    );
}

/// Every rung meets the same opponent on the same start words, and only its own moves are judged.
pub fn ladder(series: &Series, games: u64, rungs: &[Level]) {
    let mut means = Vec::new();
    for &level in rungs {
        let mut accuracies = Vec::new();
        for number in 0..games {
            let (game, seat) = series.play(number, Player::Bot(level), Player::Bot(Level::Club));
            let dictionary = Dictionary::built_in(game.format().lang);
            let mut review = Review::outline(&game);
            for (ply, entry) in review.moves.iter_mut().enumerate() {
                if entry.seat == seat {
                    entry.assessment = Review::assess_move(&game, ply, &dictionary);
                }
            }
            accuracies.extend(review.accuracy(seat));
        }
        println!("rung {:>2}: accuracy {:.1}", level.number(), mean(&accuracies));
        means.push(mean(&accuracies));
    }
    let steps = means.windows(3);
    let rises = steps.clone().filter(|rungs| rungs[2] > rungs[0]).count();
    println!("{rises} of {} rungs are below the second above them", steps.len());
}

fn mean(accuracies: &[u32]) -> f64 {
    f64::from(accuracies.iter().sum::<u32>()) / accuracies.len() as f64
}
