//! A player's results in one language: totals, recent form, training, rating and the bots.

use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{Career, Profile};
use crate::ui::screens::prelude::*;
use crate::ui::widgets::chart;

const FORM_GAMES: usize = 10;

/// `words` is the language that was played in, and `lang` the one to speak.
pub fn draw(frame: &mut Frame, mut area: Rect, profile: &Profile, words: Lang, lang: Lang) {
    if profile.trophies.count > 0 {
        let trophies =
            crate::text::tournament::trophies(lang, &profile.trophies, area.width.into());
        frame.row(&mut area, Span::styled(trophies, ACCENT));
    }
    let career = profile.careers.iter().find(|career| career.lang == words);
    let progress = profile.training.iter().find(|progress| progress.lang == words);
    if career.is_none() && progress.is_none() {
        return frame.paragraph(&mut area, &t!(lang, "profile-no-games"), QUIET);
    }
    let is_wide = area.width >= WIDE;
    let mut left = area;
    let mut right = left.cut_right(if is_wide { area.width * 2 / 5 } else { 0 });
    right.cut_left(3);
    if let Some(career) = career {
        let against = profile
            .head_to_head
            .map(|tally| (t!(lang, "profile-against"), describe::tally(lang, tally)));
        let different = (t!(lang, "profile-different-words"), career.different_words.to_string());
        let figures = describe::career(lang, career).into_iter().chain([different]).chain(against);
        draw_section(frame, &mut left, describe::language(lang, words), figures);
        draw_form(frame, left.cut_top(1), profile, words, lang);
    }
    if let Some(progress) = progress {
        let place = if is_wide { &mut right } else { &mut left };
        draw_section(
            frame,
            place,
            t!(lang, "lobby-group-train"),
            text::training::progress(lang, progress),
        );
    }
    area.cut_top(left.y.max(right.y) - area.y + 1);
    if let Some(Career { history, .. }) = career
        && let [first, later @ ..] = &history[..]
        && later.len() >= 2
        && area.height > 3
    {
        frame.heading(&mut area, &t!(lang, "measure-rating"));
        chart::draw(frame, area.cut_top(16), later, *first, None);
    }
}

fn draw_section(
    frame: &mut Frame,
    area: &mut Rect,
    heading: String,
    figures: impl IntoIterator<Item = (String, String)>,
) {
    frame.heading(area, &heading);
    for (label, value) in figures {
        frame.figure(area, Span::styled(label, QUIET), value);
    }
}

/// The latest games as marks, the newest last.
fn draw_form(frame: &mut Frame, row: Rect, profile: &Profile, words: Lang, lang: Lang) {
    let games = profile.games.iter().filter(|game| game.format.lang == words).take(FORM_GAMES);
    let mut marks = Vec::from_iter(games.filter_map(|game| {
        let seat = game.seats.iter().position(|seat| seat.id() == Some(profile.player.id))?;
        let places = game.places.as_ref()?;
        let first = places.iter().min()?;
        Some(
            match (
                places.get(seat)? == first,
                places.iter().filter(|&place| place == first).count(),
            ) {
                (true, 1) => Span::styled(" ▲", GOOD),
                (true, _) => Span::styled(" =", QUIET),
                (false, _) => Span::styled(" ▼", BAD),
            },
        )
    }));
    marks.reverse();
    frame.line(row, Span::styled(t!(lang, "profile-form"), QUIET));
    frame.line(row, Line::from(marks).right_aligned());
}

/// Every rung of the ladder, with the player's record against it.
pub fn bots(profile: &Profile, words: Lang, lang: Lang) -> Vec<Item> {
    let item = |level: Level| {
        let record =
            profile.bots.iter().find(|record| (record.lang, record.level) == (words, level));
        let tally = record.map(|record| describe::tally_briefly(record.tally));
        let is_beaten = record.is_some_and(|record| record.tally.wins > 0);
        let label =
            format!("{} {}", if is_beaten { '✓' } else { ' ' }, describe::rung(lang, level));
        Item::new(label, |_| {}).detail(tally.unwrap_or_default()).style(if is_beaten {
            GOOD
        } else {
            PLAIN
        })
    };
    Level::ALL.map(item).into()
}
