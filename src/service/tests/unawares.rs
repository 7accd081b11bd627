//! What a player must be told of because their screen or their connection had gone.

use super::playing::{resign, seat};
use super::*;

const SLOW: Clock = Clock::correspondence(1);
const PING: Duration = Duration::from_secs(30);

fn challenge() -> LobbyCommand {
    LobbyCommand::Challenge { terms: terms(PER_TURN), name: player(2).name }
}

#[tokio::test(start_paused = true)]
async fn a_seat_that_goes_with_the_connection_is_told_until_it_is_taken_again() {
    let venue = Venue::open(2).await;
    let (mut host, mut guest) = (venue.screen(1).await, venue.screen(2).await);
    let mut terms = terms(PER_TURN);
    terms.format.players = 3.try_into().unwrap();
    let id = seat(&mut host, LobbyCommand::Host { terms, bots: Vec::new() }).await;
    seat(&mut guest, LobbyCommand::Join(id)).await;
    drop(guest);
    settle().await;
    assert_eq!(venue.news_for(2).await, [News::SeatLost]);
    let mut guest = venue.screen(2).await;
    seat(&mut guest, LobbyCommand::Join(id)).await;
    settle().await;
    assert!(guest.agenda().unseen.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_live_challenge_outlasts_a_crash_and_its_sender_is_told_when_it_goes() {
    let venue = Venue::open(2).await;
    let mut sender = venue.screen(1).await;
    let id = seat(&mut sender, challenge()).await;
    let venue = venue.after_a_crash().await;
    let mut sender = venue.screen(1).await;
    assert!(sender.agenda().offer(id).is_some());
    drop(sender);
    settle().await;
    assert_eq!(venue.news_for(1).await, [News::SeatLost]);
}

#[tokio::test(start_paused = true)]
async fn a_screen_that_died_in_silence_has_seen_nothing_and_one_that_answered_has() {
    for (answers, notices) in [(false, 2), (true, 0)] {
        let venue = Venue::open(2).await;
        let [mut phone, mut opponent] = venue.game(SLOW).await;
        phone.note_attention(Attention::ShownFor(PING));
        opponent.execute(Command::Say("goodbye".into())).await.unwrap();
        resign(&mut opponent).await;
        phone.note_shown();
        if answers {
            phone.note_attention(Attention::ShownFor(PING));
        }
        tokio::time::sleep(PING).await;
        phone.note_attention(Attention::Away);
        drop(phone);
        settle().await;
        assert_eq!(venue.news_for(1).await.len(), notices);
    }
}

#[tokio::test(start_paused = true)]
async fn a_hidden_screen_at_a_finished_game_is_told_of_a_last_word() {
    let venue = Venue::open(2).await;
    let [one, mut other] = venue.game(SLOW).await;
    resign(&mut other).await;
    drop((one, other));
    settle().await;
    let (mut hidden, mut other) = (venue.screen(1).await, venue.screen(2).await);
    hidden.note_attention(Attention::Away);
    for session in [&mut hidden, &mut other] {
        session.execute(Command::Open(GameId(1))).await.unwrap();
    }
    other.execute(Command::Say("again?".into())).await.unwrap();
    settle().await;
    assert_eq!(venue.news_for(1).await, [News::Message("again?".into())]);
}

#[tokio::test(start_paused = true)]
async fn a_draw_offer_by_correspondence_is_told_to_the_absent() {
    let venue = Venue::open(2).await;
    let [absent, mut offerer] = venue.game(SLOW).await;
    drop(absent);
    offerer.execute(Action::OfferDraw.into()).await.unwrap();
    settle().await;
    assert!(venue.news_for(1).await.contains(&News::DrawOffered));
    assert!(!venue.news_for(2).await.contains(&News::DrawOffered));
}
