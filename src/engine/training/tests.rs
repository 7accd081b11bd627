use super::*;
use crate::dictionary::{Absence, Lang};
use crate::rules::testing::*;
use crate::rules::{Format, Variant};

/// A few exercises of each language from across the range, each with the rating that was asked for.
fn samples() -> impl Iterator<Item = (u16, Exercise, std::sync::Arc<Dictionary>)> {
    let ratings = [700, 1100, 1500, 1800, 1900, 2000, 2100];
    let wanted = Lang::ALL.into_iter().flat_map(move |lang| ratings.map(|rating| (lang, rating)));
    wanted.zip(0..).map(|((lang, rating), seed)| {
        let dictionary = Dictionary::built_in(lang);
        (rating, Exercise::generate(lang, &dictionary, seed, rating).unwrap(), dictionary)
    })
}

#[test]
fn a_seed_fixes_an_exercise() {
    let dictionary = Dictionary::built_in(Lang::Uk);
    let made = [1, 1, 2].map(|seed| Exercise::generate(Lang::Uk, &dictionary, seed, 1200).unwrap());
    assert!(made[0] == made[1] && made[1] != made[2]);
}

#[test]
fn an_exercise_is_about_as_hard_as_was_asked_and_all_its_words_are_common() {
    for (rating, exercise, dictionary) in samples() {
        // Few positions are as hard as the top of this range, so the search may end further off.
        let tolerance = if rating > 2000 { 200 } else { 150 };
        assert!(exercise.rating.abs_diff(rating) <= tolerance, "{rating}: {exercise:?}");
        assert!(exercise.goal == Goal::Longest || rating > 1500);
        let Puzzle { moves, best, .. } = &exercise.puzzle;
        assert!(moves.iter().chain([best]).all(|play| dictionary.is_common(&play.word)));
    }
}

#[test]
fn a_higher_rating_asks_for_longer_words_and_the_highest_for_the_safest_move() {
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        let make = |seed, rating| Exercise::generate(lang, &dictionary, seed, rating).unwrap();
        let letters = |rating| (0..4).map(|seed| make(seed, rating).puzzle.best.points()).sum();
        let letters: [u32; 3] = [800, 1200, 1600].map(letters);
        assert!(letters.is_sorted_by(|a, b| a < b), "{lang}: {letters:?}");
        let hardest = [0, 1, 2, 3, 4].map(|seed| make(seed, *Exercise::RATINGS.end()));
        assert!(hardest.iter().all(|exercise| exercise.goal == Goal::Safest), "{hardest:?}");
        // The search is bounded, so one seed in a few comes out easier than was asked.
        let ratings = hardest.map(|exercise| exercise.rating);
        assert!(
            ratings.iter().filter(|&&rating| rating > 2000).count() >= 4,
            "{lang}: {ratings:?}"
        );
    }
}

#[test]
fn most_of_the_longest_common_words_fail_an_exercise_that_asks_for_the_safest() {
    let mut checked = 0;
    for (_, exercise, dictionary) in samples().filter(|(_, made, _)| made.goal == Goal::Safest) {
        let mut plays = exercise.puzzle.game().unwrap().legal_moves(&dictionary);
        plays.retain(|play| dictionary.is_common(&play.word));
        let longest = plays.chunk_by(|a, b| a.points() == b.points()).next().unwrap();
        let solves = |play: &&Play| exercise.judge(play, &dictionary).unwrap().solved;
        assert!(2 * longest.iter().filter(solves).count() < longest.len(), "{exercise:?}");
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn a_rating_grows_with_all_that_hides_the_answer() {
    let game = game(Format::usual(Lang::En), "crate", PER_TURN);
    let [rated, rater, crater, grate] =
        [("e2", "rated"), ("e2", "rater"), ("e2", "crater"), ("b2", "grate")]
            .map(|(cell, word)| play_at(&game, cell, word));
    let rating = |goal, solutions: &[&Play], tempting| {
        difficulty::rate(goal, solutions, tempting).unwrap().0
    };
    let plain = rating(Goal::Longest, &[&rated], &rated);
    assert!(rating(Goal::Longest, &[&crater], &crater) > plain);
    assert!(rating(Goal::Longest, &[&grate], &grate) > plain);
    assert!(rating(Goal::Longest, &[&rated, &rater], &rated) < plain);
    let safest = rating(Goal::Safest, &[&rated], &rated);
    assert!(plain < safest && safest < rating(Goal::Safest, &[&rated], &crater));
}

#[test]
fn no_move_beats_the_answer_and_every_move_as_good_solves_it() {
    let (mut goals, mut other_solutions) = (std::collections::HashSet::new(), 0);
    for (_, exercise, dictionary) in samples() {
        goals.insert(exercise.goal);
        let plays = exercise.puzzle.game().unwrap().legal_moves(&dictionary);
        assert!(plays.contains(&exercise.puzzle.best));
        for play in plays {
            let judgement = exercise.judge(&play, &dictionary).unwrap();
            assert!(judgement.value <= judgement.target);
            assert_eq!(judgement.solved, judgement.value == judgement.target);
            other_solutions += usize::from(judgement.solved && play != exercise.puzzle.best);
        }
    }
    assert!(goals.len() == 2 && other_solutions > 0);
}

#[test]
fn the_safest_move_counts_the_reply_against_the_word() {
    let dictionary = Dictionary::of(&["rate", "crate", "crater", "oat"]);
    let game = game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN);
    let exercise = Exercise::at(&game, play_at(&game, "b1", "oat"), Goal::Safest, 1000);
    let greedy = exercise.judge(&play_at(&game, "a1", "crate"), &dictionary).unwrap();
    assert_eq!((greedy.value, greedy.target), (5 - 6, 3 - 5));
    assert_eq!(greedy.reply.unwrap().word, word("crater"));
}

#[test]
fn an_illegal_answer_is_refused_with_its_reason() {
    let (game, dictionary) = (balda(), Dictionary::of(&["фалда"]));
    let best = play_at(&game, "b2", "фалда");
    let exercise = Exercise::at(&game, best.clone(), Goal::Safest, 1000);
    let judge = |play: Play| exercise.judge(&play, &dictionary);
    assert_eq!(judge(play_at(&game, "b2", "ъалда")), Err(Foul::NotAWord(Absence::Unknown)));
    assert_eq!(judge(Play { cell: cell("i9"), ..best.clone() }), Err(Foul::BadCell));
    assert_eq!(judge(Play { path: Vec::new(), ..best }), Err(Foul::DoesNotFit));
}

#[test]
fn any_rating_may_be_asked_for_and_a_poor_list_gives_no_exercise() {
    let dictionary = Dictionary::built_in(Lang::En);
    for rating in [0, u16::MAX] {
        let exercise = Exercise::generate(Lang::En, &dictionary, 1, rating).unwrap();
        assert!(Exercise::RATINGS.contains(&exercise.rating));
    }
    for words in [&["cat"][..], &["crate"], &["crate", "cat"]] {
        assert_eq!(Exercise::generate(Lang::En, &Dictionary::of(words), 1, 1000), None);
    }
}

#[test]
fn a_missed_word_comes_back_once_unless_the_player_found_it_later() {
    let dictionary = Dictionary::of(&["лак", "фалда", "кол", "яд"]);
    let mut game = balda();
    make(&mut game, "b4", "лак");
    pass(&mut game);
    make(&mut game, "d2", "яд");
    let [missed] = &Exercise::missed_in(&game, 0, &dictionary)[..] else { panic!() };
    assert_eq!((&missed.puzzle.best.word, missed.puzzle.moves.len()), (&word("фалда"), 1));
    make(&mut game, "b2", "фалда");
    assert_eq!(Exercise::missed_in(&game, 1, &dictionary), []);
    assert_eq!(Exercise::missed_in(&game, 9, &dictionary), []);
}

#[test]
fn a_missed_word_solves_its_exercise_in_any_format() {
    for format in [Format::usual(Lang::Uk), format(Lang::En, Variant::Royal, 6, 3)] {
        let dictionary = Dictionary::built_in(format.lang);
        let missed = Exercise::missed_in(&random_game(format, 12, 1), 0, &dictionary);
        assert!(!missed.is_empty());
        for exercise in missed {
            assert!(exercise.judge(&exercise.puzzle.best, &dictionary).unwrap().solved);
        }
    }
}
