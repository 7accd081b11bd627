//! Profiles, friends, the leaderboard and one's own account.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::friends::Friends;
use crate::present::profile::ProfilePage;
use crate::present::{Presenter, Step, account, leaderboard};
use crate::protocol::testing::player;
use crate::protocol::*;
use crate::rules::Rating;
use crate::ui::Key::{Enter, Right};
use crate::ui::tests::stage::LARGE;
use crate::ui::tests::{Stage, gallery};
use crate::web::live::LivePage;
use crate::web::pages;
use crate::web::testing::html;

fn member() -> Stage {
    Stage { size: LARGE, ..Stage::member(Lang::En, Kind::Account) }
}

fn blocking_taras() -> Stage {
    member().change(|world| Arc::make_mut(world.me.as_mut().unwrap()).blocked = vec![player(2)])
}

fn profile(id: i64) -> Profile {
    let Reply::Profile(profile) = gallery::profile(id) else { unreachable!() };
    profile
}

#[test]
fn both_offer_the_actions_and_the_games_of_a_profile() {
    let (stage, page) = (member().answer(Ok(gallery::profile(2))), ProfilePage::new(profile(2)));
    let world = stage.app.world.clone();
    let markup = html(&world, |reader| page.page(reader, &world));
    let actions = page.actions(&world);
    assert_eq!(labels(&actions), ["Challenge", "Follow", "Block taras", "Report taras"]);
    assert_offered_in_both(&actions, &stage.text(), &markup);
    assert_offered_in_both(&page.games(Lang::En), &stage.press(&[Right]).text(), &markup);
}

#[test]
fn both_tell_a_players_accuracy_over_time_and_commonest_mistake() {
    let (stage, page) = (member().answer(Ok(gallery::profile(2))), ProfilePage::new(profile(2)));
    let world = stage.app.world.clone();
    let markup = html(&world, |reader| page.page(reader, &world));
    let screen = stage.press(&[Right, Right, Right]).text();
    for text in ["63%", "Commonest mistake", "Opening a long word", "Accuracy, game by game"] {
        assert!(screen.contains(text) && markup.contains(text), "{text}");
    }
    assert_eq!(page.accuracy_chart(Lang::Uk), Some((52, vec![61, 48, 70, 66, 81])));
    assert!(!member().answer(Ok(gallery::profile(1))).text().contains("Accuracy"));
}

#[test]
fn blocking_asks_first_and_leaves_no_way_to_challenge_or_follow() {
    let mut asked = member().answer(Ok(gallery::profile(2))).typing("b").shows("Block?");
    assert_eq!(asked.commands(), []);
    let block = AccountChange::Block { player: PlayerId(2), blocked: true };
    assert_eq!(asked.typing("y").commands(), [block.into()]);
    let actions = ProfilePage::new(profile(2)).actions(&blocking_taras().app.world);
    assert_eq!(labels(&actions), ["Unblock taras", "Report taras"]);
}

#[test]
fn a_past_game_names_its_winner_whatever_the_scores_and_has_a_date() {
    let games = ProfilePage::new(profile(1)).games(Lang::En);
    let rows = games[..3].iter().map(|game| format!("{} ({})", game.label, game.detail));
    assert_eq!(
        Vec::from_iter(rows),
        [
            "▲ olena 8 – taras 6 (winner: olena · 2026-01-15)",
            "▼ olena 8 – taras 6 (winner: taras · 2026-01-15)",
            "= olena 8 – taras 6 (draw · 2026-01-15)",
        ]
    );
}

#[test]
fn a_chart_takes_two_ratings_and_the_unrated_have_no_number() {
    let page = |history: &[i64]| {
        let mut profile = profile(2);
        profile.careers[0].history = history.into();
        profile.careers[0].rating = Some(Rating::default());
        ProfilePage::new(profile)
    };
    assert_eq!(page(&[1400]).chart(Lang::Uk), None);
    assert_eq!(page(&[1400, 1450]).chart(Lang::Uk), Some((1400, &[1450][..])));
    assert_eq!(page(&[]).career(Lang::En, Lang::Uk).unwrap().figures[0].1, "–");
}

#[test]
fn the_terminal_has_a_key_for_each_thing_that_the_page_offers_about_a_friend() {
    let friend =
        Friend { player: player(2), score: Tally::default(), terms: None, is_online: true };
    let opened = || member().answer(Ok(Reply::Friends(vec![friend.clone()])));
    let (stage, friends) = (opened(), Friends(vec![friend.clone()]));
    let world = &stage.app.world;
    let choices = friends.choices(world);
    assert_offered_in_both(
        &choices,
        &stage.text(),
        &html(world, |reader| friends.page(reader, world)),
    );
    let Step::Open(menu) = &choices[0].step else { unreachable!() };
    assert_eq!(
        labels(&menu.choices),
        ["Challenge", "Follow", "Challenge on other terms", "Profile"]
    );
    let sent = |mut stage: Stage| Step::Send(stage.commands().remove(0));
    assert_eq!(sent(opened().press(&[Enter])), menu.choices[0].step);
    assert_eq!(sent(opened().typing("f").wait(1)), menu.choices[1].step);
    opened().typing("n").shows("Send the challenge");
    assert_eq!(opened().typing("p").commands(), [Command::Profile(PlayerId(2))]);
    assert_eq!(friends.choices(&blocking_taras().app.world), []);
}

#[test]
fn both_offer_the_people_who_are_online() {
    let online = |world: &mut crate::present::World| {
        Arc::make_mut(&mut world.overview).online = (1..=3).map(player).collect();
    };
    let stage = member().change(online).typing("o");
    let (world, people) = (&stage.app.world, pages::people::People);
    let markup = html(world, |reader| people.page(reader, world));
    assert_offered_in_both(&people.choices(world), &stage.text(), &markup);
}

#[test]
fn both_offer_every_other_leaderboard_and_the_terminal_changes_in_place() {
    let Reply::Leaderboard(board) = gallery::leaderboard() else { unreachable!() };
    let stage = member().answer(Ok(gallery::leaderboard()));
    let markup = html(&stage.app.world, |reader| Some(pages::leaderboard::page(reader, &board)));
    let switches = leaderboard::switches(Lang::En, &board).concat();
    assert_offered_in_both(&switches, &stage.text(), &markup);
    let mut stage = stage.typing("t");
    let (measure, period) = (Some(Measure::Rating), Period::Week);
    let query = LeaderboardQuery { measure, lang: Lang::Uk, any_lang: false, period };
    assert_eq!(stage.commands(), [Command::Leaderboard(query)]);
    stage.answer(Ok(gallery::leaderboard())).press(&[crate::ui::Key::Esc]).shows("Quick match");
}

#[test]
fn both_offer_the_accounts_keys_blocks_password_and_deletion() {
    let stage = blocking_taras().answer(Ok(gallery::profile(1))).press(&[Right; 3]);
    let world = stage.app.world.clone();
    let me = world.me.as_ref().unwrap();
    let markup =
        html(&world, |reader| Some(pages::account::page(reader, &world, maud::Markup::default())));
    let forms = account::forms(me, &world);
    let settings = [vec![forms.password, forms.delete], account::blocks(me, &world)].concat();
    assert_offered_in_both(&settings, &stage.text(), &markup);
    assert_offered_in_both(&account::keys(me, &world), &stage.press(&[Right]).text(), &markup);
}
