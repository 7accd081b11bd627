//! Chat that the operator turns off, and players who hear only from their friends.

use super::playing::resign;
use super::*;

const SLOW: Clock = Clock::correspondence(1);
const TURNED_OFF: Answer = Err(Refusal::ChatTurnedOff);

async fn say(session: &mut Session) -> Answer {
    let answer = session.execute(Command::Say("hello".into())).await;
    settle().await;
    answer
}

async fn hear_only_friends(session: &mut Session) {
    session.execute(AccountChange::Set(Setting::FriendsOnly(true)).into()).await.unwrap();
}

async fn messages_for(venue: &Venue, id: i64) -> usize {
    let news = venue.news_for(id).await;
    news.iter().filter(|news| matches!(news, News::Message(_))).count()
}

#[tokio::test(start_paused = true)]
async fn chat_that_is_turned_off_takes_no_line_and_shows_no_old_one() {
    let venue = Venue::open(3).await;
    let [mut at_the_table, _] = venue.game(SLOW).await;
    let mut in_the_lobby = venue.screen(3).await;
    settle().await;
    say(&mut in_the_lobby).await.unwrap();

    venue.set_site(Site { chat: ChatPolicy::Tables, ..site() });
    assert_eq!(say(&mut in_the_lobby).await, TURNED_OFF);
    assert!(
        in_the_lobby.overview().chat.is_empty() && venue.service.overview(None).chat.is_empty()
    );
    say(&mut at_the_table).await.unwrap();
    assert_eq!((at_the_table.table().unwrap().chat.len(), messages_for(&venue, 2).await), (1, 1));

    venue.set_site(Site { chat: ChatPolicy::Off, ..site() });
    assert_eq!(say(&mut at_the_table).await, TURNED_OFF);
    assert_eq!((at_the_table.table().unwrap().chat.len(), messages_for(&venue, 2).await), (0, 0));
    assert!(venue.service.table_view(GameId(1), None).await.unwrap().chat.is_empty());
    assert!(venue.screen(2).await.agenda().unseen.is_empty());

    venue.set_site(site());
    assert_eq!(in_the_lobby.overview().chat.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn one_who_hears_only_friends_gets_no_line_message_or_challenge_from_others() {
    let venue = Venue::open(3).await;
    let [mut shy, mut stranger] = venue.game(SLOW).await;
    let mut friend = venue.screen(3).await;
    let challenge = || LobbyCommand::Challenge { terms: terms(SLOW), name: player(1).name }.into();
    shy.execute(AccountChange::Follow { player: PlayerId(3), followed: true }.into())
        .await
        .unwrap();
    stranger.execute(challenge()).await.unwrap();
    hear_only_friends(&mut shy).await;
    assert!(shy.agenda().offers.is_empty());
    assert_eq!(stranger.execute(challenge()).await, Err(Refusal::Unavailable));
    friend.execute(challenge()).await.unwrap();

    shy.execute(Command::Close).await.unwrap();
    say(&mut stranger).await.unwrap();
    assert_eq!(venue.count("notices WHERE event = 'game_message'"), 0);
    for session in [&mut venue.screen(2).await, &mut friend, &mut shy] {
        say(session).await.unwrap();
    }
    assert_eq!(Vec::from_iter(shy.overview().chat.iter().map(|line| line.from.id.0)), [3, 1]);
    shy.execute(Command::Open(GameId(1))).await.unwrap();
    assert!(shy.table().unwrap().chat.is_empty());
    assert!(venue.after_a_crash().await.screen(1).await.me().unwrap().settings.friends_only);
}

#[tokio::test(start_paused = true)]
async fn a_stranger_cannot_offer_them_a_rematch_but_can_accept_theirs() {
    let venue = Venue::open(2).await;
    let [mut shy, mut stranger] = venue.game(SLOW).await;
    hear_only_friends(&mut shy).await;
    resign(&mut stranger).await;
    assert_eq!(stranger.execute(LobbyCommand::Rematch.into()).await, Err(Refusal::Unavailable));
    shy.execute(LobbyCommand::Rematch.into()).await.unwrap();
    assert_eq!(stranger.execute(LobbyCommand::Rematch.into()).await, Ok(Reply::Seated(GameId(2))));
}
