//! The move that a hint points at.

use super::coach::{Grade, analyse};
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};

/// The coach's best move, or a familiar word that is about as good, since the player can finish
/// that one alone.
pub fn hint(game: &Game, dictionary: &Dictionary) -> Option<Play> {
    let lines = analyse(game, dictionary).lines;
    let best = lines.first()?;
    let mut good = lines.iter().filter(|line| Grade::of(best.value - line.value) <= Grade::Good);
    Some(good.find(|line| line.is_familiar).unwrap_or(best).play.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Lang;
    use crate::engine::assess;
    use crate::rules::testing::*;
    use crate::rules::{Format, Variant};

    #[test]
    fn a_hint_is_a_good_move_and_a_familiar_word_if_it_can_be() {
        let mut rare_hints = 0;
        for (seed, lang) in (0..12).zip(Lang::ALL.into_iter().cycle()) {
            let dictionary = Dictionary::built_in(lang);
            let game = random_game(Format::usual(lang), seed, seed as u64);
            let judged = assess(&game, hint(&game, &dictionary).as_ref(), &dictionary).unwrap();
            assert!(judged.grade <= Grade::Good, "{judged:?}");
            if !judged.played.unwrap().is_familiar {
                let mut familiar = judged.alternatives.iter().filter(|line| line.is_familiar);
                assert!(
                    familiar.all(|line| Grade::of(judged.best.value - line.value) > Grade::Good)
                );
                rare_hints += 1;
            }
        }
        assert!((1..12).contains(&rare_hints));
    }

    #[test]
    fn a_hint_declines_a_longer_word_that_opens_a_better_one() {
        let dictionary = Dictionary::of(&["rate", "crate", "crater", "oat"]);
        let game = game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN);
        assert_eq!(hint(&game, &dictionary).unwrap().word, word("oat"));
    }

    #[test]
    fn a_hint_is_legal_in_every_format_and_for_either_letter_of_a_double_turn() {
        let dictionary = Dictionary::built_in(Lang::Ru);
        for variant in Variant::ALL {
            for (size, players, moves) in [(4, 2, 4), (5, 2, 5), (7, 3, 8), (9, 4, 9)] {
                let game = random_game(format(Lang::Ru, variant, size, players), moves, 1);
                let hinted = hint(&game, &dictionary).unwrap();
                assert_eq!(game.check(game.to_move().unwrap(), &hinted, &dictionary), Ok(()));
            }
        }
    }

    #[test]
    fn there_is_no_hint_without_a_move() {
        assert_eq!(hint(&balda(), &Dictionary::of(&["кит"])), None);
    }
}
