//! A leaderboard: its rows, and the ways to the others.

use super::{Choice, Place, Tone, World};
use crate::dictionary::Lang;
use crate::protocol::{Leaderboard, LeaderboardQuery, MAX_RANK, Measure, Period, Ranked};
use crate::text::describe;

/// One row in words.
pub struct Row {
    pub rank: String,
    pub is_in_top_three: bool,
    pub name: String,
    pub is_own: bool,
    pub value: String,
}

pub fn row(ranked: &Ranked, world: &World) -> Row {
    let is_own = world.is_me(ranked.player.id);
    let mut name = describe::player(world.lang, &ranked.player);
    if is_own {
        name += &format!(" {}", t!(world.lang, "leaders-you"));
    }
    Row {
        rank: ranked.rank.map_or(format!(">{MAX_RANK}"), |rank| rank.to_string()),
        is_in_top_three: ranked.rank.is_some_and(|rank| rank <= 3),
        name,
        is_own,
        value: match &ranked.word {
            Some(word) => format!("{word} {}", ranked.value),
            None => format!("{}{}", ranked.value, if ranked.provisional { "?" } else { "" }),
        },
    }
}

/// The headings of the rank, the name and the value.
pub fn columns(lang: Lang, board: &Leaderboard) -> [String; 3] {
    ["#".to_owned(), t!(lang, "field-name"), describe::measure(lang, board.measure)]
}

/// What it ranks by, in which language, and over what time.
pub fn title(lang: Lang, board: &Leaderboard) -> String {
    let measure = describe::measure(lang, board.measure);
    [measure, describe::language(lang, board.lang), period(lang, board.period)].join(" · ")
}

fn period(lang: Lang, period: Period) -> String {
    t!(lang, if period == Period::Week { "leaders-week" } else { "leaders-all-time" })
}

/// What stands in place of the rows while there are none.
pub fn if_empty(lang: Lang, measure: Measure) -> String {
    let id = match measure {
        Measure::Rating => "leaders-empty-rating",
        Measure::Points => "leaders-empty",
        Measure::Game => "leaders-empty-records",
        Measure::Word => "leaders-empty-words",
        Measure::Daily => "leaders-empty-puzzles",
        Measure::Puzzles | Measure::Rush => "leaders-empty-training",
    };
    t!(lang, id)
}

/// The measures, the languages and the periods. In each, the one that is shown has the accent.
pub fn switches(lang: Lang, board: &Leaderboard) -> [Vec<Choice>; 3] {
    let shown = LeaderboardQuery {
        measure: Some(board.measure),
        lang: board.lang,
        any_lang: false,
        period: board.period,
    };
    let switch = |label, query| {
        let tone = if query == shown { Tone::Accent } else { Tone::Plain };
        Choice::new("leaderboard", label, Place::Leaderboard(query)).tone(tone)
    };
    let measures = Measure::ALL.map(|by| {
        switch(describe::measure(lang, by), LeaderboardQuery { measure: Some(by), ..shown })
    });
    let languages = Lang::ALL.map(|words| {
        switch(describe::language(lang, words), LeaderboardQuery { lang: words, ..shown })
    });
    let periods = [Period::AllTime, Period::Week]
        .map(|time| switch(period(lang, time), LeaderboardQuery { period: time, ..shown }));
    [measures.into(), languages.into(), periods.into()]
}
