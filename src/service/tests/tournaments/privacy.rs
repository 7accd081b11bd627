//! What is left of a private tournament for someone who no longer has a place in it.

use super::*;

async fn private(players: i64) -> Evening {
    Evening::open(Plan { private: true, ..plan(System::Rounds, 3) }, players).await
}

async fn assert_sees_nothing(session: &mut Session) {
    let view = session.tournament().unwrap();
    assert!(view.chat.is_empty() && view.standings.is_empty() && view.games.is_empty());
    assert!(view.tournament.fixtures.is_empty());
    let me = session.me();
    let is_own =
        |competitor: &Competitor| Some(&competitor.player) == me.as_ref().map(|me| &me.player);
    assert!(view.tournament.competitors.iter().all(is_own));
    assert!(order(session, TournamentCommand::Say("still here".into())).await.is_err());
    let service = &session.service;
    assert_eq!(service.tournament(ID, me.as_deref()).await, Err(Refusal::NoSuchTournament));
    assert_eq!(service.tournaments(me.as_deref()).await.unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn whoever_withdraws_before_the_start_or_has_only_the_code_reads_nothing() {
    let mut evening = private(2).await;
    order(evening.player(1), TournamentCommand::Withdraw).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Say("secret".into())).await.unwrap();
    settle().await;
    assert_eq!(evening.player(2).tournament().unwrap().chat.len(), 1);
    assert_sees_nothing(evening.player(1)).await;

    let mut nameless = evening.venue.visit(Credential::None).await;
    nameless.execute(join(&evening.code)).await.unwrap();
    assert_sees_nothing(&mut nameless).await;

    order(evening.player(1), TournamentCommand::Enter).await.unwrap();
    assert_eq!(evening.player(1).tournament().unwrap().chat.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_removed_player_loses_the_tournament_and_the_game_that_they_were_watching() {
    let mut evening = private(3).await;
    order(&mut evening.organiser, TournamentCommand::Start).await.unwrap();
    let game = evening.view().games[0].clone();
    let watcher = (1..=3).find(|&id| game.players_in_play().all(|seated| seated.0 != id)).unwrap();
    evening.player(watcher).execute(Command::Open(game.id)).await.unwrap();
    assert!(evening.player(watcher).table().is_some());

    order(&mut evening.organiser, TournamentCommand::Remove(PlayerId(watcher))).await.unwrap();
    order(&mut evening.organiser, TournamentCommand::Say("secret".into())).await.unwrap();
    settle().await;
    let session = evening.player(watcher);
    assert!(session.table().is_none());
    assert_eq!(session.execute(Command::Say("psst".into())).await, Err(Refusal::NoSuchGame));
    assert_sees_nothing(session).await;

    evening.play_to_the_end().await;
    assert_sees_nothing(evening.player(watcher)).await;
}
