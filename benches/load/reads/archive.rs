//! Makes the database of a server of some age, out of one game that is really played.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::roles::{Person, Role, Venue};
use crate::server::{self, Server};
use crate::{Options, report};

const ARCHIVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/reads/archive.sql");

/// The limits that would refuse the same thing asked for again and again.
const SETTINGS: &str = "
web.proxies = ['127.0.0.1/32']
tournaments.schedule = []
limits.exports_per_player = '1000/1h'
limits.offers_per_player = '1000/1m'
limits.tournaments_per_player = 100
limits.new_tournaments_per_player = '1000/1h'
";

/// Games that wait for a move on both servers, for the operator to abort.
const UNFINISHED_GAMES: u32 = 50;

/// How much a server has stored. `archive.sql` gets these as the table `wanted`.
#[derive(Clone, Copy)]
pub struct Age {
    pub games: u32,
    accounts: u32,
    /// The games of each of players 1 and 2, most of them with each other.
    veterans_games: u32,
    pub tournaments: u32,
    entrants: u32,
    days: u32,
}

impl Age {
    /// A server just old enough for its lists to fill their first page.
    pub fn a_week() -> Self {
        Self {
            games: 600,
            accounts: 120,
            veterans_games: 60,
            tournaments: 40,
            entrants: 16,
            days: 7,
        }
    }

    /// With a million games, this is ten busy years.
    pub fn with_games(games: u32) -> Self {
        Self {
            games,
            accounts: games / 10,
            veterans_games: games / 100,
            tournaments: games / 500,
            entrants: 1000,
            days: games / 274,
        }
    }

    /// Replaces the placeholders of `rows.txt`.
    pub fn fill_in(self, text: &str, repeat: u32) -> String {
        let numbers = [
            ("{n}", repeat),
            ("{tournament}", self.tournaments),
            ("{old tournament}", 1 + repeat),
            ("{new tournament}", self.tournaments + 1 + repeat),
            ("{unfinished game}", self.games + 1 + repeat),
        ];
        let replace = |text: String, (name, n): (&str, u32)| text.replace(name, &n.to_string());
        numbers.into_iter().fold(text.to_owned(), replace)
    }
}

/// The data of a server on which players 1 and 2 have played one game.
pub async fn first_game(options: &Options) -> Result<TempDir> {
    let data = server::data_directory()?;
    let settings = std::fs::File::options().append(true).open(data.path().join("config.toml"));
    settings?.write_all(SETTINGS.as_bytes())?;
    let server = Server::balda(&options.server, &data)?;
    let venue = Arc::new(Venue { key_gap: Duration::ZERO, ..Venue::new(server.port, (80, 24)) });
    let first = Person::arrive(Arc::clone(&venue), 1, Role::Playing).await?;
    let second = Person::arrive(venue, 2, Role::Playing).await?;
    tokio::try_join!(first.play_a_quick_match(), second.play_a_quick_match())?;
    Ok(data)
}

/// Servers of every age grow from the same game, since games differ in what they cost to show.
pub fn make(first_game: &TempDir, age: Age) -> Result<TempDir> {
    let _progress = report::progress(format!("storing {} games", age.games), 1)?;
    let data = server::data_directory()?;
    std::fs::copy(first_game.path().join("config.toml"), data.path().join("config.toml"))?;
    let copy = data.path().join("balda.db");
    open(first_game)?.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
    let db = open(&data)?;
    let Age { games, accounts, veterans_games, tournaments, entrants, days } = age;
    db.execute(
        "CREATE TEMP TABLE wanted AS SELECT ?1 AS games, ?2 AS accounts, ?3 AS veterans_games,
                                            ?4 AS tournaments, ?5 AS entrants, ?6 AS days",
        [games, accounts, veterans_games, tournaments, entrants, days],
    )?;
    db.execute_batch(&format!("BEGIN; {} COMMIT", std::fs::read_to_string(ARCHIVE)?))?;
    drop(db);
    add_unfinished_games(&data, UNFINISHED_GAMES)?;
    Ok(data)
}

fn open(data: &TempDir) -> Result<Connection> {
    let db = Connection::open(data.path().join("balda.db"))?;
    db.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; PRAGMA foreign_keys = OFF",
    )?;
    Ok(db)
}

/// Adds correspondence games that are half played, between players 10 to 109.
pub fn add_unfinished_games(data: &TempDir, count: u32) -> Result<()> {
    Ok(open(data)?.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE ids AS WITH RECURSIVE counting (n) AS (
             SELECT max(id) + 1 FROM games UNION ALL SELECT n + 1 FROM counting LIMIT {count})
         SELECT n FROM counting;
         INSERT INTO games
         SELECT n, lang,
                json_set(setup, '$.clock', json_object('kind', 'correspondence', 'days', 3)),
                rated, private, chosen_start, 'playing', started_at, unixepoch() * 1000, 'table',
                NULL, NULL
         FROM ids CROSS JOIN games WHERE id = 1;
         INSERT INTO seats (game, seat, player, rating_before)
         SELECT n, seat, 10 + (n + seat) % 100, rating_before
         FROM ids CROSS JOIN seats WHERE game = 1;
         INSERT INTO events SELECT n, number, event, spent_ms
         FROM ids CROSS JOIN events WHERE game = 1 AND number < 10;
         COMMIT"
    ))?)
}
