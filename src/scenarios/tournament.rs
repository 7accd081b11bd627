//! A tournament's page, and the list of tournaments.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::tournament::{self, TournamentList, TournamentPage};
use crate::present::{Presenter, World};
use crate::protocol::testing::{plan, player, record};
use crate::protocol::*;
use crate::rules::Source;
use crate::rules::tournament::{Outcome, Pairing};
use crate::ui::tests::Stage;
use crate::ui::tests::gallery::under_way;
use crate::ui::tests::stage::LARGE;
use crate::ui::tests::tournaments::{evening, next_arena, organising, showing, watching_an_arena};
use crate::ui::{App, Intent, Key};
use crate::web::live::LivePage;
use crate::web::testing::html;

const ID: TournamentId = TournamentId(3);

fn member() -> Stage {
    Stage { size: LARGE, ..Stage::member(Lang::En, Kind::Account) }
}

fn page_html(world: &World) -> String {
    html(world, |reader| TournamentPage::new(ID).page(reader, world))
}

#[track_caller]
fn assert_said_in_both(stage: &Stage, texts: &[&str]) {
    let (screen, page) = (stage.text(), page_html(&stage.app.world));
    for text in texts {
        assert!(screen.contains(text), "the terminal lacks {text:?}:\n{screen}");
        assert!(page.contains(text), "the page lacks {text:?}:\n{page}");
    }
}

/// The entrants are taras, olena (the viewer), Мирослава, player5 and so on.
fn decided(round: u32, pair: [usize; 2], outcome: Outcome, game: Option<i64>) -> Fixture {
    let pairing =
        Pairing { outcome: Some(outcome), unplayed: game.is_none(), ..Pairing::new(round, pair) };
    Fixture::new(pairing, game.map(GameId))
}

#[test]
fn both_offer_what_an_organiser_a_latecomer_and_a_player_can_do() {
    let playing = showing(member(), evening(Phase::Playing, 2), |_| {});
    for stage in [organising(Lang::En), watching_an_arena(Lang::En), playing] {
        let world = &stage.app.world;
        let (removals, others): (Vec<_>, Vec<_>) = TournamentPage::new(ID)
            .choices(world)
            .into_iter()
            .partition(|choice| choice.id.name == "tournament-remove");
        let page = page_html(world);
        assert_offered_in_both(&others, &stage.text(), &page);
        if !removals.is_empty() {
            let dialog = stage.press(&[Key::Left, Key::Enter]);
            assert_offered_in_both(&removals, &dialog.text(), &page);
        }
    }
}

#[test]
fn both_show_a_hold_and_a_latecomer_and_only_the_organiser_can_answer() {
    let late = Tournament {
        held_until: Some(jiff::Timestamp::MAX),
        marks: vec![(player(9), Mark::Asking), (player(1), Mark::Muted)],
        ..evening(Phase::Playing, 2)
    };
    let line = ChatLine::new(player(3), "<b>boo").unwrap();
    let show =
        |tournament| showing(member(), tournament, |view| view.chat = vec![line.clone()].into());
    let entrant = show(late.clone());
    assert_said_in_both(&entrant, &["is holding the next round", "has muted you"]);
    let offered = TournamentPage::new(ID).choices(&entrant.app.world);
    assert!(offered.iter().all(|choice| !choice.id.name.starts_with("organiser")));
    assert!(!page_html(&entrant.app.world).contains("player9"));

    let organising = || show(Tournament { organiser: Some(player(1)), ..late.clone() });
    assert_said_in_both(&organising(), &["Asking to be let in: player9", "Let it go on"]);
    let boo = Direction::DeleteLine(PlayerId(3), "<b>boo".into());
    for (keys, label, direction) in [
        ("i1", "Let in: player9", Direction::LetIn(PlayerId(9))),
        ("m3", "Turn the chat off", Direction::ChatOff),
        ("m21", "Mute: Мирослава", Direction::Mute(PlayerId(3))),
        ("m11y", "Мирослава: &lt;b&gt;boo", boo),
    ] {
        assert!(page_html(&organising().app.world).contains(label), "{label}");
        let mut stage =
            keys.chars().fold(organising(), |stage, key| stage.typing(&key.to_string()).wait(2));
        assert_eq!(stage.commands(), [TournamentCommand::Direct(direction).into()], "{keys}");
    }
}

#[test]
fn both_give_the_words_and_the_scores() {
    let mut over = evening(Phase::Finished, 4);
    over.competitors[1].haul.add(8, &["кіт".into(), "балка".into()]);
    over.fixtures.iter_mut().for_each(|fixture| fixture.scores = Some([8, 8]));
    let stage = showing(member(), over, |_| {});
    assert_said_in_both(&stage, &["8:8"]);
    assert_said_in_both(&stage.press(&[Key::Enter]), &["words: 2 · score: 8", "балка, кіт"]);
}

#[test]
fn the_results_say_how_each_point_was_gained_and_a_player_is_told_of_a_forfeit() {
    let mut opened_and_left = decided(2, [1, 0], Outcome::SecondWon, Some(13));
    opened_and_left.pairing.unplayed = true;
    let fixtures = vec![
        decided(1, [1, 2], Outcome::Drawn, Some(11)),
        decided(1, [3, 4], Outcome::Void, None),
        Fixture::new(Pairing::bye(1, 6), None),
        opened_and_left,
        decided(2, [2, 3], Outcome::FirstWon, None),
    ];
    let stage = showing(member(), Tournament { fixtures, ..evening(Phase::Playing, 0) }, |_| {});
    let rounds = tournament::all_results(Lang::En, stage.app.world.tournament.as_ref().unwrap());
    let rows = rounds.iter().flat_map(|round| {
        round.rows.iter().map(|row| format!("{}: {}, {}", round.heading, row.points, row.note))
    });
    assert_eq!(
        Vec::from_iter(rows),
        [
            "Round 2: taras +2 · olena +0, by forfeit",
            "Round 2: Мирослава +2 · player5 +0, by forfeit",
            "Round 1: olena +1 · Мирослава +1, draw",
            "Round 1: player5 · player6, neither played",
            "Round 1: player8 +2, no opponent",
        ]
    );
    assert_said_in_both(&stage, &["player8 +2", "by forfeit", "it counts as lost", "Berger"]);
}

#[test]
fn a_game_that_an_arena_did_not_count_says_so() {
    let fixtures = vec![Fixture { cut_short: true, ..decided(1, [0, 1], Outcome::Void, Some(11)) }];
    let arena =
        Tournament { plan: plan(System::Arena, 45), fixtures, ..evening(Phase::Playing, 0) };
    let stage = showing(member(), arena, |_| {});
    assert_said_in_both(&stage, &["too short to count", "too soon to bring points"]);
}

#[test]
fn every_result_of_a_long_tournament_can_be_reached() {
    let fixtures = (1..=120).map(|id| decided(id, [0, 1], Outcome::Drawn, Some(id.into())));
    let arena = Tournament {
        plan: plan(System::Arena, 45),
        fixtures: fixtures.collect(),
        ..evening(Phase::Playing, 0)
    };
    let stage = showing(member(), arena, |_| {}).press(&[Key::Right, Key::End]);
    let (world, mut page) = (&stage.app.world, TournamentPage::new(ID));
    let view = world.tournament.as_ref().unwrap();
    assert_offered_in_both(&page.other_results(view, world), &stage.text(), &page_html(world));
    let mut games = Vec::new();
    for _ in 0..3 {
        games.extend(page.results(view, world)[0].rows.iter().map(|row| row.game.unwrap().0));
        page.take(&page.other_results(view, world)[0].id, world);
    }
    assert_eq!(games, Vec::from_iter((1..=120).rev()));
    stage.typing("ee").shows("Latest results");
}

#[test]
fn both_name_the_absent_show_the_podium_and_give_no_rating_to_the_unrated() {
    let waiting = showing(member(), evening(Phase::Playing, 1), |view| view.absent = vec![0, 3]);
    assert_said_in_both(&waiting, &["Waiting for: taras, player5"]);
    let over = showing(member(), evening(Phase::Finished, 4), |_| {}).shows("★");
    assert!(page_html(&over.app.world).contains(r#"taras</a><b data-rank="1">"#));
    let open = organising(Lang::En).shows("1620");
    assert!(!open.text().contains("1500") && !page_html(&open.app.world).contains(">1500<"));
}

#[test]
fn a_cancelled_tournament_gives_its_reason_and_tells_a_player_at_the_board_once() {
    let cancelled = Tournament {
        cancellation: Some(Cancellation::ByOrganiser),
        fixtures: vec![decided(1, [0, 1], Outcome::Void, Some(11))],
        ..evening(Phase::Cancelled, 0)
    };
    let listing = Arc::new(cancelled.listing());
    let stage = showing(member(), cancelled, |_| {});
    assert_said_in_both(&stage, &["Cancelled by the organiser", "taras · olena", "not counted"]);
    let told = member()
        .at(under_way())
        .agenda(|agenda| agenda.live_game = Some(GameId(7)))
        .agenda(|agenda| agenda.cancelled_tournament = Some(listing))
        .shows("Friday club. Cancelled by the organiser. Your game goes on");
    assert!(!told.wait(3).typing("ф").wait(1).text().contains("Cancelled"));
}

#[test]
fn a_large_terminal_shows_the_boards_and_keeps_the_chat_off_the_wall() {
    let stage = Stage { size: LARGE, ..watching_an_arena(Lang::En) }.change(|world| {
        let view = Arc::make_mut(world.tournament.as_mut().unwrap());
        view.games = Arc::new((22..26).map(|id| record(id, under_way()).summary()).collect());
        view.chat = Arc::new(vec![ChatLine::new(player(2), "a rude line").unwrap()]);
    });
    assert_eq!(stage.text().matches("a      b      c").count(), 4, "{}", stage.text());
    assert!(!stage.text().contains("a rude line"));
    let last_board = stage.find("a      b      c");
    let mut stage = stage.point(crate::ui::Input::Click, last_board);
    assert_eq!(stage.commands(), [Command::Open(GameId(25))]);
    stage.typing("c").shows("a rude line");
}

#[test]
fn a_player_can_stop_after_a_game_of_an_arena_and_of_nothing_else() {
    let stop = |source, arena| {
        let stage = member().at(under_way()).agenda(|agenda| agenda.arena = arena);
        let stage = stage.table(|table| Arc::make_mut(&mut table.record).source = source);
        stage.press(&[Key::Esc]).text().contains("Stop after this game")
    };
    assert!(stop(Source::Tournament, Some(ID)));
    assert!(!stop(Source::Tournament, None) && !stop(Source::Queue, Some(ID)));
}

#[test]
fn the_list_marks_what_is_own_and_private_and_refreshes_itself() {
    let mut own = Listing { organiser: Some(player(1)), ..evening(Phase::Open, 0).listing() };
    own.plan.private = true;
    let listings = vec![own, next_arena()];
    let stage = member().typing("u").answer(Ok(Reply::Tournaments(listings.clone())));
    let (world, list) = (&stage.app.world, TournamentList::of(listings));
    assert_eq!(labels(&list.rows(world)), ["★ Friday club (private)", "Arena"]);
    assert_eq!(list.rows(world)[0].detail, "en · taking entries, 7 players");
    let page = html(world, |reader| list.page(reader, world));
    assert_offered_in_both(&list.choices(world), &stage.text(), &page);

    let mut stage = stage.wait(14);
    assert_eq!(stage.commands(), []);
    stage = stage.wait(1);
    assert_eq!(stage.commands(), [TournamentCommand::List.into()]);
    stage.answer(Ok(Reply::Tournaments(Vec::new()))).shows("No tournaments yet");
}

#[test]
fn the_lobby_leads_an_organiser_back() {
    let lobby = member().agenda(|agenda| agenda.organised_tournament = Some(ID));
    let mut stage = lobby.shows("Your tournament").typing("y");
    assert_eq!(stage.commands(), [TournamentCommand::Open(ID).into()]);
}

#[test]
fn a_late_entrant_is_refused_before_choosing_a_name() {
    let mut stage = Stage::newcomer(Lang::En);
    let intent = Intent::Join(Code::read("K7MQ2XW9RT"));
    stage.app = App::new(stage.app.world.clone(), "olena", Some(intent));
    stage.answer(Err(Refusal::TournamentStarted)).typing("ann").shows("already started");
}
