//! Paging through a player's games: the order, the filters, who sees what, and what it costs.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::growth::{Job, steps_of};
use super::*;
use crate::engine::Level;
use crate::protocol::testing::occupant;
use crate::rules::{Game, Players, Setup};
use crate::store::history::Filter;

const ME: PlayerId = PlayerId(1);

/// Stores a game from which all but the last seat have resigned.
fn store_resigned(db: &Db, mut record: Record) -> Result<Record> {
    games::create(db, &record)?;
    let resign = |seat| Timed { event: Event::Resign { seat }, spent: Duration::ZERO };
    let pass = |seat| Timed { event: Event::Pass { seat }, spent: Duration::ZERO };
    let seats = record.seats.len();
    let log = Vec::from_iter((0..seats).map(pass).chain((0..seats - 1).map(resign)));
    log.iter().for_each(|timed| record.game.apply(timed).unwrap());
    record.events = log.len() as u32;
    assert_eq!(record.status(), Status::Finished);
    games::append(db, &record, &log, &[])?;
    Ok(record)
}

/// A game of any language and company, which ends in one of a few seconds whatever its id.
fn any_game(id: i64, rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut seats = Vec::from_iter((1..=4).map(occupant));
    seats.extend([Level::Novice, Level::Novice, Level::Master].map(Occupant::Bot));
    seats.shuffle(rng);
    seats.truncate(rng.random_range(2..=4));
    let mut setup: Setup = balda().setup().clone();
    setup.format.lang = [Lang::Ru, Lang::Uk][rng.random_range(0..2)];
    setup.format.players = Players::try_from(seats.len()).unwrap();
    if seats.len() == 3 {
        setup.start.word = word("балд");
    }
    let record = record(id, Game::new(setup));
    let clock_since = record.clock_since + SignedDuration::from_secs(rng.random_range(0..20));
    Record { seats, clock_since, rated: false, private: rng.random(), ..record }
}

fn every_page(db: &Db, filter: Filter) -> Result<Vec<GameId>> {
    let mut ids = Vec::new();
    loop {
        let page = history::page(db, filter, ids.last().copied(), 7)?;
        ids.extend(page.iter().map(|game| game.id));
        if page.len() < 7 {
            return Ok(ids);
        }
    }
}

#[tokio::test]
async fn pages_hold_each_visible_game_once_in_the_order_of_ending_under_every_filter() {
    let (store, _directory) = store_with(4).await;
    let check = |db: &Db| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let all = (1..=150).map(|id| store_resigned(db, any_game(id, &mut rng)));
        let mut all = all.collect::<Result<Vec<_>>>()?;
        games::create(db, &record(151, balda()))?;
        all.sort_by_key(|game| std::cmp::Reverse((game.clock_since, game.id)));
        let opponents =
            [None, Some(Opponent::Player(player(2))), Some(Opponent::Bot(Level::Novice))];
        for viewer in [None, Some(ME), Some(PlayerId(2)), Some(PlayerId(3))] {
            for (opponent, lang) in
                opponents.iter().flat_map(|one| [(one, None), (one, Some(Lang::Uk))])
            {
                let has_the_opponent = |game: &Record| match opponent {
                    None => true,
                    Some(Opponent::Player(player)) => game.seat_of(player.id).is_some(),
                    Some(Opponent::Bot(level)) => game.seats.contains(&Occupant::Bot(*level)),
                };
                let expected = all.iter().filter(|game| {
                    game.seat_of(ME).is_some()
                        && game.is_visible_to(viewer)
                        && has_the_opponent(game)
                        && lang.is_none_or(|lang| lang == game.game.format().lang)
                });
                let expected = Vec::from_iter(expected.map(|game| game.id));
                let filter = Filter { player: ME, viewer, opponent: opponent.as_ref(), lang };
                assert!(!expected.is_empty());
                assert_eq!(every_page(db, filter)?, expected, "{viewer:?} {opponent:?} {lang:?}");
            }
        }
        account::delete(db, ME)?;
        assert_eq!(db.count("SELECT count(*) FROM history WHERE player = 1", [])?, 0);
        audit(db)
    };
    store.write(check).await.unwrap();
    let about_history = |line: &String| line.starts_with("history");
    assert_eq!(store.set_aside().into_iter().find(about_history), None);
}

#[tokio::test]
async fn a_private_game_is_no_place_for_a_stranger_to_page_from() {
    let (store, _directory) = store_with(3).await;
    finish(&store, 1, |record| record.private = true).await;
    for (game, viewer, is_allowed) in [(1, 2, true), (1, 3, false), (9, 2, false)] {
        let filter = Filter::all(ME, Some(PlayerId(viewer)));
        let page = store.read(move |db| history::page(db, filter, Some(GameId(game)), 5)).await;
        let expected = if is_allowed { Ok(Vec::new()) } else { Err(Refusal::NoSuchGame) };
        assert_eq!(page.map_err(Refusal::from), expected);
    }
}

#[tokio::test]
async fn a_damaged_game_leaves_its_page_full_and_a_damaged_row_shows_nothing_private() {
    let (store, _directory) = store_with(2).await;
    for id in 1..=5 {
        finish(&store, id, |_| {}).await;
    }
    let page = store.write(|db| {
        db.run("UPDATE games SET setup = '{' WHERE id = 5", [])?;
        db.run("UPDATE games SET private = 1 WHERE id = 4", [])?;
        history::page(db, Filter::all(ME, None), None, 2)
    });
    assert_eq!(Vec::from_iter(page.await.unwrap().iter().map(|game| game.id.0)), [3, 2]);
}

fn ten_games(db: &Db, filter: Filter, before: Option<i64>) -> Result<()> {
    history::page(db, filter, before.map(GameId), 10).map(drop)
}

const PAGES: &[(&str, Job)] = &[
    ("one's own", |db| ten_games(db, Filter::all(ME, Some(ME)), None)),
    ("a late page", |db| ten_games(db, Filter::all(ME, Some(ME)), Some(130))),
    ("a stranger's, under many private games", |db| ten_games(db, Filter::all(ME, None), None)),
    ("a language never played", |db| {
        ten_games(db, Filter { lang: Some(Lang::En), ..Filter::all(ME, Some(ME)) }, None)
    }),
    ("a bot never met", |db| {
        let opponent = Some(&Opponent::Bot(Level::Master));
        ten_games(db, Filter { opponent, ..Filter::all(ME, Some(ME)) }, None)
    }),
];

#[tokio::test]
async fn a_hundred_times_the_games_of_a_player_make_no_page_longer() {
    let mut costs = Vec::new();
    for count in [100, 10_000] {
        let (store, directory) = store_with(2).await;
        finish(&store, 1, |_| {}).await;
        let copies = format!(
            "WITH RECURSIVE counting (n) AS (
                 SELECT 101 UNION ALL SELECT n + 1 FROM counting LIMIT {count})
             INSERT INTO games (id, lang, setup, rated, private, chosen_start, status, started_at,
                                clock_since)
             SELECT n, lang, setup, 0, n > 120, 0, status, 0, n FROM counting, games;
             INSERT INTO seats (game, seat, player, score, place)
             SELECT id, seat, player, score, place FROM games, seats WHERE id > 1 AND game = 1;
             INSERT OR IGNORE INTO history SELECT * FROM due_history"
        );
        store.write(move |db| Ok(db.execute_batch(&copies)?)).await.unwrap();
        costs.push(steps_of(PAGES, &directory));
    }
    assert_eq!(costs[0], costs[1]);
}

#[tokio::test]
async fn the_totals_between_players_agree_with_their_games_and_one_that_does_not_is_named() {
    let (store, _directory) = store_with(4).await;
    let check = |db: &Db| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let all = (1..=300).map(|id| store_resigned(db, any_game(id, &mut rng)));
        let mut expected = Tally::default();
        for game in all.collect::<Result<Vec<_>>>()? {
            let place = |player| Some(game.game.places()?[game.seat_of(player)?]);
            if let Some((own, their)) = place(ME).zip(place(PlayerId(2))) {
                expected.wins += u32::from(own < their);
                expected.draws += u32::from(own == their);
                expected.losses += u32::from(own > their);
            }
        }
        assert!(expected.wins > 5 && expected.losses > 5, "{expected:?}");
        assert_eq!(profile::load(db, player(2), Some(ME))?.head_to_head, Some(expected));
        audit(db)?;
        assert_eq!(db.damage.lines(), [""; 0]);
        db.execute_batch("UPDATE rivalries SET wins = 0 WHERE player = 1 AND rival = 2")?;
        audit(db)?;
        assert!(db.damage.lines().concat().contains("rivalries (player 1, rival 2)"));
        Ok(())
    };
    store.write(check).await.unwrap();
}

#[tokio::test]
async fn a_profile_and_the_friends_cost_no_more_after_twice_as_many_games_with_one_rival() {
    let jobs: &[(&str, Job)] = &[
        ("a profile", |db| profile::load(db, player(1), Some(PlayerId(2))).map(drop)),
        ("friends", |db| friends::list(db, ME).map(drop)),
    ];
    let (store, directory) = store_with(2).await;
    let mut steps = Vec::new();
    for ids in [1..=600, 601..=1200] {
        let game = |id| Record { rated: false, ..record(id, balda()) };
        let add = move |db: &Db| { ids }.try_for_each(|id| store_resigned(db, game(id)).map(drop));
        store.write(add).await.unwrap();
        steps.push(steps_of(jobs, &directory));
    }
    assert_eq!(steps[0], steps[1]);
}
