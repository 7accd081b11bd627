//! The warning before a blunder, and the lessons on what wins.

use std::sync::Arc;

use super::gallery::under_way;
use super::stage::Stage;
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Level, Reason};
use crate::protocol::*;
use crate::rules::Source;
use crate::rules::testing::play_at;
use crate::ui::Key::{Ctrl, Enter, Esc};

/// Player 1, who wants warnings, to move against a bot.
pub fn practising(lang: Lang) -> Stage {
    let stage = Stage::member(lang, Kind::Account).at(under_way()).table(|table| {
        let record = Arc::make_mut(&mut table.record);
        (record.rated, record.source) = (false, Source::Practice);
        record.seats[1] = Occupant::Bot(Level::Novice);
    });
    stage.change(|world| Arc::make_mut(world.me.as_mut().unwrap()).settings.warns = true)
}

pub fn warning() -> Warning {
    let play = play_at(&under_way(), "a2", "лафа");
    Warning { ply: 4, play, reason: Reason::OpenedAWord, threat: 7 }
}

pub fn warned(lang: Lang) -> Stage {
    practising(lang).typing("лафа\n").answer(Ok(Reply::Warned(warning())))
}

/// The list of the lessons.
pub fn course(lang: Lang) -> Stage {
    let mut stage = Stage::member(lang, Kind::Account).typing("ay");
    assert_eq!(stage.commands().last(), Some(&Command::Course(lang)));
    stage.answer(Ok(Reply::Course(lang, Dictionary::built_in(lang))))
}

pub fn solve(stage: Stage) -> Stage {
    stage.press(&[Ctrl('g'); 3]).press(&[Enter])
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    vec![
        ("game_menu_in_practice", practising(lang).press(&[Esc])),
        ("blunder_warning", warned(lang)),
        ("lessons", course(lang)),
        ("lesson_on_cells", course(lang).typing("c")),
        ("lesson_on_cells_solved", solve(course(lang).typing("c"))),
        ("lesson_on_the_reply", course(lang).typing("r")),
        ("lesson_on_the_endgame", course(lang).typing("e")),
        ("lesson_on_the_endgame_solved", solve(course(lang).typing("e"))),
    ]
}

fn held_move() -> Command {
    Action::Move { ply: 4, play: warning().play }.into()
}

#[test]
fn a_move_that_is_taken_back_is_not_sent_and_leaves_an_empty_line() {
    for key in [Esc, Enter] {
        let mut stage = warned(Lang::En).shows("opens a word of 7").wait(1).press(&[key]);
        assert_eq!(stage.commands(), []);
        stage.shows("Your word: █");
    }
}

#[test]
fn a_second_enter_does_not_answer_the_warning_and_the_move_can_be_played_anyway() {
    let mut stage = warned(Lang::En).press(&[Enter]).shows("Are you sure?").wait(1).typing("2");
    assert_eq!(stage.commands(), [held_move()]);
}

#[test]
fn a_warning_never_costs_the_turn() {
    let mut stage = warned(Lang::En).wait(66);
    assert_eq!(stage.commands(), []);
    let mut stage = stage.wait(1);
    assert_eq!(stage.commands(), [held_move()]);
    stage.shows("Time was running out");

    let sent = |seconds| practising(Lang::En).wait(seconds).typing("лафа\n").commands();
    assert!(matches!(sent(52)[..], [Command::MoveWithCare { .. }]));
    assert!(matches!(sent(53)[..], [Command::Act(Action::Move { .. })]));
}
