//! Puzzles, the rush, missed words and the daily puzzle.

use super::playing::*;
use super::*;
use crate::engine::Goal;
use crate::rules::testing::{BEST, MODEST, SHORTEST};
use crate::rules::{Foul, Play};

async fn begin(session: &mut Session, drill: Drill) -> Result<Task> {
    match session.execute(TrainingCommand::Start(Lang::En, drill).into()).await? {
        Reply::Task(task) => Ok(*task),
        other => panic!("{other:?}"),
    }
}

async fn answer(session: &mut Session, play: Option<Play>) -> Result<Solution> {
    match session.execute(TrainingCommand::Answer(play).into()).await? {
        Reply::Solution(solution) => Ok(*solution),
        other => panic!("{other:?}"),
    }
}

async fn summary(session: &mut Session) -> TrainingSummary {
    match session.execute(TrainingCommand::Summary(Lang::En).into()).await {
        Ok(Reply::Training(summary)) => *summary,
        other => panic!("{other:?}"),
    }
}

async fn daily(session: &mut Session, command: Command) -> Result<Daily> {
    match session.execute(command).await? {
        Reply::Daily(daily) => Ok(*daily),
        other => panic!("{other:?}"),
    }
}

/// The longest word, which solves any task that asks for one.
fn longest(task: &Task) -> Option<Play> {
    assert_eq!(task.goal, Goal::Longest);
    BEST(task.game.legal_moves(&task.dictionary))
}

fn best_try(daily: &Daily) -> Command {
    let play = daily.game.legal_moves(&daily.dictionary).remove(0);
    Command::Solve { lang: Lang::En, day: daily.day, play }
}

fn puzzle_record(stage: Stage) -> PuzzleRecord {
    let Stage::Puzzles(record) = stage else { panic!("{stage:?}") };
    record
}

#[tokio::test(start_paused = true)]
async fn a_solved_puzzle_lifts_the_rating_and_a_miss_lowers_it_and_shows_the_solution() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let first = begin(&mut session, Drill::Puzzles).await.unwrap();
    let solved = answer(&mut session, longest(&first)).await.unwrap();
    let (up, second) = (puzzle_record(solved.stage), solved.next.clone().unwrap());
    assert!(solved.is_solved() && up.streak == 1 && second.game != first.game);
    assert!(up.rating.value > puzzle_record(first.stage).rating.value);

    let missed = answer(&mut session, None).await.unwrap();
    let down = puzzle_record(missed.stage);
    assert!(!missed.is_solved() && down.rating.value < up.rating.value);
    assert!(
        second
            .game
            .legal_moves(&second.dictionary)
            .iter()
            .any(|play| play.word == missed.best.word)
    );
    assert_eq!((down.tried, down.solved, down.streak, down.best_streak), (2, 1, 0, 1));
    assert_eq!(venue.leaders(Measure::Puzzles).await, [(1, down.rating.rounded())]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_word_and_one_shorter_than_asked_for_cost_nothing() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    assert_eq!(answer(&mut session, None).await, Err(Refusal::NoTask));
    let task = begin(&mut session, Drill::Puzzles).await.unwrap();
    let misfit = Play { word: word("zzz"), ..longest(&task).unwrap() };
    assert_eq!(answer(&mut session, Some(misfit)).await, Err(Foul::DoesNotFit.into()));
    let short = answer(&mut session, SHORTEST(task.game.legal_moves(&task.dictionary))).await;
    assert_eq!(short, Err(Refusal::NeedsLetters(task.letters.unwrap())));
    let solved = answer(&mut session, longest(&task)).await.unwrap();
    assert_eq!((solved.is_solved(), puzzle_record(solved.stage).tried), (true, 1));
}

#[tokio::test(start_paused = true)]
async fn a_hard_puzzle_cannot_be_skipped_or_read_on_a_second_screen() {
    let venue = Venue::open(1).await;
    let task = begin(&mut venue.screen(1).await, Drill::Puzzles).await.unwrap();
    let venue = venue.after_a_crash().await;
    let (mut one, mut other) = (venue.screen(1).await, venue.screen(1).await);
    for session in [&mut one, &mut other] {
        assert_eq!(begin(session, Drill::Puzzles).await.unwrap().game, task.game);
    }
    let shown = answer(&mut one, None).await.unwrap().best;
    assert_eq!(answer(&mut other, Some(shown)).await, Err(Refusal::NoTask));
    assert_eq!(summary(&mut other).await.progress.puzzles.solved, 0);
}

#[tokio::test(start_paused = true)]
async fn a_rush_gets_harder_ends_after_three_minutes_and_keeps_the_best() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let (mut task, mut difficulties) =
        (begin(&mut session, Drill::Rush).await.unwrap(), Vec::new());
    for number in 0..14 {
        let solution =
            answer(&mut session, if number < 2 { longest(&task) } else { None }).await.unwrap();
        difficulties.extend(solution.difficulty);
        task = solution.next.unwrap();
    }
    assert!(difficulties[0] + 300 < difficulties[13], "{difficulties:?}");
    assert!(matches!(task.stage, Stage::Rush(Rush { solved: 2, missed: 12, best_before: 0, .. })));
    tokio::time::sleep(RUSH_TIME + Duration::from_secs(1)).await;
    assert_eq!(answer(&mut session, None).await, Err(Refusal::TimeIsUp));

    let again = begin(&mut session, Drill::Rush).await.unwrap();
    assert!(matches!(again.stage, Stage::Rush(Rush { solved: 0, best_before: 2, .. })));
    assert!(answer(&mut session, longest(&again)).await.unwrap().is_solved());
    assert_eq!(venue.leaders(Measure::Rush).await, [(1, 2)]);
    assert_eq!(venue.leaders(Measure::Puzzles).await, []);
}

#[tokio::test(start_paused = true)]
async fn a_rush_goes_on_in_one_new_session_and_its_result_is_kept_for_a_while() {
    let venue = Venue::open(1).await;
    let (mut first, mut second) = (venue.screen(1).await, venue.screen(1).await);
    let resume = |lang| Command::from(TrainingCommand::Resume(lang, Drill::Rush));
    let task = begin(&mut first, Drill::Rush).await.unwrap();
    let solved = answer(&mut first, longest(&task)).await.unwrap();
    let next = solved.next.clone().unwrap();

    assert_eq!(second.execute(resume(Lang::Uk)).await, Err(Refusal::NoTask));
    assert_eq!(
        second.execute(resume(Lang::En)).await,
        Ok(Reply::Resumed(task.into(), Some(solved.into())))
    );
    assert_eq!(answer(&mut first, longest(&next)).await, Err(Refusal::NoTask));
    let solution = answer(&mut second, longest(&next)).await.unwrap();
    assert!(matches!(solution.stage, Stage::Rush(Rush { solved: 2, .. })));
    tokio::time::sleep(RUSH_TIME + Duration::from_secs(1)).await;
    let result = Reply::Resumed(next.into(), Some(solution.into()));
    assert_eq!(first.execute(resume(Lang::En)).await, Ok(result));
    assert_eq!(answer(&mut first, None).await, Err(Refusal::TimeIsUp));
    tokio::time::sleep(Duration::from_secs(600)).await;
    assert_eq!(second.execute(resume(Lang::En)).await, Err(Refusal::NoTask));
}

async fn resume_rush(session: &mut Session) -> Result<(Task, Rush)> {
    match session.execute(TrainingCommand::Resume(Lang::En, Drill::Rush).into()).await? {
        Reply::Resumed(task, None) => match task.stage {
            Stage::Rush(rush) => Ok((*task, rush)),
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    }
}

#[tokio::test(start_paused = true)]
async fn a_restart_stops_the_clock_of_a_rush_until_its_player_is_back() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let first = begin(&mut session, Drill::Rush).await.unwrap();
    tokio::time::sleep(Duration::from_secs(60)).await;
    let second = answer(&mut session, longest(&first)).await.unwrap().next.unwrap();
    // The server ran for 20 more seconds, and was then down for an hour.
    let an_hour_ago = "UPDATE rushes SET noted_at = noted_at - 3620000;
                       UPDATE heartbeat SET last_alive = (SELECT noted_at + 20000 FROM rushes)";
    venue.edit(an_hour_ago).await;
    let venue = venue.after_a_crash().await.after_a_crash().await;
    venue.service.remove_what_has_expired().await;
    tokio::time::sleep(Duration::from_secs(200)).await;

    assert_eq!(venue.service.running_rush(PlayerId(1)).await, Some(Lang::En));
    let mut session = venue.screen(1).await;
    let (task, rush) = resume_rush(&mut session).await.unwrap();
    let left = (rush.deadline - Instant::now().into_std()).as_secs();
    assert!((99..=100).contains(&left), "{left}");
    assert_eq!((&task.game, rush.solved), (&second.game, 1));
    assert!(answer(&mut session, longest(&task)).await.unwrap().is_solved());
    assert_eq!(venue.leaders(Measure::Rush).await, [(1, 2)]);
}

#[tokio::test(start_paused = true)]
async fn a_rush_is_gone_back_to_until_its_player_ends_it() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let task = begin(&mut session, Drill::Rush).await.unwrap();
    assert_eq!(resume_rush(&mut session).await.unwrap().0, task);
    assert_eq!(venue.service.running_rush(PlayerId(1)).await, Some(Lang::En));

    session.execute(TrainingCommand::EndRush.into()).await.unwrap();
    assert_eq!(answer(&mut session, longest(&task)).await, Err(Refusal::NoTask));
    assert_eq!(venue.service.running_rush(PlayerId(1)).await, None);
    assert_eq!(venue.after_a_crash().await.service.running_rush(PlayerId(1)).await, None);
    session.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!(venue.count("rushes"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_missed_word_comes_back_later_each_time_until_it_is_found() {
    let venue = Venue::open(2).await;
    let mut pair = venue.game(PER_TURN).await;
    play_until(&mut pair, &[MODEST, BEST], 14).await;
    // Its own words would be hints while the game lasts.
    assert_eq!(begin(&mut pair[0], Drill::MissedWords).await, Err(Refusal::NothingDue));
    let game = resign(&mut pair[0]).await;
    let [mut session, mut perfect] = pair;
    assert_eq!(summary(&mut perfect).await.missed_words, 0);
    assert!(summary(&mut session).await.missed_words_due > 0);
    venue.edit("DELETE FROM missed_words WHERE word > (SELECT min(word) FROM missed_words)").await;

    for rest_hours in [1, 24, 72] {
        let task = begin(&mut session, Drill::MissedWords).await.unwrap();
        assert_eq!(task.game.setup().start, game.game.setup().start);
        assert_eq!(answer(&mut session, None).await.unwrap().next, None);
        let almost = rest_hours * 3_600_000 - 600_000;
        venue.edit(&format!("UPDATE missed_words SET due_at = due_at - {almost}")).await;
        assert_eq!(begin(&mut session, Drill::MissedWords).await, Err(Refusal::NothingDue));
        venue.edit("UPDATE missed_words SET due_at = due_at - 600000").await;
    }
    let task = begin(&mut session, Drill::MissedWords).await.unwrap();
    assert!(answer(&mut session, longest(&task)).await.unwrap().is_solved());
    assert_eq!(summary(&mut session).await.missed_words, 0);
}

#[tokio::test(start_paused = true)]
async fn the_newest_two_hundred_missed_words_are_kept() {
    let venue = Venue::open(2).await;
    let old = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
               INSERT INTO missed_words SELECT 1, 'en', 'old' || i, -i, 0, 0, '' FROM n";
    venue.edit(old).await;
    let mut pair = venue.game(PER_TURN).await;
    play_until(&mut pair, &[MODEST, BEST], 14).await;
    resign(&mut pair[0]).await;
    assert_eq!(summary(&mut pair[0]).await.missed_words, 200);
    assert_eq!(
        ["old1", "old200"].map(|word| venue.count(&format!("missed_words WHERE word = '{word}'"))),
        [1, 0]
    );
}

#[tokio::test(start_paused = true)]
async fn the_daily_answer_is_shown_to_nobody_until_its_day_is_over() {
    let venue = Venue::open(1).await;
    let mut guest = venue.guest("scout").await;
    let seen = daily(&mut guest, Command::Daily(Lang::En)).await.unwrap();
    let plays = seen.game.legal_moves(&seen.dictionary);
    let (best, day, play) = (plays[0].word.clone(), seen.day, SHORTEST(plays).unwrap());
    let tried = daily(&mut guest, Command::Solve { lang: Lang::En, day, play }).await.unwrap();
    assert!(!format!("{tried:?}").contains(&format!("word: {best},")));
    for day in [day.0, day.0 + 1, day.0 - PAST_DAYS - 1, i64::MIN] {
        assert_eq!(begin(&mut guest, Drill::PastDaily(Day(day))).await, Err(Refusal::NoSuchDay));
    }

    venue.edit("UPDATE puzzles SET day = day - 1; UPDATE puzzle_tries SET day = day - 1").await;
    let (mut account, yesterday) = (venue.screen(1).await, Day(day.0 - 1));
    let task = begin(&mut account, Drill::PastDaily(yesterday)).await.unwrap();
    let solution = answer(&mut account, longest(&task)).await.unwrap();
    assert_eq!((solution.is_solved(), &solution.best.word), (true, &best));
    let late = Command::Solve { lang: Lang::En, day: yesterday, play: solution.best };
    assert_eq!(daily(&mut account, late).await, Err(Refusal::PuzzleOver));
    let letters = tried.tried.unwrap().points();
    assert_eq!(venue.leaders(Measure::Daily).await, [(2, letters.into())]);

    let listed = guest.execute(TrainingCommand::PastDailies(Lang::En).into()).await;
    let Ok(Reply::PastDailies(_, days)) = listed else { panic!() };
    let missed = PastDaily { day: yesterday, letters: Some(letters), is_solved: false };
    assert_eq!((days.len(), days[0]), (30, missed));
    let practised = venue.service.past_dailies(PlayerId(1), Lang::En).await.unwrap();
    assert_eq!([practised[0].is_solved, practised[1].is_solved], [true, false]);
}

#[tokio::test(start_paused = true)]
async fn the_daily_clock_starts_once_and_a_late_try_keeps_only_the_streak() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    assert_eq!(summary(&mut session).await.daily, DailyState::Unseen);
    daily(&mut session, Command::Daily(Lang::En)).await.unwrap();
    venue.edit("UPDATE daily_clocks SET opened_at = opened_at - 301000").await;

    let venue = venue.after_a_crash().await;
    let mut session = venue.screen(1).await;
    let again = daily(&mut session, Command::Daily(Lang::En)).await.unwrap();
    let tried = daily(&mut session, best_try(&again)).await.unwrap().tried.unwrap();
    assert_eq!((tried.is_late(), tried.points(), tried.streak), (true, 0, 1));
    assert_eq!(daily(&mut session, best_try(&again)).await, Err(Refusal::AlreadyTried));
    assert_eq!(venue.leaders(Measure::Daily).await, []);
}

#[tokio::test(start_paused = true)]
async fn a_daily_try_that_spans_midnight_counts_for_its_day_and_leaves_the_next_unseen() {
    for (seconds_taken, scores) in [(60, true), (400, false)] {
        let venue = Venue::open(2).await;
        let (mut session, mut other) = (venue.screen(1).await, venue.screen(2).await);
        let mut seen = daily(&mut session, Command::Daily(Lang::En)).await.unwrap();
        let midnight = format!(
            "UPDATE puzzles SET day = day - 1;
             UPDATE daily_clocks SET day = day - 1, opened_at = opened_at - {seconds_taken} * 1000"
        );
        venue.edit(&midnight).await;
        seen.day.0 -= 1;
        let solution = begin(&mut other, Drill::PastDaily(seen.day)).await;
        let shown = venue.service.yesterdays_puzzle(Lang::En).await.unwrap();
        assert_eq!((solution.is_err(), shown.is_none()), (scores, scores));
        if scores {
            assert_eq!(daily(&mut session, Command::Daily(Lang::En)).await.unwrap().day, seen.day);
        }

        let answered = daily(&mut session, best_try(&seen)).await.unwrap();
        let tried = answered.tried.unwrap();
        assert_eq!((answered.day, tried.points() > 0, tried.streak), (seen.day, scores, 1));
        let resume = TrainingCommand::ResumeDaily(Lang::En).into();
        assert_eq!(daily(&mut session, resume).await, Err(Refusal::NoTask));
        assert_eq!(summary(&mut session).await.daily, DailyState::Unseen);
        assert!(venue.service.past_dailies(PlayerId(1), Lang::En).await.unwrap()[0].is_solved);
        assert!(begin(&mut other, Drill::PastDaily(seen.day)).await.is_ok());
        let next = daily(&mut session, Command::Daily(Lang::En)).await.unwrap();
        assert_eq!(daily(&mut session, best_try(&next)).await.unwrap().tried.unwrap().streak, 2);
    }
}

#[tokio::test(start_paused = true)]
async fn every_lobby_shares_one_copy_of_the_ten_leaders_which_follows_the_results() {
    let venue = Venue::open(12).await;
    tokio::spawn(Arc::clone(&venue.service).keep_house());
    let (mut one, mut other) = (venue.screen(1).await, venue.screen(2).await);
    let scores = "INSERT INTO standings (player, lang, period, listed, rush_best)
                  SELECT id, 'en', 0, 1, id FROM players";
    venue.edit(scores).await;
    tokio::time::sleep(Duration::from_secs(7)).await;
    let leaders = Arc::clone(&one.overview().leaders);
    let rows = &leaders[Lang::En].as_ref().unwrap().rows;
    assert_eq!((rows.len(), rows[0].value), (10, 12));
    assert!(Arc::ptr_eq(&leaders, &other.overview().leaders));
}

#[test]
fn a_missed_puzzle_costs_at_most_50_and_leaves_at_least_100() {
    let mut record = PuzzleRecord::default().after(700, false);
    assert_eq!(record.rating.rounded(), 750);
    for _ in 0..1000 {
        record = record.after(600, false);
    }
    assert_eq!(record.rating.rounded(), 100);
}

/// Solves one puzzle, one of a rush and the daily one.
async fn train(session: &mut Session) -> Progress {
    for drill in [Drill::Puzzles, Drill::Rush] {
        let task = begin(session, drill).await.unwrap();
        answer(session, longest(&task)).await.unwrap();
    }
    let today = daily(session, Command::Daily(Lang::En)).await.unwrap();
    daily(session, best_try(&today)).await.unwrap();
    summary(session).await.progress
}

#[tokio::test(start_paused = true)]
async fn progress_follows_a_guest_into_their_account_and_through_a_restart() {
    let venue = Venue::open(0).await;
    let mut guest = venue.guest("gus").await;
    let progress = train(&mut guest).await;
    assert_eq!((progress.puzzles.streak, progress.rush_best, progress.daily_streak), (1, 1, 1));
    let password = Password::new("correct horse");
    guest
        .execute(AccountChange::SetPassword { current: None, new: password.clone() }.into())
        .await
        .unwrap();

    let venue = venue.after_a_crash().await;
    let mut back = venue.visit(Credential::None).await;
    back.execute(AccountCommand::SignIn { name: "gus".into(), password }.into()).await.unwrap();
    assert_eq!(summary(&mut back).await.progress, progress);
    assert_eq!(venue.service.profile(PlayerId(1), None).await.unwrap().training, [progress]);
}

const TABLES: [&str; 4] = ["bot_records", "puzzle_records", "missed_words", "daily_clocks"];

/// A venue whose one player has a row in each of the [`TABLES`].
async fn venue_of_a_trainee() -> Venue {
    let venue = Venue::open(1).await;
    let mut alone = [venue.screen(1).await];
    start(
        &mut alone[0],
        LobbyCommand::PlayBot(Format::usual(Lang::En), crate::engine::Level::Club),
    )
    .await;
    play_out(&mut alone, &[MODEST]).await;
    train(&mut alone[0]).await;
    assert_eq!(TABLES.map(|table| has_rows(&venue, table)), [true; 4]);
    venue
}

fn has_rows(venue: &Venue, table: &str) -> bool {
    venue.database().prepare(&format!("SELECT 1 FROM {table}")).unwrap().exists([]).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_deleted_account_leaves_no_training_behind() {
    let venue = venue_of_a_trainee().await;
    venue.screen(1).await.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!(TABLES.map(|table| has_rows(&venue, table)), [false; 4]);
    assert_eq!(venue.leaders(Measure::Rush).await, []);
}

#[tokio::test(start_paused = true)]
async fn damaged_training_is_named_and_the_player_trains_on() {
    let venue = venue_of_a_trainee().await;
    let damage = "UPDATE bot_records SET wins = -1; UPDATE puzzle_records SET exercise = '{';
                  UPDATE missed_words SET exercise = '{';
                  UPDATE daily_clocks SET opened_at = 9223372036854775807";
    venue.edit(damage).await;
    venue.service.audit().await;
    let named = venue.store.set_aside().join("\n");
    assert!(TABLES.iter().all(|table| named.contains(table)), "{named}");

    let mut session = venue.screen(1).await;
    assert_eq!(puzzle_record(begin(&mut session, Drill::Puzzles).await.unwrap().stage).solved, 1);
    assert_eq!(begin(&mut session, Drill::MissedWords).await, Err(Refusal::NothingDue));
    assert_eq!(summary(&mut session).await.progress.daily_streak, 1);
    assert_eq!(venue.service.profile(PlayerId(1), None).await.unwrap().bots, []);
}
