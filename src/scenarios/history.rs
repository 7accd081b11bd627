//! A player's history, and the way to an export.

use std::sync::Arc;

use super::assert_offered_in_both;
use crate::dictionary::Lang;
use crate::present::{export, history};
use crate::protocol::testing::player;
use crate::protocol::*;
use crate::ui::Key::{Enter, Esc, Left, Right};
use crate::ui::tests::stage::LARGE;
use crate::ui::tests::{Stage, gallery};
use crate::web::pages;
use crate::web::testing::html;

fn member() -> Stage {
    Stage { size: LARGE, ..Stage::member(Lang::En, Kind::Account) }
}

fn at_the_history() -> Stage {
    member().answer(Ok(Reply::History(gallery::history().into())))
}

#[track_caller]
fn assert_asks(mut stage: Stage, change: fn(&mut HistoryQuery)) {
    let mut query = HistoryQuery::of(player(1));
    change(&mut query);
    assert_eq!(stage.commands(), [Command::History(query.into())]);
}

#[test]
fn both_offer_the_games_the_pages_and_the_filters() {
    let (stage, page, lang) = (at_the_history(), gallery::history(), Lang::En);
    let markup = html(&stage.app.world, |reader| Some(pages::history::page(reader, &page)));
    let ways = [history::older(lang, &page).unwrap(), history::latest(lang, &page).unwrap()];
    let choices = [history::games(lang, &page), history::languages(lang, &page), ways.into()];
    assert_offered_in_both(&choices.concat(), &stage.text(), &markup);
    assert_offered_in_both(&history::opponents(lang, &page), &stage.typing("o").text(), &markup);
}

#[test]
fn a_profile_leads_to_the_history_whose_keys_page_and_filter_from_the_start() {
    assert_asks(member().answer(Ok(gallery::profile(1))).press(&[Right]).typing("a"), |_| {});
    assert_asks(at_the_history().press(&[Right]), |query| query.before = Some(GameId(7)));
    assert_asks(at_the_history().press(&[Left]), |_| {});
    assert_asks(at_the_history().typing("l"), |query| query.lang = Some(Lang::ALL[0]));
    assert_asks(at_the_history().typing("otar\n"), |query| query.opponent = Some("taras".into()));
    assert_asks(at_the_history().typing("ozed\n"), |query| query.opponent = Some("zed".into()));
    let master = at_the_history().typing("omaster").press(&[Enter]);
    assert_asks(master, |query| query.opponent = Some("bot:master".into()));
}

#[test]
fn another_page_takes_the_place_of_the_last() {
    let stage = member().answer(Ok(gallery::profile(1)));
    let page = || Ok(Reply::History(gallery::history().into()));
    stage.answer(page()).press(&[Right]).answer(page()).press(&[Esc]).shows("SSH keys");
}

#[test]
fn the_left_arrow_goes_back_by_one_page() {
    let mut older = gallery::history();
    older.query.before = Some(GameId(7));
    let mut stage = at_the_history().press(&[Right]).answer(Ok(Reply::History(older.into())));
    stage.commands();
    assert_asks(stage.press(&[Left]), |query| query.before = Some(GameId(20)));
}

#[test]
fn the_command_for_an_export_has_the_way_in_that_the_player_has() {
    let mut world = member().app.world.clone();
    let key = SshKey { fingerprint: "SHA256:own".into(), algorithm: "test".into() };
    let line = |start: &str| Some(format!("ssh {start} > balda-export.json"));
    world.key = None;
    let by_password = line("-o PubkeyAuthentication=no -l olena balda.example.org export");
    assert_eq!(export::command(&world), by_password);
    world.key = Some(key.clone());
    Arc::make_mut(world.me.as_mut().unwrap()).keys = vec![(key, jiff::Timestamp::UNIX_EPOCH)];
    assert_eq!(export::command(&world), line("balda.example.org export"));
    Arc::make_mut(world.me.as_mut().unwrap()).resume_code = Some(Code::read("K7MQ2XW9RT"));
    assert_eq!(export::command(&world), line("balda.example.org export K7MQ2XW9RT"));
}
