use super::*;
use crate::engine::Level;
use crate::rules::testing::word;
use crate::rules::{SetupError, Start};

fn usual() -> Format {
    Format::usual(Lang::En)
}

#[tokio::test(start_paused = true)]
async fn tables_stay_up_when_their_host_leaves_and_a_live_challenge_does_not() {
    let club = Club::open(2).await;
    let (host, guest) = (club.enter(1).await, club.enter(2).await);
    let (live, slow) = (
        club.host(1, terms(3, PER_TURN)).await.unwrap(),
        club.host(1, terms(2, DAILY)).await.unwrap(),
    );
    let challenge = club.challenge(1, 2, PER_TURN).await.unwrap();
    drop(host);
    assert_eq!(club.join(2, challenge).await, Err(Refusal::NoSuchTable));
    assert_eq!(agenda(&guest).offers, []);
    let club = club.after_a_crash().await;
    assert_eq!((club.join(2, live).await, club.join(2, slow).await), (Ok(live), Ok(slow)));
}

#[tokio::test(start_paused = true)]
async fn of_two_who_take_the_last_seat_at_once_one_is_told_it_is_gone() {
    let club = Club::open(3).await;
    let id = club.host(1, terms(2, PER_TURN)).await.unwrap();
    let (second, third) = (club.entrant(2).await, club.entrant(3).await);
    let outcomes = tokio::join!(biased; club.lobby.join(second, id), club.lobby.join(third, id));
    assert_eq!(outcomes, (Ok(id), Err(Refusal::TableFull)));
}

#[tokio::test(start_paused = true)]
async fn a_private_table_opens_only_to_its_code_and_the_code_expires() {
    let club = Club::open(3).await;
    let host = club.enter(1).await;
    let id = club.host(1, Terms { private: true, ..terms(3, PER_TURN) }).await.unwrap();
    let code = agenda(&host).offers[0].code.clone().unwrap();
    wait(2).await;
    assert_eq!(club.lobby.overview().borrow().open_tables, []);
    assert_eq!(club.join(2, id).await, Err(Refusal::NoSuchTable));
    assert_eq!(
        club.lobby.join_by_code(club.entrant(2).await, Code::random()).await,
        Err(Refusal::NoSuchTable)
    );
    assert_eq!(club.lobby.join_by_code(club.entrant(2).await, code.clone()).await, Ok(id));
    wait(24 * 3600).await;
    assert_eq!(
        club.lobby.join_by_code(club.entrant(3).await, code).await,
        Err(Refusal::NoSuchTable)
    );
}

#[tokio::test(start_paused = true)]
async fn a_challenge_waits_for_someone_who_is_queueing_or_playing() {
    let club = Club::open(3).await;
    let challenged = club.enter(2).await;
    club.lobby.seek(club.entrant(2).await, usual()).await.unwrap();
    let id = club.challenge(1, 2, PER_TURN).await.unwrap();
    assert!(agenda(&challenged).seeking.is_some() && agenda(&challenged).offer(id).is_some());

    club.lobby.seek(club.entrant(3).await, usual()).await.unwrap();
    assert_eq!(club.join(2, id).await, Err(Refusal::AlreadyPlaying));
    club.sit_down(agenda(&challenged).live_game.unwrap()).await[0]
        .act(Action::Resign, Instant::now())
        .await
        .unwrap();
    club.lobby.seek(club.entrant(2).await, usual()).await.unwrap();
    club.join(2, id).await.unwrap();
    assert_eq!((agenda(&challenged).live_game, agenda(&challenged).seeking), (Some(id), None));
}

#[tokio::test(start_paused = true)]
async fn only_the_challenged_player_can_accept_and_declining_closes_the_challenge() {
    let club = Club::open(3).await;
    let challenger = club.enter(1).await;
    assert_eq!(club.challenge(1, 1, DAILY).await, Err(Refusal::Yourself));
    let id = club.challenge(1, 2, DAILY).await.unwrap();
    assert_eq!(club.join(3, id).await, Err(Refusal::TableFull));
    club.lobby.withdraw(PlayerId(2), id).await.unwrap();
    assert_eq!(agenda(&challenger).offers, []);
    assert_eq!(club.after_a_crash().await.join(2, id).await, Err(Refusal::NoSuchTable));
}

#[tokio::test(start_paused = true)]
async fn blocking_stops_challenges_tables_and_pairings_both_ways() {
    let club = Club::open(2).await;
    let blocker = club.enter(1).await;
    club.challenge(2, 1, DAILY).await.unwrap();
    club.store
        .write(|db| crate::store::account::set_blocked(db, PlayerId(1), PlayerId(2), true))
        .await
        .unwrap();
    club.lobby.blocks_changed(club.entrant(1).await).await.unwrap();
    assert_eq!(agenda(&blocker).offers, []);
    for (one, other) in [(1, 2), (2, 1)] {
        assert_eq!(club.challenge(one, other, DAILY).await, Err(Refusal::Unavailable));
        let table = club.host(other, terms(2, DAILY)).await.unwrap();
        assert_eq!(club.join(one, table).await, Err(Refusal::Unavailable));
    }
    // Each seek goes to the back of the queue, so both get to be the newcomer.
    for id in [1, 2, 1] {
        club.lobby.seek(club.entrant(id).await, usual()).await.unwrap();
        wait(60).await;
    }
    assert_eq!((club.lobby.census().await.unwrap().waiting, agenda(&blocker).live_game), (2, None));
}

#[tokio::test(start_paused = true)]
async fn one_of_four_resigns_and_is_free_while_the_others_play_on() {
    let club = Club::open(4).await;
    let screens = club.game(terms(4, PER_TURN)).await;
    play(&screens, 4).await;
    screens[0].act(Action::Resign, Instant::now()).await.unwrap();
    let leaver = view(&screens[0]).record.seats[0].id().unwrap();
    club.lobby.seek(club.entrant(leaver.0).await, usual()).await.unwrap();
    while view(&screens[0]).record.status() == Status::Playing {
        play(&screens, 1).await;
    }
    let stored = club.stored(GameId(1)).await;
    assert_eq!(stored.game.places().unwrap()[0], 4);
    assert_eq!(stored.rating_changes[0].after.rounded(), 1300);
}

#[tokio::test(start_paused = true)]
async fn an_account_holds_twenty_slow_games_with_those_that_wait_for_it_first() {
    let club = Club::open(3).await;
    let busy = club.enter(1).await;
    for _ in 0..20 {
        club.join(2, club.host(1, terms(2, DAILY)).await.unwrap()).await.unwrap();
    }
    assert_eq!(
        club.join(1, club.host(3, terms(2, DAILY)).await.unwrap()).await,
        Err(Refusal::TooManyGames(20))
    );
    let waits =
        Vec::from_iter(agenda(&busy).slow_games.iter().map(|game| game.waits_for(PlayerId(1))));
    assert!(waits.is_sorted_by(|a, b| a >= b) && waits[0] && !waits[19], "{waits:?}");
}

#[tokio::test(start_paused = true)]
async fn terms_that_cannot_work_are_refused_and_a_chosen_start_is_unrated() {
    let club = Club::open(2).await;
    let starting =
        |text| Terms { start: Some(Start { word: word(text), row: 0 }), ..terms(2, PER_TURN) };
    assert_eq!(
        club.host(1, starting("word")).await,
        Err(SetupError::UnequalTurns(vec![3, 5]).into())
    );
    let record = &view(&club.game(starting("cat")).await[0]).record;
    assert_eq!((record.game.board().rows()[0].as_str(), record.rated), (".cat.", false));
}

#[tokio::test(start_paused = true)]
async fn a_bot_takes_an_empty_seat_and_carries_on_after_a_crash() {
    let club = Club::open(1).await;
    let id =
        club.lobby.host(club.entrant(1).await, terms(3, DAILY), vec![Level::Club]).await.unwrap();
    club.lobby.add_bot(PlayerId(1), id, Level::Novice).await.unwrap();
    let screens = club.sit_down(id).await;
    let seat = view(&screens[0]).record.seat_of(PlayerId(1)).unwrap();
    screens[seat].views().wait_for(|view| view.record.game.to_move() == Some(seat)).await.unwrap();
    play(&screens, 1).await;
    let again = club.after_a_crash().await;
    wait(3).await;
    let stored = again.stored(id).await;
    assert_eq!((stored.game.moves().len(), stored.rated), (seat + 3, false));
}

#[tokio::test(start_paused = true)]
async fn a_deleted_account_resigns_and_its_games_stay_without_its_name() {
    let club = Club::open(2).await;
    let leaver = club.enter(1).await;
    play(&club.game(terms(2, DAILY)).await, 2).await;
    club.store.write(|db| crate::store::account::delete(db, PlayerId(1))).await.unwrap();
    club.lobby.account_deleted(PlayerId(1)).await.unwrap();
    wait(1).await;
    let stored = club.stored(GameId(1)).await;
    assert_eq!(stored.game.winners(), [stored.seat_of(PlayerId(2)).unwrap()]);
    let json = serde_json::to_string(&json::Game::from(&stored)).unwrap();
    assert!(json.contains("[deleted]") && !json.contains("olena"), "{json}");
    assert_eq!(agenda(&leaver).dismissals, [(SessionId(1), Dismissal::AccountDeleted)]);
}

#[tokio::test(start_paused = true)]
async fn the_overview_is_published_at_most_once_a_second() {
    let club = Club::open(2).await;
    let _first = club.enter(1).await;
    wait(0).await;
    let _second = club.enter(2).await;
    wait(0).await;
    assert_eq!(club.lobby.overview().borrow().online_count, 1);
    wait(1).await;
    assert_eq!(club.lobby.overview().borrow().online_count, 2);
}

#[tokio::test(start_paused = true)]
async fn a_new_name_reaches_a_game_that_its_player_has_left() {
    let club = Club::open(3).await;
    let screens = club.game(terms(3, DAILY)).await;
    play(&screens, 3).await;
    screens[0].act(Action::Resign, Instant::now()).await.unwrap();
    let renamed = Player {
        name: "renamed".into(),
        ..view(&screens[0]).record.seats[0].player().unwrap().clone()
    };
    club.lobby.account_changed(Me { player: renamed.clone(), ..me(1) }).await.unwrap();
    wait(0).await;
    assert_eq!(view(&screens[1]).record.seats[0].player(), Some(&renamed));
}

#[tokio::test(start_paused = true)]
async fn a_slow_table_that_could_not_be_stored_at_first_is_stored_later() {
    let club = Club::open(2).await;
    let failing =
        "CREATE TRIGGER broken BEFORE INSERT ON offers BEGIN SELECT RAISE(ABORT, 'disk full'); END";
    club.database().execute_batch(failing).unwrap();
    let id = club.host(1, terms(2, DAILY)).await.unwrap();
    wait(12).await;
    club.database().execute_batch("DROP TRIGGER broken").unwrap();
    wait(6).await;
    assert_eq!(club.after_a_crash().await.join(2, id).await, Ok(id));
}

#[tokio::test(start_paused = true)]
async fn a_game_that_ends_at_once_stays_in_the_agenda_as_the_latest() {
    let club = Club::open(2).await;
    let player = club.enter(1).await;
    club.game(terms(2, PER_TURN)).await[0].act(Action::Abort, Instant::now()).await.unwrap();
    club.lobby.census().await.unwrap();
    assert_eq!(
        (agenda(&player).live_game, agenda(&player).latest_live_game),
        (None, Some(GameId(1)))
    );
}

#[tokio::test(start_paused = true)]
async fn a_declined_challenge_or_three_withdrawn_ones_hold_off_the_next_for_five_minutes() {
    let club = Club::open(3).await;
    let declined = club.challenge(1, 2, DAILY).await.unwrap();
    club.lobby.withdraw(PlayerId(2), declined).await.unwrap();
    for _ in 0..3 {
        club.lobby.withdraw(PlayerId(1), club.challenge(1, 3, DAILY).await.unwrap()).await.unwrap();
    }
    wait(299).await;
    for other in [2, 3] {
        assert_eq!(club.challenge(1, other, PER_TURN).await, Err(Refusal::AskedRecently));
    }
    club.challenge(2, 1, DAILY).await.unwrap();
    club.challenge(1, 2, DAILY).await.unwrap();
    wait(2).await;
    club.challenge(1, 3, DAILY).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_declined_rematch_is_not_offered_again() {
    let club = Club::open(2).await;
    let _both = (club.enter(1).await, club.enter(2).await);
    club.game(terms(2, PER_TURN)).await[0].act(Action::Abort, Instant::now()).await.unwrap();
    let rematch = async || {
        let of = Arc::new(club.stored(GameId(1)).await);
        club.lobby.rematch(club.entrant(1).await, of.terms(), of).await
    };
    club.lobby.withdraw(PlayerId(2), rematch().await.unwrap()).await.unwrap();
    assert_eq!(rematch().await, Err(Refusal::AskedRecently));
}
