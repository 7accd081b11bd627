//! What a tournament keeps for those who come early, or come back.

use super::*;
use crate::lobby::wall_clock;

async fn say(session: &mut Session, text: &str) {
    order(session, TournamentCommand::Say(text.into())).await.unwrap();
    settle().await;
}

fn chat(session: &mut Session) -> Vec<String> {
    session.tournament().unwrap().chat.iter().map(|line| line.text().to_owned()).collect()
}

#[tokio::test(start_paused = true)]
async fn whoever_waits_for_a_tournament_is_not_idle_however_early_they_are() {
    let starts_at = Some(wall_clock() + Duration::from_secs(5 * 3600));
    let mut evening = Evening::open(Plan { starts_at, ..plan(System::Rounds, 1) }, 1).await;
    let mut onlooker = evening.venue.screen(3).await;
    assert!(!onlooker.is_waiting());
    order(&mut onlooker, TournamentCommand::Open(ID)).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Close).await.unwrap();
    order(evening.player(1), TournamentCommand::Close).await.unwrap();
    assert!(onlooker.is_waiting() && evening.organiser.is_waiting());
    assert!(evening.player(1).is_waiting());

    evening.venue.service.cancel_tournament(ID).await.unwrap();
    settle().await;
    assert!(!onlooker.is_waiting() && !evening.organiser.is_waiting());
    assert!(!evening.player(1).is_waiting());
}

#[tokio::test(start_paused = true)]
async fn the_chat_goes_on_after_the_end_and_a_restart_for_whoever_returns() {
    let mut evening = Evening::open(plan(System::Rounds, 1), 2).await;
    say(&mut evening.organiser, "before").await;
    evening.crash().await;
    assert_eq!(chat(evening.player(1)), ["before"]);
    order(&mut evening.organiser, TournamentCommand::Cancel).await.unwrap();
    evening.disconnect(1);
    say(&mut evening.organiser, "after").await;

    let mut returned = evening.venue.screen(1).await;
    order(&mut returned, TournamentCommand::Open(ID)).await.unwrap();
    say(&mut returned, "back").await;
    assert_eq!(chat(&mut returned), ["before", "after", "back"]);
    assert_eq!(chat(&mut evening.organiser), chat(&mut returned));

    evening.crash().await;
    say(evening.player(2), "again").await;
    assert_eq!(chat(&mut evening.organiser), ["before", "after", "back", "again"]);
    let page = evening.venue.service.tournament(ID, None).await.unwrap();
    assert_eq!(page.chat.len(), 4);
}

#[tokio::test(start_paused = true)]
async fn the_chat_keeps_fifty_lines_for_thirty_days_and_none_of_a_deleted_account() {
    let mut evening = Evening::open(plan(System::Rounds, 1), 2).await;
    order(&mut evening.organiser, TournamentCommand::Cancel).await.unwrap();
    let older =
        "WITH RECURSIVE days (n) AS (SELECT 60 UNION ALL SELECT n - 1 FROM days WHERE n > 1)
                 INSERT INTO tournament_lines (tournament, player, text, said_at)
                 SELECT 1, 2, n, (unixepoch() - n * 86400 + 3600) * 1000 FROM days";
    evening.venue.edit(older).await;
    say(evening.player(1), "mine").await;
    assert_eq!(
        (chat(&mut evening.organiser).len(), evening.venue.count("tournament_lines")),
        (50, 50)
    );

    evening.venue.service.remove_what_has_expired().await;
    evening.venue.edit("").await;
    wait(61).await;
    assert_eq!(chat(&mut evening.organiser)[0], "30");

    evening.player(1).execute(AccountChange::Delete.into()).await.unwrap();
    settle().await;
    assert_eq!(chat(&mut evening.organiser).last().unwrap(), "1");
    assert_eq!(evening.venue.count("tournament_lines WHERE player = 1"), 0);
}
