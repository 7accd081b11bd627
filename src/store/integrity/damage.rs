//! Rows that are bad, missing or orphaned. Each is named once and passed over, and never deleted.
//!
//! A row stays where it is, so one that the operator mends works again. A copy goes to the table
//! `set_aside`, because play may have to write over it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use rusqlite::types::{ToSqlOutput, Value, ValueRef};
use rusqlite::{ErrorCode, Params, Row, ToSql, params, params_from_iter};

use crate::protocol::plain_text;
use crate::store::column::{Millis, Queries};
use crate::store::{Db, Error, Result};

/// Past this many, damage is passed over without being named.
const MAX_NAMED: usize = 1000;
const MAX_TEXT_CHARS: usize = 200;

/// A table of the database whose rows can be set aside.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum SqlTable {
    Heartbeat,
    Players,
    Keys,
    Browsers,
    Admissions,
    Subscriptions,
    PushKeys,
    Blocks,
    Follows,
    Notices,
    Offers,
    ClosedTables,
    GameLines,
    DrawOffers,
    /// A game is sound or damaged as a whole, together with its seats and events.
    Games,
    Standings,
    BotRecords,
    History,
    CareerGames,
    Rivalries,
    Reviews,
    Performances,
    Reports,
    Puzzles,
    PuzzleTries,
    DailyClocks,
    SolvedDays,
    PuzzleRecords,
    MissedWords,
    Rushes,
    /// A tournament is sound or damaged as a whole, together with its competitors and fixtures.
    Tournaments,
    TournamentLines,
    TournamentMarks,
    Sanctions,
    Complaints,
    ComplaintLines,
}

impl SqlTable {
    fn key_columns(self) -> &'static [&'static str] {
        match self {
            Self::Heartbeat => &[],
            Self::Players
            | Self::Admissions
            | Self::Offers
            | Self::ClosedTables
            | Self::GameLines
            | Self::Games
            | Self::Tournaments
            | Self::TournamentLines
            | Self::TournamentMarks
            | Self::Complaints
            | Self::Browsers => &["id"],
            Self::ComplaintLines => &["complaint", "number"],
            Self::Subscriptions => &["browser"],
            Self::PushKeys => &["id"],
            Self::DrawOffers => &["game", "seat"],
            Self::Keys => &["fingerprint"],
            Self::Blocks => &["player", "blocked"],
            Self::Follows => &["player", "followed"],
            Self::Notices => &["player", "event", "subject"],
            Self::Standings => &["player", "lang", "period"],
            Self::BotRecords => &["player", "lang", "bot"],
            Self::History => &["player", "viewer", "opponent", "lang", "ended_at", "game"],
            Self::CareerGames => &["player", "lang", "game"],
            Self::Rivalries => &["player", "rival"],
            Self::Reviews => &["game"],
            Self::Performances => &["player", "game"],
            Self::Reports => &["lang", "word", "fault", "player"],
            Self::Puzzles => &["lang", "day"],
            Self::PuzzleTries | Self::SolvedDays => &["player", "lang", "day"],
            Self::DailyClocks | Self::PuzzleRecords => &["player", "lang"],
            Self::MissedWords => &["player", "lang", "word"],
            Self::Rushes => &["player"],
            Self::Sanctions => &["sanction"],
        }
    }

    /// The values of a row's key, whatever damage has made of them.
    fn key_of(self, row: &Row) -> rusqlite::Result<Vec<Value>> {
        let value_in = |&column: &&str| match json_of(row.get_ref(column)?) {
            serde_json::Value::String(text) => Ok(Value::Text(text)),
            other => Ok(other.as_i64().into()),
        };
        self.key_columns().iter().map(value_in).collect()
    }

    /// Names a row for the operator, such as `game 7` or `blocks (player 1, blocked 9)`.
    pub(in crate::store) fn place(self, key: &[&dyn ToSql]) -> String {
        let text = |value: &&dyn ToSql| match value.to_sql() {
            Ok(ToSqlOutput::Borrowed(value)) => json_of(value).to_string(),
            Ok(ToSqlOutput::Owned(value)) => json_of((&value).into()).to_string(),
            _ => String::new(),
        };
        let parts = self
            .key_columns()
            .iter()
            .zip(key)
            .map(|(column, value)| format!("{column} {}", text(value)));
        let place = match key {
            [] => self.to_string(),
            [id] if self == Self::Games => format!("game {}", text(id)),
            _ => format!("{self} ({})", Vec::from_iter(parts).join(", ")),
        };
        plain_text(&place, MAX_TEXT_CHARS)
    }
}

pub(in crate::store) fn json_of(value: ValueRef) -> serde_json::Value {
    match value {
        ValueRef::Null => serde_json::Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

/// What all the connections have found since the start.
#[derive(Default)]
pub struct Damage(Mutex<Found>);

#[derive(Default)]
struct Found {
    /// Why each place was set aside.
    reasons: BTreeMap<String, String>,
    /// The places whose content the writer has yet to copy, with that content.
    uncopied: Vec<(String, String)>,
}

impl Damage {
    fn found(&self) -> MutexGuard<'_, Found> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn lines(&self) -> Vec<String> {
        self.found().reasons.iter().map(|(place, reason)| format!("{place}: {reason}")).collect()
    }
}

/// Passes over those that were set aside, and fails on any other error.
pub(in crate::store) fn only_sound<T>(loaded: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    loaded.filter(|one| !matches!(one, Err(Error::Damaged(_)))).collect()
}

impl Db {
    /// Names a row as damaged, and returns the error for a caller that cannot do without it.
    pub(in crate::store) fn set_aside(
        &self,
        table: SqlTable,
        key: &[&dyn ToSql],
        reason: impl Display,
    ) -> Error {
        let place = table.place(key);
        let reason = plain_text(&reason.to_string(), MAX_TEXT_CHARS);
        let mut found = self.damage.found();
        if found.reasons.len() < MAX_NAMED && !found.reasons.contains_key(&place) {
            tracing::error!("{place} is set aside: {reason}");
            found.uncopied.push((place.clone(), self.content_of(table, key).to_string()));
            found.reasons.insert(place.clone(), reason);
        }
        Error::Damaged(place)
    }

    /// Sets a game or a tournament aside if its own rows make the job fail, and not the disk or a
    /// lock.
    pub(in crate::store) fn setting_aside<T>(
        &self,
        table: SqlTable,
        id: &dyn ToSql,
        job: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let is_about_the_rows = |error: &rusqlite::Error| match error.sqlite_error() {
            Some(error) if error.extended_code == rusqlite::ffi::SQLITE_CONSTRAINT_TRIGGER => false,
            Some(error) => error.code == ErrorCode::ConstraintViolation,
            None => true,
        };
        job().map_err(|error| match error {
            Error::Sqlite(error) if is_about_the_rows(&error) => {
                self.set_aside(table, &[id], error)
            }
            other => other,
        })
    }

    fn content_of(&self, table: SqlTable, key: &[&dyn ToSql]) -> serde_json::Value {
        let conditions = String::from_iter(
            table.key_columns().iter().map(|column| format!(" AND {column} = ?")),
        );
        let content = self.first(
            &format!("SELECT * FROM {table} WHERE TRUE{conditions}"),
            params_from_iter(key),
            |row| {
                let names = row.as_ref().column_names();
                names.map(|name| Ok((name.to_owned(), json_of(row.get_ref(name)?)))).collect()
            },
        );
        content.ok().flatten().unwrap_or_default()
    }

    /// The rows that `read` takes. The others are set aside, for which the query must select the
    /// table's key.
    pub(in crate::store) fn sound_rows<T>(
        &self,
        table: SqlTable,
        sql: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.all(sql, params, |row| {
            let reason = match read(row) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => reason,
            };
            let key = table.key_of(row)?;
            let key = Vec::from_iter(key.iter().map(|value| value as &dyn ToSql));
            self.set_aside(table, &key, reason);
            Ok(None)
        });
        Ok(rows?.into_iter().flatten().collect())
    }

    /// Stores the copies that are due, and returns how many. They stay due until they are
    /// committed.
    pub(in crate::store) fn copy_damaged_rows(&self) -> Result<usize> {
        let found = self.damage.found();
        for (place, content) in &found.uncopied {
            let values =
                params![place, content, found.reasons.get(place), Millis(Timestamp::now())];
            self.run("INSERT OR IGNORE INTO set_aside VALUES (?1, ?2, ?3, ?4)", values)?;
        }
        Ok(found.uncopied.len())
    }

    pub(in crate::store) fn note_copies_committed(&self, count: usize) {
        self.damage.found().uncopied.drain(..count);
    }
}
