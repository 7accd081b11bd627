//! Slow games that nobody has open.

use super::*;
use crate::rules::Exit;

const GAME: GameId = GameId(1);
const HOUR: u64 = 3600;

async fn has_a_table(club: &Club) -> bool {
    club.lobby.ask(|lobby| Ok(lobby.games[&GAME].keeping.table().is_some())).await.unwrap()
}

fn hours_left(screen: &Attendance) -> u64 {
    (view(screen).time_left(0, Instant::now().into_std()).as_secs() + HOUR / 2) / HOUR
}

#[tokio::test(start_paused = true)]
async fn a_game_rests_once_everyone_has_left_and_goes_on_as_it_was() {
    let club = Club::open(2).await;
    let screens = club.game(terms(2, DAILY)).await;
    play(&screens, 2).await;
    screens[1].act(Action::OfferDraw, Instant::now()).await.unwrap();
    screens[0].say(ChatLine::new(player(1), "later").unwrap()).unwrap();
    wait(HOUR).await;
    let hours = hours_left(&screens[0]);
    assert!(has_a_table(&club).await);

    drop(screens);
    wait(2 * HOUR).await;
    assert!(!has_a_table(&club).await);
    let screens = club.sit_down(GAME).await;
    let shown = view(&screens[0]);
    assert_eq!((shown.chat.len(), shown.seats[1].offers_draw), (1, true));
    assert_eq!(hours_left(&screens[0]), hours - 2);
    play(&screens, 1).await;
    assert_eq!(club.stored(GAME).await.events, 3);
}

#[tokio::test(start_paused = true)]
async fn a_game_is_not_laid_to_rest_while_anyone_holds_its_table() {
    let club = Club::open(2).await;
    drop(club.game(terms(2, DAILY)).await);
    let held = club.lobby.table(GAME).await.unwrap().unwrap();
    wait(HOUR).await;
    assert!(has_a_table(&club).await);
    drop(held);
    wait(61).await;
    assert!(!has_a_table(&club).await);
}

#[tokio::test(start_paused = true)]
async fn a_recovered_game_has_no_table_until_its_time_runs_out() {
    let club = Club::open(2).await;
    let clock = Clock::Correspondence { days: 1, reserve_days: 0 };
    play(&club.game(terms(2, clock)).await, 2).await;
    let no_reserve = "UPDATE games SET setup = json_set(setup, '$.clock.reserve_days', 0)";
    club.database().execute(no_reserve, []).unwrap();
    let club = club.after_a_crash().await;
    wait(24 * HOUR - 60).await;
    assert!(!has_a_table(&club).await);
    wait(61).await;
    assert_eq!(club.stored(GAME).await.game.exit(0), Some(Exit::TimedOut));
}

#[tokio::test(start_paused = true)]
async fn a_game_at_rest_hears_that_its_player_has_been_deleted() {
    let club = Club::open(2).await;
    play(&club.game(terms(2, DAILY)).await, 2).await;
    wait(HOUR).await;
    club.lobby.account_deleted(PlayerId(1)).await.unwrap();
    wait(0).await;
    assert_eq!(club.stored(GAME).await.status(), Status::Finished);
}
