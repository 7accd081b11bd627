//! What a server that is behind gives up, and what it never does.

use super::playing::*;
use super::reviews::after_a_game;
use super::*;
use crate::engine::Level;
use crate::overload::Stage;

fn seek() -> Command {
    LobbyCommand::Seek(Format::usual(Lang::En)).into()
}

#[tokio::test(start_paused = true)]
async fn a_full_server_holds_the_queue_says_so_and_then_starts_its_games_a_few_at_a_time() {
    let venue = Venue::open(6).await;
    venue.service.overload.set_stage(Stage::NewcomersWait);
    let mut sessions = Vec::new();
    for id in 1..=5 {
        let mut session = venue.screen(id).await;
        session.execute(seek()).await.unwrap();
        sessions.push(session);
    }
    tokio::time::sleep(Duration::from_millis(60_050)).await;
    let state = |sessions: &mut [Session]| {
        let agendas = sessions.iter_mut().map(Session::agenda);
        Vec::from_iter(agendas.map(|agenda| (agenda.waits_for_room, agenda.live_game.is_some())))
    };
    let (waits, plays) = ((true, false), (false, true));
    assert_eq!(state(&mut sessions), [waits; 5]);
    let bot = LobbyCommand::PlayRated(Format::usual(Lang::En), Level::Novice);
    for command in [bot.into(), host(PER_TURN)] {
        assert_eq!(venue.screen(6).await.execute(command).await, Err(Refusal::Overloaded));
    }

    venue.service.overload.set_stage(Stage::ReviewsWait);
    tokio::time::sleep(Duration::from_millis(100)).await;
    assert_eq!(state(&mut sessions), [plays, plays, waits, waits, waits]);
    settle().await;
    assert_eq!(state(&mut sessions), [plays, plays, plays, plays, (false, false)]);
    assert!(venue.screen(6).await.execute(host(PER_TURN)).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn only_someone_with_nothing_to_return_to_waits_at_the_door() {
    let venue = Venue::open(4).await;
    drop((venue.game(Clock::correspondence(3)).await, venue.screen(3).await));
    tokio::time::sleep(Duration::from_secs(3600)).await;
    drop(venue.screen(4).await);
    let who_waits = async || {
        let mut waiting = Vec::new();
        for player in [None, Some(1), Some(3), Some(4)] {
            waiting.push(venue.service.has_to_wait(player.map(PlayerId)).await);
        }
        waiting
    };
    venue.service.overload.set_stage(Stage::ReviewsWait);
    assert_eq!(who_waits().await, [false; 4]);
    venue.service.overload.set_stage(Stage::NewcomersWait);
    assert_eq!(who_waits().await, [true, false, true, false]);
}

#[tokio::test(start_paused = true)]
async fn spectators_and_the_lobby_are_shown_changes_later_and_players_are_not() {
    let venue = Venue::open(3).await;
    let ([player, _other], mut spectator) = (venue.game(PER_TURN).await, venue.screen(3).await);
    spectator.execute(Command::Open(GameId(1))).await.unwrap();
    settle().await;
    let seconds = || {
        let lags = [(&player, Change::Table), (&player, Change::Agenda)];
        let others = [(&spectator, Change::Table), (&spectator, Change::Overview)];
        [lags, others].map(|two| two.map(|(session, change)| session.lag_for(&change).as_secs()))
    };
    venue.service.overload.set_stage(Stage::SlowClocks);
    assert_eq!(seconds(), [[0, 0], [0, 0]]);
    venue.service.overload.set_stage(Stage::SlowViews);
    assert_eq!(seconds(), [[0, 0], [4, 4]]);
}

#[tokio::test(start_paused = true)]
async fn a_review_waits_until_the_server_has_caught_up() {
    let (venue, mut pair, _) = after_a_game().await;
    venue.service.overload.set_stage(Stage::ReviewsWait);
    pair[0].execute(Command::Review).await.unwrap();
    tokio::time::sleep(Duration::from_secs(60)).await;
    assert_eq!(venue.count("reviews"), 0);
    venue.service.overload.set_stage(Stage::SlowViews);
    settle().await;
    assert_eq!(venue.count("reviews"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_move_that_a_stall_has_held_up_is_not_late_and_silence_still_is() {
    for moves_after_the_stall in [true, false] {
        let venue = Venue::open(2).await;
        let mut pair = venue.game(PER_TURN).await;
        play_until(&mut pair, &[crate::rules::testing::BEST; 2], 2).await;
        tokio::spawn(venue.service.overload.clone().keep_measuring(|| 2));
        tokio::time::sleep(Duration::from_secs(88)).await;
        // No task runs while the clock jumps past the end of the turn.
        tokio::time::advance(Duration::from_secs(5)).await;
        tokio::time::sleep(Duration::from_millis(100)).await;
        if moves_after_the_stall {
            play_until(&mut pair, &[crate::rules::testing::BEST; 2], 3).await;
        }
        tokio::time::sleep(Duration::from_secs(10)).await;
        let timeouts = venue.count("events WHERE event ->> 'type' = 'timeout'");
        assert_eq!((venue.count("events"), timeouts), (3, u32::from(!moves_after_the_stall)));
    }
}
