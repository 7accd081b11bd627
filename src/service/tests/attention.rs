//! Who counts as looking, and which of a player's screens holds their seat.

use tokio::time::advance;

use super::*;

const ANN: PlayerId = PlayerId(1);

#[tokio::test(start_paused = true)]
async fn a_terminal_is_looked_at_while_it_has_the_focus_or_for_two_minutes_after_a_key() {
    let venue = Venue::open(1).await;
    let mut screen = venue.screen(1).await;
    assert!(!venue.service.is_looking(ANN), "a form or a program never says");
    for (attention, seconds, is_looking) in [
        (Attention::Key, 119, true),
        (Attention::Key, 121, false),
        (Attention::Focused, 600, true),
        (Attention::Key, 600, true),
        (Attention::Away, 0, false),
        (Attention::Key, 1, true),
    ] {
        screen.note_attention(attention);
        advance(Duration::from_secs(seconds)).await;
        assert_eq!(venue.service.is_looking(ANN), is_looking, "{seconds} s after {attention:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_looks_until_their_last_screen_has_gone_or_fallen_silent() {
    let venue = Venue::open(2).await;
    let [mut page, mut terminal] = [venue.screen(1).await, venue.screen(1).await];
    terminal.note_attention(Attention::Focused);
    assert!(venue.service.is_looking(ANN));
    assert!(!venue.service.is_looking(PlayerId(2)));
    drop(terminal);
    assert!(!venue.service.is_looking(ANN));
    page.note_attention(Attention::ShownFor(Duration::from_secs(20)));
    assert!(venue.service.is_looking(ANN));
    advance(Duration::from_secs(20)).await;
    assert!(!venue.service.is_looking(ANN));
}

#[tokio::test(start_paused = true)]
async fn a_screen_that_opens_in_the_background_takes_the_seat_only_when_it_is_shown() {
    let venue = Venue::open(2).await;
    let [mut in_use, _opponent] = venue.game(PER_TURN).await;
    let mut hidden = venue.screen(1).await;
    let holder = async |screen: &mut Session| {
        settle().await;
        let table = screen.table().unwrap();
        table.seats[table.record.seat_of(ANN).unwrap()].screen
    };
    hidden.note_attention(Attention::Away);
    hidden.execute(Command::Open(GameId(1))).await.unwrap();
    assert_eq!(holder(&mut in_use).await, Some(in_use.id));
    in_use.execute(Command::Close).await.unwrap();
    in_use.execute(Command::Open(GameId(1))).await.unwrap();
    assert_eq!(holder(&mut in_use).await, Some(in_use.id), "though it is the older screen");

    hidden.note_attention(Attention::Focused);
    assert_eq!(holder(&mut in_use).await, Some(hidden.id));
    in_use.execute(Command::TakeSeat).await.unwrap();
    hidden.note_attention(Attention::Away);
    hidden.note_attention(Attention::Focused);
    assert_eq!(holder(&mut in_use).await, Some(in_use.id), "a second look takes nothing");
}
