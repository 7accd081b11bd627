//! Whom a player follows, whom they have played, and the score between them.

use std::collections::BTreeSet;

use super::{careers, games, players};
use crate::protocol::{Friend, GameId, Kind, Player, PlayerId, Refusal, Terms};
use crate::store::column::{self, Queries};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Error, Result};

const MAX_FOLLOWS: usize = 200;
/// How many opponents are listed besides those who are followed.
const RECENT_OPPONENTS: usize = 10;

pub(super) fn followed_by(db: &Db, player: PlayerId) -> Result<BTreeSet<PlayerId>> {
    let sql = "SELECT followed FROM follows WHERE player = ?1";
    Ok(db.all(sql, [player], |row| row.get(0))?.into_iter().collect())
}

/// Whether a player wants to hear only from those whom they follow, and this is none of them.
pub fn is_shy_of(db: &Db, player: PlayerId, other: PlayerId) -> Result<bool> {
    let sql = "SELECT count(*) FROM players WHERE id = ?1 AND id != ?2 AND friends_only
               AND NOT EXISTS (SELECT 1 FROM follows WHERE player = ?1 AND followed = ?2)";
    Ok(db.count(sql, [player, other])? > 0)
}

pub fn set_followed(db: &Db, player: PlayerId, other: PlayerId, followed: bool) -> Result<()> {
    db.run("DELETE FROM follows WHERE player = ?1 AND followed = ?2", [player, other])?;
    if !followed {
        return Ok(());
    }
    if players::by_id(db, player)?.kind == Kind::Guest {
        return Err(Refusal::NeedsAccount.into());
    }
    if players::by_id(db, other)?.kind == Kind::Guest {
        return Err(Refusal::FollowsGuest.into());
    }
    let blocks = "SELECT count(*) FROM blocks WHERE player = ?1 AND blocked = ?2";
    if db.count(blocks, [player, other])? > 0 {
        return Err(Refusal::Unavailable.into());
    }
    if db.count("SELECT count(*) FROM follows WHERE player = ?1", [player])? >= MAX_FOLLOWS {
        return Err(Refusal::TooManyFollows(MAX_FOLLOWS).into());
    }
    db.run("INSERT INTO follows VALUES (?1, ?2)", [player, other]).map(drop)
}

/// The latest opponent first, and last those who are followed and have never been played. The
/// store does not know who is online, and says that nobody is.
pub fn list(db: &Db, player: PlayerId) -> Result<Vec<Friend>> {
    let sql = "
        WITH followed AS (SELECT followed AS id FROM follows WHERE player = ?1),
        recent AS (
            SELECT id FROM rivalries INDEXED BY rivalries_by_last_game
            CROSS JOIN players ON id = rival
            WHERE player = ?1 AND name_key IS NOT NULL AND id NOT IN followed
              AND id NOT IN (SELECT blocked FROM blocks WHERE blocks.player = ?1)
            ORDER BY last_game DESC LIMIT ?2)
        SELECT id, name, kind FROM (SELECT id FROM followed UNION SELECT id FROM recent)
        CROSS JOIN players USING (id) LEFT JOIN rivalries ON player = ?1 AND rival = id
        ORDER BY last_game DESC, name_key";
    let asked = (player, RECENT_OPPONENTS as u32);
    let friend = |other: Player| {
        let (score, last_game) = careers::rivalry(db, player, other.id)?.unzip();
        let terms = last_game.map_or(Ok(None), |id| terms_of(db, id))?;
        Ok(Friend { player: other, score: score.unwrap_or_default(), terms, is_online: false })
    };
    db.sound_rows(SqlTable::Players, sql, asked, column::player)?.into_iter().map(friend).collect()
}

fn terms_of(db: &Db, id: GameId) -> Result<Option<Terms>> {
    match games::terms(db, id) {
        Err(Error::Damaged(_) | Error::Refused(_)) => Ok(None),
        terms => terms.map(Some),
    }
}
