//! What must hold of every screen in the gallery.

use std::collections::HashSet;
use std::sync::Arc;

use anstyle::RgbColor;

use super::stage::{LARGE, PHONE, SMALLEST, USUAL};
use super::{Stage, scenes};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Review;
use crate::protocol::Kind;
use crate::rules::Event;
use crate::rules::testing::{apply, balda, make};
use crate::ui::Key;
use crate::ui::theme::{Colouring, Depth, Look, READABLE, Theme, contrast, rgb};

#[test]
fn each_screen_looks_as_it_did() {
    for (name, mut stage) in scenes(Lang::En) {
        let usual = stage.text();
        stage.size = PHONE;
        insta::assert_snapshot!(name, format!("{usual}\n{}\n{}", "=".repeat(80), stage.text()));
    }
}

#[test]
fn nothing_is_cut_off_at_80_by_24_or_larger_in_any_language() {
    let mut clipped = String::new();
    for (name, mut stage) in Lang::ALL.into_iter().flat_map(scenes) {
        for size in [USUAL, LARGE] {
            stage.size = size;
            clipped
                .extend(stage.text().contains('…').then(|| format!("{name}\n{}\n", stage.text())));
        }
    }
    assert!(clipped.is_empty(), "{clipped}");
}

#[test]
fn nothing_is_cut_off_on_a_phone_but_chat_meanings_and_fingerprints() {
    // The start of the latest chat line, of a key's fingerprint, and of meanings shown whole
    // elsewhere.
    let crowded = ["game", "game_in_a_hurry", "resign", "keys", "words", "result"];
    let mut clipped = String::new();
    for (name, mut stage) in Lang::ALL.into_iter().flat_map(scenes) {
        stage.size = PHONE;
        let text = stage.text();
        clipped.extend(
            (text.contains('…') && !crowded.contains(&name)).then(|| format!("{name}\n{text}\n")),
        );
    }
    assert!(clipped.is_empty(), "{clipped}");
}

#[test]
fn all_text_is_readable_on_dark_light_and_unknown_backgrounds() {
    let mut looks = HashSet::new();
    for (_, mut stage) in scenes(Lang::Uk) {
        for size in [PHONE, USUAL, LARGE] {
            stage.size = size;
            let cells = stage.draw().0.content.into_iter();
            let text = cells.filter(|cell| cell.symbol().chars().any(char::is_alphanumeric));
            looks.extend(text.map(|cell| (cell.fg, cell.bg)));
        }
    }
    let (black, white) = (RgbColor(0, 0, 0), RgbColor(255, 255, 255));
    // Each terminal's own text and background, and whether it says what that background is.
    let terminals = [
        (white, black, true),
        (black, white, true),
        (white, RgbColor(40, 44, 52), true),
        (black, white, false),
    ];
    for depth in [Depth::True, Depth::Indexed, Depth::Basic] {
        for (own_ink, own_ground, tells) in terminals {
            let theme = if tells { Theme::new(depth).on(own_ground) } else { Theme::new(depth) };
            for &(ink, ground) in &looks {
                let shown = theme.adapt(Look { ink, ground, ..Look::default() });
                let ratio = contrast(
                    rgb(shown.ink).unwrap_or(own_ink),
                    rgb(shown.ground).unwrap_or(own_ground),
                );
                assert!(ratio >= READABLE, "{ink} on {ground} is {ratio:.1} in {theme:?}");
            }
        }
    }
}

#[test]
fn a_game_is_played_on_the_smallest_screen_and_shows_its_words_on_a_phone() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    let playing = || Stage::member(Lang::En, Kind::Account).at(game.clone());
    let smallest = Stage { size: SMALLEST, ..playing() }.typing("дар");
    smallest.shows("a   b   c   d   e").shows("5  ·").shows("olena 5").shows("1:12").shows("ДАР█");
    Stage { size: PHONE, ..playing() }.shows("фалда лак");
}

#[test]
fn a_guests_resume_code_is_only_on_screens_that_they_ask_for() {
    for (name, stage) in scenes(Lang::En) {
        let is_asked_for = ["game_menu", "way_back"].contains(&name);
        assert_eq!(stage.text().contains("resume K7MQ2XW9RT"), is_asked_for, "{name}");
    }
}

#[test]
fn the_result_of_a_whole_game_keeps_the_board_in_place_and_every_word_in_sight() {
    let (mut game, dictionary) = (balda(), Dictionary::built_in(Lang::Ru));
    let playing = Stage::member(Lang::En, Kind::Account).at(game.clone());
    let corner = playing.find("a      b");
    while let Some(seat) = game.to_move() {
        let play = game.legal_moves(&dictionary).swap_remove(0);
        apply(&mut game, Event::Move { seat, play });
    }
    let review = Review::of(&game, &dictionary);
    let over = playing.table(|table| Arc::make_mut(&mut table.record).game = game.clone());
    let mut over = over.change(|world| world.review = Some(review.into()));
    assert_eq!((game.moves().len(), over.find("a      b")), (20, corner));
    for (_, play) in game.plays() {
        over = over.shows(&format!(" {} ", dictionary.listed(&play.word)));
    }
}

#[test]
fn the_guided_game_and_a_first_move_are_explained_in_full_on_the_smallest_screen() {
    for lang in Lang::ALL {
        let mut lesson = Stage { size: SMALLEST, ..Stage::lesson(lang) };
        for step in ["first", "second", "third"] {
            let instruction = t!(lang, &format!("lesson-{step}-brief"), word = "");
            lesson = lesson.shows(&Vec::from_iter(instruction.split(' ').take(3)).join(" "));
            assert!(!lesson.text().contains('…'), "{}", lesson.text());
            lesson = lesson.press(&[Key::Ctrl('g'); 3]).press(&[Key::Enter]);
            assert!(!lesson.text().contains('…'), "{}", lesson.text());
            lesson = lesson.wait(2);
        }
        Stage { size: SMALLEST, ..Stage::member(lang, Kind::Account).at(balda()) }.shows("Enter.");
    }
}
