//! A key does the same wherever it applies, and a phone can do without those that it lacks.

use std::sync::Arc;

use super::Stage;
use super::gallery::{finished, under_way};
use super::stage::SMALLEST;
use super::tournaments::between_rounds;
use crate::dictionary::Lang;
use crate::protocol::testing::player;
use crate::protocol::*;
use crate::ui::Key::{Ctrl, Enter, Esc};

fn playing(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account).at(under_way())
}

#[test]
fn every_chat_is_opened_and_left_with_ctrl_t_and_reported_with_ctrl_r() {
    let said = || Vec::from_iter(ChatLine::new(player(2), "hello"));
    let in_the_lobby = || {
        let lobby = Stage::member(Lang::En, Kind::Account);
        lobby.change(|world| Arc::make_mut(&mut world.overview).chat = said())
    };
    let at_a_table = |stage: Stage| stage.table(|table| table.chat = Arc::new(said())).wait(1);
    let places = || {
        let result = at_a_table(finished(Lang::En, under_way()));
        [in_the_lobby(), at_a_table(playing(Lang::En)), result, between_rounds(Lang::En)]
    };
    for stage in places() {
        let left = stage.press(&[Ctrl('t')]).shows("Say:").press(&[Ctrl('t')]);
        assert!(!left.text().contains("Say:"), "{}", left.text());
    }
    for stage in places() {
        stage.press(&[Ctrl('t')]).shows("^R report").press(&[Ctrl('r')]).shows("Report taras");
    }
}

#[test]
fn a_shortcut_works_in_the_menu_that_shows_it_and_on_the_result() {
    playing(Lang::En).press(&[Esc]).shows("^P").press(&[Ctrl('p')]).shows("Pass this turn?");
    let result = || finished(Lang::En, under_way()).wait(1);
    result().press(&[Ctrl('e')]).shows("wrong meaning");
    result().press(&[Ctrl('q')]).shows("Quick match");
}

#[test]
fn a_question_hints_the_key_that_it_lists_and_takes_1_in_every_language() {
    for (lang, yes) in [(Lang::En, "y yes"), (Lang::Uk, "1 так"), (Lang::Ru, "1 да")] {
        let asked = playing(lang).press(&[Ctrl('r')]);
        assert_eq!(asked.text().matches(yes).count(), 2, "{}", asked.text());
        assert_eq!(asked.wait(1).typing("1").commands(), [Command::Act(Action::Resign)]);
    }
}

#[test]
fn space_reaches_every_item_of_a_menu_whose_keys_are_digits() {
    let menu = Stage { size: SMALLEST, ..playing(Lang::En) }.typing("/").shows("Space move");
    assert!(!menu.text().contains("Report"));
    menu.typing(&" ".repeat(8)).shows("▸ 8 Report").press(&[Enter]).shows("What for?");
    let result = Stage { size: SMALLEST, ..finished(Lang::En, under_way()).wait(1) };
    assert!(!result.text().contains("Leave"));
    result.typing(&" ".repeat(7)).shows("▸ 0 Leave");
}
