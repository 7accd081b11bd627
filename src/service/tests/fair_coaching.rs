//! The coach helps nobody in a rated game, or with a puzzle that can still be scored.

use super::playing::*;
use super::reviews::{after_a_game, asker, stranger};
use super::*;
use crate::dictionary::Dictionary;
use crate::engine::Level;
use crate::limits::Rate;
use crate::rules::testing::{BEST, apply, balda};
use crate::rules::{Event, Game};
use crate::service::reviews::Asker;

/// Whether the coach answers about a position. With no words to find, the search is instant.
async fn analyse(venue: &Venue, asker: Asker, game: &Game) -> Result<()> {
    let dictionary = Arc::new(Dictionary::of(&["zzz"]));
    venue.service.analyse(asker, game.clone(), dictionary).await.map(drop)
}

#[tokio::test(start_paused = true)]
async fn someone_in_a_live_rated_game_gets_nothing_from_the_coach_on_any_screen() {
    let (venue, [mut reader, _], record) = after_a_game().await;
    venue.service.finished_review(stranger(), record.id).await.unwrap();
    let mut board = venue.screen(1).await;
    start(&mut board, LobbyCommand::PlayRated(Format::usual(Lang::Ru), Level::FIRST)).await;

    assert_eq!(reader.execute(Command::Review).await, Err(Refusal::NoCoachNow));
    assert_eq!(reader.execute(Command::ReviewIfIdle).await, Ok(Reply::Done));
    assert_eq!(reader.review(), None);
    let kept = venue.service.kept_review(asker(1), Arc::clone(&record)).await;
    assert_eq!(kept, Err(Refusal::NoCoachNow));
    let opening = record.game.before_move(0).unwrap();
    assert_eq!(analyse(&venue, asker(1), &opening).await, Err(Refusal::NoCoachNow));
    assert_eq!(analyse(&venue, asker(2), &opening).await, Ok(()));

    resign(&mut board).await;
    assert_eq!(reader.execute(Command::Review).await, Ok(Reply::Done));
}

#[tokio::test(start_paused = true)]
async fn the_position_of_a_rated_game_is_closed_to_everyone_until_it_ends() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(Clock::correspondence(1)).await;
    let live = play_until(&mut pair, &[BEST, BEST], 3).await;
    let refused = venue.service.finished_review(stranger(), live.id).await;
    assert_eq!(refused.err(), Some(Refusal::GameNotOver));

    let mut ahead = live.game.clone();
    let play = ahead.legal_moves(&Dictionary::built_in(Lang::En)).remove(0);
    apply(&mut ahead, Event::Move { seat: 1, play });
    let [start, behind] = [0, 2].map(|ply| live.game.before_move(ply).unwrap());
    for game in [&behind, &live.game, &ahead] {
        assert_eq!(analyse(&venue, stranger(), game).await, Err(Refusal::PositionInPlay));
    }
    assert_eq!(analyse(&venue, stranger(), &start).await, Ok(()));

    // Nor does it help to copy the game at another table, and to have that one reviewed.
    apply(&mut ahead, Event::Resign { seat: 0 });
    let copy = Arc::new(Record { id: GameId(2), game: ahead, ..Record::clone(&live) });
    let refused = venue.service.review(stranger(), Arc::clone(&copy)).await;
    assert_eq!(refused.err(), Some(Refusal::PositionInPlay));
    assert!(venue.service.review_if_idle(stranger(), copy).await.is_none());

    resign(&mut pair[0]).await;
    assert_eq!(analyse(&venue, stranger(), &live.game).await, Ok(()));
}

#[tokio::test(start_paused = true)]
async fn the_daily_puzzle_is_closed_while_it_can_be_scored() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let Ok(Reply::Daily(daily)) = session.execute(Command::Daily(Lang::En)).await else { panic!() };
    assert_eq!(analyse(&venue, stranger(), &daily.game).await, Err(Refusal::PositionInPlay));
    venue.edit("DELETE FROM daily_clocks; UPDATE puzzles SET day = day - 2").await;
    assert_eq!(analyse(&venue, stranger(), &daily.game).await, Ok(()));
}

#[tokio::test(start_paused = true)]
async fn an_address_has_only_so_many_positions_analysed() {
    let venue = Venue::open(0).await;
    let limits = Limits { analyses_per_address: Rate::new(1, 3600), ..Limits::default() };
    venue.service.limits.replace(limits);
    assert_eq!(analyse(&venue, stranger(), &balda()).await, Ok(()));
    let refused = analyse(&venue, stranger(), &balda()).await;
    assert!(matches!(refused, Err(Refusal::TooManyAnalyses(_))));
}
