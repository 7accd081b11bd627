//! What players and organisers are told of a tournament, and where its code leads them.

use super::*;
use crate::service::Lead;

async fn phases_listed_for(evening: &Evening, id: i64) -> Vec<Phase> {
    let me = crate::protocol::testing::me(id);
    let views = evening.venue.service.whole_tournaments(Some(&me)).await.unwrap();
    views.iter().map(|view| view.tournament.phase).collect()
}

#[tokio::test(start_paused = true)]
async fn a_cancelled_one_tells_its_players_why_and_stays_in_their_lists_alone() {
    let mut evening = Evening::started(System::Rounds, 3, 2).await;
    assert_eq!(evening.organiser.agenda().organised_tournament, Some(ID));
    evening.venue.service.cancel_tournament(ID).await.unwrap();
    let agenda = evening.player(1).agenda();
    let why = agenda.cancelled_tournament.as_ref().unwrap().cancellation;
    assert_eq!((why, agenda.live_game.is_some()), (Some(Cancellation::ByOperator), true));
    assert_eq!(evening.organiser.agenda().organised_tournament, None);
    for belongs in [1, 3] {
        assert_eq!(phases_listed_for(&evening, belongs).await, [Phase::Cancelled]);
    }
    assert_eq!(phases_listed_for(&evening, 4).await, []);
    evening.crash().await;
    assert_eq!(evening.view().tournament.cancellation, why);
}

#[tokio::test(start_paused = true)]
async fn a_set_time_with_one_entrant_is_cancelled_for_too_few_players() {
    let starts_at = Some(crate::lobby::wall_clock() + Duration::from_secs(60));
    let mut evening = Evening::open(Plan { starts_at, ..plan(System::Rounds, 3) }, 1).await;
    wait(65).await;
    assert_eq!(evening.view().tournament.cancellation, Some(Cancellation::TooFewPlayers));
}

#[tokio::test(start_paused = true)]
async fn only_whoever_has_not_come_is_named_as_absent() {
    let mut evening = Evening::open(plan(System::Rounds, 3), 4).await;
    evening.disconnect(2);
    settle().await;
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    wait(2).await;
    let view = evening.view();
    assert_eq!(view.absent, [view.tournament.number_of(PlayerId(2)).unwrap()]);
    wait(NO_SHOW).await;
    assert!(evening.view().absent.is_empty());
}

#[tokio::test(start_paused = true)]
async fn whoever_stops_during_a_game_of_an_arena_scores_it_and_is_not_paired_again() {
    let mut evening = Evening::started(System::Arena, 30, 2).await;
    order(evening.player(1), TournamentCommand::Close).await.unwrap();
    assert_eq!(evening.player(1).agenda().arena, Some(ID));
    order(evening.player(1), TournamentCommand::WithdrawFrom(ID)).await.unwrap();
    assert_eq!(evening.player(1).agenda().arena, None);
    evening.end_games(1).await;
    wait(30).await;
    assert_eq!((evening.points(), evening.view().begun().count()), (vec![(1, 2), (2, 0)], 1));
}

#[tokio::test(start_paused = true)]
async fn after_the_start_its_code_takes_a_newcomer_to_watch_and_leads_the_others_in() {
    let evening = Evening::started(System::Rounds, 3, 2).await;
    let follow = |viewer: Option<i64>| {
        let origin = crate::limits::Origin::UNKNOWN;
        evening.venue.service.follow_code(origin, evening.code.clone(), viewer.map(PlayerId))
    };
    for late in [None, Some(4)] {
        assert!(matches!(follow(late).await, Ok(Lead::OwnTournament(ID))));
    }
    let mut late = evening.venue.screen(4).await;
    assert_eq!(late.execute(join(&evening.code)).await, Ok(Reply::TournamentOpened(ID)));
    assert_eq!(late.agenda().tournaments, []);
    for belongs in [1, 3] {
        assert!(matches!(follow(Some(belongs)).await, Ok(Lead::OwnTournament(ID))));
    }
}
