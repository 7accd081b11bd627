//! How long a review takes, and how sure of itself it is.

use std::time::Duration;

use balda::internals::dictionary::Dictionary;
use balda::internals::engine::{Certainty, Review};

use crate::games::Series;
use crate::support::timed;

pub fn measure(series: &Series, games: u64) {
    let (mut wholes, mut firsts, mut slowest) = (Vec::new(), Vec::new(), Vec::new());
    let mut certainties = Vec::new();
    for number in 0..games {
        let game = series.ordinary(number);
        let dictionary = Dictionary::built_in(game.format().lang);
        let mut times = Vec::new();
        for ply in 0..game.moves().len() {
            let (judged, time) = timed(|| Review::assess_move(&game, ply, &dictionary));
            certainties.extend(judged.map(|judged| judged.certainty));
            times.push(time);
        }
        wholes.push(times.iter().sum());
        firsts.extend(times.first());
        slowest.extend(times.iter().max());
    }
    println!("whole review: {}", spread(wholes));
    println!("first move:   {}", spread(firsts));
    println!("slowest move: {}", spread(slowest));
    for certainty in [Certainty::Exact, Certainty::Estimate, Certainty::Rough] {
        let count = certainties.iter().filter(|&&found| found == certainty).count();
        println!("{certainty:?}: {:.1} moves a game", count as f64 / games as f64);
    }
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    format!("median {} ms, most {} ms", median.as_millis(), most.as_millis())
}
