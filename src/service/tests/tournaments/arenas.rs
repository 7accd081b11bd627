//! Arenas, and the operator's schedule.

use jiff::tz::TimeZone;

use super::*;
use crate::lobby::{Recurring, wall_clock};

#[tokio::test(start_paused = true)]
async fn an_arena_pairs_again_takes_latecomers_and_counts_the_game_in_play_at_its_end() {
    let mut evening = Evening::started(System::Arena, 1, 2).await;
    evening.end_games(1).await;
    wait(6).await;
    evening.arrive(4).await;
    evening.end_games(1).await;
    wait(6).await;
    let view = evening.view();
    let firsts = Vec::from_iter(view.begun().map(|(_, pairing)| pairing.first));
    assert_eq!((firsts.len(), firsts[0] + firsts[1]), (3, 1));
    assert!(view.games[0].players_in_play().any(|player| player.0 == 4));

    evening.crash().await;
    wait(60).await;
    assert_eq!((evening.view().tournament.phase, evening.view().countdown), (Phase::Playing, None));
    evening.end_games(1).await;
    assert_eq!(
        (evening.view().tournament.phase, evening.view().begun().count()),
        (Phase::Finished, 3)
    );
    assert_eq!(evening.points().iter().map(|&(_, points)| points).sum::<u32>(), 6);
}

#[tokio::test(start_paused = true)]
async fn whoever_sleeps_through_a_game_is_not_paired_again_until_they_ask() {
    let mut evening = Evening::started(System::Arena, 30, 2).await;
    let game = evening.view().games[0].clone();
    for session in &mut evening.players {
        session.execute(Command::Open(game.id)).await.unwrap();
    }
    // Each passes two turns by the clock, and the third loses.
    wait(5 * 90 + 10).await;
    let sleeper = game.seats[0].id().unwrap().0;
    assert_eq!(
        (evening.participation(sleeper), evening.view().begun().count()),
        (Some(Participation::Withdrawn), 1)
    );
    order(evening.player(sleeper), TournamentCommand::Enter).await.unwrap();
    settle().await;
    assert_eq!(evening.view().games.len(), 1);
}

/// Ten minutes each day, from an hour after this moment.
fn daily() -> Vec<Recurring> {
    let at = TimeZone::UTC.to_datetime(wall_clock() + Duration::from_secs(3600)).time();
    vec![Recurring { plan: plan(System::Arena, 10), zone: TimeZone::UTC, at, days: Vec::new() }]
}

async fn listed(venue: &Venue) -> Vec<(Phase, usize)> {
    let views = venue.service.whole_tournaments(None).await.unwrap();
    views.iter().map(|view| (view.tournament.phase, view.standings.len())).collect()
}

fn rows(venue: &Venue) -> u32 {
    let sql = "SELECT (SELECT count(*) FROM tournaments) + (SELECT count(*) FROM competitors)";
    venue.database().query_row(sql, [], |row| row.get(0)).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_scheduled_arena_is_in_the_lobby_and_leaves_no_trace_unless_someone_entered() {
    let venue = Venue::open(1).await;
    venue.service.set_schedule(daily()).await.unwrap();
    let mut session = venue.screen(1).await;
    settle().await;
    let id = session.overview().next_tournament.as_ref().unwrap().id;
    assert_eq!((listed(&venue).await, rows(&venue)), (vec![(Phase::Open, 0)], 1));

    order(&mut session, TournamentCommand::Open(id)).await.unwrap();
    order(&mut session, TournamentCommand::Enter).await.unwrap();
    assert_eq!(order(&mut session, TournamentCommand::Start).await, Err(Refusal::NotOrganiser));
    wait(3610).await;
    assert_eq!(
        (listed(&venue).await, rows(&venue)),
        (vec![(Phase::Playing, 1), (Phase::Open, 0)], 3)
    );
    wait(600).await;
    assert_eq!((listed(&venue).await, rows(&venue)), (vec![(Phase::Open, 0)], 3), "the next day's");
    assert!(venue.service.tournament(id, None).await.unwrap().tournament.phase.is_over());

    let unentered = session.overview().next_tournament.as_ref().unwrap().id;
    wait(24 * 3600).await;
    assert_eq!((listed(&venue).await, rows(&venue)), (vec![(Phase::Open, 0)], 3));
    assert_eq!(venue.service.tournament(unentered, None).await, Err(Refusal::NoSuchTournament));
}

#[tokio::test(start_paused = true)]
async fn a_scheduled_arena_with_no_entrants_keeps_its_address_through_restarts() {
    let (mut venue, schedule) = (Venue::open(1).await, daily());
    venue.service.set_schedule(schedule.clone()).await.unwrap();
    let plan = TournamentCommand::New(plan(System::Rounds, 3));
    order(&mut venue.screen(1).await, plan).await.unwrap();
    for _ in 0..2 {
        settle().await;
        venue = venue.after_a_crash().await;
        venue.service.set_schedule(schedule.clone()).await.unwrap();
        let views = venue.service.whole_tournaments(None).await.unwrap();
        let scheduled = views.iter().filter(|view| view.tournament.organiser.is_none());
        assert_eq!(Vec::from_iter(scheduled.map(|view| view.tournament.id)), [ID]);
    }
}

#[tokio::test(start_paused = true)]
async fn neither_a_restart_nor_a_new_schedule_doubles_or_drops_one_that_has_entrants() {
    let (venue, schedule) = (Venue::open(1).await, daily());
    let other = Recurring { plan: plan(System::Rounds, 3), ..schedule[0].clone() };
    venue.service.set_schedule(vec![schedule[0].clone(), other]).await.unwrap();
    let mut session = venue.screen(1).await;
    order(&mut session, TournamentCommand::Open(ID)).await.unwrap();
    order(&mut session, TournamentCommand::Enter).await.unwrap();
    venue.service.set_schedule(Vec::new()).await.unwrap();
    settle().await;
    assert_eq!(listed(&venue).await, [(Phase::Open, 1)]);

    let venue = venue.after_a_crash().await;
    venue.service.set_schedule(schedule).await.unwrap();
    assert_eq!(listed(&venue).await, [(Phase::Open, 1)]);
    venue.service.cancel_tournament(ID).await.unwrap();
    wait(5).await;
    assert_eq!(listed(&venue).await, []);
    let kept = venue.service.tournament(ID, None).await.unwrap();
    assert_eq!((kept.tournament.phase, rows(&venue)), (Phase::Cancelled, 2));
}

#[tokio::test(start_paused = true)]
async fn entries_that_differ_only_in_their_terms_each_open_and_new_terms_follow_a_cancel() {
    let (venue, first) = (Venue::open(1).await, daily().remove(0));
    let lasting = |minutes| Recurring { plan: plan(System::Arena, minutes), ..first.clone() };
    let lengths = async || {
        wait(5).await;
        let views = venue.service.whole_tournaments(None).await.unwrap();
        let mut lengths = Vec::from_iter(views.iter().map(|view| view.tournament.plan.length));
        lengths.sort();
        lengths
    };
    venue.service.set_schedule(vec![lasting(10), lasting(20)]).await.unwrap();
    assert_eq!(lengths().await, [10, 20]);

    let mut session = venue.screen(1).await;
    order(&mut session, TournamentCommand::Open(ID)).await.unwrap();
    order(&mut session, TournamentCommand::Enter).await.unwrap();
    venue.service.set_schedule(vec![lasting(15), lasting(20), lasting(30)]).await.unwrap();
    assert_eq!(lengths().await, [10, 20, 30]);
    venue.service.cancel_tournament(ID).await.unwrap();
    assert_eq!(lengths().await, [15, 20, 30]);
}
