//! The analysis board, playing on from it, and second tries.

use super::playing::*;
use super::*;
use crate::engine::Level;
use crate::protocol::StudyCommand::{Examine, PlayOn, Retry};
use crate::rules::testing::{BEST, IDLE};
use crate::rules::{Foul, Play, Shortfall, Source};

const FIRST_GAME: GameId = GameId(1);

/// Game 1, in which four words were played and then both players passed. The screen whose seat is
/// the first comes first.
async fn finished(venue: &Venue) -> [Session; 2] {
    let mut screens = venue.game(PER_TURN).await;
    play_until(&mut screens, &[BEST, BEST], 4).await;
    play_until(&mut screens, &[IDLE, IDLE], 6).await;
    resign(&mut screens[0]).await;
    if own_seat(&mut screens[0]) != 0 {
        screens.reverse();
    }
    screens
}

async fn examine(session: &mut Session, line: Variation) -> Examination {
    match session.execute(Examine(line).into()).await {
        Ok(Reply::Examined(examination)) => *examination,
        other => panic!("{other:?}"),
    }
}

async fn retry(session: &mut Session, ply: usize, play: Option<Play>) -> Retried {
    match session.execute(Retry { ply, play }.into()).await {
        Ok(Reply::Retried(retried)) => *retried,
        other => panic!("{other:?}"),
    }
}

async fn play_on(session: &mut Session, line: Variation) -> GameId {
    let answer = session.execute(PlayOn(line, Level::FIRST).into()).await;
    let Ok(Reply::Seated(id)) = answer else { panic!("{answer:?}") };
    session.execute(Command::Open(id)).await.unwrap();
    id
}

#[tokio::test(start_paused = true)]
async fn a_visitor_with_no_name_tries_moves_for_both_sides_and_a_foul_is_refused() {
    let venue = Venue::open(2).await;
    let _players = finished(&venue).await;
    let mut visitor = venue.visit(Credential::None).await;
    let mut line = Variation::at(2);
    assert_eq!(visitor.execute(Examine(line.clone()).into()).await, Err(Refusal::NoSuchGame));
    visitor.execute(Command::Open(FIRST_GAME)).await.unwrap();
    for _ in 0..2 {
        let best = examine(&mut visitor, line.clone()).await.analysis.lines.remove(0).play;
        line = line.then(Some(best));
    }
    assert!(examine(&mut visitor, line.clone()).await.last_move.unwrap().is_about_as_good());
    let repeated = line.then(line.tried[0].clone());
    for (command, refusal) in [
        (Examine(repeated), Foul::BadCell.into()),
        (Examine(Variation::at(7)), Refusal::NoSuchMove),
        (PlayOn(line, Level::FIRST), Refusal::NeedsAccount),
    ] {
        assert_eq!(visitor.execute(command.into()).await, Err(refusal));
    }
}

#[tokio::test(start_paused = true)]
async fn nothing_is_open_for_a_game_in_play_or_to_someone_in_a_live_rated_game() {
    let venue = Venue::open(2).await;
    let all = || {
        let line = Variation::at(0);
        [Examine(line.clone()), PlayOn(line, Level::FIRST), Retry { ply: 0, play: None }]
    };
    let mut screens = finished(&venue).await;
    let mut second_screen = venue.screen(screens[0].me().unwrap().player.id.0).await;
    second_screen.execute(Command::Open(FIRST_GAME)).await.unwrap();
    rematch(&mut screens).await;
    for command in all() {
        assert_eq!(screens[0].execute(command.clone().into()).await, Err(Refusal::GameNotOver));
        assert_eq!(second_screen.execute(command.into()).await, Err(Refusal::NoCoachNow));
    }
}

#[tokio::test(start_paused = true)]
async fn a_failed_try_joins_the_missed_words_and_one_that_passes_does_not() {
    let venue = Venue::open(2).await;
    let [mut player, mut other] = finished(&venue).await;
    let table = player.table().unwrap();
    let moves = table.record.game.before_move(4).unwrap().legal_moves(&table.dictionary);
    let best = examine(&mut player, Variation::at(4)).await.analysis.lines.remove(0).play;
    assert!(retry(&mut player, 4, Some(best)).await.has_passed);
    assert_eq!(venue.count("missed_words"), 0);
    let not_theirs = other.execute(Retry { ply: 4, play: None }.into()).await;
    assert_eq!(not_theirs, Err(Refusal::NotSeated));

    // The game's own missed words would otherwise come first in the drill.
    venue.edit("UPDATE seats SET unstudied = NULL").await;
    let failed = retry(&mut player, 4, moves.last().cloned()).await;
    assert!(!failed.has_passed);
    assert_eq!(retry(&mut player, 4, None).await.answer, failed.answer);
    assert_eq!(venue.count("missed_words"), 1);

    let answer = failed.answer.play;
    let start = TrainingCommand::Start(Lang::En, Drill::MissedWords);
    let Ok(Reply::Task(task)) = player.execute(start.into()).await else { panic!() };
    assert_eq!(task.clue, Some((answer.points(), answer.cell)));
    let solved = player.execute(TrainingCommand::Answer(Some(answer)).into()).await;
    assert!(matches!(solved, Ok(Reply::Solution(solution)) if solution.is_solved()));
    assert_eq!(venue.count("missed_words"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_game_played_on_outlives_a_crash_is_private_and_counts_for_nothing() {
    let venue = Venue::open(3).await;
    let _players = finished(&venue).await;
    let mut student = venue.screen(3).await;
    student.execute(Command::Open(FIRST_GAME)).await.unwrap();
    let line = Variation::at(4).then(None);
    let id = play_on(&mut student, line).await;
    let begun = record(&mut student);
    assert_eq!((begun.source, begun.rated, begun.clock()), (Source::Practice, false, Clock::None));
    assert_eq!((begun.game.moves().len(), own_seat(&mut student)), (5, 1));
    play_until(std::slice::from_mut(&mut student), &[BEST], 7).await;

    let venue = venue.after_a_crash().await;
    let mut student = venue.screen(3).await;
    student.execute(Command::Open(id)).await.unwrap();
    assert_eq!(record(&mut student).game.moves()[..5], *begun.game.moves());
    let ended = play_out(std::slice::from_mut(&mut student), &[BEST]).await;
    assert_eq!(ended.shortfalls[1], Some(Shortfall::Continued));
    assert_eq!(venue.count("standings WHERE player = 3") + venue.count("bot_records"), 0);
    student.execute(Command::Review).await.unwrap();
    while venue.count("reviews") == 0 {
        settle().await;
    }
    assert_eq!(venue.count("performances"), 0);
    assert_eq!(venue.service.game(id, Some(PlayerId(1))).await, Err(Refusal::NoSuchGame));
}

#[tokio::test(start_paused = true)]
async fn a_guest_plays_on_with_a_clock_and_only_one_game_at_a_time() {
    let venue = Venue::open(2).await;
    let _players = finished(&venue).await;
    let mut guest = venue.guest("gus").await;
    guest.execute(Command::Open(FIRST_GAME)).await.unwrap();
    let id = play_on(&mut guest, Variation::at(3)).await;
    assert_eq!(guest.agenda().live_game, Some(id));
    guest.execute(Command::Open(FIRST_GAME)).await.unwrap();
    let again = guest.execute(PlayOn(Variation::at(3), Level::FIRST).into()).await;
    assert_eq!(again, Err(Refusal::AlreadyPlaying));
}
