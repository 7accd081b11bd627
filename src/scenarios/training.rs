//! The daily puzzle, the drills, the guided game and looking a word up.

use std::time::Duration;

use super::{assert_offered_in_both, labels};
use crate::dictionary::{Dictionary, Lang};
use crate::present::lesson::{self, Lesson};
use crate::present::training::{DailyPuzzle, Drilling, Solving, past_days};
use crate::present::{Cue, Presenter, Step, World, look_up};
use crate::protocol::TrainingCommand::{Resume, ResumeDaily, Start};
use crate::protocol::{
    AccountCommand, Answer, Command, Day, Definition, Drill, Kind, PastDaily, Refusal, Reply, Try,
};
use crate::rules::testing::{play_at, word};
use crate::ui::tests::Stage;
use crate::ui::tests::gallery::{daily, under_way};
use crate::ui::tests::training::{position, puzzles, solution, task};
use crate::web::live::LivePage;
use crate::web::pages;
use crate::web::testing::html;

fn member() -> Stage {
    Stage::member(Lang::En, Kind::Account)
}

fn world() -> World {
    member().app.world
}

fn page(page: &impl LivePage, world: &World) -> String {
    html(world, |reader| page.page(reader, world))
}

fn sent(cues: Vec<Cue>) -> Vec<Command> {
    let command = |cue| if let Cue::Send(command) = cue { Some(command) } else { None };
    cues.into_iter().filter_map(command).collect()
}

fn best_try(seconds: u64) -> Answer {
    let (play, took) = (play_at(&under_way(), "a2", "лафа"), Some(Duration::from_secs(seconds)));
    Ok(daily(Some(Try { play, streak: 3, took })))
}

/// The terminal reports the meaning of the move in sight by a key, and lists the other choices.
#[track_caller]
fn assert_solved_alike(puzzle: &(impl Solving + LivePage), stage: Stage) {
    let (world, markup) = (world(), page(puzzle, &world()));
    let (reports, others): (Vec<_>, Vec<_>) =
        puzzle.choices(&world).into_iter().partition(|choice| choice.id.name == "look-up-report");
    assert_offered_in_both(&others, &stage.text(), &markup);
    if let Some(report) = reports.first() {
        assert!(markup.contains(&report.id.to_string()));
        assert_eq!(Step::Send(stage.typing("!").commands().pop().unwrap()), report.step);
    }
}

#[test]
fn opening_the_daily_puzzle_starts_no_clock_whatever_the_lobby_last_knew() {
    let (mut puzzle, world) = (DailyPuzzle::new(Lang::En, None), world());
    assert_eq!(sent(puzzle.follow(&world)), [ResumeDaily(Lang::En).into()]);
    assert_eq!(puzzle.answer(&Err(Refusal::NoTask), &world), Some(Vec::new()));
    assert_eq!(puzzle.follow(&world), []);
    assert_eq!(puzzle.choices(&world)[0].step, Command::Daily(Lang::En).into());
    assert_solved_alike(&puzzle, member().typing("d"));
}

#[test]
fn a_try_fetches_the_leaderboard_again_and_a_late_one_is_not_told_as_a_score() {
    for (seconds, headline, scored) in
        [(60, "You found the best word!", "ЛАФА +4"), (400, "Too late", "ЛАФА +0")]
    {
        let (mut puzzle, world) = (DailyPuzzle::new(Lang::Ru, None), world());
        let asked = sent(puzzle.answer(&best_try(seconds), &world).unwrap());
        assert!(matches!(asked[..], [Command::Leaderboard(_)]));
        let (stage, markup) = (member().answer(best_try(seconds)), page(&puzzle, &world));
        assert!(markup.contains(headline) && markup.contains(scored));
        assert_solved_alike(&puzzle, stage.shows(headline).shows(scored));
    }
}

#[test]
fn a_drill_offers_the_same_before_and_after_its_answer() {
    let (mut drill, world) = (Drilling::at(position(puzzles())), world());
    assert_solved_alike(&drill, member().answer(task(puzzles())));
    drill.answer(&solution(puzzles(), None), &world);
    let given_up = member().answer(task(puzzles())).typing("0y").answer(solution(puzzles(), None));
    assert_solved_alike(&drill, given_up);
    assert_solved_alike(&Drilling::new(Lang::En, Drill::Rush, false), member().typing("r"));
}

#[test]
fn a_miss_with_the_right_word_says_where_each_was_put() {
    let Ok(Reply::Solution(mut missed)) = solution(puzzles(), None) else { panic!() };
    let moves = under_way().legal_moves(&Dictionary::built_in(Lang::Ru));
    let twins = moves.iter().find_map(|one| {
        let other = moves.iter().find(|other| other.word == one.word && other.cell != one.cell)?;
        Some((one.clone(), other.clone()))
    });
    let (best, own) = twins.unwrap();
    let cells = [best.cell, own.cell].map(|cell| cell.to_string());
    let judged = crate::engine::Judgement { solved: false, value: 0, target: 1, reply: None };
    (missed.best, missed.attempt) = (best, Some((own, judged)));
    let (mut drill, world) = (Drilling::at(position(puzzles())), world());
    drill.answer(&Ok(Reply::Solution(missed)), &world);
    let shown = Solving::position(&drill, &world).unwrap().moves;
    assert!(shown[0].whose.ends_with(&cells[0]) && shown[1].whose.ends_with(&cells[1]));
}

#[test]
fn a_screen_that_reconnects_gets_its_answer_back_and_a_stale_one_gets_the_next_puzzle() {
    let (mut drill, world) = (Drilling::new(Lang::Ru, Drill::Puzzles, true), world());
    assert_eq!(sent(drill.follow(&world)), [Resume(Lang::Ru, Drill::Puzzles).into()]);
    let Ok(Reply::Solution(solved)) = solution(puzzles(), None) else { panic!() };
    drill.answer(&Ok(Reply::Resumed(position(puzzles()).into(), Some(solved))), &world);
    assert!(page(&drill, &world).contains("Here is the answer"));

    let stale = drill.answer(&Err(Refusal::NoTask), &world).unwrap();
    assert_eq!(sent(stale), [Start(Lang::Ru, Drill::Puzzles).into()]);
    drill.answer(&Err(Refusal::Busy), &world);
    assert_eq!(labels(&drill.choices(&world)), ["Start"]);
}

#[test]
fn only_a_solved_day_has_a_tick() {
    let day = |letters, is_solved| PastDaily { day: Day(20_000), letters, is_solved };
    let days = [day(None, true), day(Some(4), false), day(None, false)];
    let marks = past_days(Lang::En, &days, Lang::En).into_iter().map(|day| day.detail);
    assert_eq!(Vec::from_iter(marks), ["✓", "your try: 4", ""]);
}

#[test]
fn the_guided_game_has_only_familiar_words_and_ends_alike_in_both() {
    for lang in Lang::ALL {
        let (dictionary, mut stage) = (Dictionary::built_in(lang), Stage::lesson(lang));
        let (mut lesson, mut world) =
            (Lesson::new(lang, dictionary.clone()), stage.app.world.clone());
        assert_eq!(lesson.given_move(), lesson::example(lang).1.as_ref());
        while !lesson.is_over() {
            assert!(page(&lesson, &world).contains("lesson-hint:"));
            lesson.give_a_hint();
            let hinted = lesson.hint.take().unwrap().play;
            lesson.play(hinted, world.now).unwrap();
            world.now += Duration::from_secs(2);
            lesson.follow(&world);
            stage = stage.take_the_hint();
        }
        let words = Vec::from_iter(lesson.game.played_words());
        println!("{words:?}");
        assert!(
            words.len() == 6 && words.iter().all(|word| dictionary.is_common(word)),
            "{words:?}"
        );
        assert_offered_in_both(&lesson.choices(&world), &stage.text(), &page(&lesson, &world));

        let mut reconnected = Lesson::new(lang, dictionary);
        reconnected.catch_up(lesson.own_moves(), world.now);
        assert_eq!(reconnected.game, lesson.game);
    }
}

#[test]
fn a_meaning_is_reported_from_either_look_up() {
    let found = Definition::of(word("brain"), Lang::En, &Dictionary::built_in(Lang::En));
    let report = look_up::report(Lang::En, &found.word, &world()).unwrap();
    let markup =
        html(&world(), |reader| Some(pages::word::page(reader, "", Some(Ok(found.clone())))));
    assert!(markup.contains(&report.id.to_string()));
    let mut reported = member().typing("ebrain\n").answer(Ok(Reply::Definition(found))).typing("!");
    assert_eq!(Step::Send(reported.commands().remove(0)), report.step);
}

#[test]
fn a_suggested_name_follows_the_language_until_the_newcomer_types_their_own() {
    let mut switched = Stage::newcomer(Lang::En).typing("/");
    assert_eq!(switched.commands(), [Command::SuggestName(Lang::Uk)]);
    switched.app.answer(Ok(Reply::SuggestedName("видра70".into())));
    let commands = switched.shows("видра70").typing("ann/\n").commands();
    let [Command::Account(command)] = &commands[..] else { panic!("{commands:?}") };
    assert!(matches!(command, AccountCommand::Register { name, .. } if name == "ann"));
}

#[test]
fn a_refused_name_is_told_what_a_name_may_hold() {
    for (lang, rule) in [(Lang::En, "a letter"), (Lang::Uk, "з літери"), (Lang::Ru, "с буквы")]
    {
        Stage::newcomer(lang).typing("a -b\n").answer(Err(Refusal::NameCharacters)).shows(rule);
    }
}
