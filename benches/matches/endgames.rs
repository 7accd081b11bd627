//! How long it takes to solve an endgame exactly.

use balda::internals::dictionary::Dictionary;
use balda::internals::engine::{Budget, Effort, Level, search};
use balda::internals::rules::{Format, Game, Play};
use data_encoding::HEXLOWER;
use indicatif::ProgressBar;
use sha2::{Digest, Sha256};

use crate::support::{advance, longest, new_game, timed};

const UNLIMITED: Budget = Budget { depth: u8::MAX, nodes: u64::MAX };

/// Solves `count` positions with this many empty cells, and says how it went. Two versions of the
/// solver give the same digest if they find the same moves and values.
pub fn solve(
    format: Format,
    empty: usize,
    count: u64,
    seed: u64,
    progress: &ProgressBar,
) -> String {
    let dictionary = Dictionary::built_in(format.lang);
    let mut times = Vec::new();
    let mut nodes = Vec::new();
    let mut in_budget = 0;
    let mut answers = String::new();
    for number in 0..count {
        let game = endgame(format, &dictionary, empty, seed.wrapping_add(number));
        let solve = || search(&game, &dictionary, &game.legal_moves(&dictionary), UNLIMITED);
        if let (Some(evaluation), time) = timed(solve) {
            assert!(evaluation.exact);
            let budget = Level::Master.budget(&game, Effort::Full).map_or(0, |budget| budget.nodes);
            in_budget += usize::from(evaluation.nodes <= budget);
            let Play { cell, word, .. } = &evaluation.play;
            answers += &format!("{cell} {word} {}\n", evaluation.gain);
            times.push(time.as_secs_f64() * 1e3);
            nodes.push(evaluation.nodes as f64 / 1e6);
        }
        progress.inc(1);
    }
    format!(
        "{} endgames of {empty} empty cells, {in_budget} solved within the master's budget\n\
         milliseconds:  {}\nmillion nodes: {}\ndigest of the answers: {}",
        times.len(),
        spread(times),
        spread(nodes),
        HEXLOWER.encode(&Sha256::digest(answers)[..4]),
    )
}

/// A game between longest-word players, stopped with this many cells left unless it ends sooner.
fn endgame(format: Format, dictionary: &Dictionary, empty: usize, seed: u64) -> Game {
    let (mut game, mut rng) = new_game(format, seed);
    while game.to_move().is_some() && game.board().empty().len() > empty {
        let play = longest(&game.legal_moves(dictionary), &mut rng);
        advance(&mut game, dictionary, play);
    }
    game
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    let at =
        |percent| values.get(values.len().saturating_sub(1) * percent / 100).unwrap_or(&f64::NAN);
    let (median, high, most, total) = (at(50), at(90), at(100), values.iter().sum::<f64>());
    format!("median {median:.1}, 90th percentile {high:.1}, most {most:.1}, total {total:.0}")
}
