//! The leaderboards.

use clap::ValueEnum;
use serde::Deserialize;

use super::prelude::*;
use crate::present::{Step, Tone, leaderboard};
use crate::protocol::{Leaderboard, LeaderboardQuery, Measure, Period};
use crate::web::places;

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

pub async fn show(mut reader: Reader) -> Shown {
    let board = reader.service().leaderboard(query(&reader)?, reader.id()).await?;
    // The links to the page's other languages are made from its address, and must keep this board.
    let address = format!("{}{}", reader.uri.path(), reader.here_with("words", board.lang));
    reader.uri = address.parse().unwrap_or(reader.uri);
    Ok(page(&reader, &board).render(&reader))
}

pub fn page(reader: &Reader, board: &Leaderboard) -> Page {
    let title = t!(reader.lang, "lobby-leaderboard");
    let [measures, languages, periods] = leaderboard::switches(reader.lang, board);
    let main = html! {
        section.card.medium {
            h1 { (title) }
            (tabs(reader, &measures))
            div.row.spread.wrap {
                (tabs(reader, &languages))
                (tabs(reader, &periods))
            }
            (table(reader, board))
        }
    };
    Page::new(title, main).described(leaderboard::title(reader.lang, board))
}

pub fn tabs(reader: &Reader, switch: &[Choice]) -> Markup {
    html! {
        nav.tabs {
            @for choice in switch {
                @if let Step::Go(place) = &choice.step {
                    a aria-current=[(choice.tone == Tone::Accent).then_some("true")]
                        href=(reader.href(&places::path(place))) { (choice.label) }
                }
            }
        }
    }
}

/// The rows, or what stands in their place.
pub fn table(reader: &Reader, board: &Leaderboard) -> Markup {
    if board.rows.is_empty() {
        return html! { p.quiet { (leaderboard::if_empty(reader.lang, board.measure)) } };
    }
    let world = reader.bare_world();
    html! {
        table.ranks {
            thead {
                tr { @for heading in leaderboard::columns(reader.lang, board) { th { (heading) } } }
            }
            tbody {
                @for ranked in &board.rows {
                    @let row = leaderboard::row(ranked, &world);
                    tr.own[row.is_own] {
                        td.accent[row.is_in_top_three] { (row.rank) }
                        td { (lists::player_link(reader, &ranked.player, &row.name)) }
                        td { b { (row.value) } }
                    }
                }
            }
        }
    }
}
