//! Whether a much longer search agrees with what the coach calls a mistake.

use balda::internals::dictionary::Dictionary;
use balda::internals::engine::{Analyst, Certainty, Grade, Review};

use crate::games::Series;

const DEEP: Analyst = Analyst { nodes: 30 * Analyst::FULL.nodes };

/// Prints what the longer search makes of each move that was graded a mistake or a blunder.
pub fn measure(series: &Series, games: u64) {
    let (mut exact, mut second_opinions) = (0, Vec::new());
    for number in 0..games {
        let game = series.ordinary(number);
        let dictionary = Dictionary::built_in(game.format().lang);
        for (ply, entry) in Review::of(&game, &dictionary).moves.iter().enumerate() {
            match entry.assessment.as_ref().filter(|judged| judged.grade >= Grade::Mistake) {
                // No search can change an exact loss, and a pass is too easy to count.
                Some(judged) if judged.certainty == Certainty::Exact => exact += 1,
                Some(judged) if judged.played.is_some() => {
                    let before = game.before_move(ply).expect("the game has this move");
                    let deep = DEEP.assess(&before, entry.played.as_ref(), &dictionary);
                    second_opinions.push(deep.expect("the move was judged before").grade);
                }
                _ => {}
            }
        }
    }
    let at_least = |grade| second_opinions.iter().filter(|&&deep| deep >= grade).count();
    println!(
        "mistakes and blunders: {exact} exact, {} estimated\n\
         of the estimated, 30 times the budget finds {} a mistake or worse, \
         and {} an inaccuracy or worse",
        second_opinions.len(),
        at_least(Grade::Mistake),
        at_least(Grade::Inaccuracy),
    );
}
