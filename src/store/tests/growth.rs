//! What one player asks for costs the same however many others there are.
//!
//! The cost is counted in the steps of SQLite's virtual machine, so no load can change it.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::engine::Review;

const ME: PlayerId = PlayerId(1);
const RIVAL: PlayerId = PlayerId(2);

pub type Job = fn(&Db) -> Result<()>;

const JOBS: &[(&str, Job)] = &[
    ("signing in", |db| account::me(db, ME).and(players::entrant(db, ME)).map(drop)),
    ("adding a key", |db| {
        players::add_key(db, ME, &SshKey { fingerprint: "new".into(), algorithm: "test".into() })
    }),
    ("taking the name of a guest who cannot come back", |db| {
        guests::await_cookie(db, players::by_name(db, "gus")?.id)?;
        add(db, "gus", Kind::Account).map(drop)
    }),
    ("a profile", |db| profile::load(db, player(1), Some(RIVAL)).map(drop)),
    ("a page of history", |db| {
        history::page(db, history::Filter::all(ME, Some(RIVAL)), None, HISTORY_PAGE).map(drop)
    }),
    ("listing a game in the histories", |db| games::list_in_histories(db, GameId(1))),
    ("keeping a review, and comparing its player with others", |db| {
        let record = games::load(db, GameId(1))?;
        reviews::save(db, record.id, &reviews::Packed::of(&Review::outline(&record.game))?)?;
        assert!(reviews::load(db, &record)?.is_some());
        assert_eq!(performances::unreviewed(db, ME)?, [record.id]);
        performances::save(db, &record, ME, &crate::protocol::testing::performance(1, 80))?;
        assert_eq!(performances::comparisons(db, ME)?[0].usual.unwrap().games, 200);
        Ok(())
    }),
    ("an export", |db| {
        for part in export::PARTS.iter().chain([&export::PLAYER]) {
            export::rows(db, part, ME, Default::default())?;
        }
        export::games(db, ME, Default::default()).map(drop)
    }),
    ("friends", |db| {
        friends::set_followed(db, ME, RIVAL, true).and(friends::list(db, ME)).map(drop)
    }),
    ("pushing", |db| {
        let now = Timestamp::now();
        browsers::add(db, browsers::Carrier::Cookie, "mine", ME, None, now)?;
        let browser = browsers::find(db, browsers::Carrier::Cookie, "mine", now)?.unwrap();
        let subscription = crate::protocol::testing::subscription("https://push.test/mine");
        push::subscribe(db, &browser, &subscription)?;
        assert_eq!(push::subscriptions(db, ME, now)?.len(), 1);
        push::remove_endpoint(db, &subscription.endpoint).and(browsers::remove(db, browser.id))
    }),
    ("inviting", |db| {
        use crate::store::admissions;
        let now = Timestamp::now();
        let admission =
            admissions::add(db, Some(ME), "mine", now + jiff::SignedDuration::from_hours(1))?;
        admissions::count_use(db, &admissions::find(db, "mine", now)?)?;
        admissions::end_expired(db, now).and(admissions::end(db, admission.id))
    }),
    ("blocking", |db| account::set_blocked(db, ME, RIVAL, true)),
    ("scoring a game", |db| results::score(db, &games::load(db, GameId(1))?, &[]).map(drop)),
    ("talking at a game", |db| {
        let line = crate::protocol::ChatLine::new(player(1), "hello").unwrap();
        talk::add_line(db, GameId(1), crate::rules::Clock::None, &line, Timestamp::now())?;
        talk::set_draw_offers(db, GameId(1), &[])?;
        talk::remove_old_lines(db, Timestamp::now()).and(talk::load(db, GameId(1))).map(drop)
    }),
    ("following an old code", |db| {
        codes::remove_old(db, Timestamp::now())?;
        codes::fate_of(db, &crate::protocol::Code::random()).map(drop)
    }),
    ("the leaderboards", |db| {
        Measure::ALL.into_iter().try_for_each(|measure| {
            let (measure, lang, period) = (Some(measure), Lang::Ru, Period::AllTime);
            let query = LeaderboardQuery { measure, lang, any_lang: false, period };
            leaderboard::find(db, query, Some(ME)).map(drop)
        })
    }),
    ("training", |db| {
        let now = Timestamp::now();
        missed_words::unstudied_games(db, ME)?;
        missed_words::count(db, ME, Lang::Ru, now)?;
        missed_words::first_due(db, ME, Lang::Ru, now, |_| true)?;
        puzzles::start_clock(db, ME, Lang::Ru, puzzles::open_day(db, Day::of(now))?, now)?;
        training::note_rush(db, ME, Lang::Ru, 3)
    }),
    ("the lists of tournaments", |db| {
        assert_eq!(tournaments::lately_over(db, Some(ME), 10, 5)?.len(), 10);
        tournaments::unfinished(db).and(tournaments::shares_game(db, GameId(1), ME)).map(drop)
    }),
    ("storing a tournament", |db| {
        let (tournament, code) = tournaments::load(db, TournamentId(102))?;
        tournaments::save(db, &tournament, &code, None).and(tournaments::remove(db, tournament.id))
    }),
    ("an inbox", |db| {
        assert_eq!(notices::add_results(db, &games::load(db, GameId(1))?, &[0, 1])?.len(), 2);
        assert_eq!(notices::of(db, ME)?.len(), 1);
        notices::remove(db, ME, None, Timestamp::now())
            .and(notices::remove_old(db, Timestamp::now()))
    }),
    ("a tournament's chat", |db| {
        let (id, now) = (TournamentId(101), Timestamp::now());
        tournament_chat::add(db, id, &ChatLine::new(player(1), "hello").unwrap(), now)?;
        tournament_chat::lines(db, id).and(tournament_chat::remove_old(db, now))
    }),
    ("a rush", |db| rushes::interrupted(db, ME).and(rushes::remove_old(db, Timestamp::now()))),
    ("a complaint", |db| complaints::add(db, ME, RIVAL, Grievance::Chat, None, &[])),
    ("the newest complaints", |db| complaints::list(db, None).map(drop)),
    ("the complaints about a player", |db| complaints::list(db, Some(RIVAL)).map(drop)),
    ("the reports on a word", |db| reports::on(db, Lang::Ru, &word("лак")).map(drop)),
    ("removing what has expired", |db| {
        let now = Timestamp::now();
        complaints::remove_old(db, now)?;
        browsers::remove_expired(db, now)?;
        sanctions::remove_ended(db, now).and(ratings::reorder_idle(db, now))
    }),
    ("pruning a guest", |db| {
        guests::prune(db, Timestamp::now() + SignedDuration::from_hours(48))?;
        assert!(players::by_name(db, "gus").is_err());
        Ok(())
    }),
    ("deleting an account", |db| account::delete(db, ME)),
];

/// The steps that each job takes, beside this many other players.
async fn steps_among(strangers: u32) -> Vec<usize> {
    let (store, directory) = store_with(2).await;
    finish(&store, 1, |_| {}).await;
    let fill = move |db: &Db| {
        guests::set_present(db, add(db, "gus", Kind::Guest)?, false)?;
        db.execute_batch(&format!(
            "CREATE TEMP TABLE numbers AS WITH RECURSIVE counting (n) AS (
                SELECT 101 UNION ALL SELECT n + 1 FROM counting LIMIT {strangers})
             SELECT n FROM counting"
        ))?;
        Ok(db.execute_batch(include_str!("strangers.sql"))?)
    };
    store.write(fill).await.unwrap();
    steps_of(JOBS, &directory)
}

/// The steps that each job takes on the database in this directory, which it leaves as it was.
pub fn steps_of(jobs: &[(&str, Job)], directory: &TempDir) -> Vec<usize> {
    let mut connection = Connection::open(directory.path().join(FILE_NAME)).unwrap();
    connection.pragma_update(None, "foreign_keys", true).unwrap();
    open::keep_statements_prepared(&connection).unwrap();
    let steps = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&steps);
    let count = move || {
        counter.fetch_add(1, Ordering::Relaxed);
        false
    };
    connection.progress_handler(1, Some(count)).unwrap();
    let db = Db { connection, damage: Arc::default(), log_holds_secrets: Cell::new(false) };
    let measure = |(name, job): &(&str, Job)| {
        let _undone_afterwards = db.unchecked_transaction().unwrap();
        steps.store(0, Ordering::Relaxed);
        job(&db).expect(name);
        steps.load(Ordering::Relaxed)
    };
    let steps = jobs.iter().map(measure).collect();
    assert_eq!(db.damage.lines(), [""; 0]);
    steps
}

#[tokio::test]
async fn ten_times_the_rows_of_other_players_make_no_job_longer() {
    // A rank is counted up to a thousand, so the smaller crowd is past that already.
    let (few, many) = (steps_among(MAX_RANK + 100).await, steps_among(10 * (MAX_RANK + 100)).await);
    let costs = JOBS.iter().zip(few.into_iter().zip(many));
    let costs = costs.map(|((name, _), (few, many))| (*name, few, many));
    assert_eq!(Vec::from_iter(costs.filter(|(_, few, many)| *many > few + few / 10)), []);
}
