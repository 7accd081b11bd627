//! Reads all that is stored about one player as JSON, a few rows at a time.
//!
//! `parts` lists the tables. Each is read in the order of its primary key, so that the next piece
//! can begin where the last one ended, in a snapshot of its own.

mod parts;

use jiff::Timestamp;
use rusqlite::types::{Value as SqlValue, ValueRef};
use rusqlite::{Row, params, params_from_iter};
use serde_json::{Map, Value, json};

use super::games;
use crate::protocol::{GameId, PlayerId, json};
use crate::store::column::Queries;
use crate::store::integrity::damage::json_of;
use crate::store::{Db, Error, Result};
#[cfg(test)]
pub use parts::LEFT_OUT;
pub use parts::{Column, PARTS, PLAYER, Part};

const ROWS_AT_ONCE: u32 = 100;
const GAMES_AT_ONCE: u32 = 10;
const MILLISECONDS_IN_A_DAY: i64 = 86_400_000;

/// The key of the last row that has been read. It is empty before the first.
#[derive(Clone, Default)]
pub struct Bookmark(Vec<SqlValue>);

/// Some rows of a list, and where to go on if there may be more.
pub struct Piece {
    pub rows: Vec<Value>,
    pub next: Option<Bookmark>,
}

impl Column {
    /// What the export calls it.
    pub fn name(self) -> &'static str {
        let (Self::Plain(name)
        | Self::Flag(name)
        | Self::Time(name)
        | Self::Day(name)
        | Self::Json(name)
        | Self::Name(name)
        | Self::Query(name, _)) = self;
        name
    }

    fn sql(self, table: &str) -> String {
        match self {
            Self::Name(id) => {
                format!("(SELECT name FROM players AS named WHERE named.id = {table}.{id})")
            }
            Self::Query(_, sql) => format!("({sql})"),
            column => format!("{table}.{}", column.name()),
        }
    }

    /// A value that damage has made unreadable is given as it is stored.
    fn value(self, stored: ValueRef) -> Value {
        let time = |milliseconds| Timestamp::from_millisecond(milliseconds).ok();
        let read = match (self, stored) {
            (Self::Flag(_), ValueRef::Null) => Some(false.into()),
            (Self::Flag(_), ValueRef::Integer(flag)) => Some((flag != 0).into()),
            (Self::Time(_), ValueRef::Integer(at)) => time(at).map(|at| at.to_string().into()),
            (Self::Day(_), ValueRef::Integer(day)) => {
                let midnight = time(day.saturating_mul(MILLISECONDS_IN_A_DAY));
                midnight.map(|at| at.strftime("%F").to_string().into())
            }
            (Self::Json(_) | Self::Query(..), ValueRef::Text(text)) => {
                serde_json::from_slice(text).ok()
            }
            _ => None,
        };
        read.unwrap_or_else(|| json_of(stored))
    }
}

fn object(columns: &[Column], row: &Row) -> rusqlite::Result<Value> {
    let field = |(at, column): (usize, &Column)| {
        Ok((column.name().to_owned(), column.value(row.get_ref(at)?)))
    };
    columns.iter().enumerate().map(field).collect::<rusqlite::Result<Map<_, _>>>().map(Value::from)
}

/// The columns that tell a player's rows of this part apart.
fn key_of(db: &Db, part: &Part) -> Result<Vec<String>> {
    let sql = "SELECT name FROM pragma_table_info(?1) WHERE pk ORDER BY pk";
    let mut key: Vec<String> = db.all(sql, [part.table], |row| row.get(0))?;
    if key.is_empty() {
        key.push("rowid".to_owned());
    } else if key.len() > 1 {
        // SQLite would not seek to the bookmark if it held the column that is the same in all.
        key.retain(|column| !part.rows.starts_with(&format!("{column} = ?1")));
    }
    Ok(key)
}

/// The next of the player's rows in one part.
pub fn rows(db: &Db, part: &Part, player: PlayerId, Bookmark(after): Bookmark) -> Result<Piece> {
    let Part { table, rows, columns, .. } = part;
    let key = key_of(db, part)?;
    let order = key.join(", ");
    let shown = Vec::from_iter(columns.iter().map(|column| column.sql(table))).join(", ");
    let marks = vec!["?"; after.len()].join(", ");
    let later = if after.is_empty() { "TRUE".to_owned() } else { format!("({order}) > ({marks})") };
    let sql = format!(
        "SELECT {shown}, {order} FROM {table} WHERE ({rows}) AND {later}
         ORDER BY {order} LIMIT {ROWS_AT_ONCE}"
    );
    let mut last = Vec::new();
    let values = std::iter::once(SqlValue::Integer(player.0)).chain(after);
    let rows = db.all(&sql, params_from_iter(values), |row| {
        let key_values = (0..key.len()).map(|at| row.get(columns.len() + at));
        last = key_values.collect::<rusqlite::Result<_>>()?;
        object(columns, row)
    })?;
    Ok(Piece { next: (rows.len() == ROWS_AT_ONCE as usize).then_some(Bookmark(last)), rows })
}

/// The next of the games in which the player has a seat, whether or not they have finished.
pub fn games(db: &Db, player: PlayerId, Bookmark(after): Bookmark) -> Result<Piece> {
    let ids: Vec<GameId> = db.all(
        "SELECT DISTINCT game FROM seats WHERE player = ?1 AND game > ifnull(?2, 0)
         ORDER BY game LIMIT ?3",
        params![player, after.first(), GAMES_AT_ONCE],
        |row| row.get(0),
    )?;
    let last = ids.last().filter(|_| ids.len() == GAMES_AT_ONCE as usize);
    Ok(Piece {
        rows: ids.iter().map(|&id| game(db, id)).collect::<Result<_>>()?,
        next: last.map(|id| Bookmark(vec![id.0.into()])),
    })
}

/// A game as scripts know it, with its whole log. Of a damaged one there is only the log.
fn game(db: &Db, id: GameId) -> Result<Value> {
    let mut game = match games::load(db, id) {
        Ok(record) => json!(json::DatedGame::from(&record)),
        Err(Error::Damaged(_) | Error::Refused(_)) => json!({ "id": id, "damaged": true }),
        Err(error) => return Err(error),
    };
    let started_at = db.first("SELECT started_at FROM games WHERE id = ?1", [id], |row| {
        Ok(Column::Time("started_at").value(row.get_ref(0)?))
    })?;
    let events = db.all(
        "SELECT event, spent_ms FROM events WHERE game = ?1 ORDER BY number",
        [id],
        |row| object(&[Column::Json("event"), Column::Plain("spent_ms")], row),
    )?;
    game["started_at"] = started_at.into();
    game["events"] = events.into();
    Ok(game)
}
