//! "Try again" and the analysis board, with the coach's answers written out.

use super::reviews::{judged_up_to, resigned, reviewing, verdicts};
use super::stage::{PHONE, SMALLEST, Stage};
use crate::dictionary::Lang;
use crate::engine::{Analysis, Assessment, Certainty, Grade, Level, Line};
use crate::protocol::StudyCommand::{Examine, PlayOn, Retry};
use crate::protocol::{Answer, Examination, Refusal, Reply, Retried, Variation};
use crate::rules::Play;
use crate::rules::testing::play_at;
use crate::ui::Key::{Down, Enter, Esc, Left, Right, Up};

/// The ply of Olena's blunder, ЛУК, where БАЛЫК was better.
pub const BLUNDER: usize = 2;

fn judgement(ply: usize) -> Assessment {
    verdicts().moves.swap_remove(ply).assessment.unwrap()
}

pub fn instead(at: &str, word: &str) -> Play {
    play_at(&resigned().before_move(BLUNDER).unwrap(), at, word)
}

/// The coach's answer for the position before the blunder.
pub fn examined() -> Answer {
    let mut lines = judgement(BLUNDER).alternatives;
    lines[1] =
        Line { is_familiar: false, reply: Some(instead("c4", "балык")), ..lines[1].clone() };
    let analysis = Analysis { lines, certainty: Certainty::Exact };
    let variation = Variation::at(BLUNDER);
    Ok(Reply::Examined(Examination { variation, last_move: None, analysis }.into()))
}

/// The same once the blunder has been tried on the board.
pub fn blunder_examined() -> Answer {
    let lines = judgement(BLUNDER + 1).alternatives;
    let examination = Examination {
        variation: Variation::at(BLUNDER).then(Some(instead("c4", "лук"))),
        last_move: Some(judgement(BLUNDER)),
        analysis: Analysis { lines, certainty: Certainty::Estimate },
    };
    Ok(Reply::Examined(examination.into()))
}

fn retried(attempt: Option<Assessment>) -> Answer {
    Ok(Reply::Retried(Retried::new(BLUNDER, judgement(BLUNDER), attempt).into()))
}

pub fn failed() -> Answer {
    retried(Some(judgement(BLUNDER)))
}

pub fn passed() -> Answer {
    let judged = judgement(BLUNDER);
    let played = Some(judged.best.clone());
    retried(Some(Assessment {
        played,
        loss: 0.0,
        familiar_loss: 0.0,
        grade: Grade::Best,
        ..judged
    }))
}

pub fn analysing(lang: Lang) -> Stage {
    reviewing(lang, judged_up_to(4)).typing("a")
}

pub fn retrying(lang: Lang) -> Stage {
    reviewing(lang, judged_up_to(4)).typing("t")
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let board = || analysing(lang).answer(examined());
    let tried = |word, answer| retrying(lang).typing(word).answer(answer);
    vec![
        ("analysis", board()),
        ("analysis_tried", board().typing("лук\n").answer(blunder_examined())),
        ("analysis_play_on", board().press(&[Down, Down, Down, Enter])),
        ("analysis_refused", analysing(lang).answer(Err(Refusal::PositionInPlay))),
        ("retry", retrying(lang)),
        ("retry_failed", tried("лук\n", failed())),
        ("retry_answer", tried("лук\n", failed()).press(&[Down, Enter])),
        ("retry_passed", tried("балык\n", passed())),
        ("retry_done", tried("балык\n", passed()).press(&[Enter])),
    ]
}

fn board() -> Stage {
    analysing(Lang::En).answer(examined())
}

#[test]
fn the_board_opens_before_the_move_of_the_review_and_leads_back_to_it() {
    let mut opened = analysing(Lang::En).shows("Analysis · move 3");
    assert_eq!(opened.commands(), [Examine(Variation::at(BLUNDER)).into()]);
    board().press(&[Esc]).shows("move 3 of 4");
    board().press(&[Up, Enter]).shows("move 3 of 4").press(&[Esc]).shows("Rematch");
}

#[test]
fn a_suggestion_is_shown_by_an_arrow_and_made_by_enter_and_a_stray_enter_does_nothing() {
    assert_eq!(board().press(&[Enter, Enter]).commands(), []);
    let mut chosen = board().press(&[Down]).shows("[Ы]").press(&[Enter]);
    let line = Variation::at(BLUNDER).then(Some(instead("c4", "балык")));
    assert_eq!(chosen.commands(), [Examine(line).into()]);
}

#[test]
fn a_move_is_taken_back_and_made_again_and_the_game_is_followed_both_ways() {
    let tried = board().typing("лук\n").answer(blunder_examined()).shows("move 3 +1");
    let back = tried.press(&[Left]).answer(examined()).shows("The game went on: ЛУК +3");
    let again = back.press(&[Right]).shows("move 3 +1");
    let start = again.press(&[Left; 6]).shows("Analysis · move 1");
    start.typing("666666").shows("Analysis · move 5");
}

#[test]
fn a_refused_move_leaves_the_board_and_the_draft_as_they_were() {
    let refused = board().typing("лук\n").answer(Err(Refusal::PositionInPlay));
    refused.shows("A rated game").shows("ЛУК█").press(&[Esc]).shows("Try moves for either side");
}

#[test]
fn playing_on_offers_the_next_bot_first() {
    let mut chosen = board().press(&[Down, Down, Down, Enter, Down, Enter]);
    assert_eq!(chosen.commands(), [PlayOn(Variation::at(BLUNDER), Level::Novice).into()]);
}

#[test]
fn only_a_first_try_that_passes_counts_as_put_right() {
    let mut sent = retrying(Lang::En).typing("балык\n");
    let play = Some(instead("c4", "балык"));
    assert_eq!(sent.commands(), [Retry { ply: BLUNDER, play }.into()]);
    sent.answer(passed()).press(&[Enter]).shows("first try: 1 of 1");
    let second = retrying(Lang::En).typing("лук\n").answer(failed()).press(&[Enter]);
    let done = second.typing("балык\n").answer(passed()).press(&[Enter]);
    done.shows("first try: 0 of 1").shows("Missed words").press(&[Down, Enter]).shows("Your word");
}

#[test]
fn small_screens_keep_the_board_and_the_input() {
    for size in [PHONE, SMALLEST] {
        for stage in [board(), retrying(Lang::En)] {
            Stage { size, ..stage }.typing("лук").shows("5  ").shows("ЛУК█");
        }
    }
}
