//! The ladder, the drills and meanings, as the screens offer them.

use std::sync::Arc;

use super::Stage;
use super::gallery::under_way;
use super::stage::date;
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Goal, Judgement, Level};
use crate::protocol::Stage as DrillStage;
use crate::protocol::*;
use crate::rules::testing::{play_at, word};
use crate::rules::{Format, Play};
use crate::ui::Key::{Ctrl, Down, Enter, Esc};

pub fn progress(lang: Lang) -> Progress {
    let puzzles = PuzzleRecord {
        tried: 40,
        solved: 27,
        streak: 3,
        best_streak: 8,
        ..PuzzleRecord::default()
    };
    Progress { lang, puzzles, rush_best: 11, daily_streak: 4, best_daily_streak: 9 }
}

pub fn summary(lang: Lang) -> TrainingSummary {
    TrainingSummary {
        progress: progress(lang),
        missed_words_due: 7,
        missed_words: 9,
        today: Day::of(date()),
        daily: DailyState::Unseen,
        bots: Level::ALL
            .map(|level| Tally { wins: (level < Level::Novice).into(), ..Tally::default() }),
    }
}

pub fn puzzles() -> DrillStage {
    DrillStage::Puzzles(progress(Lang::Ru).puzzles)
}

pub fn position(stage: DrillStage) -> Task {
    Task {
        clue: None,
        game: under_way(),
        goal: Goal::Longest,
        letters: Some(4),
        stage,
        dictionary: Dictionary::built_in(Lang::Ru),
    }
}

pub fn task(stage: DrillStage) -> Answer {
    Ok(Reply::Task(position(stage).into()))
}

pub fn solution(stage: DrillStage, play: Option<Play>) -> Answer {
    let judge = |play: Play| {
        let value = play.points() as i32;
        (play, Judgement { solved: value >= 4, value, target: 4, reply: None })
    };
    let (best, next) = (play_at(&under_way(), "a2", "лафа"), Some(position(stage)));
    Ok(Reply::Solution(
        Solution {
            attempt: play.map(judge),
            best,
            best_reply: None,
            difficulty: Some(900),
            stage,
            next,
        }
        .into(),
    ))
}

fn rush_of(stage: &Stage, solved: u32) -> DrillStage {
    DrillStage::Rush(Rush {
        deadline: stage.app.world.now + RUSH_TIME,
        solved,
        missed: 1,
        best_before: 4,
    })
}

pub fn rush(stage: Stage) -> Stage {
    let begun = task(rush_of(&stage, 5));
    stage.answer(begun)
}

fn lobby() -> Stage {
    Stage::member(Lang::En, Kind::Account)
}

#[test]
fn the_lobby_asks_for_its_figures_once_each_time_that_it_is_shown() {
    let mut stage = lobby();
    assert_eq!([(); 2].map(|()| stage.app.training_to_refresh()), [Some(Lang::En), None]);
    let filled = stage.change(|world| world.training = Some(summary(Lang::En).into()));
    let mut away = filled.typing("a").shows("best 11").press(&[Esc]).typing("h");
    assert_eq!(away.app.training_to_refresh(), None);
    assert_eq!(away.press(&[Esc]).app.training_to_refresh(), Some(Lang::En));
}

#[test]
fn the_lobby_and_an_empty_queue_offer_the_next_rung_and_a_guest_gets_it_as_practice() {
    let format = Format::usual(Lang::En);
    let rated = [Command::Lobby(LobbyCommand::PlayRated(format, Level::Novice))];
    assert_eq!(lobby().shows("novice bot").typing("b\n").commands(), rated);
    let queued = lobby()
        .change(|world| Arc::make_mut(&mut world.agenda).seeking = Some((format, world.now)));
    assert_eq!(queued.wait(10).press(&[Enter]).commands(), rated);
    let practice = [Command::Lobby(LobbyCommand::PlayBot(format, Level::Novice))];
    assert_eq!(Stage::member(Lang::En, Kind::Guest).typing("b\n").commands(), practice);
}

#[test]
fn a_miss_shows_the_solution_on_the_board_and_enter_brings_the_next_puzzle() {
    let short = play_at(&under_way(), "d2", "яд");
    let safest = Task { goal: Goal::Safest, letters: None, ..position(puzzles()) };
    let missed = lobby()
        .answer(Ok(Reply::Task(safest.into())))
        .typing("яд\n")
        .answer(solution(puzzles(), Some(short)));
    let own = missed.shows("Here is the answer").shows("[А]").press(&[Down]).shows("[Я]");
    let mut next = own.press(&[Enter]).shows("Find the longest word");
    assert_eq!(next.commands(), []);
}

#[test]
fn zero_gives_up_only_on_an_empty_line() {
    let open = || lobby().answer(task(puzzles()));
    assert_eq!(open().typing("ла0").commands(), []);
    assert_eq!(open().typing("0").shows("counts as a miss").commands(), []);
    assert_eq!(open().typing("0y").commands(), [TrainingCommand::Answer(None).into()]);
}

#[test]
fn esc_asks_before_it_ends_a_rush() {
    let asked = || rush(lobby()).press(&[crate::ui::Key::Esc]).shows("Finish now?");
    assert_eq!(asked().press(&[crate::ui::Key::Esc]).shows("Your word").commands(), []);
    let mut agreed = asked().typing("y");
    assert_eq!(agreed.commands(), [TrainingCommand::EndRush.into()]);
    let Ok(Reply::Task(mut ended)) = task(rush_of(&agreed, 5)) else { panic!("it is a task") };
    let deadline = agreed.app.world.now;
    ended.stage = DrillStage::Rush(Rush { deadline, solved: 5, missed: 1, best_before: 4 });
    let over = agreed.answer(Ok(Reply::Resumed(ended, None))).shows("Your best rush yet");
    over.wait(3).press(&[crate::ui::Key::Esc]).shows("Quick match");
}

#[test]
fn a_rush_goes_straight_on_and_a_word_cut_off_by_its_end_starts_no_other() {
    let stage = rush(lobby()).typing("0");
    let skipped = solution(rush_of(&stage, 5), None);
    let going = stage.answer(skipped).shows("✗ ЛАФА +4").shows("Your word");
    let mut over = going.typing("ла").wait(180).typing("фа\n").shows("Your best rush yet");
    assert_eq!(over.commands(), []);
    let again = TrainingCommand::Start(Lang::Ru, Drill::Rush);
    assert_eq!(over.wait(3).press(&[Enter]).commands(), [again.into()]);
}

#[test]
fn the_daily_clock_starts_only_after_a_warning() {
    let mut warned = lobby().typing("d").shows("one try");
    assert_eq!(warned.commands(), [TrainingCommand::ResumeDaily(Lang::En).into()]);
    warned.app.answer(Err(Refusal::NoTask));
    assert_eq!(warned.press(&[Enter]).commands(), [Command::Daily(Lang::En)]);
}

#[test]
fn the_last_words_meaning_needs_no_key_and_one_key_reports_it() {
    let dictionary = Dictionary::built_in(Lang::Ru);
    let meaning = dictionary.meaning(&word("дар")).unwrap().text;
    let mut reported =
        lobby().at(under_way()).shows(meaning).press(&[Ctrl('e')]).shows(meaning).typing("!");
    assert_eq!(reported.commands(), [Command::ReportMeaning(Lang::Ru, word("дар"))]);
}

#[test]
fn a_slow_answer_is_owned_up_to_after_a_second_and_until_it_comes() {
    let is_told = |stage: &Stage| stage.text().contains("still working");
    let mut stage = lobby().typing("b\n");
    assert_eq!(stage.commands().len(), 1);
    stage.app.wait_for_answer();
    assert!(!is_told(&stage));
    let stage = stage.wait(1);
    assert!(is_told(&stage));
    assert!(!is_told(&stage.answer(Ok(Reply::Done))));
}
