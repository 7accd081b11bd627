use super::*;
use crate::rules::{Ending, Exit, Foul};

fn left(screen: &Attendance, seat: usize) -> u64 {
    view(screen).time_left(seat, tokio::time::Instant::now().into_std()).as_secs_f64().round()
        as u64
}

#[tokio::test(start_paused = true)]
async fn a_move_is_stored_before_it_is_shown_and_a_repeat_of_it_is_refused() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    let action = best_move(&screens[0]);
    assert_eq!(screens[1].act(action.clone(), Instant::now()).await, Err(Foul::NotYourTurn.into()));
    let mut views = screens[1].views();
    let seen = async {
        views.wait_for(|view| view.record.events == 1).await.unwrap();
        club.database().query_row("SELECT count(*) FROM events", [], |row| row.get::<_, u8>(0))
    };
    assert_eq!(tokio::join!(seen, screens[0].act(action.clone(), Instant::now())), (Ok(1), Ok(())));
    assert_eq!(screens[0].act(action, Instant::now()).await, Err(Refusal::StalePly));
}

#[tokio::test(start_paused = true)]
async fn a_silent_player_is_passed_twice_and_then_loses() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 2).await;
    for _ in 0..2 {
        wait(90).await;
        play(&screens, 1).await;
    }
    wait(89).await;
    assert_eq!(view(&screens[0]).record.game.to_move(), Some(0));
    wait(1).await;
    let stored = club.stored(GameId(1)).await;
    assert_eq!((stored.game.exit(0), stored.rating_changes.len()), (Some(Exit::TimedOut), 2));
}

#[tokio::test(start_paused = true)]
async fn both_letters_of_a_double_turn_share_one_clock() {
    let club = Club::open(2).await;
    let screens = club
        .game(Terms { format: format(Lang::En, Variant::Royal, 5, 2), ..terms(2, PER_TURN) })
        .await;
    play(&screens, 4).await;
    wait(60).await;
    play(&screens, 1).await;
    assert_eq!(left(&screens[0], 0), 30);
    wait(30).await;
    let game = &view(&screens[0]).record.game;
    assert_eq!(
        (game.to_move(), game.plays().count(), game.is_second_letter()),
        (Some(1), 5, false)
    );
}

#[tokio::test(start_paused = true)]
async fn a_player_who_is_gone_for_a_minute_can_be_claimed_against_unless_they_return() {
    let club = Club::open(2).await;
    let mut screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 2).await;
    screens.pop();
    wait(59).await;
    assert!(view(&screens[0]).seats[1].disconnected);
    assert_eq!(screens[0].act(Action::Claim, Instant::now()).await, Err(Refusal::NothingToClaim));
    wait(1).await;
    drop(club.sit_down(GameId(1)).await);
    assert_eq!(screens[0].act(Action::Claim, Instant::now()).await, Err(Refusal::NothingToClaim));
    wait(60).await;
    screens[0].act(Action::Claim, Instant::now()).await.unwrap();
    assert_eq!(club.stored(GameId(1)).await.game.exit(1), Some(Exit::Abandoned));
}

#[tokio::test(start_paused = true)]
async fn the_newest_screen_holds_the_seat_until_the_other_takes_it_back() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    let table = club.lobby.table(GameId(1)).await.unwrap().unwrap();
    let newer = table.clone().attend(SessionId(1), table.record().seats[0].id());
    assert_eq!(
        screens[0].act(Action::Resign, Instant::now()).await,
        Err(Refusal::SeatHeldElsewhere)
    );
    screens[0].take_seat();
    assert_eq!(newer.act(Action::Resign, Instant::now()).await, Err(Refusal::SeatHeldElsewhere));
    play(&screens, 1).await;
}

#[tokio::test(start_paused = true)]
async fn a_draw_needs_everyone_and_playing_on_declines_it() {
    let club = Club::open(3).await;
    let screens = club.game(terms(3, PER_TURN)).await;
    play(&screens, 3).await;
    screens[1].act(Action::OfferDraw, Instant::now()).await.unwrap();
    play(&screens, 1).await;
    for seat in [0, 2, 1] {
        assert_eq!(view(&screens[0]).record.game.ending(), None);
        screens[seat].act(Action::OfferDraw, Instant::now()).await.unwrap();
    }
    assert_eq!(club.stored(GameId(1)).await.game.ending(), Some(Ending::DrawAgreed));
}

#[tokio::test(start_paused = true)]
async fn after_a_crash_the_clock_waits_for_the_players_but_not_for_ever() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 2).await;
    wait(80).await;

    let again = club.after_a_crash().await;
    let watcher = again.lobby.table(GameId(1)).await.unwrap().unwrap().attend(SessionId(9), None);
    wait(59).await;
    assert_eq!((view(&watcher).pause, left(&watcher, 0)), (Some(Pause::Restart), 90));
    wait(11).await;
    assert_eq!((view(&watcher).pause, left(&watcher, 0)), (None, 80));

    let prompt = again.after_a_crash().await;
    let screens = prompt.sit_down(GameId(1)).await;
    wait(10).await;
    assert_eq!((view(&screens[0]).pause, left(&screens[0], 0)), (None, 80));
}

#[tokio::test(start_paused = true)]
async fn screens_are_woken_when_a_turn_goes_on_into_the_reserve() {
    let club = Club::open(2).await;
    play(&club.game(terms(2, DAILY)).await, 2).await;
    let almost_a_day_ago = "UPDATE heartbeat SET last_alive = (SELECT clock_since FROM games);
                            UPDATE games SET clock_since = clock_since - 23.9 * 3600000";
    club.database().execute_batch(almost_a_day_ago).unwrap();
    let again = club.after_a_crash().await;
    let screens = again.sit_down(GameId(1)).await;
    let mut views = screens[0].views();
    views.mark_unchanged();
    views.changed().await.unwrap();
    assert_eq!((left(&screens[0], 0), view(&screens[0]).record.events), (3 * 86_400, 2));
}

#[tokio::test(start_paused = true)]
async fn a_correspondence_deadline_holds_across_a_restart() {
    let club = Club::open(2).await;
    play(&club.game(terms(2, DAILY)).await, 2).await;
    club.database()
        .execute_batch(
            "UPDATE heartbeat SET last_alive = (SELECT clock_since FROM games);
        UPDATE games SET clock_since = clock_since - (23.9 + 3 * 24) * 3600000",
        )
        .unwrap();
    let again = club.after_a_crash().await;
    wait(350).await;
    assert_eq!(again.stored(GameId(1)).await.game.ending(), None);
    wait(20).await;
    assert_eq!(again.stored(GameId(1)).await.game.exit(0), Some(Exit::TimedOut));
}

#[tokio::test(start_paused = true)]
async fn a_game_that_cannot_be_stored_is_paused_at_nobodys_cost() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    let failing = "CREATE TRIGGER broken BEFORE INSERT ON events
                   BEGIN SELECT RAISE(ROLLBACK, 'disk full'); END";
    club.database().execute_batch(failing).unwrap();
    play(&screens, 1).await;
    wait(100).await;
    assert_eq!(
        (view(&screens[1]).pause, view(&screens[1]).record.events),
        (Some(Pause::Storage), 0)
    );
    assert_eq!(screens[1].act(Action::Resign, Instant::now()).await, Err(Refusal::Paused));
    club.database().execute_batch("DROP TRIGGER broken").unwrap();
    screens[1].views().wait_for(|view| view.pause.is_none()).await.unwrap();
    assert_eq!((view(&screens[1]).record.game.to_move(), left(&screens[1], 1)), (Some(1), 90));
}

#[tokio::test(start_paused = true)]
async fn a_table_that_panics_is_rebuilt_from_its_log() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 3).await;
    club.lobby.table(GameId(1)).await.unwrap().unwrap().provoke_a_panic();
    wait(2).await;
    play(&screens, 1).await;
    assert_eq!(club.stored(GameId(1)).await.game.plays().count(), 4);
}

#[tokio::test(start_paused = true)]
async fn leaving_a_game_that_would_not_count_is_refused_once_it_would() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 2).await;
    assert_eq!(screens[0].act(Action::Abort, Instant::now()).await, Err(Refusal::StalePly));
}

#[tokio::test(start_paused = true)]
async fn a_draw_is_offered_once_a_turn_and_a_lapsed_one_cannot_be_accepted() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    play(&screens, 2).await;
    screens[0].act(Action::OfferDraw, Instant::now()).await.unwrap();
    screens[1].act(Action::DeclineDraw, Instant::now()).await.unwrap();
    assert_eq!(
        screens[0].act(Action::OfferDraw, Instant::now()).await,
        Err(Refusal::OneOfferATurn)
    );
    assert_eq!(
        screens[1].act(Action::AcceptDraw, Instant::now()).await,
        Err(Refusal::NoDrawOffered)
    );
    play(&screens, 1).await;
    screens[0].act(Action::OfferDraw, Instant::now()).await.unwrap();
    screens[1].act(Action::AcceptDraw, Instant::now()).await.unwrap();
    assert_eq!(view(&screens[0]).record.game.ending(), Some(Ending::DrawAgreed));
}

#[tokio::test(start_paused = true)]
async fn a_live_game_that_everyone_has_left_or_nobody_returns_to_is_aborted_and_not_listed() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, Clock::Bank { seconds: 180, increment: 0 })).await;
    play(&screens, 2).await;
    let after_an_outage = club.after_a_crash().await;
    assert_eq!(club.lobby.games_to_watch(9).await.unwrap().len(), 1);
    drop(screens);
    for club in [club, after_an_outage] {
        assert_eq!(club.lobby.games_to_watch(9).await.unwrap(), []);
        wait(300).await;
        let stored = club.stored(GameId(1)).await;
        assert_eq!((stored.game.ending(), stored.rating_changes), (Some(Ending::Aborted), vec![]));
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_is_judged_by_when_it_arrived_and_not_by_when_the_table_wakes() {
    use futures_util::FutureExt;

    for (seconds_taken, answer) in [(179, Ok(())), (181, Err(Foul::GameOver.into()))] {
        let club = Club::open(2).await;
        let screens = club.game(terms(2, Clock::Bank { seconds: 180, increment: 0 })).await;
        play(&screens, 2).await;
        // Polled once each, so that the table does not run until its alarm is due as well.
        tokio::time::advance(Duration::from_secs(seconds_taken)).now_or_never();
        let mut moving = Box::pin(screens[0].act(best_move(&screens[0]), Instant::now()));
        assert!((&mut moving).now_or_never().is_none());
        tokio::time::advance(Duration::from_secs(2)).now_or_never();
        assert_eq!(moving.await, answer);
    }
}

#[tokio::test(start_paused = true)]
async fn an_abort_that_cannot_be_stored_says_so_and_the_game_goes_on() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, PER_TURN)).await;
    let failing = "CREATE TRIGGER broken BEFORE INSERT ON events
                   BEGIN SELECT RAISE(ROLLBACK, 'disk full'); END";
    club.database().execute_batch(failing).unwrap();
    let table = club.lobby.table(GameId(1)).await.unwrap().unwrap();
    assert_eq!(table.abort().await, Err(Refusal::Storage));
    club.database().execute_batch("DROP TRIGGER broken").unwrap();
    play(&screens, 1).await;
}

#[tokio::test(start_paused = true)]
async fn a_move_that_damage_keeps_from_being_stored_is_not_shown_and_frees_the_players() {
    for damage in [
        "INSERT INTO events VALUES (1, 0, '{}', 0)",
        "PRAGMA foreign_keys = OFF; DELETE FROM games",
    ] {
        let club = Club::open(2).await;
        let screens = club.game(terms(2, PER_TURN)).await;
        club.database().execute_batch(damage).unwrap();
        assert_eq!(
            screens[0].act(best_move(&screens[0]), Instant::now()).await,
            Err(Refusal::Damaged)
        );
        wait(0).await;
        assert_eq!(
            (view(&screens[1]).pause, view(&screens[1]).record.events),
            (Some(Pause::Damaged), 0)
        );
        assert!(club.store.set_aside()[0].starts_with("game 1: "));
        play(&club.game(terms(2, PER_TURN)).await, 1).await;
    }
}
