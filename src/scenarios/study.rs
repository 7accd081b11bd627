//! "Try again" and the analysis board.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::study::{self, AnalysisBoard, BACK, FORWARD, Progress, Retrying, Studying};
use crate::present::{Cue, Presenter, World};
use crate::protocol::{Command, Refusal, TableView, Variation};
use crate::ui::tests::reviews::{judged_up_to, verdicts};
use crate::ui::tests::study::*;
use crate::ui::tests::{LARGE, Stage};
use crate::web::live::LivePage;
use crate::web::testing::html;

fn world() -> World {
    retrying(Lang::En).app.world
}

fn table() -> Arc<TableView> {
    world().table.unwrap()
}

/// Returns the page. The terminal has arrows for the steps, which its own tests press.
#[track_caller]
fn assert_alike(study: &(impl Studying + LivePage), stage: Stage, texts: &[&str]) -> String {
    let (world, screen) = (world(), Stage { size: LARGE, ..stage }.text());
    let page = html(&world, |reader| study.page(reader, &world));
    let (steps, listed): (Vec<_>, Vec<_>) =
        study.choices(&world).into_iter().partition(|it| [BACK, FORWARD].contains(&it.id.name));
    assert_offered_in_both(&listed, &screen, &page);
    assert!(steps.iter().all(|step| page.contains(&step.id.to_string())));
    for text in texts {
        assert!(screen.contains(text), "the terminal lacks {text:?}:\n{screen}");
        assert!(page.contains(text), "the page lacks {text:?}:\n{page}");
    }
    page
}

#[test]
fn a_second_try_is_offered_only_to_a_player_who_made_a_mistake_once_the_review_is_whole() {
    let offered = |world: World| labels(&study::offers(Some(1), &table(), &world)).join(", ");
    assert_eq!(offered(world()), "Analysis board, Try again");
    assert_eq!(offered(World { me: None, ..world() }), "Analysis board");
    assert_eq!(offered(World { review: judged_up_to(3), ..world() }), "Analysis board");
    let mut only_rare = verdicts();
    only_rare.moves[BLUNDER].assessment.as_mut().unwrap().familiar_loss = 0.0;
    assert_eq!(offered(World { review: Some(only_rare.into()), ..world() }), "Analysis board");
}

#[test]
fn the_board_gives_the_best_moves_the_exact_end_and_a_verdict_on_each_tried_move() {
    let mut board = AnalysisBoard::new(table(), Variation::at(BLUNDER)).unwrap();
    board.answer(&examined(), &world());
    let stage = analysing(Lang::En).answer(examined());
    assert_alike(&board, stage, &["БАЛЫК +5", "rare · e2 −4", "olena wins by 5"]);

    board.answer(&blunder_examined(), &world());
    let stage = analysing(Lang::En).answer(blunder_examined());
    let page = assert_alike(&board, stage, &["ЛУК +3: Blunder", "It opens КУЛАК +5", "taras:"]);
    assert!(page.contains("/game/7/analysis?move=3&amp;line=%D1%83"), "{page}");
}

#[test]
fn a_refusal_is_told_once_and_the_coach_is_asked_again_only_by_choice() {
    let (mut board, world) =
        (AnalysisBoard::new(table(), Variation::at(BLUNDER)).unwrap(), world());
    assert_eq!(board.follow(&world).len(), 1);
    board.answer(&Err(Refusal::NoCoachNow), &world);
    assert_eq!(board.follow(&world), []);
    let stage = analysing(Lang::En).answer(Err(Refusal::NoCoachNow));
    assert_alike(&board, stage, &["once your rated game is over"]);
    board.take(&board.choices(&world)[0].id, &world);
    assert_eq!(board.follow(&world).len(), 1);
}

#[test]
fn the_answer_to_a_mistake_is_not_shown_until_it_is_asked_for() {
    let (mut retry, world) = (Retrying::new(table(), Progress::default()), world());
    assert_eq!(retry.follow(&world), []);
    let page = assert_alike(&retry, retrying(Lang::En), &["You played ЛУК +3", "1 of 1"]);
    assert!(!page.contains("БАЛЫК"));

    retry.answer(&failed(), &world);
    let stage = || retrying(Lang::En).typing("лук\n").answer(failed());
    let page = assert_alike(&retry, stage(), &["It opens КУЛАК +5", "joined your missed words"]);
    assert!(!page.contains("БАЛЫК") && !stage().text().contains("БАЛЫК"));

    retry.take(&retry.choices(&world)[1].id, &world);
    assert_alike(&retry, stage().typing("8\n"), &["The coach would play БАЛЫК +5"]);
}

#[test]
fn a_second_try_that_is_opened_by_its_address_waits_for_the_review() {
    let mut retry = Retrying::new(table(), Progress::default());
    let waiting = World { review: None, ..world() };
    assert_eq!(retry.follow(&waiting), [Cue::Send(Command::Review)]);
    assert_eq!(retry.scene(&waiting).prompt, None);
    retry.follow(&world());
    assert_eq!(retry.scene(&world()).title, "Try again · 1 of 1");
}
