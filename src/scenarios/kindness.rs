//! An even, kind game, from its table to its result.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::game::Playing;
use crate::present::game::review::Spot;
use crate::present::{Presenter, Step, kindness, people};
use crate::protocol::testing::player;
use crate::protocol::*;
use crate::rules::testing::apply;
use crate::rules::{Event, Shortfall};
use crate::text::describe;
use crate::ui::Key;
use crate::ui::tests::kindness::{asked, hosting, playing, table};
use crate::ui::tests::{LARGE, Stage};
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::testing::html;

fn page(id: i64, stage: &Stage) -> String {
    let world = &stage.app.world;
    html(world, |reader| AtTable::new(GameId(id), Spot::default()).page(reader, world))
}

fn large(stage: Stage) -> Stage {
    Stage { size: LARGE, ..stage }
}

fn after(stage: Stage, event: Event) -> Stage {
    stage.table(|table| {
        table.take_back = None;
        apply(&mut Arc::make_mut(&mut table.record).game, event);
    })
}

#[test]
fn an_invitation_names_every_kindness() {
    let terms = describe::offer(Lang::En, &table(), true);
    let expected = "unrated · head start: the next to join +10 · hints: the next to join · \
                    moves can be taken back · gentle words";
    assert!(terms.ends_with(expected), "{terms}");
}

#[test]
fn the_host_alone_is_offered_the_kindnesses_in_both() {
    let stage = large(hosting(Lang::En));
    let menu = kindness::menu(&table(), &stage.app.world).unwrap();
    let someone_elses = Offer { host: PlayerId(2), ..table() };
    assert_eq!(kindness::menu(&someone_elses, &stage.app.world), None);
    let html = page(9, &stage);
    assert_offered_in_both(std::slice::from_ref(&menu), &stage.text(), &html);
    let Step::Open(menu) = menu.step else { panic!("it is no menu") };
    assert_offered_in_both(&menu.choices, &stage.typing("e").text(), &html);
}

#[test]
fn the_game_is_marked_and_offers_the_same_in_both() {
    let scenes: [(Stage, &[&str]); 2] = [
        (playing(Lang::En), &["Pass", "Take my move back", "Offer a draw", "Resign"]),
        (asked(Lang::En), &["Pass", "Offer a draw", "Resign", "Allow it", "Keep the move"]),
    ];
    for (stage, expected) in scenes {
        let (choices, html) = (Playing::default().choices(&stage.app.world), page(7, &stage));
        assert_eq!(labels(&choices), expected);
        assert!(html.contains("head start: taras +10 · hints: taras"));
        let stage = large(stage).shows("A friendly game");
        assert_offered_in_both(&choices, &stage.press(&[Key::Esc]).text(), &html);
    }
}

#[test]
fn everyone_is_told_of_a_move_taken_back_and_the_asker_of_a_refusal() {
    let stage =
        after(asked(Lang::En), Event::TakeBack { seat: 1 }).shows("taras took a move back.");
    assert!(page(7, &stage).contains("taras took a move back."));
    playing(Lang::En)
        .table(|table| table.take_back = Some(TakeBackRequest { seat: 0, undecided: vec![1] }))
        .shows("waiting for an answer from taras")
        .table(|table| table.take_back = None)
        .shows("The move was not taken back.");
}

#[test]
fn a_result_among_friends_offers_no_blocking_until_someone_has_written() {
    let over = |private| {
        let stage = large(after(playing(Lang::En), Event::Resign { seat: 1 }));
        stage.table(|table| {
            let record = Arc::make_mut(&mut table.record);
            (record.private, record.shortfalls) = (private, vec![Some(Shortfall::Friendly); 2]);
        })
    };
    let offers_blocking =
        |stage: &Stage| [stage.text(), page(7, stage)].map(|shown| shown.contains("Block"));
    assert_eq!(offers_blocking(&over(false)), [true; 2]);
    let stage = over(true).shows("head start: taras +10");
    assert_eq!(offers_blocking(&stage), [false; 2]);

    let line = ChatLine::new(player(2), "you are hopeless").unwrap();
    let stage = stage.table(|table| table.chat = Arc::new(vec![line]));
    assert_eq!(people::in_sight(&stage.app.world).len(), 2);
    assert!(page(7, &stage).contains("Block taras"));
    stage.press(&[Key::Ctrl('t'), Key::Ctrl('r')]).shows("taras");
}
