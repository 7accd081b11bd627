//! A review whose verdicts are written out, so that its screens do not change with the engine.

use std::sync::Arc;

use super::gallery::under_way;
use super::stage::{PHONE, SMALLEST, Stage, USUAL};
use crate::dictionary::Lang;
use crate::engine::{Assessment, Certainty, Grade, Line, Reason, Review};
use crate::protocol::{Command, Kind, Refusal};
use crate::rules::testing::{apply, play_at};
use crate::rules::{Event, Game};
use crate::ui::Input::Click;
use crate::ui::Key::{Char, Down, End, Enter, Esc, Home, Left, Right, Up};

/// Olena played ФАЛДА and ЛУК, and Taras played ЛАК and ДАР and then resigned.
pub fn resigned() -> Game {
    let mut game = under_way();
    apply(&mut game, Event::Resign { seat: 1 });
    game
}

/// The first two moves are fine. ЛУК opens КУЛАК, which ДАР then misses.
pub fn verdicts() -> Review {
    let game = resigned();
    let line = |ply, at, word, value| Line {
        play: play_at(&game.before_move(ply).unwrap(), at, word),
        value,
        reply: None,
        is_familiar: word != "фалда",
    };
    let fine = |played: Line, lead: f32| Assessment {
        played: Some(played.clone()),
        best: played.clone(),
        advice: None,
        punishment: None,
        alternatives: vec![played],
        loss: 0.0,
        familiar_loss: 0.0,
        grade: Grade::Best,
        reason: None,
        certainty: Certainty::Estimate,
        leads: vec![lead, -lead],
    };
    let fault = |played: Line, best: Line, grade, reason, lead| Assessment {
        advice: Some(best.clone()),
        alternatives: vec![best.clone()],
        loss: best.value - played.value,
        familiar_loss: best.value - played.value,
        best,
        grade,
        reason: Some(reason),
        ..fine(played, lead)
    };
    let (onion, fish) = (line(2, "c4", "лук", -2.0), line(2, "c4", "балык", 3.0));
    let (gift, fist) = (line(3, "e2", "дар", 0.0), line(3, "d4", "кулак", 3.0));
    let assessments = [
        Assessment { certainty: Certainty::Rough, ..fine(line(0, "b2", "фалда", 2.0), 2.0) },
        fine(line(1, "b4", "лак", 0.0), 4.0),
        Assessment {
            punishment: Some(fist.play.clone()),
            alternatives: vec![fish.clone(), line(2, "e2", "дар", -1.0)],
            ..fault(onion, fish, Grade::Blunder, Reason::OpenedAWord, -1.0)
        },
        Assessment {
            certainty: Certainty::Exact,
            ..fault(gift, fist, Grade::Mistake, Reason::LongerWord, 2.0)
        },
    ];
    let mut review = Review::outline(&game);
    for (entry, assessment) in review.moves.iter_mut().zip(assessments) {
        entry.assessment = Some(assessment);
    }
    review
}

/// The review as it stands once this many moves have been judged.
pub fn judged_up_to(count: usize) -> Option<Arc<Review>> {
    let mut review = verdicts();
    review.moves.iter_mut().skip(count).for_each(|entry| entry.assessment = None);
    Some(review.into())
}

/// Olena has gone from the result to the review.
pub fn reviewing(lang: Lang, review: Option<Arc<Review>>) -> Stage {
    let mut result = Stage::member(lang, Kind::Account).at(resigned()).wait(2);
    result.commands();
    result.change(|world| world.review = review).choosing(&t!(lang, "result-review"))
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let whole = || reviewing(lang, judged_up_to(4));
    vec![
        ("review", whole()),
        ("review_better", whole().press(&[Down])),
        ("review_reply", whole().press(&[Down, Down])),
        ("review_exact", whole().press(&[Right])),
        ("review_summary", whole().typing("s")),
        ("review_in_the_making", reviewing(lang, judged_up_to(1))),
        ("review_refused", reviewing(lang, None).answer(Err(Refusal::NoCoachNow))),
    ]
}

fn whole() -> Stage {
    reviewing(Lang::En, judged_up_to(4))
}

#[test]
fn the_arrows_step_through_moves_and_stop_at_both_ends() {
    let first = whole().press(&[Home, Left]).shows("move 1 of 4");
    let last = first.press(&[Enter]).shows("move 2 of 4").press(&[End, Right]);
    last.shows("move 4 of 4").press(&[Esc]).shows("Rematch");
}

#[test]
fn a_step_puts_the_played_word_back_on_the_board() {
    let better = whole().press(&[Down]).shows("[Ы]");
    better.press(&[Right, Left]).shows("[У]").shows("olena: ЛУК +3");
}

#[test]
fn a_word_and_a_move_can_be_clicked() {
    let stage = whole();
    let (better, first) = (stage.find("better"), stage.find("фалда"));
    stage.point(Click, better).shows("[Ы]").point(Click, first).shows("move 1 of 4");
}

#[test]
fn the_summary_is_reached_by_its_key_and_by_the_arrows_and_leads_back_to_the_same_move() {
    for keys in [&[Char('s')][..], &[Up, Enter]] {
        let summary = whole().press(keys).shows("0 inaccuracies, 0 mistakes, 1 blunder");
        summary.press(&[Esc]).shows("move 3 of 4");
    }
}

#[test]
fn only_a_review_that_is_not_whole_is_asked_for() {
    assert_eq!(whole().commands(), []);
    assert_eq!(reviewing(Lang::En, None).commands(), [Command::Review]);
    assert_eq!(reviewing(Lang::En, judged_up_to(2)).commands(), [Command::Review]);
}

#[test]
fn the_review_goes_to_the_turning_point_when_it_is_whole_unless_the_player_has_stepped() {
    let waiting = || reviewing(Lang::En, judged_up_to(1)).shows("move 1 of 4");
    let finish = |stage: Stage| stage.change(|world| world.review = judged_up_to(4));
    finish(waiting()).shows("move 3 of 4");
    finish(waiting().press(&[Right])).shows("move 2 of 4");
}

#[test]
fn small_screens_keep_the_board_and_the_verdict() {
    for size in [PHONE, SMALLEST] {
        Stage { size, ..whole() }.shows("[У]").shows("Blunder · −5 points");
    }
}

#[test]
fn the_longest_verdicts_are_told_whole_in_every_language() {
    use Reason::*;
    for reason in [LongerWord, OpenedAWord, GaveAwayACell, MissedFollowUp, CostsLater, Passed] {
        let mut review = verdicts();
        let judged = review.moves[2].assessment.as_mut().unwrap();
        (judged.reason, judged.certainty) = (Some(reason), Certainty::Exact);
        judged.advice.as_mut().unwrap().is_familiar = false;
        for lang in Lang::ALL {
            for size in [PHONE, USUAL] {
                let stage = Stage { size, ..reviewing(lang, Some(review.clone().into())) };
                let text = stage.shows("КУЛАК +5").shows("рыбы").text();
                assert!(!text.contains('…'), "{text}");
            }
        }
    }
}
