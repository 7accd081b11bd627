//! Hints, and the warning before a blunder.

use super::playing::*;
use super::*;
use crate::engine::{self, Level};
use crate::limits::Rate;
use crate::rules::testing::{BEST, SHORTEST, Style};
use crate::rules::{Foul, Play, Shortfall};

/// Player 1, to move against a bot.
async fn practising(venue: &Venue) -> Session {
    let mut session = venue.screen(1).await;
    start(&mut session, LobbyCommand::PlayBot(Format::usual(Lang::En), Level::Novice)).await;
    await_turn(&mut session).await;
    session
}

fn ply(session: &mut Session) -> usize {
    record(session).game.moves().len()
}

fn play_in(style: Style, session: &mut Session) -> Play {
    let view = session.table().unwrap();
    style(view.record.game.legal_moves(&view.dictionary)).unwrap()
}

async fn with_care(style: Style, session: &mut Session) -> Answer {
    let (ply, play) = (ply(session), play_in(style, session));
    session.execute(Command::MoveWithCare { ply, play }).await
}

/// Plays the shortest word at each turn, until one is held back. Now and then a whole game offers
/// nothing much better, so it may take several.
async fn blunder(session: &mut Session) -> Warning {
    for _game in 0..8 {
        for _turn in 0..4 {
            assert!(!record(session).game.hinted());
            match with_care(SHORTEST, session).await {
                Ok(Reply::Warned(warning)) => return warning,
                other => assert_eq!(other, Ok(Reply::Done)),
            }
            await_turn(session).await;
        }
        resign(session).await;
        start(session, LobbyCommand::Rematch).await;
        await_turn(session).await;
    }
    panic!("no move was warned of");
}

#[tokio::test(start_paused = true)]
async fn a_blunder_is_held_back_and_counts_as_a_hint_and_can_still_be_played() {
    let venue = Venue::open(1).await;
    let mut session = practising(&venue).await;
    let Warning { ply: held_at, play, .. } = blunder(&mut session).await;
    assert_eq!((ply(&mut session), &play_in(SHORTEST, &mut session)), (held_at, &play));
    assert!(record(&mut session).game.hinted());

    session.execute(Action::Move { ply: held_at, play: play.clone() }.into()).await.unwrap();
    assert_eq!(record(&mut session).game.moves()[held_at].play, Some(play));
    let mut alone = [session];
    play_until(&mut alone, &[BEST], 10).await;
    let shortfalls = &resign(&mut alone[0]).await.shortfalls;
    assert_eq!(shortfalls[own_seat(&mut alone[0])], Some(Shortfall::Helped));
}

#[tokio::test(start_paused = true)]
async fn a_hint_is_the_engines_and_is_never_warned_of() {
    let venue = Venue::open(1).await;
    let mut session = practising(&venue).await;
    for _ in 0..3 {
        let view = session.table().unwrap();
        let play = engine::hint(&view.record.game, &view.dictionary).unwrap();
        assert_eq!(session.execute(Command::Hint).await, Ok(Reply::Hint(play.clone())));
        let ply = ply(&mut session);
        assert_eq!(session.execute(Command::MoveWithCare { ply, play }).await, Ok(Reply::Done));
        await_turn(&mut session).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_stale_or_illegal_move_is_refused_as_any_other_and_marks_nothing() {
    let venue = Venue::open(1).await;
    let mut session = practising(&venue).await;
    let (ply, play) = (ply(&mut session), play_in(SHORTEST, &mut session));
    let stale = Command::MoveWithCare { ply: ply + 1, play: play.clone() };
    assert_eq!(session.execute(stale).await, Err(Refusal::StalePly));
    let play = Play { path: Vec::new(), ..play };
    let refusal = session.execute(Command::MoveWithCare { ply, play: play.clone() }).await;
    assert!(matches!(refusal, Err(Refusal::Foul(ref foul)) if *foul != Foul::NotYourTurn));
    assert_eq!(refusal, session.execute(Action::Move { ply, play }.into()).await);
    assert!(!record(&mut session).game.hinted());
}

#[tokio::test(start_paused = true)]
async fn no_move_against_a_person_is_held_back() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(PER_TURN).await;
    play_until(&mut pair, &[BEST, BEST], 6).await;
    let mover = usize::from(own_seat(&mut pair[0]) != 0);
    assert_eq!(with_care(SHORTEST, &mut pair[mover]).await, Ok(Reply::MovedUnchecked));
    assert!(ply(&mut pair[mover]) == 7 && !record(&mut pair[mover]).game.hinted());
}

#[tokio::test(start_paused = true)]
async fn a_player_in_a_live_rated_game_gets_no_help_in_practice_and_loses_nothing_by_asking() {
    let venue = Venue::open(2).await;
    let mut session = practising(&venue).await;
    let (mut one, mut other) = (venue.screen(1).await, venue.screen(2).await);
    let id = seat(&mut one, LobbyCommand::Host { terms: terms(PER_TURN), bots: Vec::new() }).await;
    start(&mut other, LobbyCommand::Join(id)).await;

    assert_eq!(session.execute(Command::Hint).await, Err(Refusal::NoCoachNow));
    assert_eq!(with_care(SHORTEST, &mut session).await, Ok(Reply::MovedUnchecked));
    assert!(!record(&mut session).game.hinted());
    resign(&mut other).await;
    settle().await;
    await_turn(&mut session).await;
    assert!(matches!(session.execute(Command::Hint).await, Ok(Reply::Hint(_))));
}

#[tokio::test(start_paused = true)]
async fn past_the_limit_of_analyses_a_hint_is_refused_and_a_move_goes_through() {
    let venue = Venue::open(1).await;
    let analyses_per_address = Rate::new(1, 3600);
    venue.service.limits.replace(Limits { analyses_per_address, ..Limits::default() });
    let mut session = practising(&venue).await;
    session.execute(Command::Hint).await.unwrap();
    assert!(matches!(session.execute(Command::Hint).await, Err(Refusal::TooManyAnalyses(_))));
    let before = ply(&mut session);
    assert_eq!(with_care(SHORTEST, &mut session).await, Ok(Reply::MovedUnchecked));
    assert!(ply(&mut session) > before);
}

#[tokio::test(start_paused = true)]
async fn warnings_are_off_until_they_are_asked_for_and_then_stay_on() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    assert!(!session.me().unwrap().settings.warns);
    session.execute(AccountChange::Set(Setting::Warn(true)).into()).await.unwrap();
    assert!(venue.after_a_crash().await.screen(1).await.me().unwrap().settings.warns);
}
