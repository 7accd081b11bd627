//! Following, the score between two players, waiting for a turn, and watching a rematch.

use futures_util::FutureExt;

use super::playing::*;
use super::*;
use crate::rules::testing::BEST;

async fn follow(session: &mut Session, id: i64) -> Answer {
    session.execute(AccountChange::Follow { player: PlayerId(id), followed: true }.into()).await
}

async fn friends(session: &mut Session) -> Vec<Friend> {
    let Ok(Reply::Friends(friends)) = session.execute(Command::Friends).await else { panic!() };
    friends
}

#[tokio::test(start_paused = true)]
async fn a_follower_sees_a_friend_come_and_go_until_a_block_or_a_deletion() {
    let venue = Venue::open(3).await;
    let (mut session, mut guest) = (venue.screen(1).await, venue.guest("gus").await);
    for id in [2, 3] {
        follow(&mut session, id).await.unwrap();
    }
    assert_eq!(follow(&mut session, 1).await, Err(Refusal::Yourself));
    assert_eq!(follow(&mut session, 4).await, Err(Refusal::FollowsGuest));
    assert_eq!(follow(&mut session, 99).await, Err(Refusal::NoSuchPlayer));
    assert_eq!(follow(&mut guest, 1).await, Err(Refusal::NeedsAccount));

    let friend = venue.screen(2).await;
    settle().await;
    assert_eq!(session.agenda().friends_online, [PlayerId(2)]);
    drop(friend);
    settle().await;
    assert_eq!(session.agenda().friends_online, []);
    assert_eq!(friends(&mut venue.after_a_crash().await.screen(1).await).await.len(), 2);

    let block = AccountChange::Block { player: PlayerId(2), blocked: true };
    session.execute(block.into()).await.unwrap();
    vanish_during(venue.screen(3).await, AccountChange::Delete).await;
    assert_eq!(friends(&mut session).await, []);
}

#[tokio::test(start_paused = true)]
async fn the_score_is_kept_across_rematches_and_spectators_are_led_on() {
    let venue = Venue::open(3).await;
    let (mut both, mut spectator) = (venue.game(PER_TURN).await, venue.screen(3).await);
    spectator.execute(Command::Open(GameId(1))).await.unwrap();
    for (loser, next) in [(1, 2), (1, 3), (0, 4)] {
        play_until(&mut both, &[BEST, BEST], 2).await;
        resign(&mut both[loser]).await;
        settle().await;
        rematch(&mut both).await;
        settle().await;
        assert_eq!(spectator.table().unwrap().rematch, Some(GameId(next)));
        spectator.execute(Command::Open(GameId(next))).await.unwrap();
    }
    let score = Tally { wins: 2, draws: 0, losses: 1 };
    let opponent =
        Friend { player: player(2), score, terms: Some(terms(PER_TURN)), is_online: true };
    assert_eq!(friends(&mut both[0]).await, [opponent]);
}

#[tokio::test(start_paused = true)]
async fn waiting_for_a_turn_ends_with_the_opponents_move_and_is_not_being_online() {
    let venue = Venue::open(2).await;
    let mut both = Vec::from(venue.game(Clock::correspondence(1)).await);
    let second = both.iter_mut().position(|session| own_seat(session) == 1).unwrap();
    let visitor = Arc::clone(&both.remove(second).visitor);
    assert_eq!(venue.service.turns(&visitor, false).await, Ok(Vec::new()));

    let mut waiting = Box::pin(venue.service.turns(&visitor, true));
    assert!(tokio::time::timeout(Duration::from_secs(3600), &mut waiting).await.is_err());
    assert_eq!(venue.service.census().await.unwrap().players, 1);
    let record = play_until(&mut both, &[BEST], 1).await;
    assert_eq!(waiting.await, Ok(vec![record]));

    let stranger = Arc::clone(&venue.visit(Credential::None).await.visitor);
    assert_eq!(venue.service.turns(&stranger, true).await, Err(Refusal::UnknownVisitor));
    let mut waiting = Box::pin(venue.service.turns(&both[0].visitor, true));
    assert!((&mut waiting).now_or_never().is_none());
    venue.service.stopping.cancel();
    assert_eq!(waiting.await, Err(Refusal::Restarting));
}
