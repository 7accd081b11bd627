//! A game at one device: the way to it, whose turn it is, and its result.

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::game::review::Spot;
use crate::present::game::{Outcome, Playing, result};
use crate::present::{Presenter, World, one_device};
use crate::protocol::{GameId, Kind, Refusal};
use crate::rules::testing::{apply, play_at};
use crate::rules::{Event, Foul};
use crate::ui::tests::device::{after, shared};
use crate::ui::tests::gallery::under_way;
use crate::ui::tests::{LARGE, Stage};
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::pages::home::Home;
use crate::web::testing::html;

fn page(world: &World) -> String {
    html(world, |reader| AtTable::new(GameId(7), Spot::default()).page(reader, world))
}

#[test]
fn the_lobby_and_the_home_page_lead_to_it() {
    let stage = Stage::member(Lang::En, Kind::Guest);
    let home = html(&stage.app.world, |reader| Home.page(reader, &stage.app.world));
    assert_offered_in_both(&[one_device::way_in(Lang::En)], &stage.text(), &home);
}

#[test]
fn the_screen_follows_the_turn_and_names_whoever_would_resign() {
    let first = shared(Lang::En, under_way());
    let resign = |stage: &Stage| {
        let choices = Playing::default().choices(&stage.app.world);
        choices.into_iter().find(|choice| choice.label == "Resign").unwrap()
    };
    let first_resign = resign(&first);
    let second = after(first, |game| apply(game, Event::Pass { seat: 0 })).shows("Olya to move:");
    assert!(page(&second.app.world).contains("Olya, your move"));
    assert_eq!([0, 1].map(|seat| second.app.world.colour(seat)), [0, 1]);
    assert_ne!(resign(&second).id, first_resign.id);
    assert_eq!(resign(&second).question.unwrap(), "Olya, resign and lose this game?");
}

#[test]
fn letting_a_word_count_asks_no_question() {
    let stage = shared(Lang::En, under_way());
    let (world, mut playing) = (&stage.app.world, Playing::default());
    playing.play(play_at(&under_way(), "a2", "лафа"), world.table.as_ref().unwrap(), world);
    playing.answer(&Err(Refusal::Foul(Foul::NotAWord(crate::dictionary::Absence::Unknown))), world);
    let appeal = playing.choices(world).remove(0);
    assert_eq!((appeal.label.as_str(), appeal.question), ("Let it count", None));
}

#[test]
fn the_result_names_the_winner_and_offers_the_same_people_or_others() {
    let mut stage = after(shared(Lang::En, under_way()), |game| {
        apply(game, Event::Resign { seat: 1 });
    });
    stage.size = LARGE;
    let world = &stage.app.world;
    let table = world.table.as_ref().unwrap();
    assert_eq!(result::headline(table, world), "Бабуся Мирослава wins");
    let choices = Outcome::default().choices(world);
    assert_eq!(labels(&choices)[..3], ["Rematch", "Other players", "Review the game"]);
    assert_offered_in_both(&choices, &stage.text(), &page(world));
}

#[test]
fn people_who_are_all_at_one_device_are_offered_no_chat() {
    let stage = shared(Lang::En, under_way());
    assert!(!stage.app.world.may_chat());
    assert!(!page(&stage.app.world).contains(r#"id="chat""#));
}
