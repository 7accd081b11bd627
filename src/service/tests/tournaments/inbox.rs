//! What a tournament leaves in the inboxes of its entrants.

use super::*;
use crate::service::tests::inbox::{calls, shown};

async fn told(evening: &Evening, id: i64) -> Vec<TournamentNews> {
    let of_a_tournament = |news| if let News::Tournament(_, it) = news { Some(it) } else { None };
    evening.venue.news_for(id).await.into_iter().filter_map(of_a_tournament).collect()
}

#[tokio::test(start_paused = true)]
async fn an_absent_entrant_is_called_before_the_start_and_told_of_the_forfeit_and_the_end() {
    let starts_at = Some(crate::lobby::wall_clock() + Duration::from_secs(20 * 60));
    let mut evening = Evening::open(Plan { starts_at, ..plan(System::Rounds, 1) }, 2).await;
    let mut announced = evening.venue.service.notices();
    evening.disconnect(2);
    wait(4 * 60).await;
    assert_eq!((told(&evening, 2).await, calls(&mut announced)), (vec![], vec![]));
    wait(2 * 60).await;
    assert_eq!(told(&evening, 2).await, [TournamentNews::StartsSoon]);
    assert_eq!(calls(&mut announced), [1, 2].map(|id| (id, NoticeKind::Tournament)));
    assert_eq!(shown(evening.player(1)).len(), 1);
    wait(14 * 60 + 5).await;
    assert_eq!(told(&evening, 2).await, [TournamentNews::Paired]);
    wait(NO_SHOW + 5).await;
    let told = told(&evening, 2).await;
    assert_eq!(told.len(), 2);
    assert!(told.contains(&TournamentNews::Forfeited));
    assert!(told.contains(&TournamentNews::Finished { rank: 2 }));

    evening.player(1).note_shown();
    settle().await;
    assert_eq!(shown(evening.player(1)), []);
}

#[tokio::test(start_paused = true)]
async fn whoever_is_removed_or_whose_tournament_is_cancelled_is_told_after_a_crash_too() {
    let mut evening = Evening::open(plan(System::Rounds, 3), 2).await;
    evening.players.clear();
    order(&mut evening.organiser, TournamentCommand::Remove(PlayerId(2))).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Cancel).await.unwrap();
    evening.crash().await;
    assert_eq!(told(&evening, 1).await, [TournamentNews::Cancelled]);
    assert_eq!(told(&evening, 2).await, [TournamentNews::Removed]);
}

#[tokio::test(start_paused = true)]
async fn whoever_an_arena_stops_pairing_is_told_and_whoever_withdraws_is_not() {
    let mut evening = Evening::started(System::Arena, 30, 2).await;
    let game = evening.view().games[0].clone();
    let [sleeper, other] = [0, 1].map(|seat| game.seats[seat].id().unwrap().0);
    for session in &mut evening.players {
        session.execute(Command::Open(game.id)).await.unwrap();
    }
    // Each passes two turns by the clock, and the third loses.
    wait(5 * 90 + 10).await;
    assert!(told(&evening, sleeper).await.contains(&TournamentNews::Withdrawn));
    order(evening.player(other), TournamentCommand::Withdraw).await.unwrap();
    settle().await;
    assert_eq!(evening.participation(other), Some(Participation::Withdrawn));
    assert!(!told(&evening, other).await.contains(&TournamentNews::Withdrawn));
}
