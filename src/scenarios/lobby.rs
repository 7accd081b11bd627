//! The lobby, the queue, the ladder of bots, and what calls a player.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::present::calls::{self, Call, Told};
use crate::present::{Cue, Place, Step, ladder, lobby, queue, training};
use crate::protocol::testing::{occupant, player, record};
use crate::protocol::{GameId, Kind, LobbyCommand, Slot};
use crate::rules::Format;
use crate::text::describe;
use crate::ui::Key::{Down, Esc};
use crate::ui::tests::Stage;
use crate::ui::tests::gallery::{busy_lobby, offer, under_way};
use crate::web::live::LivePage;
use crate::web::pages::bots::Bots;
use crate::web::pages::home::Home;
use crate::web::pages::queue::Queue;
use crate::web::testing::html;

fn page(stage: &Stage, page: impl LivePage) -> String {
    html(&stage.app.world, |reader| page.page(reader, &stage.app.world))
}

fn challenged() -> Stage {
    busy_lobby(Lang::En).agenda(|agenda| {
        agenda.offers = vec![offer(8, 2, vec![Slot::Taken(occupant(2)), Slot::Invited(player(1))])];
        agenda.slow_games = vec![record(7, under_way()).summary()];
    })
}

#[test]
fn both_lobbies_offer_the_same_ways_to_play_and_to_train() {
    // A key puts away the notice of the challenge, which lies over the last row.
    let stage = challenged().press(&[Down]);
    let (world, home) = (&stage.app.world, page(&stage, Home));
    let first_sight = [
        lobby::awaited(world),
        lobby::play(world).into(),
        vec![lobby::leaderboard(world)],
        lobby::personal(world),
    ];
    assert_offered_in_both(&first_sight.concat(), &stage.text(), &home);
    for (key, choices) in [
        ("a", training::choices(world)),
        ("b", ladder::choices(Format::usual(Lang::En), world)),
        ("g", lobby::own_games(world)),
        ("t", lobby::open_tables(world).chain([lobby::join_by_code(Lang::En)]).collect()),
        ("w", lobby::live_games(world).collect()),
    ] {
        assert_offered_in_both(&choices, &challenged().typing(key).text(), &home);
    }
}

#[test]
fn the_leaders_are_in_sight_and_a_large_terminal_has_all_ten() {
    let stage = busy_lobby(Lang::En).shows("l Leaderboard").shows("1899");
    assert!(page(&stage, Home).contains("1890"));
    Stage { size: (140, 45).into(), ..stage }.shows("1890").shows("✓✓✓▲·");
}

#[test]
fn the_list_of_bots_has_headings_and_ticks_and_opens_on_the_next_one() {
    let (stage, format) = (busy_lobby(Lang::En).typing("bl"), Format::usual(Lang::En));
    let stage = stage.shows("Your results").shows("3 ✓ level 3 bot").shows("▸  4   novice bot");
    let rungs = ladder::rungs(format, &stage.app.world);
    let choices = Vec::from_iter(rungs.into_iter().map(|rung| rung.choice));
    let markup = page(&stage, Bots(format));
    assert_offered_in_both(&choices, &stage.text(), &markup);
    assert_eq!(markup.matches('✓').count(), 3);
    let rated = LobbyCommand::PlayRated(format, Level::Novice);
    assert_eq!(stage.typing("\n\n").commands(), [rated.into()]);
}

#[test]
fn a_bot_is_offered_by_the_name_that_it_has_at_the_table() {
    for lang in Lang::ALL {
        let (stage, format) = (Stage::member(lang, Kind::Account), Format::usual(lang));
        let (world, name) = (&stage.app.world, describe::bot(lang, Level::Novice));
        assert_eq!(lobby::play(world)[1].detail, name);
        assert_eq!(ladder::named(format, lang).next().unwrap().label, name);
        let games = ladder::games_against_the_next(format, world);
        assert_eq!(labels(&games).iter().filter(|label| label.ends_with(&name)).count(), 2);
    }
}

#[test]
fn the_queue_offers_bots_after_a_wait_and_can_always_be_left() {
    let stage = Stage::member(Lang::En, Kind::Account).change(|world| {
        Arc::make_mut(&mut world.agenda).seeking = Some((Format::usual(Lang::En), world.now));
    });
    assert_eq!(queue::alternatives(&stage.app.world), []);
    let stage = stage.wait(10);
    let (choices, markup) = (queue::alternatives(&stage.app.world), page(&stage, Queue));
    assert_eq!(labels(&choices), ["Rated: novice bot", "Practice: novice bot", "Pick another bot"]);
    assert_offered_in_both(&choices, &stage.text(), &markup);
    let stop = queue::stop(&stage.app.world);
    assert!(markup.contains(&stop.id.to_string()));
    assert_eq!(Step::Send(stage.press(&[Esc]).commands().remove(0)), stop.step);
}

#[test]
fn a_held_queue_says_why_offers_no_bot_and_stands_still() {
    let stage = Stage::member(Lang::En, Kind::Account).change(|world| {
        let agenda = Arc::make_mut(&mut world.agenda);
        (agenda.seeking, agenda.waits_for_room) =
            (Some((Format::usual(Lang::En), world.now)), true);
    });
    let stage = stage.wait(60).shows("Waiting for a free table").shows("keep your place");
    assert!(page(&stage, Queue).contains("You keep your place"));
    assert_eq!(queue::alternatives(&stage.app.world), []);
    assert_eq!(stage.draw().1.freshness.stale_at, None);
}

#[test]
fn a_challenge_calls_once_waits_out_a_live_game_and_is_not_repeated_at_its_own_table() {
    let (stage, mut told) = (challenged(), Told::default());
    let world = &stage.app.world;
    let invited = Call::Invited(GameId(8));
    assert!(calls::away_from(None, world).contains(&invited));
    assert!(!calls::away_from(Some(&Place::Game(GameId(8))), world).contains(&invited));
    let news = told.news(world, false);
    assert!(matches!(&news[..], [Cue::Ring, Cue::Tell(it)] if it.text == "taras challenges you"));

    let mut playing = world.clone();
    Arc::make_mut(&mut playing.agenda).live_game = Some(GameId(5));
    assert_eq!(calls::all(&playing), [Call::LiveGame(GameId(5))]);
    assert_eq!([told.news(&playing, false), told.news(world, false)], [[], []]);
}
