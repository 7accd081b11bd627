//! Waiting for an opponent or a move, and losing the connection meanwhile.

use super::*;

#[tokio::test(start_paused = true)]
async fn whoever_drops_out_of_the_queue_is_told_once_on_return() {
    let venue = Venue::open(1).await;
    let seek = || Command::from(LobbyCommand::Seek(Format::usual(Lang::En)));
    for (stops_first, seconds_away, is_told) in
        [(false, 15, true), (true, 15, false), (false, 3601, false)]
    {
        let mut session = venue.screen(1).await;
        assert!(!session.has_lost_the_queue());
        session.execute(seek()).await.unwrap();
        if stops_first {
            session.execute(LobbyCommand::StopSeeking.into()).await.unwrap();
        }
        drop(session);
        tokio::time::sleep(Duration::from_secs(seconds_away)).await;
        let mut back = venue.screen(1).await;
        assert_eq!((back.has_lost_the_queue(), back.agenda().seeking), (is_told, None));
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_who_waits_in_the_lobby_for_a_move_by_correspondence_is_not_idle() {
    let venue = Venue::open(2).await;
    for mut session in venue.game(Clock::correspondence(3)).await {
        let me = session.me().unwrap().player.id;
        session.execute(Command::Close).await.unwrap();
        let is_to_move = session.agenda().slow_games[0].waits_for(me);
        assert_eq!(session.is_waiting(), !is_to_move);
    }
}
