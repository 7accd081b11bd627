//! Whom a player follows, whom they have played, and the score between them.

use std::collections::BTreeSet;

use super::{games, players};
use crate::protocol::{Friend, GameId, Kind, PlayerId, Refusal, Tally, Terms};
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
        WITH met AS (
            SELECT their.player AS other, max(game) AS last_game,
                   sum(own.place < their.place) AS wins, sum(own.place = their.place) AS draws,
                   sum(own.place > their.place) AS losses
            FROM seats AS own JOIN seats AS their USING (game)
            WHERE own.player = ?1 AND their.player != ?1 AND own.place + their.place IS NOT NULL
              AND own.sharer IS NULL AND their.sharer IS NULL
            GROUP BY their.player),
        followed AS (SELECT followed AS other FROM follows WHERE player = ?1),
        recent AS (
            SELECT other FROM met JOIN players ON id = other
            WHERE name_key IS NOT NULL AND other NOT IN followed
              AND other NOT IN (SELECT blocked FROM blocks WHERE player = ?1)
            ORDER BY last_game DESC LIMIT ?2)
        SELECT id, name, kind, last_game, ifnull(wins, 0), ifnull(draws, 0), ifnull(losses, 0)
        FROM (SELECT other FROM followed UNION SELECT other FROM recent)
        JOIN players ON id = other LEFT JOIN met USING (other)
        ORDER BY last_game DESC, name_key";
    let rows = db.sound_rows(SqlTable::Players, sql, (player, RECENT_OPPONENTS as u32), |row| {
        let score = Tally { wins: row.get(4)?, draws: row.get(5)?, losses: row.get(6)? };
        Ok((column::player(row)?, score, row.get::<_, Option<GameId>>("last_game")?))
    })?;
    let friend = |(player, score, last_game): (_, _, Option<GameId>)| {
        let terms = last_game.map_or(Ok(None), |id| terms_of(db, id))?;
        Ok(Friend { player, score, terms, is_online: false })
    };
    rows.into_iter().map(friend).collect()
}

fn terms_of(db: &Db, id: GameId) -> Result<Option<Terms>> {
    match games::terms(db, id) {
        Err(Error::Damaged(_) | Error::Refused(_)) => Ok(None),
        terms => terms.map(Some),
    }
}
