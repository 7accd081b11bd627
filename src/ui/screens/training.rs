//! The ways into training alone.

use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::present::training;
use crate::protocol::PastDaily;

/// Leads to the lessons from wherever they are offered.
pub const COURSE_KEY: char = 'y';

pub const BINDINGS: &[Binding] = &[
    key("lobby-puzzle", 'd'),
    key("measure-puzzles", 'z').weighty(),
    key("measure-rush", 'r'),
    key("drill-missed", 'x').weighty(),
    key("course-title", COURSE_KEY),
    key("look-up-title", 'e'),
];

pub fn menu(lang: Lang) -> Menu {
    Menu::dialog(t!(lang, "lobby-group-train"), String::new(), items)
}

pub fn items(world: &World) -> Vec<Item> {
    choices::items(training::choices(world), BINDINGS)
}

pub fn past_dailies(words: Lang, days: Vec<PastDaily>, lang: Lang) -> Menu {
    Menu::page(t!(lang, "daily-past"), t!(lang, "daily-past-about"), move |_| {
        choices::items(training::past_days(words, &days, lang), &[])
    })
}
