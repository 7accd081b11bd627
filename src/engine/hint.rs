//! The move that a hint points at.

use std::cmp::Reverse;

use super::reply::{best_reply, margin};
use crate::dictionary::Dictionary;
use crate::rules::{Game, Play};

/// How many equally long words are compared, which bounds the work on a large board.
const COMPARED: usize = 16;

/// The longest word that is open. Of equals it is a common one, which the player can finish
/// alone, and then the one that leaves the shortest reply.
pub fn hint(game: &Game, dictionary: &Dictionary) -> Option<Play> {
    let mut plays = game.legal_moves(dictionary);
    let longest = plays.first()?.points();
    plays.retain(|play| play.points() == longest);
    if plays.iter().any(|play| dictionary.is_common(&play.word)) {
        plays.retain(|play| dictionary.is_common(&play.word));
    }
    plays.truncate(COMPARED);
    // In the middle of a double turn the next word is the player's own, and no threat.
    if game.letters_left() > 1 {
        return plays.into_iter().next();
    }
    plays
        .into_iter()
        .min_by_key(|play| Reverse(margin(play, best_reply(game, play, dictionary).as_ref())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Lang;
    use crate::rules::testing::*;
    use crate::rules::{Format, Variant};

    #[test]
    fn a_hint_is_a_longest_word_and_a_common_one_if_it_can_be() {
        let mut rare_hints = 0;
        for (seed, lang) in (0..30).zip(Lang::ALL.into_iter().cycle()) {
            let dictionary = Dictionary::built_in(lang);
            let game = random_game(Format::usual(lang), seed % 15, seed as u64);
            let (hinted, plays) =
                (hint(&game, &dictionary).unwrap(), game.legal_moves(&dictionary));
            assert!(plays.contains(&hinted) && hinted.points() == plays[0].points());
            if !dictionary.is_common(&hinted.word) {
                let mut equals = plays.iter().filter(|play| play.points() == hinted.points());
                assert!(equals.all(|play| !dictionary.is_common(&play.word)));
                rare_hints += 1;
            }
        }
        assert!(rare_hints > 0);
    }

    #[test]
    fn of_equal_words_a_hint_is_the_one_that_opens_least() {
        let dictionary = Dictionary::of(&["rate", "crate", "crater", "grate"]);
        let game = game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN);
        assert_eq!(hint(&game, &dictionary).unwrap().word, word("grate"));
    }

    #[test]
    fn a_hint_is_the_longest_word_even_when_that_leaves_a_longer_reply() {
        let dictionary = Dictionary::of(&["rate", "crate", "crater", "oat"]);
        let game = game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN);
        assert_eq!(hint(&game, &dictionary).unwrap().word, word("crate"));
    }

    #[test]
    fn a_hint_is_a_longest_word_in_every_format_and_for_either_letter_of_a_double_turn() {
        let dictionary = Dictionary::built_in(Lang::Ru);
        for variant in Variant::ALL {
            for (size, players, moves) in [(4, 2, 4), (5, 2, 5), (7, 3, 8), (9, 4, 9)] {
                let game = random_game(format(Lang::Ru, variant, size, players), moves, 1);
                let hinted = hint(&game, &dictionary).unwrap();
                assert_eq!(game.check(game.to_move().unwrap(), &hinted, &dictionary), Ok(()));
                let longest = game.legal_moves(&dictionary).iter().map(Play::points).max();
                assert_eq!(Some(hinted.points()), longest);
            }
        }
    }

    #[test]
    fn there_is_no_hint_without_a_move() {
        assert_eq!(hint(&balda(), &Dictionary::of(&["кит"])), None);
    }
}
