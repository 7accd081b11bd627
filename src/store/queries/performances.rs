//! How players did in their reviewed games, for profiles and for the operator.

use rusqlite::{Row, params};

use crate::dictionary::Lang;
use crate::protocol::{Averages, Comparison, GameId, Pace, Performance, PlayerId, Record, Trend};
use crate::store::column::{Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// A profile shows this many of the latest reviewed games in each language.
const TREND_GAMES: u32 = 30;

/// The operator is told about this many of a player's latest rated games.
const RATED_GAMES: u32 = 20;

/// What is usual at a rating comes from up to this many games on each side of it, the nearest
/// first, and from none that is further away than [`NEAR`].
const USUAL_GAMES: u32 = 100;
const NEAR: i64 = 200;

/// The player may have deleted their account while the review was made, and then nothing is stored.
pub fn save(db: &Db, record: &Record, player: PlayerId, it: &Performance) -> Result<()> {
    let faults = serde_json::json!(it.faults).to_string();
    db.run(
        "INSERT OR REPLACE INTO performances
         SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM players
         WHERE id = ?1 AND kind != 'deleted'",
        params![
            player,
            record.id,
            record.game.format().lang,
            record.private,
            Millis(record.clock_since),
            it.rating,
            it.accuracy,
            faults,
            it.words,
            it.rare_words,
            it.pace.map(|pace| pace.mean_ms),
            it.pace.map(|pace| pace.spread)
        ],
    )?;
    Ok(())
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Performance> {
    let faults = serde_json::from_str(row.get_ref("faults")?.as_str()?);
    let pace = Option::zip(row.get("move_ms")?, row.get("time_spread")?);
    let it = Performance {
        game: row.get("game")?,
        // It is read as a narrower number, so that a sum of ratings cannot overflow.
        rating: row.get::<_, Option<i32>>("rating")?.map(i64::from),
        accuracy: row.get("accuracy")?,
        faults: faults.map_err(|error| unsound(&error.to_string()))?,
        words: row.get("words")?,
        rare_words: row.get("rare_words")?,
        pace: pace.map(|(mean_ms, spread)| Pace { mean_ms, spread }),
    };
    let is_possible = it.accuracy <= 100 && it.rare_words <= it.words;
    is_possible.then_some(it).ok_or(unsound("no game gives such figures"))
}

/// Private games count only when the viewer is the player.
pub(super) fn trends(db: &Db, player: PlayerId, viewer: Option<PlayerId>) -> Result<Vec<Trend>> {
    let mut trends = Vec::new();
    for lang in Lang::ALL {
        let mut games = db.sound_rows(
            SqlTable::Performances,
            "SELECT * FROM performances INDEXED BY performances_by_time
             WHERE player = ?1 AND lang = ?2 AND (?3 OR NOT private)
             ORDER BY ended_at DESC, game DESC LIMIT ?4",
            params![player, lang, viewer == Some(player), TREND_GAMES],
            read,
        )?;
        games.reverse();
        trends.extend((!games.is_empty()).then_some(Trend { lang, games }));
    }
    Ok(trends)
}

/// The ids of player `?1`'s latest rated games in which they made a word, at most `?2` of them.
const LATEST_RATED: &str = "
    SELECT game FROM seats WHERE player = ?1 AND rating_after IS NOT NULL AND score > 0
    ORDER BY game DESC LIMIT ?2";

/// Those of a player's latest rated games that have not been reviewed, the newest first.
pub fn unreviewed(db: &Db, player: PlayerId) -> Result<Vec<GameId>> {
    let sql = format!(
        "SELECT game FROM ({LATEST_RATED}) AS latest
         WHERE NOT EXISTS (SELECT 1 FROM performances WHERE player = ?1 AND game = latest.game)"
    );
    db.all(&sql, params![player, RATED_GAMES], |row| row.get(0))
}

/// One for each language of the reviewed ones among a player's latest rated games.
pub fn comparisons(db: &Db, player: PlayerId) -> Result<Vec<Comparison>> {
    let sql = format!(
        "SELECT * FROM performances WHERE player = ?1 AND game IN ({LATEST_RATED}) AND lang = ?3"
    );
    let mut comparisons = Vec::new();
    for lang in Lang::ALL {
        let asked = params![player, RATED_GAMES, lang];
        let games = db.sound_rows(SqlTable::Performances, &sql, asked, read)?;
        let Some(own) = Averages::of(&games) else { continue };
        let rating = games.iter().filter_map(|game| game.rating).sum::<i64>() / games.len() as i64;
        let usual = Averages::of(&others_near(db, player, lang, rating)?);
        comparisons.push(Comparison { lang, rating, own, usual });
    }
    Ok(comparisons)
}

/// Programs are left out, since the question is how people play.
fn others_near(db: &Db, player: PlayerId, lang: Lang, rating: i64) -> Result<Vec<Performance>> {
    let mut games = Vec::new();
    for (low, high, order) in [(rating - NEAR, rating, "DESC"), (rating + 1, rating + NEAR, "ASC")]
    {
        let sql = format!(
            "SELECT performances.* FROM performances CROSS JOIN players ON id = player
             WHERE lang = ?1 AND rating BETWEEN ?2 AND ?3 AND player != ?4 AND kind != 'program'
             ORDER BY rating {order} LIMIT ?5"
        );
        let asked = params![lang, low, high, player, USUAL_GAMES];
        games.extend(db.sound_rows(SqlTable::Performances, &sql, asked, read)?);
    }
    Ok(games)
}
