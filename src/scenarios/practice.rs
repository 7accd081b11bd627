//! The warning before a blunder, and the lessons on what wins.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::{Dictionary, Lang};
use crate::present::course::{Course, Problem, Theme};
use crate::present::game::review::Spot;
use crate::present::game::warning;
use crate::present::{Presenter, Tone, World};
use crate::protocol::{GameId, Reply};
use crate::rules::Foul;
use crate::ui::Key;
use crate::ui::tests::practice::{course, practising, solve, warned, warning};
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::testing::html;

fn page(page: &impl LivePage, world: &World) -> String {
    html(world, |reader| page.page(reader, world))
}

fn take_the_first_choice(course: &mut Course, world: &World) {
    course.take(&course.choices(world)[0].id, world);
}

#[test]
fn only_a_practice_game_offers_warnings() {
    let stage = practising(Lang::En).press(&[Key::Esc]);
    let world = &stage.app.world;
    let mut table = Arc::clone(world.table.as_ref().unwrap());
    let switch = Vec::from_iter(warning::switch(&table, world));
    let markup = page(&AtTable::new(GameId(7), Spot::default()), world);
    assert_offered_in_both(&switch, &stage.text(), &markup);

    Arc::make_mut(&mut Arc::make_mut(&mut table).record).rated = true;
    assert!(warning::switch(&table, world).is_none() && !table.may_warn(world.now));
}

#[test]
fn a_warning_is_answered_once_in_either_front_end() {
    let (stage, mut tab) = (warned(Lang::En), AtTable::new(GameId(7), Spot::default()));
    let world = &stage.app.world;
    tab.answer(&Ok(Reply::Warned(warning())), world);
    let answers = warning::answers(&warning(), world);
    assert_offered_in_both(&answers, &stage.text(), &page(&tab, world));
    assert_eq!(tab.take(&answers[1].id, world).len(), 1);
    assert!(answers.iter().all(|answer| !tab.choices(world).contains(answer)));
}

#[test]
fn the_lessons_lead_from_the_first_position_to_a_game_in_both_front_ends() {
    let (mut stage, dictionary) = (course(Lang::En), Dictionary::built_in(Lang::En));
    let (world, mut lessons) = (stage.app.world.clone(), Course::new(Lang::En, dictionary));
    for _ in 0..6 {
        assert_offered_in_both(&lessons.choices(&world), &stage.text(), &page(&lessons, &world));
        take_the_first_choice(&mut lessons, &world);
        lessons.give_a_hint();
        let hinted = lessons.task.as_ref().unwrap().hint.as_ref().unwrap().play.clone();
        lessons.play(hinted).unwrap();
        stage = solve(stage.press(&[Key::Enter])).shows(&lessons.title(Lang::En));
    }
    assert_eq!(labels(&lessons.choices(&world)), ["With a bot", "Try another move"]);
    assert_offered_in_both(&lessons.choices(&world), &stage.text(), &page(&lessons, &world));
}

#[test]
fn a_tempting_move_is_shown_its_reply_even_after_a_lost_connection_and_can_be_tried_again() {
    let (world, dictionary) = (course(Lang::En).app.world, Dictionary::built_in(Lang::En));
    let tempting = Problem::all(Theme::SafeCells, Lang::En, &dictionary).next().unwrap().tempting;
    let mut before = Course::new(Lang::En, Arc::clone(&dictionary));
    take_the_first_choice(&mut before, &world);
    before.play(tempting.play.clone()).unwrap();
    assert_eq!(before.play(tempting.play), Err(Foul::NotYourTurn));

    let mut after = Course::new(Lang::En, Arc::clone(&dictionary));
    after.catch_up(before.bookmark().unwrap());
    let remark = after.task.as_ref().unwrap().remark(Lang::En, &dictionary);
    let reply = tempting.reply.unwrap().word.to_string().to_uppercase();
    assert!(remark.tone == Tone::Bad && remark.text.contains(&reply), "{remark:?}");
    take_the_first_choice(&mut after, &world);
    assert!(after.position().is_some());
}
