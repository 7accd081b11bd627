//! That each position of the lessons shows what its words say, and that the engine agrees.

use super::*;
use crate::engine::{Analyst, Grade};
use crate::rules::{Event, placements};

/// Every position of a lesson in every language, the spare ones too.
fn each_position(theme: Theme, mut check: impl FnMut(&Problem, &Dictionary, &str)) {
    for words in Lang::ALL {
        let dictionary = Dictionary::built_in(words);
        let problems = Vec::from_iter(Problem::all(theme, words, &dictionary));
        let heading = format!("{words} {theme} ");
        let listed = problem::POSITIONS.lines().filter(|line| line.starts_with(&heading)).count();
        assert!(problems.len() == listed && listed >= problem::SHOWN, "{heading}");
        for problem in &problems {
            check(problem, &dictionary, &format!("{heading}{}", problem.game.setup().start.word));
        }
    }
}

#[test]
fn every_word_is_familiar_and_the_tempting_one_is_the_longest_of_those() {
    for theme in Theme::ALL {
        each_position(theme, |Problem { game, tempting, model }, dictionary, name| {
            let mut words = tempting.game.played_words().chain(model.game.played_words());
            assert!(words.all(|word| dictionary.is_common(word)), "{name}");
            let mut plays = game.legal_moves(dictionary).into_iter();
            let longest = plays.find(|play| dictionary.is_common(&play.word)).unwrap();
            assert_eq!(longest.word, tempting.play.word, "{name}");
        });
    }
}

#[test]
fn the_coach_of_the_review_praises_each_answer_and_faults_each_tempting_move() {
    let mut disputed = Vec::new();
    for theme in Theme::ALL {
        each_position(theme, |Problem { game, tempting, model }, dictionary, name| {
            let grade = |made: &Exchange| {
                Analyst::FULL.assess(game, Some(&made.play), dictionary).unwrap().grade
            };
            if grade(model) > Grade::Good || grade(tempting) <= Grade::Good {
                disputed.push(format!("{name}: {} and {}", grade(tempting), grade(model)));
            }
        });
    }
    assert!(disputed.is_empty(), "{disputed:#?}");
}

#[test]
fn a_word_of_the_first_lesson_fits_in_two_places_and_one_opens_a_longer_word() {
    each_position(Theme::SafeCells, |Problem { game, tempting, model }, _, name| {
        let places = placements(game.board(), game.format().variant, &tempting.play.word);
        assert!(places.len() == 2 && places.contains(&model.play), "{name}");
        assert!(tempting.opens_a_longer_word() && !model.opens_a_longer_word(), "{name}");
    });
}

#[test]
fn a_word_of_the_second_lesson_is_made_longer_and_a_shorter_one_does_better() {
    each_position(Theme::Reply, |Problem { tempting, model, .. }, _, name| {
        let reply = tempting.reply.as_ref().unwrap().word.to_string();
        assert!(reply.contains(&tempting.play.word.to_string()), "{name}");
        assert!(model.play.points() < tempting.play.points(), "{name}");
    });
}

#[test]
fn in_the_endgame_the_tempting_word_loses_and_the_answer_wins_against_any_word() {
    each_position(Theme::Endgame, |Problem { game, tempting, model }, dictionary, name| {
        assert_eq!(game.board().empty().len(), 2, "{name}");
        for play in placements(game.board(), game.format().variant, &tempting.play.word) {
            let [own, other] = Exchange::new(game, play, dictionary).score();
            assert!(own < other, "{name}");
        }
        let after = lesson::after(game, Event::Move { seat: PUPIL, play: model.play.clone() });
        let longest_reply = after.legal_moves(dictionary).first().map_or(0, Play::points);
        let [own, other] = [PUPIL, COACH].map(|seat| after.standings()[seat].score);
        assert!(own > other + longest_reply, "{name}");
    });
}

#[test]
fn a_list_that_lacks_the_words_has_no_lessons_and_says_so() {
    let mut course = Course::new(Lang::En, Arc::new(Dictionary::of(&["rain", "brain"])));
    course.catch_up(Bookmark { index: usize::MAX, play: None });
    assert!(course.task.is_none() && course.lessons(Lang::En).is_empty());
    assert!(course.about(Lang::En).contains("does not have"));
}
