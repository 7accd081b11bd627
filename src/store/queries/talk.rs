//! What passes between the people at a game besides moves: chat, and offers of a draw.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, params};

use crate::protocol::{ChatLine, GameId, PlayerId, SeatView};
use crate::rules::{Clock, Seat};
use crate::store::column::{self, Millis, Queries, unsound};
use crate::store::integrity::damage::SqlTable;
use crate::store::{Db, Result};

/// A game keeps this many lines of its players, and as many of its spectators.
pub const LINES_FOR_A_SIDE: usize = 50;

const LIVE_LINE_LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Longer, since the game itself may last for two months.
const SLOW_LINE_LIFE: SignedDuration = SignedDuration::from_hours(90 * 24);
/// The most lines that one call removes, so that no move waits long behind it.
const BATCH: u32 = 5000;

const LINES: &str = "SELECT game_lines.*, name, kind FROM game_lines
                     JOIN players ON players.id = player";

/// What a table takes up again, beside its game.
#[derive(Default)]
pub struct Talk {
    pub lines: Vec<ChatLine>,
    pub draw_offers: Vec<DrawOffer>,
}

/// Where a seat stands on a draw, as in [`SeatView`]. A seat that has offered none needs none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DrawOffer {
    pub seat: Seat,
    pub stands: bool,
    pub has_offered: bool,
}

impl DrawOffer {
    pub fn all_of(seats: &[SeatView]) -> Vec<Self> {
        let offers = seats.iter().enumerate().map(|(seat, view)| Self {
            seat,
            stands: view.offers_draw,
            has_offered: view.has_offered_draw,
        });
        offers.filter(|offer| offer.stands || offer.has_offered).collect()
    }
}

pub fn load(db: &Db, game: GameId) -> Result<Talk> {
    // All the lines of a game last equally long, so they expire in the order they were said in.
    let sql = format!("{LINES} WHERE game = ?1 ORDER BY +expires_at, game_lines.id");
    let lines = db.sound_rows(SqlTable::GameLines, &sql, [game], read_line)?;
    let sql = "SELECT * FROM draw_offers WHERE game = ?1 ORDER BY seat";
    let draw_offers = db.sound_rows(SqlTable::DrawOffers, sql, [game], read_draw_offer)?;
    Ok(Talk { lines, draw_offers })
}

fn read_line(row: &Row) -> rusqlite::Result<ChatLine> {
    row.get::<_, Millis>("expires_at")?;
    // The column `id` is the line's own, by which a damaged one is named.
    let mut from = column::player(row)?;
    from.id = row.get("player")?;
    let line = ChatLine::new(from, &row.get::<_, String>("text")?);
    let mut line = line.ok_or(unsound("it says nothing"))?;
    line.from_the_stands = row.get("from_the_stands")?;
    Ok(line)
}

fn read_draw_offer(row: &Row) -> rusqlite::Result<DrawOffer> {
    let seat = row.get::<_, u8>("seat")?.into();
    Ok(DrawOffer { seat, stands: row.get("stands")?, has_offered: row.get("has_offered")? })
}

/// Stores a line, unless its author has been deleted since they said it.
pub fn add_line(
    db: &Db,
    game: GameId,
    clock: Clock,
    line: &ChatLine,
    said_at: Timestamp,
) -> Result<()> {
    let life = if clock.is_live() { LIVE_LINE_LIFE } else { SLOW_LINE_LIFE };
    let expires_at = Millis(said_at.checked_add(life).unwrap_or(said_at));
    db.run(
        "INSERT INTO game_lines (game, player, from_the_stands, text, expires_at)
         SELECT ?1, id, ?3, ?4, ?5 FROM players WHERE id = ?2 AND kind != 'deleted'",
        params![game, line.from.id, line.from_the_stands, line.text(), expires_at],
    )?;
    db.run(
        "DELETE FROM game_lines WHERE id IN (
             SELECT id FROM game_lines WHERE game = ?1 AND from_the_stands = ?2
             ORDER BY id DESC LIMIT -1 OFFSET ?3)",
        params![game, line.from_the_stands, LINES_FOR_A_SIDE as u32],
    )
    .map(drop)
}

/// Removes each line in which the player has said this, and its quotation in any inbox.
pub fn remove_line(db: &Db, game: GameId, author: PlayerId, text: &str) -> Result<()> {
    let sql = "DELETE FROM game_lines WHERE game = ?1 AND +player = ?2 AND text = ?3";
    db.run(sql, params![game, author, text])?;
    super::notices::remove_message(db, game, author, text)
}

/// Replaces all of a game's offers of a draw.
pub fn set_draw_offers(db: &Db, game: GameId, offers: &[DrawOffer]) -> Result<()> {
    db.run("DELETE FROM draw_offers WHERE game = ?1", [game])?;
    for offer in offers {
        db.run(
            "INSERT INTO draw_offers VALUES (?1, ?2, ?3, ?4)",
            params![game, offer.seat as u8, offer.stands, offer.has_offered],
        )?;
    }
    Ok(())
}

pub fn remove_old_lines(db: &Db, now: Timestamp) -> Result<()> {
    let sql = "DELETE FROM game_lines WHERE id IN (
                   SELECT id FROM game_lines WHERE expires_at <= ?1 LIMIT ?2)";
    db.run(sql, params![Millis(now), BATCH]).map(drop)
}

pub(super) fn audit(db: &Db) -> Result<()> {
    db.sound_rows(SqlTable::GameLines, LINES, [], |row| read_line(row).map(drop))?;
    let seatless = "SELECT * FROM draw_offers WHERE (game, seat) NOT IN (
                        SELECT game, seat FROM seats WHERE seats.game = draw_offers.game)";
    db.sound_rows(SqlTable::DrawOffers, seatless, [], |_| {
        Err::<(), _>(unsound("its seat is missing"))
    })
    .map(drop)
}
