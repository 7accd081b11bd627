//! Finished reviews. They are kept so that no game is searched twice, up to a total size.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rusqlite::{Row, params};

use crate::engine::{Assessment, Review};
use crate::protocol::{GameId, Record, Refusal};
use crate::store::column::{Queries, unsound};
use crate::store::formats::StoredReview;
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// Once the reviews take more than this, the oldest are removed.
const MAX_TOTAL_BYTES: i64 = 32 << 20;

/// The longest game that the rules allow has a review of less than half of this, unpacked.
const MAX_UNPACKED_BYTES: usize = 8 << 20;

/// The level that zlib itself uses by default.
const PACKING_LEVEL: u8 = 6;

/// A review as it is stored. It is made apart from [`save`], so that the writer does not wait.
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn of(review: &Review) -> Result<Self> {
        let assessments = review.moves.iter().map(|entry| entry.assessment.clone()).collect();
        let json = serde_json::to_vec(&StoredReview(assessments)).map_err(|_| Refusal::Internal)?;
        Ok(Self(compress_to_vec_zlib(&json, PACKING_LEVEL)))
    }
}

/// Stores a game's review in place of any earlier one, and makes room for it.
pub fn save(db: &Db, game: GameId, Packed(bytes): &Packed) -> Result<()> {
    let before = db.value::<i64>("SELECT max(running_sum) FROM reviews", [])?.unwrap_or(0);
    let sum = before.saturating_add(bytes.len() as i64);
    db.run("INSERT OR REPLACE INTO reviews VALUES (?1, ?2, ?3)", params![game, sum, bytes])?;
    let oldest_kept = sum.saturating_sub(MAX_TOTAL_BYTES);
    db.run("DELETE FROM reviews WHERE running_sum < ?1", [oldest_kept]).map(drop)
}

/// A damaged review counts as missing, so it is made again.
pub fn load(db: &Db, record: &Record) -> Result<Option<Review>> {
    let sql = "SELECT * FROM reviews WHERE game = ?1";
    let mut found = db.sound_rows(SqlTable::Reviews, sql, [record.id], |row| {
        let (mut review, assessments) = (Review::outline(&record.game), unpack(row)?);
        if assessments.len() != review.moves.len() {
            return Err(unsound("it has another number of moves than its game"));
        }
        for (entry, assessment) in review.moves.iter_mut().zip(assessments) {
            let fits = |judged: &Assessment| {
                judged.played.as_ref().map(|line| &line.play) == entry.played.as_ref()
                    && judged.leads.len() == record.seats.len()
            };
            if !assessment.as_ref().is_none_or(fits) {
                return Err(unsound("it judges another game's move"));
            }
            entry.assessment = assessment;
        }
        Ok(review)
    })?;
    Ok(found.pop())
}

/// The packing has a checksum, so what unpacks is what was stored.
pub(super) fn unpack(row: &Row) -> rusqlite::Result<Vec<Option<Assessment>>> {
    let packed = row.get_ref("assessments")?.as_blob()?;
    let json = decompress_to_vec_zlib_with_limit(packed, MAX_UNPACKED_BYTES)
        .map_err(|_| unsound("it does not unpack"))?;
    let StoredReview(assessments) =
        serde_json::from_slice(&json).map_err(|error| unsound(&error.to_string()))?;
    Ok(assessments)
}
