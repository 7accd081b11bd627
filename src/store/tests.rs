mod exports;
mod growth;
mod histories;

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::column::Queries;
use super::queries::results;
use super::*;
use crate::dictionary::Lang;
use crate::protocol::testing::{player, record};
use crate::protocol::*;
use crate::rules::testing::*;
use crate::rules::{Event, Timed};

/// A store with accounts 1 to `players`.
pub async fn store_with(players: i64) -> (Store, TempDir) {
    let directory = tempfile::tempdir().unwrap();
    let store = Store::open(directory.path()).unwrap();
    let fill = move |db: &Db| {
        (1..=players).try_for_each(|id| add(db, &player(id).name, Kind::Account).map(drop))
    };
    store.write(fill).await.unwrap();
    (store, directory)
}

fn add(db: &Db, name: &str, kind: Kind) -> Result<PlayerId> {
    let name = players::Name { shown: name.into(), key: name.into() };
    players::create(db, &name, kind, Settings::in_language(Lang::Ru))
}

/// Stores a game that player 1 wins by 11 to 9, after `prepare` has had its way with it.
async fn finish(store: &Store, id: i64, prepare: fn(&mut Record)) -> Record {
    let mut record = Record { clock_since: Timestamp::now(), ..record(id, balda()) };
    prepare(&mut record);
    let new = record.clone();
    store.write(move |db| games::create(db, &new)).await.unwrap();
    let mut log = Vec::new();
    let moves = [
        ("b2", "фалда"),
        ("b4", "лак"),
        ("e2", "дар"),
        ("e4", "сад"),
        ("d2", "род"),
        ("d4", "суд"),
    ];
    for (ply, (at, text)) in moves.into_iter().enumerate() {
        log.push(Timed {
            event: Event::Move { seat: ply % 2, play: play_at(&record.game, at, text) },
            spent: Duration::from_secs(3),
        });
        record.game.apply(&log[ply]).unwrap();
    }
    log.push(Timed { event: Event::Resign { seat: 1 }, spent: Duration::ZERO });
    record.game.apply(&log[6]).unwrap();
    record.events = 7;
    // Twice, as a table does when it cannot tell whether a commit reached the disk.
    for _ in 0..2 {
        let (done, log) = (record.clone(), log.clone());
        let words = [Some("фалда".to_owned()), Some("лак".to_owned())];
        let scoring = store.write(move |db| games::append(db, &done, &log, &words)).await.unwrap();
        (record.rating_changes, record.shortfalls) = (scoring.rating_changes, scoring.shortfalls);
    }
    record
}

async fn leaders(
    store: &Store,
    measure: Measure,
    period: Period,
    viewer: i64,
) -> Vec<(Option<u32>, i64, i64)> {
    let query =
        LeaderboardQuery { measure: Some(measure), lang: Lang::Ru, any_lang: false, period };
    let board =
        store.read(move |db| leaderboard::find(db, query, Some(PlayerId(viewer)))).await.unwrap();
    board.rows.iter().map(|row| (row.rank, row.player.id.0, row.value)).collect()
}

#[tokio::test]
async fn a_game_loads_as_it_was_stored_and_is_scored_once() {
    let (store, _directory) = store_with(2).await;
    let stored = finish(&store, 1, |_| {}).await;
    let loaded = store.read(|db| games::load(db, GameId(1))).await.unwrap();
    assert_eq!(Record { clock_since: stored.clock_since, ..loaded }, stored);
    let rows = |measure| leaders(&store, measure, Period::AllTime, 1);
    assert_eq!(rows(Measure::Rating).await, [(Some(1), 1, 1662), (Some(2), 2, 1338)]);
    assert_eq!(rows(Measure::Points).await, [(Some(1), 1, 11), (Some(2), 2, 9)]);
    assert_eq!(rows(Measure::Game).await, rows(Measure::Points).await);
    assert_eq!(rows(Measure::Word).await, [(Some(1), 1, 5), (Some(2), 2, 3)]);
}

#[tokio::test]
async fn an_old_game_is_not_of_this_week_and_a_chosen_start_sets_no_record() {
    let (store, _directory) = store_with(2).await;
    finish(&store, 1, |record| record.clock_since -= SignedDuration::from_hours(7 * 24)).await;
    finish(&store, 2, |record| record.chosen_start = true).await;
    assert_eq!(leaders(&store, Measure::Points, Period::AllTime, 1).await[0], (Some(1), 1, 22));
    assert_eq!(leaders(&store, Measure::Points, Period::Week, 1).await[0], (Some(1), 1, 11));
    assert_eq!(leaders(&store, Measure::Game, Period::Week, 1).await, []);
}

#[test]
fn a_week_begins_on_monday() {
    let week = |time: &str| results::period_number(Period::Week, time.parse().unwrap());
    assert_eq!(week("2026-01-11T23:59:59Z") + 1, week("2026-01-12T00:00:00Z"));
    assert_eq!(week("2026-01-12T00:00:00Z"), week("2026-01-18T23:59:59Z"));
}

#[tokio::test]
async fn provisional_ratings_come_after_settled_ones() {
    let (store, _directory) = store_with(2).await;
    let settled = r#"INSERT INTO standings (player, lang, period, listed, rating)
                     VALUES (2, 'ru', 0, 1, '{"value":1200,"deviation":50,"volatility":0.06}')"#;
    store.write(move |db| db.run(settled, [])).await.unwrap();
    finish(&store, 1, |_| {}).await;
    let rows = leaders(&store, Measure::Rating, Period::AllTime, 1).await;
    assert!(rows[0].1 == 2 && rows[0].2 < rows[1].2, "{rows:?}");
}

#[tokio::test]
async fn a_players_own_row_follows_the_top_hundred() {
    let (store, _directory) = store_with(1100).await;
    let fill = "INSERT INTO standings (player, lang, period, listed, wins, points)
                SELECT id, 'ru', 0, 1, 1, 5000 - id / 2 FROM players";
    store.write(move |db| db.run(fill, [])).await.unwrap();
    let rows = leaders(&store, Measure::Points, Period::AllTime, 501).await;
    assert_eq!((rows[2], rows[100]), ((Some(2), 3, 4999), (Some(500), 501, 4750)));
    assert_eq!(
        leaders(&store, Measure::Points, Period::AllTime, 1100).await[100],
        (None, 1100, 4450)
    );
}

#[tokio::test]
async fn a_profile_has_head_to_head_results_and_hides_private_games_from_strangers() {
    let (store, _directory) = store_with(3).await;
    finish(&store, 1, |_| {}).await;
    finish(&store, 2, |record| record.private = true).await;
    let seen_by =
        |viewer| store.read(move |db| profile::load(db, player(1), Some(PlayerId(viewer))));
    let (opponent, stranger) = (seen_by(2).await.unwrap(), seen_by(3).await.unwrap());
    assert_eq!(
        (opponent.games.len(), opponent.head_to_head),
        (2, Some(Tally { wins: 0, draws: 0, losses: 2 }))
    );
    assert_eq!((stranger.games.len(), stranger.head_to_head), (1, None));
    assert_eq!((stranger.careers[0].tally.wins, stranger.careers[0].history.len()), (2, 2));
}

#[tokio::test]
async fn a_guests_name_is_free_again_once_the_guest_has_left() {
    let (store, _directory) = store_with(0).await;
    let guest = store.write(|db| add(db, "ann", Kind::Guest)).await.unwrap();
    let take = || store.write(|db| add(db, "ann", Kind::Account));
    assert!(matches!(take().await, Err(Error::Refused(Refusal::NameTaken))));
    store.write(move |db| guests::set_present(db, guest, false)).await.unwrap();
    assert_eq!(take().await.unwrap(), PlayerId(2));
}

#[tokio::test]
async fn a_failing_job_is_rolled_back_alone() {
    let (store, _directory) = store_with(0).await;
    let (failed, panicked, stored) = tokio::join!(
        store.write(|db| add(db, "ann", Kind::Account).and(Err::<(), _>(Refusal::Busy.into()))),
        store.write(|db| add(db, "bob", Kind::Account).map(|_| panic!("a bug"))),
        store.write(|db| add(db, "cat", Kind::Account)),
    );
    assert!(failed.is_err() && panicked.is_err() && stored.is_ok());
    let names =
        store.read(|db| db.all("SELECT name FROM players", [], |row| row.get::<_, String>(0)));
    assert_eq!(names.await.unwrap(), ["cat"]);
}

#[tokio::test]
async fn downtime_moves_the_clocks_on_and_uptime_does_not() {
    let (store, _directory) = store_with(2).await;
    let game = record(1, balda());
    let hours = |count| game.clock_since + SignedDuration::from_hours(count);
    let (stopped, started, expected) = (hours(5), hours(25), hours(20));
    let recovered = store.write(move |db| {
        games::create(db, &game)?;
        recovery::heartbeat(db, stopped)?;
        recovery::recover(db, started)
    });
    assert_eq!(recovered.await.unwrap().games[0].0.clock_since, expected);
}

#[tokio::test]
async fn all_that_the_second_format_stored_is_read_back() {
    let directory = tempfile::tempdir().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.db");
    std::fs::copy(fixture, directory.path().join(FILE_NAME)).unwrap();
    let check = |db: &Db| {
        let (ann, bob, day) = (PlayerId(3), PlayerId(4), Day(20812));
        let recovered = recovery::recover(db, Timestamp::now())?;
        let unfinished = recovered.games.iter().map(|(record, _)| (record.id.0, record.events));
        assert_eq!(Vec::from_iter(unfinished), [(2, 1), (4, 4)]);
        assert!(recovered.games[1].0.game.hinted());
        assert_eq!(recovered.offers[0].code, Some(Code::read("SE8PCDSYXH")));
        assert_eq!(games::load(db, GameId(1))?.rating_changes.len(), 2);

        let me = account::me(db, ann)?;
        assert!(me.has_password && me.keys.len() == 1 && me.blocks(bob));
        assert_eq!(players::by_resume_code(db, &Code::read("B3B7UCYC2Q"))?, PlayerId(5));
        assert_eq!(profile::load(db, players::by_name(db, "olena")?, None)?.careers.len(), 1);

        assert!(puzzles::find(db, Lang::En, day)?.is_some());
        assert_eq!(puzzles::try_of(db, ann, Lang::En, day)?.unwrap().play.word, word("scroll"));
        assert_eq!(reports::on(db, Lang::En, &word("cane"))?, [WordFault::NoWord]);
        assert_eq!(sanctions::all(db)?.len(), 4);
        Ok(())
    };
    Store::open(directory.path()).unwrap().write(check).await.unwrap();
}

#[tokio::test]
async fn a_guest_whose_name_has_passed_on_is_not_listed_under_it() {
    let (store, _directory) = store_with(2).await;
    finish(&store, 1, |_| {}).await;
    let pass_on = |db: &Db| {
        db.run("UPDATE players SET kind = 'guest' WHERE id = 1", [])?;
        players::rename(
            db,
            PlayerId(2),
            &players::Name { shown: "olena".into(), key: "olena".into() },
        )
    };
    store.write(pass_on).await.unwrap();
    assert_eq!(leaders(&store, Measure::Points, Period::AllTime, 2).await, [(Some(1), 2, 9)]);
}

#[tokio::test]
async fn a_profile_reads_results_and_no_event() {
    let (store, _directory) = store_with(2).await;
    let summary = finish(&store, 1, |_| {}).await.summary();
    store.write(|db| db.run("DELETE FROM events", [])).await.unwrap();
    let listed = store.read(|db| profile::load(db, player(1), None)).await.unwrap().games.remove(0);
    assert_eq!((listed.scores, listed.places), (summary.scores, summary.places));
}

#[tokio::test]
async fn a_damaged_total_is_copied_aside_and_costs_only_its_column() {
    let (store, _directory) = store_with(2).await;
    finish(&store, 1, |_| {}).await;
    store
        .write(|db| {
            db.run(
                "UPDATE standings SET wins = 9223372036854775807, rating = '{' WHERE player = 1",
                [],
            )
        })
        .await
        .unwrap();
    finish(&store, 2, |_| {}).await;
    assert_eq!(leaders(&store, Measure::Points, Period::AllTime, 1).await[0], (Some(1), 1, 22));
    let copies = store
        .read(|db| db.count("SELECT count(*) FROM set_aside WHERE content ->> 'rating' = '{'", []));
    assert_eq!(copies.await.unwrap(), 2);
}

#[test]
fn every_event_of_the_second_format_is_written_today_as_it_was_then() {
    let fixture = concat!(
        "file:",
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/format-2-every-row.db?immutable=1"
    );
    let db = rusqlite::Connection::open(fixture).unwrap();
    let texts = db.all("SELECT event FROM events", [], |row| {
        Ok((row.get::<_, String>(0)?, row.get::<_, column::Json<Event>>(0)?.0))
    });
    for (text, event) in texts.unwrap() {
        assert_eq!(db.value("SELECT ?1", [column::Json(&event)]).unwrap(), Some(text));
    }
}
