//! The review of a finished game.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Reason, Review};
use crate::present::game::review::{self, Course, Show, Spot};
use crate::present::{Cue, Place, Presenter, Step, World};
use crate::protocol::{Command, GameId, Kind, Refusal};
use crate::rules::testing::*;
use crate::rules::{Event, Game, Variant};
use crate::ui::Key::{Down, Home, Right};
use crate::ui::tests::reviews::{judged_up_to, reviewing, verdicts};
use crate::ui::tests::{LARGE, Stage};
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::testing::html;

const GAME: GameId = GameId(7);

fn opened(review: Option<Arc<Review>>) -> Stage {
    Stage { size: LARGE, ..reviewing(Lang::En, review) }
}

fn whole() -> Stage {
    opened(judged_up_to(4))
}

fn page(spot: Spot, world: &World) -> String {
    html(world, |reader| AtTable::new(GAME, spot).page(reader, world))
}

#[track_caller]
fn assert_both_say(stage: &Stage, spot: Spot, texts: &[&str]) {
    let (screen, page) = (stage.text(), page(spot, &stage.app.world));
    for text in texts {
        assert!(screen.contains(text), "the terminal lacks {text:?}:\n{screen}");
        assert!(page.contains(text), "the page lacks {text:?}:\n{page}");
    }
}

/// The review of a game as the real coach makes it, at its first move.
fn really_reviewed(lang: Lang, mut game: Game) -> Stage {
    for seat in 1..game.standings().len() {
        apply(&mut game, Event::Resign { seat });
    }
    let review = Review::of(&game, &Dictionary::built_in(game.format().lang));
    let result = Stage::member(lang, Kind::Account).at(game).wait(2);
    let result = result.change(|world| world.review = Some(review.into()));
    result.choosing(&t!(lang, "result-review")).press(&[Home])
}

#[test]
fn it_opens_on_the_turning_point_with_the_cost_the_reason_and_the_better_word() {
    let stage = whole();
    let meaning = Dictionary::built_in(Lang::Ru).meaning(&word("балык")).unwrap().text.to_owned();
    let texts = [
        "move 3 of 4",
        "Blunder · −5 points",
        "It opens КУЛАК +5 to the opponent.",
        &format!("Better was БАЛЫК +5 — {meaning}"),
        "Who was winning (↑ olena)",
        "▼ Turning point: move 3",
        "?? −5",
        &format!("{}%", verdicts().accuracy(0).unwrap()),
        "0 inaccuracies, 1 mistake, 0 blunders",
    ];
    assert_both_say(&stage, Spot::OPENING, &texts);
}

#[test]
fn a_word_that_the_coach_only_names_is_never_captioned_or_coloured_as_played() {
    let third = Spot::at(3);
    let named = [
        (Spot { show: Some(Show::Better), ..third }, "Better, but not played", "БАЛЫК +5"),
        (Spot { show: Some(Show::Reply), ..third }, "The reply that it allows", "КУЛАК +5"),
        (Spot { word: Some(1), ..third }, "Possible, but not played", "ДАР +3"),
    ];
    let mut stage = whole();
    for (spot, caption, label) in named {
        stage = stage.press(&[Down]).shows(&format!("{caption}: {label}"));
        assert_both_say(&stage, spot, &[caption, label]);
        let shown = spot.shown(&stage.app.world).unwrap();
        assert!(shown.colour().is_none() && shown.verdict().is_none());
    }
}

#[test]
fn the_reply_is_drawn_after_the_move_and_the_better_word_in_its_place() {
    let stage = whole();
    let game = &stage.app.world.table.as_ref().unwrap().record.game;
    for (show, made) in [(Show::Reply, 3), (Show::Better, 2)] {
        let shown = Spot { show: Some(show), ..Spot::at(3) }.shown(&stage.app.world).unwrap();
        assert_eq!(&shown.board(), game.before_move(made).unwrap().board());
    }
}

#[test]
fn a_reply_that_is_not_the_main_reason_has_a_sentence_of_its_own() {
    let mut review = verdicts();
    review.moves[2].assessment.as_mut().unwrap().reason = Some(Reason::LongerWord);
    let stage = opened(Some(review.into())).press(&[Down, Down]);
    let reply = Spot { show: Some(Show::Reply), ..Spot::at(3) };
    assert_both_say(&stage, reply, &["the reply would have been shorter"]);
}

#[test]
fn an_exact_judgement_and_a_rough_one_say_so() {
    assert_both_say(&whole().press(&[Right]), Spot::at(4), &["Exact: worked out to the end."]);
    assert_both_say(&whole().press(&[Home]), Spot::at(1), &["The coach is less sure here."]);
}

#[test]
fn a_word_that_few_people_know_is_advised_as_such() {
    let mut review = verdicts();
    review.moves[2].assessment.as_mut().unwrap().advice.as_mut().unwrap().is_familiar = false;
    let stage = opened(Some(review.into()));
    assert_both_say(&stage, Spot::OPENING, &["a word that few people know: БАЛЫК +5"]);
}

#[test]
fn the_next_mistake_is_the_viewers_own_or_else_anyones() {
    let stage = whole().press(&[Home]);
    let (world, table) = (&stage.app.world, stage.app.world.table.as_ref().unwrap());
    let choices = review::choices(Spot::at(1), table, world);
    assert_eq!(labels(&choices)[0], "Next mistake");
    assert_offered_in_both(&choices, &stage.text(), &page(Spot::at(1), world));
    let stranger = World { me: None, ..world.clone() };
    let next = |from, world| {
        review::choices(Spot::at(from), table, world).iter().find_map(|choice| match choice.step {
            Step::Go(Place::Review(_, spot)) => spot.number,
            _ => None,
        })
    };
    assert_eq!([1, 3, 4].map(|from| next(from, world)), [Some(3), None, Some(3)]);
    assert_eq!([1, 3, 4].map(|from| next(from, &stranger)), [Some(3), Some(4), Some(3)]);
    stage.typing("n").shows("Better was БАЛЫК").typing(" ").shows("move 4 of 4");
}

#[test]
fn moves_are_told_as_they_are_judged_and_accuracy_only_when_all_are() {
    let stage = opened(judged_up_to(1));
    assert_both_say(&stage, Spot::OPENING, &["move 1 of 4", "Best move", "Moves judged: 1/4"]);
    assert!(!stage.text().contains("Accuracy"));
    assert!(!page(Spot::OPENING, &stage.app.world).contains("ccuracy"));
}

#[test]
fn a_refused_review_says_why_and_is_still_a_replay() {
    let refused = Err(Refusal::NoCoachNow);
    let stage = opened(None).answer(refused.clone()).press(&[Right]);
    let stage = stage.shows("The moves cannot be judged now.").shows("taras: ЛАК +3");
    let world = &stage.app.world;
    let asks = |tab: &mut AtTable| {
        let is_the_ask = |cue: &Cue| matches!(cue, Cue::Send(Command::Review));
        tab.follow(world).iter().any(is_the_ask)
    };
    let mut tab = AtTable::new(GAME, Spot::default());
    tab.follow(world);
    tab.pick(Spot::at(2));
    assert!(asks(&mut tab));
    assert!(tab.answer(&Err(Refusal::NoSuchGame), world).is_none());
    assert!(tab.answer(&refused, world).is_some_and(|cues| cues.is_empty()));
    assert!(html(world, |reader| tab.page(reader, world)).contains("cannot be judged now"));
    tab.pick(Spot::at(3));
    assert!(!asks(&mut tab));
    tab.pick(Spot::OPENING);
    assert!(asks(&mut tab));
}

#[test]
fn an_address_that_names_no_move_or_no_word_shows_what_there_is() {
    let stage = whole();
    let world = &stage.app.world;
    for number in [0, 5, usize::MAX] {
        assert!(!page(Spot::at(number), world).contains(r#"id="explained""#));
    }
    let fine = Spot::at(2);
    for spot in [Spot { word: Some(usize::MAX), ..fine }, Spot { show: Some(Show::Reply), ..fine }]
    {
        assert_eq!(spot.shown(world).unwrap().caption(), "taras");
    }
}

#[test]
fn a_pass_is_judged_and_shows_the_word_that_was_there() {
    let mut game = balda();
    pass(&mut game);
    let stage = Stage { size: LARGE, ..really_reviewed(Lang::En, game) };
    assert_both_say(&stage, Spot::at(1), &["There was a word to play.", "Better was "]);
}

#[test]
fn a_pass_with_no_word_in_todays_list_does_not_keep_the_review_waiting() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    pass(&mut game);
    let dictionary = Dictionary::of(&["фалда"]);
    let review = Review::of(&game, &dictionary);
    assert!(!review.is_complete());
    let stage = Stage { size: LARGE, ..really_reviewed(Lang::En, game) }
        .table(|table| table.dictionary = dictionary.into())
        .change(|world| world.review = Some(review.into()));
    let texts = ["There was no word to play.", "Accuracy"];
    assert_both_say(&stage.press(&[Right]), Spot::at(2), &texts);
}

#[test]
fn a_word_that_was_let_count_is_judged_and_marked() {
    let mut game = balda();
    apply(&mut game, Event::Allow { seat: 0 });
    make(&mut game, "b2", "ыал");
    let stage = Stage { size: LARGE, ..really_reviewed(Lang::En, game) };
    assert_both_say(&stage, Spot::at(1), &["The players let this word count.", "Better was "]);
}

#[test]
fn a_missed_second_word_of_a_royal_turn_is_the_players_own() {
    let mut review = verdicts();
    let judged = review.moves[2].assessment.as_mut().unwrap();
    judged.advice.as_mut().unwrap().reply = judged.punishment.take();
    judged.reason = Some(Reason::MissedFollowUp);
    let stage = opened(Some(review.into())).press(&[Down]);
    let better = Spot { show: Some(Show::Better), ..Spot::at(3) };
    assert_both_say(&stage, better, &["It prepares a second word in the same turn: КУЛАК +5."]);
    assert!(!stage.text().contains("opponent"));
}

#[test]
fn royal_square_and_games_for_three_and_four_have_every_move_and_player_judged() {
    for (variant, size, players) in
        [(Variant::Royal, 5, 2), (Variant::Classic, 6, 3), (Variant::Classic, 5, 4)]
    {
        let game = random_game(format(Lang::En, variant, size, players), 4, 1);
        let stage = Stage { size: LARGE, ..really_reviewed(Lang::En, game) };
        let (world, table) = (&stage.app.world, stage.app.world.table.as_ref().unwrap());
        assert_eq!(review::accuracies(table, world).len(), players);
        assert_eq!(Course::of(table, world).unwrap().leads.len(), 4);
        let verdict = Spot::at(1).shown(world).unwrap().verdict().unwrap();
        assert_both_say(&stage, Spot::at(1), &[&verdict.text, "Accuracy"]);
    }
}
