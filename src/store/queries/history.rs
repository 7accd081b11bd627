//! A player's finished games, the one that ended last first, a page at a time.
//!
//! A game gets its id when its table is opened, which may be weeks before it ends. So the order is
//! by the time of the end, and the id only tells apart games that ended in the same millisecond.

use rusqlite::{Row, params};

use super::games;
use crate::dictionary::Lang;
use crate::protocol::{GameId, Opponent, PlayerId, Refusal, Summary};
use crate::store::column::{Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Error, Result};

/// The `viewer` of the rows that anyone may see.
const ANYONE: PlayerId = PlayerId(0);

/// Where a game stands in the order: the time of its end, and its id.
type Position = (i64, GameId);

/// Which games to list, and for whom.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub player: PlayerId,
    pub viewer: Option<PlayerId>,
    pub opponent: Option<&'a Opponent>,
    pub lang: Option<Lang>,
}

impl Filter<'_> {
    /// All of a player's games that the viewer may see.
    pub fn all(player: PlayerId, viewer: Option<PlayerId>) -> Self {
        Self { player, viewer, opponent: None, lang: None }
    }
}

/// Up to `count` games that ended before the given one, or else the latest. It replays none.
pub fn page(db: &Db, filter: Filter, before: Option<GameId>, count: usize) -> Result<Vec<Summary>> {
    let mut last = match before {
        Some(game) => position_of(db, game, filter.viewer)?,
        None => (i64::MAX, GameId(i64::MAX)),
    };
    let mut found = Vec::new();
    // This goes round again only to make up for damaged games.
    while found.len() < count {
        let wanted = count - found.len();
        let positions = positions_before(db, filter, last, wanted)?;
        for &position in &positions {
            found.extend(listed_game(db, position.1, filter.viewer)?);
            last = position;
        }
        if positions.len() < wanted {
            break;
        }
    }
    Ok(found)
}

/// A private game gets the same answer as one that does not exist.
fn position_of(db: &Db, game: GameId, viewer: Option<PlayerId>) -> Result<Position> {
    let ended_at = db.value(
        "SELECT clock_since FROM games WHERE id = ?1 AND status = 'finished' AND (
             NOT private OR EXISTS (SELECT 1 FROM seats WHERE game = ?1 AND player = ?2))",
        params![game, viewer],
    )?;
    Ok((ended_at.ok_or(Refusal::NoSuchGame)?, game))
}

/// The table has the public games and the viewer's private ones of each language in order, so this
/// merges the beginnings of those few runs.
fn positions_before(
    db: &Db,
    filter: Filter,
    (ended_at, game): Position,
    count: usize,
) -> Result<Vec<Position>> {
    let opponent = match filter.opponent {
        None => String::new(),
        Some(Opponent::Player(player)) => player.id.to_string(),
        Some(Opponent::Bot(level)) => format!("bot:{level}"),
    };
    let is_wanted = |lang: &Lang| filter.lang.is_none_or(|wanted| wanted == *lang);
    let mut positions = Vec::new();
    for viewer in std::iter::once(ANYONE).chain(filter.viewer) {
        for lang in Lang::ALL.into_iter().filter(is_wanted) {
            positions.extend(db.all(
                "SELECT ended_at, game FROM history
                 WHERE player = ?1 AND viewer = ?2 AND opponent = ?3 AND lang = ?4
                   AND (ended_at, game) < (?5, ?6)
                 ORDER BY ended_at DESC, game DESC LIMIT ?7",
                params![filter.player, viewer, opponent, lang, ended_at, game, count as u32],
                |row| Position::try_from(row),
            )?);
        }
    }
    positions.sort_unstable_by(|one, other| other.cmp(one));
    positions.truncate(count);
    Ok(positions)
}

/// The game itself has the last word on who may see it, so that no damage here can show it.
fn listed_game(db: &Db, id: GameId, viewer: Option<PlayerId>) -> Result<Option<Summary>> {
    let has_the_viewer =
        |game: &Summary| viewer.is_some() && game.seats.iter().any(|seat| seat.id() == viewer);
    match games::result(db, id) {
        Ok(game) => Ok(Some(game).filter(|game| !game.private || has_the_viewer(game))),
        Err(Error::Damaged(_) | Error::Refused(Refusal::NoSuchGame)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Names the rows that are missing, and those that no game accounts for.
pub(super) fn audit(db: &Db) -> Result<()> {
    for (sql, reason) in [
        ("SELECT * FROM due_history EXCEPT SELECT * FROM history", "the row is missing"),
        ("SELECT * FROM history EXCEPT SELECT * FROM due_history", "no game is like this"),
    ] {
        db.sound_rows(SqlTable::History, sql, [], |_: &Row| Err::<(), _>(unsound(reason)))?;
    }
    Ok(())
}
