//! How Balda's types go into columns, and shorthand for cached statements.

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};
use serde_with::de::DeserializeAsWrap;
use serde_with::ser::SerializeAsWrap;
use serde_with::{DeserializeAs, SerializeAs};

use super::Result;
use super::formats::Stored;
use crate::dictionary::{Lang, Word};
use crate::engine::Level;
use crate::protocol::{
    Cancellation, Day, GameId, Grievance, Kind, Mark, NAME_LENGTHS, Participation, Phase, Player,
    PlayerId, TournamentId, plain_text,
};
use crate::rules::tournament::Outcome;
use crate::rules::{Rating, Shortfall, Source};

/// Shorthand for running a statement through the connection's cache of prepared ones.
pub trait Queries {
    /// Runs a statement, and returns how many rows it changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>>;

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>>;

    /// The first column of the first row, if there is one and it is not null.
    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.first(sql, params, |row| row.get(0))?.flatten())
    }

    fn count(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.value::<u32>(sql, params)?.unwrap_or(0) as usize)
    }
}

impl Queries for Connection {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.prepare_cached(sql)?.execute(params)?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.prepare_cached(sql)?.query_row(params, read).optional()?)
    }
}

/// The error for a row that reads well enough, but cannot be right.
pub fn unsound(reason: &str) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(reason.into())
}

/// Reads the columns `id`, `name` and `kind`. Even a damaged name is safe to show.
pub fn player(row: &Row) -> rusqlite::Result<Player> {
    let name =
        plain_text(&String::from_utf8_lossy(row.get_ref("name")?.as_bytes()?), *NAME_LENGTHS.end());
    Ok(Player { id: row.get("id")?, name, kind: row.get("kind")? })
}

/// A value kept as JSON text, in the form that `formats` gives it.
pub struct Json<T>(pub T);

impl<T> ToSql for Json<&T>
where
    Stored: SerializeAs<T>,
{
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let text = serde_json::to_string(&SerializeAsWrap::<T, Stored>::new(self.0));
        text.map(Into::into).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T> FromSql for Json<T>
where
    Stored: for<'de> DeserializeAs<'de, T>,
{
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let read = serde_json::from_str::<DeserializeAsWrap<T, Stored>>(value.as_str()?);
        read.map(|value| Self(value.into_inner())).map_err(FromSqlError::other)
    }
}

/// Reads a rating, which may be null.
pub fn rating(row: &Row, column: &str) -> rusqlite::Result<Option<Rating>> {
    match row.get::<_, Option<Json<Rating>>>(column)? {
        Some(Json(rating)) if !rating.is_possible() => Err(unsound("no game gives such a rating")),
        rating => Ok(rating.map(|json| json.0)),
    }
}

/// A time kept as milliseconds.
pub struct Millis(pub Timestamp);

impl ToSql for Millis {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.as_millisecond().into())
    }
}

impl FromSql for Millis {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Timestamp::from_millisecond(value.as_i64()?).map(Self).map_err(FromSqlError::other)
    }
}

macro_rules! integer_columns {
    ($($id:ty),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    )*};
}

macro_rules! text_columns {
    ($($name:ty),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.to_string().into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str()?.parse().map_err(FromSqlError::other)
            }
        }
    )*};
}

integer_columns!(PlayerId, GameId, TournamentId, Day);
text_columns!(Lang, Level, Kind, Word, Source, Shortfall, Grievance, Phase, Participation, Outcome);
text_columns!(Cancellation, Mark);
