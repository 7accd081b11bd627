//! Reviews: what they cost, how they are kept, and what they come to for a player.

use futures_util::FutureExt;

use super::playing::*;
use super::*;
use crate::dictionary::files::Purpose;
use crate::engine::Review;
use crate::limits::Rate;
use crate::rules::testing::{BEST, SHORTEST, balda};
use crate::service::reviews::{Asker, UNASKED_REVIEWS};

pub fn stranger() -> Asker {
    Asker { origin: Origin::new([192, 0, 2, 1].into(), &[]), player: None }
}

pub fn asker(id: i64) -> Asker {
    Asker { player: Some(PlayerId(id)), ..stranger() }
}

/// Player 1 makes the longest words and player 2 the shortest, until player 2 resigns.
pub async fn play_briefly(pair: &mut [Session; 2], moves: usize) -> Arc<Record> {
    play_until(pair, &[BEST, SHORTEST], moves).await;
    resign(&mut pair[1]).await
}

/// A venue in which game 1 has had two moves and is over.
pub async fn after_a_game() -> (Venue, [Session; 2], Arc<Record>) {
    let venue = Venue::open(3).await;
    let mut pair = venue.game(PER_TURN).await;
    let record = play_briefly(&mut pair, 2).await;
    (venue, pair, record)
}

async fn reviewed(venue: &Venue, id: i64) -> Result<Arc<Review>> {
    Ok(venue.service.finished_review(stranger(), GameId(id)).await?.1)
}

fn allow_one_review(venue: &Venue) {
    let limits = Limits { reviews_per_address: Rate::new(1, 3600), ..Limits::default() };
    venue.service.limits.replace(limits);
}

async fn whole_review(session: &mut Session) -> Arc<Review> {
    while !session.review().unwrap().is_complete() {
        session.changed().await;
    }
    session.review().unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_review_comes_move_by_move_and_is_made_once_for_all_who_ask() {
    let (venue, mut pair, record) = after_a_game().await;
    allow_one_review(&venue);
    settle().await;
    assert_eq!((pair[0].review(), venue.count("reviews")), (None, 0));
    pair[0].execute(Command::Review).await.unwrap();
    assert_eq!(pair[0].review().as_deref(), Some(&Review::outline(&record.game)));
    pair[1].execute(Command::Review).await.unwrap();
    let (first, second) = (whole_review(&mut pair[0]).await, whole_review(&mut pair[1]).await);
    assert!(Arc::ptr_eq(&first, &second));
}

#[tokio::test(start_paused = true)]
async fn a_kept_review_outlives_a_restart_and_costs_no_allowance() {
    let (venue, mut pair, record) = after_a_game().await;
    assert_eq!(venue.service.kept_review(stranger(), Arc::clone(&record)).await, Ok(None));
    let made = reviewed(&venue, 1).await.unwrap();
    for _ in 0..2 {
        rematch(&mut pair).await;
        play_briefly(&mut pair, 2).await;
    }
    let venue = venue.after_a_crash().await;
    allow_one_review(&venue);
    assert!(reviewed(&venue, 2).await.is_ok());
    assert!(matches!(reviewed(&venue, 3).await, Err(Refusal::TooManyReviews(_))));
    assert_eq!(reviewed(&venue, 1).await, Ok(Arc::clone(&made)));
    assert_eq!(venue.service.kept_review(stranger(), record).await, Ok(Some(made)));

    let elsewhere = Asker { origin: Origin::new([192, 0, 2, 2].into(), &[]), player: None };
    assert!(venue.service.finished_review(elsewhere, GameId(3)).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_review_that_all_have_left_stops_and_is_finished_for_the_next_who_asks() {
    let (venue, _pair, record) = after_a_game().await;
    drop(venue.service.review(stranger(), record).await.unwrap());
    settle().await;
    assert!(venue.service.coach.is_idle());
    assert_eq!(venue.count("reviews"), 0);
    assert!(reviewed(&venue, 1).await.unwrap().is_complete());
    assert_eq!(venue.count("reviews"), 1);
}

#[tokio::test(start_paused = true)]
async fn an_unasked_review_is_made_only_by_an_idle_coach_and_spends_no_allowance() {
    let (venue, mut pair, _) = after_a_game().await;
    allow_one_review(&venue);
    let dictionary = venue.service.dictionary(Lang::Ru).await.unwrap();
    let mut analysis = Box::pin(venue.service.analyse(stranger(), balda(), dictionary));
    assert!(analysis.as_mut().now_or_never().is_none());
    assert_eq!(pair[0].execute(Command::ReviewIfIdle).await, Ok(Reply::Done));
    assert_eq!(pair[0].review(), None);
    drop(analysis);

    for session in &mut pair {
        session.execute(Command::ReviewIfIdle).await.unwrap();
    }
    assert_eq!(whole_review(&mut pair[0]).await, whole_review(&mut pair[1]).await);
    rematch(&mut pair).await;
    assert_eq!(pair[0].execute(Command::ReviewIfIdle).await, Ok(Reply::Done));
    assert_eq!(pair[0].review(), None);
    play_briefly(&mut pair, 2).await;
    assert!(reviewed(&venue, 2).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_screen_joins_the_review_that_another_began_while_it_looked_for_one() {
    let venue = Venue::open(2).await;
    let record = resign(&mut venue.game(PER_TURN).await[0]).await;
    let ask = || venue.service.review_if_idle(stranger(), Arc::clone(&record));
    let mut slow = Box::pin(ask());
    assert!(slow.as_mut().now_or_never().is_none());
    settle().await;
    assert!(slow.as_mut().now_or_never().is_none());
    let quick = ask().await;
    assert!(quick.is_some() && slow.await.is_some());
}

#[tokio::test(start_paused = true)]
async fn the_whole_server_starts_only_so_many_unasked_reviews() {
    let venue = Venue::open(2).await;
    let aborted = resign(&mut venue.game(PER_TURN).await[0]).await;
    let mut started = Vec::new();
    for id in 1..=3 * i64::from(UNASKED_REVIEWS) {
        let record = Arc::new(Record { id: GameId(id), ..Record::clone(&aborted) });
        if let Some(reviewing) = venue.service.review_if_idle(stranger(), record).await {
            started.extend(reviewing.finish().await);
        }
    }
    // The rate goes by the real clock, so a slow machine earns a few more.
    let at_once = UNASKED_REVIEWS as usize;
    assert!((at_once..2 * at_once).contains(&started.len()), "{}", started.len());
}

#[tokio::test(start_paused = true)]
async fn a_kept_review_is_made_again_only_if_it_suggests_a_word_that_is_now_banned() {
    let (venue, _pair, record) = after_a_game().await;
    let first = reviewed(&venue, 1).await.unwrap();
    let files = WordFiles(venue.directory.path().join("words"));
    files.append(Lang::En, Purpose::Add, "frotz").unwrap();
    venue.service.reload_words().await.unwrap();
    let kept = async || venue.service.kept_review(stranger(), Arc::clone(&record)).await.unwrap();
    assert_eq!(kept().await.as_ref(), Some(&first));

    let loser = record.seat_of(PlayerId(2)).unwrap();
    let best = |review: &Review| review.moves[loser].assessment.clone().unwrap().best.play.word;
    files.append(Lang::En, Purpose::Ban, &best(&first).to_string()).unwrap();
    venue.service.reload_words().await.unwrap();
    assert_eq!(kept().await, None);
    assert_ne!(best(&reviewed(&venue, 1).await.unwrap()), best(&first));
}

#[tokio::test(start_paused = true)]
async fn the_oldest_reviews_make_room_and_their_figures_stay() {
    let (venue, mut pair, _) = after_a_game().await;
    for id in 1..=2 {
        reviewed(&venue, id).await.unwrap();
        rematch(&mut pair).await;
        play_briefly(&mut pair, 2).await;
    }
    venue.edit("UPDATE reviews SET running_sum = running_sum + (32 << 20) WHERE game = 2").await;
    reviewed(&venue, 3).await.unwrap();
    let counts = ["reviews", "reviews WHERE game = 1", "performances"].map(|it| venue.count(it));
    assert_eq!(counts, [2, 0, 6]);
}

#[tokio::test(start_paused = true)]
async fn a_profile_sums_up_reviewed_games_and_keeps_the_private_ones_to_its_player() {
    let (venue, mut pair, record) = after_a_game().await;
    let review = reviewed(&venue, 1).await.unwrap();
    rematch(&mut pair).await;
    play_briefly(&mut pair, 2).await;
    drop(pair);
    venue.edit("UPDATE games SET private = 1 WHERE id = 2").await;
    let venue = venue.after_a_crash().await;
    assert_eq!(reviewed(&venue, 2).await, Err(Refusal::NoSuchGame));
    venue.service.finished_review(asker(1), GameId(2)).await.unwrap();

    let trend = async |viewer| {
        let profile = venue.service.profile(PlayerId(2), Some(PlayerId(viewer))).await;
        profile.unwrap().trends.remove(0)
    };
    let (own, public) = (trend(2).await, trend(3).await);
    assert_eq!(Vec::from_iter(own.games.iter().map(|it| it.game.0)), [1, 2]);
    assert_eq!(public.games, own.games[..1]);
    let seat = record.seat_of(PlayerId(2)).unwrap();
    assert_eq!(Some(public.accuracy()), review.accuracy(seat));
    let reason = review.moves[seat].assessment.as_ref().unwrap().reason.unwrap();
    assert_eq!(public.faults(), [(reason, 1)]);

    venue.screen(2).await.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!(venue.count("performances WHERE player = 2"), 0);
    venue.edit("DELETE FROM reviews").await;
    let venue = venue.after_a_crash().await;
    reviewed(&venue, 1).await.unwrap();
    assert_eq!(venue.count("performances WHERE player = 2"), 0);
}

#[tokio::test(start_paused = true)]
async fn the_operator_has_recent_rated_games_reviewed_and_set_beside_other_players() {
    let venue = Venue::open(3).await;
    let mut pair = venue.game(PER_TURN).await;
    // Player 1 always takes five seconds, and player 2 takes longer each time.
    for ply in 0..6 {
        let is_first = record(&mut pair[0]).game.to_move() == Some(own_seat(&mut pair[0]));
        let seconds = if is_first { 5 } else { [2, 6, 22][ply / 2] };
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        play_until(&mut pair, &[BEST, SHORTEST], ply + 1).await;
    }
    resign(&mut pair[1]).await;

    let RatedPlay { comparisons, unreviewed } =
        venue.service.rated_play(PlayerId(1)).await.unwrap();
    let [Comparison { lang: Lang::En, rating: 1500, own, usual: Some(usual) }] = comparisons[..]
    else {
        panic!("{comparisons:?}")
    };
    assert_eq!((unreviewed, own.games, usual.games), (0, 1, 1));
    assert!(own.accuracy > usual.accuracy);
    let pace = |of: Averages| of.pace.map(|pace| (pace.mean_ms / 1000, pace.spread));
    assert_eq!((pace(own), pace(usual)), (Some((5, 0)), Some((10, 86))));

    venue.edit("UPDATE performances SET rating = 1701 WHERE player = 2").await;
    assert_eq!(venue.service.rated_play(PlayerId(1)).await.unwrap().comparisons[0].usual, None);
    assert_eq!(venue.service.rated_play(PlayerId(3)).await.unwrap().comparisons, []);
}
