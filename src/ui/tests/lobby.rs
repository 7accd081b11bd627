//! The lobby is short, and still leads everywhere.

use std::sync::Arc;

use super::Stage;
use super::stage::{LARGE, SMALLEST};
use super::training::summary;
use crate::dictionary::Lang;
use crate::protocol::*;
use crate::rules::Format;
use crate::ui::Key::{Ctrl, Enter};

fn lobby() -> Stage {
    Stage::member(Lang::En, Kind::Account)
}

#[test]
fn the_whole_menu_and_the_name_in_tiles_fit_80_by_24_and_enter_seeks_a_game() {
    for kind in [Kind::Account, Kind::Guest] {
        let stage = Stage::member(Lang::En, kind).shows("B      A      L      D      A");
        let mut stage = stage.shows("Between games").shows("How to play").press(&[Enter]);
        assert_eq!(stage.commands(), [Command::Lobby(LobbyCommand::Seek(Format::usual(Lang::En)))]);
    }
}

#[test]
fn the_whole_menu_fits_the_smallest_screen() {
    for lang in Lang::ALL {
        let stage = Stage { size: SMALLEST, ..Stage::member(lang, Kind::Account) };
        stage.shows(&t!(lang, "lobby-quick-match")).shows(&t!(lang, "lobby-rules"));
    }
}

#[test]
fn a_key_of_training_or_of_people_does_the_same_from_the_lobby() {
    let result = |keys: &str| {
        let mut stage = lobby().typing(keys).wait(1);
        let commands = stage.commands();
        // The lobby's selection is all that differs, and is compared without its marker.
        let screen = commands.is_empty().then(|| stage.text().replace('▸', " "));
        (commands, screen)
    };
    for (page, keys) in [('a', "dzrxye"), ('o', "vwl")] {
        for key in keys.chars() {
            assert_eq!(result(&key.to_string()), result(&format!("{page}{key}")), "{key}");
            assert!(!lobby().typing(&key.to_string()).text().contains("Typing does nothing"));
        }
    }
    lobby().typing("n").shows("Open the table");
    lobby().typing("g").shows("Correspondence games");
    Stage::member(Lang::En, Kind::Guest).typing("i").shows("has a password");
}

#[test]
fn what_is_due_today_stands_in_the_lobby_with_its_key() {
    let stage = lobby().change(|world| world.training = Some(summary(Lang::En).into()));
    stage.shows("d Daily puzzle").shows("x Missed words");
}

#[test]
fn a_large_terminal_of_a_new_server_shows_a_move_on_a_whole_board() {
    Stage { size: LARGE, ..lobby() }.shows("a          b          c").shows("BRAIN +5");
    Stage { size: LARGE, ..lobby() }.typing("t").shows("BRAIN +5");
}

#[test]
fn a_guest_who_needs_an_account_is_asked_for_a_password() {
    let guest = || Stage::member(Lang::En, Kind::Guest);
    let table = guest().typing("n\n").answer(Err(Refusal::NeedsAccount));
    let tournament = guest().typing("u").answer(Ok(Reply::Tournaments(Vec::new()))).typing("n");
    for stage in [table, tournament] {
        stage.shows("That needs an account").shows("Once more");
    }
}

#[test]
fn the_corner_has_the_rating_for_the_language_of_the_open_game() {
    let rated = super::gallery::finished(Lang::En, super::gallery::under_way()).change(|world| {
        Arc::make_mut(world.me.as_mut().unwrap()).ratings[Lang::Ru].value = 1777.0;
    });
    rated.shows("olena 1777");
}

#[test]
fn ctrl_q_quits_the_lobby_as_it_does_the_welcome_screen() {
    for stage in [Stage::newcomer(Lang::En), lobby()] {
        assert!(stage.press(&[Ctrl('q')]).app.wants_to_quit());
    }
}
