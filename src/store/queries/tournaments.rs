//! Tournaments, each with its competitors and its fixtures.

use rusqlite::{Row, params};

use super::tournament_marks;
use crate::protocol::{
    Code, Competitor, Fixture, GameId, Haul, Listing, Mark, Oversight, Participation, Phase, Plan,
    PlayerId, Refusal, Tournament, TournamentId, Trophies, plain_text,
};
use crate::rules::tournament::{Number, Pairing};
use crate::store::column::{self, Json, Millis, Queries, unsound};
use crate::store::integrity::damage::{SqlTable, only_sound};
use crate::store::{Db, Result};

const LATEST_TROPHIES: u32 = 5;

/// The ids of the latest hundred tournaments that player `?1` has organised, and of the latest
/// hundred that they have had a place in. No list looks further back for a player's own.
const LATEST_OWN: &str = "
    SELECT * FROM (SELECT id FROM tournaments WHERE organiser = ?1 ORDER BY id DESC LIMIT 100)
    UNION ALL SELECT * FROM (
        SELECT tournament FROM competitors INDEXED BY latest_entries
        WHERE player = ?1 AND participation != 'removed' ORDER BY tournament DESC LIMIT 100)";

/// Writes what differs from `stored`, or everything if that is not known. Safe to repeat.
pub fn save(
    db: &Db,
    tournament: &Tournament,
    code: &Code,
    stored: Option<&Tournament>,
) -> Result<()> {
    let Tournament { id, plan, organiser, phase, since, competitors, fixtures, .. } = tournament;
    db.run(
        "INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
         ON CONFLICT DO UPDATE
         SET plan = ?2, phase = ?6, since = ?7, field = ?8, cancellation = ?9, held_until = ?10,
             entrants = ?11",
        params![
            id,
            Json(plan),
            plan.private,
            code.reveal(),
            organiser.as_ref().map(|organiser| organiser.id),
            phase,
            Millis(*since),
            tournament.field as u32,
            tournament.cancellation,
            tournament.held_until.map(Millis),
            tournament.listing().entrants as u32
        ],
    )?;
    if stored.is_none_or(|stored| stored.marks != tournament.marks) {
        tournament_marks::save(db, *id, &tournament.marks)?;
    }
    for (number, competitor) in changed(competitors, stored.map(|stored| &stored.competitors[..])) {
        let Competitor { player, rating, participation, haul } = competitor;
        let Haul { score, word_count, words } = haul;
        db.run(
            "INSERT OR REPLACE INTO competitors VALUES (?1, ?2, ?3, ?4, ?5, FALSE, ?6, ?7, ?8)",
            params![id, number, player.id, rating, participation, score, word_count, words],
        )?;
    }
    for (number, Fixture { pairing, game, contested, cut_short, scores }) in
        changed(fixtures, stored.map(|stored| &stored.fixtures[..]))
    {
        let (first, second) = (pairing.first as u32, pairing.second.map(|second| second as u32));
        db.run(
            "INSERT OR REPLACE INTO fixtures
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            params![
                id,
                number,
                pairing.round,
                first,
                second,
                game,
                pairing.outcome,
                pairing.unplayed,
                contested,
                cut_short,
                scores.map(|[first, _]| first),
                scores.map(|[_, second]| second)
            ],
        )?;
    }
    keep_only(db, *id, competitors.len(), fixtures.len())?;
    if *phase == Phase::Finished {
        let standings = tournament.standings();
        for winner in standings.iter().filter(|score| tournament.is_won_by(score)) {
            let sql = "UPDATE competitors SET won = TRUE WHERE tournament = ?1 AND number = ?2";
            db.run(sql, params![id, winner.entrant as u32])?;
        }
    }
    Ok(())
}

fn changed<'a, T: PartialEq>(
    now: &'a [T],
    before: Option<&'a [T]>,
) -> impl Iterator<Item = (u32, &'a T)> {
    let before = before.unwrap_or_default();
    (0..).zip(now).filter(move |&(number, row)| before.get(number as usize) != Some(row))
}

fn keep_only(db: &Db, id: TournamentId, competitors: usize, fixtures: usize) -> Result<()> {
    for (table, count) in [("competitors", competitors), ("fixtures", fixtures)] {
        let sql = format!("DELETE FROM {table} WHERE tournament = ?1 AND number >= ?2");
        db.run(&sql, params![id, count as u32])?;
    }
    Ok(())
}

pub fn remove(db: &Db, id: TournamentId) -> Result<()> {
    keep_only(db, id, 0, 0)?;
    tournament_marks::save(db, id, &[])?;
    db.run("DELETE FROM tournament_lines WHERE tournament = ?1", [id])?;
    db.run("DELETE FROM tournaments WHERE id = ?1", [id]).map(drop)
}

/// A tournament is sound or damaged as a whole, together with its competitors and fixtures.
pub fn load(db: &Db, id: TournamentId) -> Result<(Tournament, Code)> {
    db.setting_aside(SqlTable::Tournaments, &id, || {
        let (mut tournament, code) = head(db, id)?;
        let sql = "SELECT competitors.*, id, name, kind
                   FROM competitors LEFT JOIN players ON id = player
                   WHERE tournament = ?1 ORDER BY number";
        tournament.competitors = numbered(db, sql, id, |row| {
            let rating = row.get("rating")?;
            let participation = row.get("participation")?;
            let words = plain_text(&row.get::<_, String>("words")?, usize::MAX).into();
            let haul = Haul { score: row.get("score")?, word_count: row.get("word_count")?, words };
            Ok(Competitor { player: column::player(row)?, rating, participation, haul })
        })?;
        tournament.marks = tournament_marks::load(db, id)?;
        let entrants = tournament.competitors.len();
        let sql = "SELECT * FROM fixtures WHERE tournament = ?1 ORDER BY number";
        tournament.fixtures = numbered(db, sql, id, |row| read_fixture(row, entrants))?;
        if !is_consistent(&tournament) {
            return Err(unsound("its competitors and fixtures do not agree").into());
        }
        Ok((tournament, code))
    })
}

/// A tournament as a line of a list, but with its entrants uncounted. It reads one row.
pub(super) fn listing(db: &Db, id: TournamentId) -> Result<Listing> {
    db.setting_aside(SqlTable::Tournaments, &id, || Ok(head(db, id)?.0.listing()))
}

/// A tournament without its competitors and fixtures.
fn head(db: &Db, id: TournamentId) -> Result<(Tournament, Code)> {
    let sql = "SELECT plan, code, organiser, phase, cancellation, since, field, held_until,
                      players.id, name, kind
               FROM tournaments LEFT JOIN players ON players.id = organiser
               WHERE tournaments.id = ?1";
    let head = db.first(sql, [id], |row| {
        Ok((read_head(id, row)?, Code::read(&row.get::<_, String>("code")?)))
    })?;
    Ok(head.ok_or(Refusal::NoSuchTournament)?)
}

fn is_consistent(tournament: &Tournament) -> bool {
    let entrants = tournament.competitors.len();
    let mut players =
        Vec::from_iter(tournament.competitors.iter().map(|competitor| competitor.player.id));
    players.sort_unstable();
    players.dedup();
    let games = tournament.fixtures.iter().filter_map(|fixture| fixture.game);
    let is_in_order = tournament.fixtures.is_sorted_by_key(|fixture| fixture.pairing.round)
        && games.is_sorted_by(|a, b| a < b);
    let began_whole = match tournament.phase {
        Phase::Open => tournament.field == 0 && tournament.fixtures.is_empty(),
        _ => tournament.field <= entrants,
    };
    players.len() == entrants && is_in_order && began_whole
}

fn read_head(id: TournamentId, row: &Row) -> rusqlite::Result<Tournament> {
    let Json::<Plan>(plan) = row.get("plan")?;
    if plan.check().is_err() || !id.is_possible() {
        return Err(unsound("no tournament is planned like this"));
    }
    let organiser =
        row.get::<_, Option<PlayerId>>("organiser")?.map(|_| column::player(row)).transpose()?;
    Ok(Tournament {
        phase: row.get("phase")?,
        cancellation: row.get("cancellation")?,
        held_until: row.get::<_, Option<Millis>>("held_until")?.map(|time| time.0),
        field: row.get::<_, u32>("field")? as usize,
        ..Tournament::new(id, plan, organiser, row.get::<_, Millis>("since")?.0)
    })
}

fn read_fixture(row: &Row, entrants: usize) -> rusqlite::Result<Fixture> {
    let (game, outcome): (Option<GameId>, _) = (row.get("game")?, row.get("outcome")?);
    let pairing = Pairing {
        round: row.get::<_, u16>("round")?.into(),
        first: row.get::<_, u32>("first")? as Number,
        second: row.get::<_, Option<u32>>("second")?.map(|second| second as Number),
        outcome,
        unplayed: game.is_none() || row.get("unplayed")?,
    };
    let can_be_decided = match game {
        Some(game) => game.is_possible() && pairing.second.is_some(),
        None => outcome.is_some(),
    };
    let has_entrants = pairing.first < entrants
        && pairing.second.is_none_or(|second| second < entrants && second != pairing.first);
    let scores = row.get::<_, Option<u32>>("first_score")?.zip(row.get("second_score")?);
    if can_be_decided && has_entrants {
        Ok(Fixture {
            pairing,
            game,
            contested: row.get("contested")?,
            cut_short: row.get("cut_short")?,
            scores: scores.map(Into::into),
        })
    } else {
        Err(unsound("nobody is paired like this"))
    }
}

/// Reads rows whose numbers must count up from 0.
fn numbered<T>(
    db: &Db,
    sql: &str,
    id: TournamentId,
    read: impl Fn(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    let mut expected = 0_u32;
    db.all(sql, [id], |row| {
        if row.get::<_, u32>("number")? != expected {
            return Err(unsound("a competitor or a fixture is missing"));
        }
        expected += 1;
        read(row)
    })
}

/// Loads the tournaments whose ids a query gives, and passes over the damaged ones.
fn load_each(db: &Db, sql: &str, params: impl rusqlite::Params) -> Result<Vec<(Tournament, Code)>> {
    only_sound(db.all(sql, params, |row| row.get(0))?.into_iter().map(|id| load(db, id)))
}

pub fn unfinished(db: &Db) -> Result<Vec<(Tournament, Code)>> {
    load_each(db, "SELECT id FROM tournaments WHERE phase IN ('open', 'playing')", [])
}

/// The latest finished tournaments that the viewer may see, and the latest cancelled ones that they
/// belonged to. The newest comes first.
pub fn lately_over(
    db: &Db,
    viewer: Option<PlayerId>,
    most_finished: u32,
    most_cancelled: u32,
) -> Result<Vec<Listing>> {
    // Unless `own` is materialized, SQLite goes through everyone's tournaments by their phase.
    let sql = format!(
        "WITH own AS MATERIALIZED (
             SELECT id, phase, since, private FROM tournaments WHERE id IN ({LATEST_OWN})),
         public AS (
             SELECT id, since FROM tournaments INDEXED BY public_tournaments
             WHERE phase = 'finished' AND NOT private ORDER BY since DESC LIMIT ?2),
         finished AS (
             SELECT id, since FROM public
             UNION ALL SELECT id, since FROM own WHERE phase = 'finished' AND private
             ORDER BY since DESC LIMIT ?2),
         cancelled AS (
             SELECT id, since FROM own WHERE phase = 'cancelled' ORDER BY since DESC LIMIT ?3)
         SELECT id, entrants FROM tournaments
         WHERE id IN (SELECT id FROM finished UNION ALL SELECT id FROM cancelled)
         ORDER BY since DESC"
    );
    let asked = params![viewer, most_finished, most_cancelled];
    let found = db.sound_rows(SqlTable::Tournaments, &sql, asked, |row| {
        Ok((row.get("id")?, row.get::<_, u32>("entrants")? as usize))
    })?;
    only_sound(found.into_iter().map(|(id, entrants)| Ok(Listing { entrants, ..listing(db, id)? })))
}

pub(super) fn audit(db: &Db) -> Result<()> {
    load_each(db, "SELECT id FROM tournaments", [])?;
    let orphans = "SELECT tournament AS id FROM competitors UNION SELECT tournament FROM fixtures
                   EXCEPT SELECT id FROM tournaments";
    db.sound_rows(SqlTable::Tournaments, orphans, [], |_| {
        Err::<(), _>(unsound("the row is missing"))
    })
    .map(drop)
}

pub fn of_game(db: &Db, game: GameId) -> Result<TournamentId> {
    Ok(db
        .value("SELECT tournament FROM fixtures WHERE game = ?1", [game])?
        .ok_or(Refusal::NoSuchTournament)?)
}

/// The organiser's say over a game's chat.
pub fn oversight(db: &Db, game: GameId) -> Result<Oversight> {
    let id = of_game(db, game)?;
    db.setting_aside(SqlTable::Tournaments, &id, || Ok(head(db, id)?.0.oversight()))
}

/// Whether the player is muted in the tournament that the game belongs to.
pub fn mutes(db: &Db, game: GameId, player: PlayerId) -> Result<bool> {
    let sql = "SELECT count(*) FROM fixtures JOIN tournament_marks USING (tournament)
               WHERE game = ?1 AND player = ?2 AND mark = ?3";
    Ok(db.count(sql, params![game, player, Mark::Muted])? > 0)
}

/// Whether the player organises, or has a place in, the tournament that the game belongs to.
pub fn shares_game(db: &Db, game: GameId, player: PlayerId) -> Result<bool> {
    let sql = "SELECT count(*) FROM fixtures JOIN tournaments ON id = tournament
               WHERE game = ?1 AND (organiser = ?2 OR id IN (
                   SELECT tournament FROM competitors WHERE player = ?2 AND participation != ?3))";
    Ok(db.count(sql, params![game, player, Participation::Removed])? > 0)
}

/// The tournaments that a player has won. Private ones are counted, and not named.
pub(super) fn trophies(db: &Db, player: PlayerId) -> Result<Trophies> {
    let count = db.count("SELECT count(*) FROM competitors WHERE player = ?1 AND won", [player])?;
    let latest = db.sound_rows(
        SqlTable::Tournaments,
        "SELECT tournaments.id, plan, NULL AS organiser, phase, cancellation, since, field,
                held_until, entrants
         FROM competitors JOIN tournaments ON id = tournament
         WHERE player = ?1 AND won AND NOT private ORDER BY since DESC LIMIT ?2",
        params![player, LATEST_TROPHIES],
        |row| {
            let entrants = row.get::<_, u32>("entrants")? as usize;
            Ok(Listing { entrants, ..read_head(row.get("id")?, row)?.listing() })
        },
    )?;
    Ok(Trophies { count, latest })
}
