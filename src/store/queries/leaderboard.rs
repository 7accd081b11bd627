//! Leaderboards, each read from one index of the standings.

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::results::period_number;
use super::sanctions::UNLISTED;
use super::{ratings, standings};
use crate::dictionary::Lang;
use crate::protocol::{Leaderboard, LeaderboardQuery, MAX_RANK, Measure, PlayerId, Ranked};
use crate::store::column::{self, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

const TOP: u32 = 100;

/// The leaderboard asked for. Where the query leaves a choice, the first one that has rows.
pub fn find(db: &Db, query: LeaderboardQuery, viewer: Option<PlayerId>) -> Result<Leaderboard> {
    let LeaderboardQuery { measure, lang, any_lang, period } = query;
    let others = Lang::ALL.into_iter().filter(|&other| any_lang && other != lang);
    let number = period_number(period, Timestamp::now());
    for lang in std::iter::once(lang).chain(others) {
        for measure in
            Measure::ALL.into_iter().filter(|&tab| measure.is_none_or(|asked| asked == tab))
        {
            let rows = rows(db, measure, lang, number, viewer)?;
            if !rows.is_empty() {
                return Ok(Leaderboard { measure, lang, period, rows });
            }
        }
    }
    Ok(Leaderboard { measure: measure.unwrap_or(Measure::Rating), lang, period, rows: Vec::new() })
}

fn rows(
    db: &Db,
    measure: Measure,
    lang: Lang,
    period: i64,
    viewer: Option<PlayerId>,
) -> Result<Vec<Ranked>> {
    let order = match measure {
        Measure::Rating => "rating_order",
        Measure::Points => "points",
        Measure::Game => "best_game",
        Measure::Word => "word_length",
        Measure::Daily => "puzzle_points",
        Measure::Puzzles => "puzzle_order",
        Measure::Rush => "rush_best",
    };
    // Someone who has only tried puzzles, or whose games did not count, has no points to rank by.
    let ranks = if measure == Measure::Points { "points > 0" } else { "TRUE" };
    let listed = format!(
        "listed AND lang = ?1 AND period = ?2 AND {order} IS NOT NULL AND {ranks}
         AND player NOT IN ({UNLISTED})"
    );
    let select = format!(
        "SELECT {order} AS ordered, id, name, kind, standings.*
         FROM standings JOIN players ON id = player WHERE {listed}"
    );
    let read = |row: &Row| Ok((row.get::<_, i64>("ordered")?, ranked(row, measure)?));

    let top = db.sound_rows(
        SqlTable::Standings,
        &format!("{select} ORDER BY {order} DESC, player LIMIT {TOP}"),
        params![lang, period],
        read,
    )?;
    let rank_of = |value| top.iter().take_while(|(ahead, _)| *ahead > value).count() as u32 + 1;
    let mut rows: Vec<Ranked> = top
        .iter()
        .map(|(value, row)| Ranked { rank: Some(rank_of(*value)), ..row.clone() })
        .collect();

    if rows.iter().any(|row| Some(row.player.id) == viewer) {
        return Ok(rows);
    }
    let sql = format!("{select} AND player = ?3");
    let own = db.sound_rows(SqlTable::Standings, &sql, params![lang, period, viewer], read)?.pop();
    if let Some((value, own)) = own {
        let ahead = db.count(
            &format!(
                "SELECT count(*) FROM (
                      SELECT 1 FROM standings WHERE {listed} AND {order} > ?3 LIMIT {MAX_RANK})"
            ),
            params![lang, period, value],
        )? as u32;
        rows.push(Ranked { rank: (ahead < MAX_RANK).then_some(ahead + 1), ..own });
    }
    Ok(rows)
}

fn ranked(row: &Row, measure: Measure) -> rusqlite::Result<Ranked> {
    let totals = standings::read(row)?;
    let (value, provisional) = match (measure, totals.rating) {
        (Measure::Rating, Some(rating)) => (rating.rounded(), rating.is_provisional()),
        (Measure::Puzzles, _) => ratings::from_order(row.get("ordered")?),
        _ => (row.get("ordered")?, false),
    };
    Ok(Ranked {
        rank: None,
        player: column::player(row)?,
        value,
        provisional,
        word: totals.longest_word.filter(|_| measure == Measure::Word),
        games: totals.tally.wins + totals.tally.draws + totals.tally.losses,
    })
}
