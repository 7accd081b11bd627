//! A player's puzzle rating, waiting puzzle and best rush, in each language.

use jiff::Timestamp;
use rusqlite::{Row, params};

use super::results::period_number;
use super::{ladder, puzzles, ratings, standings};
use crate::dictionary::Lang;
use crate::engine::{Exercise, Level};
use crate::protocol::{Day, Period, PlayerId, Progress, PuzzleRecord, Refusal, Tally};
use crate::store::column::{self, Json, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// The record, and the puzzle that waits for an answer.
pub fn puzzles_of(
    db: &Db,
    player: PlayerId,
    lang: Lang,
) -> Result<(PuzzleRecord, Option<Exercise>)> {
    let sql = "SELECT * FROM puzzle_records WHERE player = ?1 AND lang = ?2";
    let read_both = |row: &Row| {
        let record = read(row)?;
        // A damaged puzzle is replaced, and must not take the rating with it.
        let waiting = waiting(row).unwrap_or_else(|reason| {
            db.set_aside(SqlTable::PuzzleRecords, params![player, lang], reason);
            None
        });
        Ok((record, waiting))
    };
    let found =
        db.sound_rows(SqlTable::PuzzleRecords, sql, params![player, lang], read_both)?.pop();
    Ok(found.unwrap_or_default())
}

pub(super) fn read(row: &Row) -> rusqlite::Result<PuzzleRecord> {
    Ok(PuzzleRecord {
        rating: column::rating(row, "rating")?.ok_or(unsound("it has no rating"))?,
        tried: row.get("tried")?,
        solved: row.get("solved")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
    })
}

pub(super) fn waiting(row: &Row) -> rusqlite::Result<Option<Exercise>> {
    row.get_ref("exercise")?.as_str_or_null()?.map(|_| exercise(row)).transpose()
}

/// Reads the columns `exercise` and `lang`.
pub(super) fn exercise(row: &Row) -> rusqlite::Result<Exercise> {
    let Json::<Exercise>(exercise) = row.get("exercise")?;
    puzzles::check(&exercise.puzzle, row.get("lang")?)?;
    Ok(exercise)
}

fn save(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    record: PuzzleRecord,
    waiting: Option<&Exercise>,
) -> Result<()> {
    let PuzzleRecord { rating, tried, solved, streak, best_streak } = record;
    db.run(
        "INSERT OR REPLACE INTO puzzle_records
         SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM players WHERE id = ?1 AND kind != 'deleted'",
        params![player, lang, Json(&rating), tried, solved, streak, best_streak, waiting.map(Json)],
    )
    .map(drop)
}

/// Puts a new puzzle in the place of `instead_of`, and returns the one that waits now. Another
/// screen may have set one first, and that one then stays.
pub fn set_puzzle(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    instead_of: Option<&Exercise>,
    new: Exercise,
) -> Result<(PuzzleRecord, Exercise)> {
    match puzzles_of(db, player, lang)? {
        (record, Some(waiting)) if Some(&waiting) != instead_of => Ok((record, waiting)),
        (record, _) => save(db, player, lang, record, Some(&new)).map(|()| (record, new)),
    }
}

/// Counts the answer to the puzzle that waits. One that another screen has answered is refused,
/// since that screen was shown the solution.
pub fn answer_puzzle(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    answered: &Exercise,
    solved: bool,
    next: Option<&Exercise>,
) -> Result<PuzzleRecord> {
    let (before, waiting) = puzzles_of(db, player, lang)?;
    if waiting.as_ref() != Some(answered) {
        return Err(Refusal::NoTask.into());
    }
    let after = before.after(answered.rating, solved);
    save(db, player, lang, after, next)?;
    update_standings(db, player, lang, "puzzle_order = ?4", ratings::order(after.rating))?;
    Ok(after)
}

/// Keeps a rush's score wherever it is the player's best.
pub fn note_rush(db: &Db, player: PlayerId, lang: Lang, solved: u32) -> Result<()> {
    update_standings(db, player, lang, "rush_best = max(ifnull(rush_best, 0), ?4)", solved.into())
}

/// Sets a column of the leaderboards, for all time and for this week.
fn update_standings(
    db: &Db,
    player: PlayerId,
    lang: Lang,
    assignment: &str,
    value: i64,
) -> Result<()> {
    for period in [Period::AllTime, Period::Week] {
        let period = period_number(period, Timestamp::now());
        standings::open(db, player, lang, period)?;
        let sql = format!(
            "UPDATE standings SET {assignment} WHERE player = ?1 AND lang = ?2 AND period = ?3"
        );
        db.run(&sql, params![player, lang, period, value])?;
    }
    Ok(())
}

pub fn rush_best(db: &Db, player: PlayerId, lang: Lang) -> Result<u32> {
    let sql = "SELECT player, lang, period, rush_best FROM standings
               WHERE player = ?1 AND lang = ?2 AND period = 0 AND rush_best IS NOT NULL";
    let read = |row: &Row| row.get("rush_best");
    Ok(db.sound_rows(SqlTable::Standings, sql, params![player, lang], read)?.pop().unwrap_or(0))
}

pub fn progress(db: &Db, player: PlayerId, lang: Lang, today: Day) -> Result<Progress> {
    let sql = "SELECT * FROM puzzle_records WHERE player = ?1 AND lang = ?2";
    let record = db.sound_rows(SqlTable::PuzzleRecords, sql, params![player, lang], read)?.pop();
    let (daily_streak, best_daily_streak) = puzzles::streaks(db, player, lang, today)?;
    Ok(Progress {
        lang,
        puzzles: record.unwrap_or_default(),
        rush_best: rush_best(db, player, lang)?,
        daily_streak,
        best_daily_streak,
    })
}

/// The player's results against each bot, beginning with the weakest.
pub fn results_against_bots(
    db: &Db,
    player: PlayerId,
    lang: Lang,
) -> Result<[Tally; Level::ALL.len()]> {
    let records = ladder::records(db, player)?;
    let against = |level| records.iter().find(|found| (found.lang, found.level) == (lang, level));
    Ok(Level::ALL.map(|level| against(level).map(|found| found.tally).unwrap_or_default()))
}

/// The player's progress in each language in which they have trained.
pub(super) fn all_progress(db: &Db, player: PlayerId) -> Result<Vec<Progress>> {
    let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
    let all = Lang::ALL.into_iter().map(|lang| progress(db, player, lang, today));
    let mut all = all.collect::<Result<Vec<_>>>()?;
    all.retain(|one| one.puzzles.tried > 0 || one.rush_best > 0 || one.best_daily_streak > 0);
    Ok(all)
}
