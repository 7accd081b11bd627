//! The ways into training alone.

use super::look_up::LookUp;
use super::menu::Menu;
use super::prelude::*;
use crate::dictionary::Lang;
use crate::protocol::{DAILY_TIME, DailyState, Drill, PastDaily};

pub const DAILY_KEY: char = 'd';
pub const MISSED_WORDS_KEY: char = 'x';

pub fn menu(lang: Lang) -> Menu {
    Menu::dialog(t!(lang, "lobby-group-train"), String::new(), items)
}

pub fn items(world: &World) -> Vec<Item> {
    let (lang, words, summary) = (world.lang, world.settings().words, world.training());
    let [rating, best, due] =
        summary.map(|summary| text::training::drill_states(lang, summary)).unwrap_or_default();
    let is_opened = summary.is_some_and(|summary| summary.daily != DailyState::Unseen);
    let daily = Item::new(t!(lang, "lobby-puzzle"), move |out| {
        if is_opened {
            out.send(Command::Daily(words));
        } else {
            out.push(before_the_daily(lang, words));
        }
    });
    let puzzles = Item::new(t!(lang, "measure-puzzles"), start(words, Drill::Puzzles));
    let rush = Item::new(t!(lang, "measure-rush"), move |out| out.push(before_a_rush(lang, words)));
    let missed = Item::new(t!(lang, "drill-missed"), start(words, Drill::MissedWords));
    vec![
        daily.hotkey(DAILY_KEY),
        puzzles.hotkey('z').weighty().detail(rating),
        rush.hotkey('r').detail(best),
        missed.hotkey(MISSED_WORDS_KEY).weighty().detail(due),
        Item::new(t!(lang, "look-up-title"), move |out| out.push(LookUp::new(words))).hotkey('e'),
    ]
}

pub fn start(words: Lang, drill: Drill) -> impl FnOnce(&mut Effects) {
    move |out| out.send(TrainingCommand::Start(words, drill).into())
}

pub fn earlier_days(lang: Lang, words: Lang) -> Item {
    Item::new(t!(lang, "daily-past"), move |out| {
        out.send(TrainingCommand::PastDailies(words).into())
    })
    .hotkey('p')
}

/// The day's one try is timed, so nobody starts it by a stray key.
fn before_the_daily(lang: Lang, words: Lang) -> Menu {
    let about = t!(lang, "daily-about", minutes = DAILY_TIME.as_secs() / 60);
    Menu::dialog(t!(lang, "lobby-puzzle"), about, move |_| {
        vec![
            Item::new(t!(lang, "drill-start"), move |out| out.send(Command::Daily(words))),
            earlier_days(lang, words),
        ]
    })
}

fn before_a_rush(lang: Lang, words: Lang) -> Menu {
    Menu::dialog(t!(lang, "measure-rush"), t!(lang, "rush-about"), move |_| {
        vec![Item::new(t!(lang, "drill-start"), start(words, Drill::Rush))]
    })
}

pub fn past_dailies(words: Lang, days: Vec<PastDaily>, world: &World) -> Menu {
    Menu::page(t!(world.lang, "daily-past"), t!(world.lang, "daily-past-about"), move |_| {
        let item = |&PastDaily { day, letters }: &PastDaily| {
            let tried = letters.map(|letters| format!("✓ +{letters}"));
            Item::new(describe::day(day), start(words, Drill::PastDaily(day)))
                .detail(tried.unwrap_or_default())
        };
        days.iter().map(item).collect()
    })
}
