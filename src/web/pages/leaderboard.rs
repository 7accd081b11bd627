//! The leaderboards.

use clap::ValueEnum;
use serde::Deserialize;

use super::prelude::*;
use crate::protocol::{Leaderboard, LeaderboardQuery, Measure, Period};

/// The flags of the SSH command, as the address gives them.
pub fn query(reader: &Reader) -> Result<LeaderboardQuery, Problem> {
    #[derive(Deserialize)]
    struct Flags {
        by: Option<String>,
        week: Option<String>,
    }
    let Flags { by, week } = reader.query()?;
    let measure = |name: String| {
        Measure::from_str(&name, true).map_err(|_| Problem::unknown_value(&name, &Measure::ALL))
    };
    let period = match week.map(|week| week.to_lowercase()).as_deref() {
        None | Some("0" | "false") => Period::AllTime,
        Some("" | "1" | "true") => Period::Week,
        Some(other) => return Err(Problem::unknown_value(other, &[true, false])),
    };
    let asked = reader.asked_words();
    Ok(LeaderboardQuery {
        measure: by.map(measure).transpose()?,
        lang: asked.unwrap_or(reader.words),
        any_lang: asked.is_none(),
        period,
    })
}

pub async fn show(reader: Reader) -> Shown {
    let lang = reader.lang;
    let board = reader.service().leaderboard(query(&reader)?, reader.id()).await?;
    let measures = Measure::ALL.map(|measure| (measure, describe::measure(lang, measure)));
    let languages = Lang::ALL.map(|words| (words, describe::language(lang, words)));
    let periods = [(false, t!(lang, "leaders-all-time")), (true, t!(lang, "leaders-week"))];
    let main = html! {
        section.card.medium {
            h1 { (t!(lang, "lobby-leaderboard")) }
            (lists::tabs(&reader, "by", measures, board.measure))
            div.row.spread.wrap {
                (lists::tabs(&reader, "words", languages, board.lang))
                (lists::tabs(&reader, "week", periods, board.period == Period::Week))
            }
            (table(&reader, &board))
        }
    };
    let scope = format!(
        "{} · {}",
        describe::measure(lang, board.measure),
        describe::leaderboard_scope(lang, &board)
    );
    Ok(Page::new(t!(lang, "lobby-leaderboard"), main).described(scope).render(&reader))
}

pub fn table(reader: &Reader, board: &Leaderboard) -> Markup {
    let lang = reader.lang;
    if board.rows.is_empty() {
        return html! { p.quiet { (describe::empty_leaderboard(lang, board.measure)) } };
    }
    html! {
        table.ranks {
            thead { tr { th { "#" } th { (t!(lang, "field-name")) } th { (describe::measure(lang, board.measure)) } } }
            tbody {
                @for row in &board.rows {
                    @let (rank, value) = describe::ranked(row);
                    tr.own[reader.id() == Some(row.player.id)] {
                        td { (rank) }
                        td { (lists::player_link(reader, &row.player, &describe::player(lang, &row.player))) }
                        td { b { (value) } }
                    }
                }
            }
        }
    }
}
