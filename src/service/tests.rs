//! The service on a real store.

mod appeals;
mod attention;
mod closed;
mod device;
mod fair_coaching;
mod fair_play;
mod friends;
mod inbox;
mod inviting;
mod kindness;
mod ladder;
mod left_behind;
mod limits;
mod moderation;
mod overload;
mod playing;
mod practice;
mod quiet;
mod returning;
mod reviews;
mod simulation;
mod study;
mod tournaments;
mod training;
mod unawares;
mod waiting;
mod words;

use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::dictionary::Lang;
use crate::protocol::testing::{player, site};
use crate::protocol::*;
use crate::rules::testing::{PER_TURN, word};
use crate::rules::{Clock, Format};
use crate::store::players;
use crate::store::tests::store_with;

pub struct Venue {
    pub service: Arc<Service>,
    pub store: Store,
    pub lobby_task: JoinHandle<()>,
    directory: TempDir,
}

fn key(id: i64) -> SshKey {
    SshKey { fingerprint: format!("SHA256:{id}"), algorithm: "test".into() }
}

fn terms(clock: Clock) -> Terms {
    Terms::usual(Format::usual(Lang::En), clock)
}

fn host(clock: Clock) -> Command {
    Command::Lobby(LobbyCommand::Host { terms: terms(clock), bots: Vec::new() })
}

/// Lets every task run until it waits. Time is paused, so this takes none.
async fn settle() {
    tokio::time::sleep(Duration::from_millis(1100)).await;
}

impl Venue {
    /// With accounts 1 to `players`, each with a key.
    pub async fn open(players: i64) -> Self {
        let (store, directory) = store_with(players).await;
        store
            .write(move |db| {
                (1..=players).try_for_each(|id| players::add_key(db, PlayerId(id), &key(id)))
            })
            .await
            .unwrap();
        Self::on(store, directory).await
    }

    /// Another service on a copy of what is stored now, as if the server had crashed.
    async fn after_a_crash(&self) -> Self {
        self.store.write(|_| Ok(())).await.unwrap();
        let directory = self.copy_of_the_database();
        Self::on(Store::open(directory.path()).unwrap(), directory).await
    }

    fn copy_of_the_database(&self) -> TempDir {
        let directory = tempfile::tempdir().unwrap();
        let copy = directory.path().join(store::FILE_NAME);
        self.database().execute("VACUUM INTO ?1", [copy.to_str()]).unwrap();
        directory
    }

    /// Nothing more is stored until what this returns is dropped, and no write fails meanwhile.
    fn stall_the_disk(&self) -> std::sync::mpsc::Sender<()> {
        let (stall, release) = std::sync::mpsc::channel();
        self.store.write_behind(move |_| {
            release.recv().ok();
            Ok(())
        });
        stall
    }

    fn set_site(&self, site: Site) {
        self.service.reconfigure(site, Limits::default(), Timings::default());
    }

    fn count(&self, from: &str) -> u32 {
        let sql = format!("SELECT count(*) FROM {from}");
        self.database().query_row(&sql, [], |row| row.get(0)).unwrap()
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.directory.path().join(store::FILE_NAME)).unwrap()
    }

    /// Changes what is stored, as only the passing of days or a fault would.
    async fn edit(&self, sql: &str) {
        let sql = sql.to_owned();
        self.store.write(move |db| Ok(db.execute_batch(&sql)?)).await.unwrap();
    }

    async fn guest(&self, name: &str) -> Session {
        let mut session = self.visit(Credential::None).await;
        let settings = Settings::in_language(Lang::En);
        session
            .execute(AccountCommand::Register { name: name.into(), settings }.into())
            .await
            .unwrap();
        session
    }

    /// Each row of the English leaderboard of all time: the player's id and the value.
    async fn leaders(&self, measure: Measure) -> Vec<(i64, i64)> {
        let query = LeaderboardQuery {
            measure: Some(measure),
            lang: Lang::En,
            any_lang: false,
            period: Period::AllTime,
        };
        let board = self.service.leaderboard(query, None).await.unwrap();
        board.rows.iter().map(|row| (row.player.id.0, row.value)).collect()
    }

    async fn on(store: Store, directory: TempDir) -> Self {
        let files = WordFiles(directory.path().join("words"));
        let (limits, timings) = (Limits::default(), Timings::default());
        let (service, lobby_task) =
            Service::start(store.clone(), files, site(), limits, timings, Chance::fixed("1"))
                .await
                .unwrap();
        Self { service, store, lobby_task, directory }
    }

    async fn visit(&self, credential: Credential) -> Session {
        let visitor = Visitor {
            origin: Origin::new([192, 0, 2, 1].into(), &[]),
            name: String::new(),
            credential,
        };
        Session::open(Arc::clone(&self.service), visitor, WayIn::Credential).await.unwrap()
    }

    async fn screen(&self, id: i64) -> Session {
        self.visit(Credential::Key(key(id))).await
    }

    /// Players 1 and 2 at the board of game 1.
    async fn game(&self, clock: Clock) -> [Session; 2] {
        let (mut one, mut other) = (self.screen(1).await, self.screen(2).await);
        one.execute(host(clock)).await.unwrap();
        other.execute(Command::Lobby(LobbyCommand::Join(GameId(1)))).await.unwrap();
        for session in [&mut one, &mut other] {
            session.execute(Command::Open(GameId(1))).await.unwrap();
        }
        [one, other]
    }
}

/// Begins a command and hangs up before any of it has run.
async fn vanish_during(mut session: Session, command: impl Into<Command>) {
    session.begin(command.into());
    drop(session);
    settle().await;
}

async fn dismissal(session: &mut Session) -> Dismissal {
    loop {
        if let Change::Dismissed(why) = session.changed().await {
            return why;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_change_runs_to_its_end_when_the_visitor_vanishes() {
    let venue = Venue::open(2).await;
    let [mut stays, mut opponent] = venue.game(PER_TURN).await;
    vanish_during(venue.screen(1).await, AccountChange::Rename("renamed".into())).await;
    let record = Arc::clone(&opponent.table().unwrap().record);
    assert_eq!(
        record.seats[record.seat_of(PlayerId(1)).unwrap()].player().unwrap().name,
        "renamed"
    );

    stays.execute(host(Clock::correspondence(1))).await.unwrap();
    vanish_during(venue.screen(1).await, AccountChange::Delete).await;
    assert_eq!(dismissal(&mut stays).await, Dismissal::AccountDeleted);
    assert_eq!(opponent.overview().open_tables, []);

    let register =
        AccountCommand::Register { name: "gus".into(), settings: Settings::in_language(Lang::En) };
    vanish_during(venue.visit(Credential::None).await, register).await;
    assert_eq!(venue.count("players WHERE name = 'gus' AND NOT present"), 1);

    vanish_during(
        venue.screen(2).await,
        Command::Lobby(LobbyCommand::Seek(Format::usual(Lang::En))),
    )
    .await;
    drop(opponent);
    settle().await;
    assert_eq!(venue.service.census().await.unwrap().waiting, 0);
}

#[tokio::test(start_paused = true)]
async fn settings_and_blocks_reach_every_screen_and_undo_nothing() {
    let venue = Venue::open(2).await;
    let (mut one, mut other) = (venue.screen(1).await, venue.screen(1).await);
    venue.screen(2).await.execute(Command::Say("hello".into())).await.unwrap();
    one.execute(AccountChange::Set(Setting::Bell(false)).into()).await.unwrap();
    other.execute(AccountChange::Set(Setting::Words(Lang::En)).into()).await.unwrap();
    settle().await;
    assert_eq!(other.overview().chat.len(), 1);
    one.execute(AccountChange::Block { player: PlayerId(2), blocked: true }.into()).await.unwrap();
    for session in [&mut one, &mut other] {
        assert_eq!(
            session.me().unwrap().settings,
            Settings { words: Lang::En, bell: false, ..Settings::in_language(Lang::Ru) }
        );
        assert_eq!(session.overview().chat, []);
    }
}

#[tokio::test(start_paused = true)]
async fn a_new_password_needs_the_old_or_a_key_and_ends_the_sessions_of_the_old() {
    let venue = Venue::open(1).await;
    let set = |current: Option<&Password>| {
        Command::from(AccountChange::SetPassword {
            current: current.cloned(),
            new: Password::new("a new password"),
        })
    };
    let mut open_before = venue.screen(1).await;
    let password = venue.service.reset_password(&player(1)).await.unwrap();
    assert_eq!(open_before.execute(set(None)).await, Err(Refusal::NeedsAccount));
    assert_eq!(dismissal(&mut open_before).await, Dismissal::PasswordChanged);

    let credential =
        venue.service.credential_of(open_before.visitor.origin, "olena", password.clone()).await;
    let (mut owner, mut thief) =
        (venue.visit(credential.clone()).await, venue.visit(credential.clone()).await);
    assert_eq!(thief.execute(set(None)).await, Err(Refusal::WrongPassword));
    owner.execute(set(Some(&password))).await.unwrap();
    assert_eq!(dismissal(&mut thief).await, Dismissal::PasswordChanged);
    assert_eq!(venue.visit(credential).await.me(), None);
    venue.screen(1).await.execute(set(None)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn views_hold_nothing_that_their_viewer_may_not_see() {
    let venue = Venue::open(3).await;
    let ([mut one, mut other], mut spectator) = (venue.game(PER_TURN).await, venue.screen(3).await);
    spectator.execute(Command::Open(GameId(1))).await.unwrap();
    spectator.execute(Command::Say("psst".into())).await.unwrap();
    other.execute(Command::Say("hello".into())).await.unwrap();
    other.execute(Command::Act(Action::OfferDraw)).await.unwrap();
    let seen = |session: &mut Session| {
        let view = session.table().unwrap();
        (
            Vec::from_iter(view.chat.iter().map(ChatLine::text)).join(" "),
            view.seats.iter().any(|seat| seat.offers_draw),
        )
    };
    assert_eq!(
        [seen(&mut one), seen(&mut spectator)],
        [("hello".into(), true), ("psst hello".into(), true)]
    );
    one.execute(AccountChange::Block { player: PlayerId(2), blocked: true }.into()).await.unwrap();
    assert_eq!(seen(&mut one), (String::new(), false));
    assert_eq!(one.execute(Command::Review).await, Err(Refusal::GameNotOver));
    one.execute(Command::Act(Action::Resign)).await.unwrap();
    assert_eq!(seen(&mut one).0, "psst");
}

#[tokio::test(start_paused = true)]
async fn what_no_screen_would_send_is_refused() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let too_many_bots =
        LobbyCommand::Host { terms: terms(PER_TURN), bots: vec![crate::engine::Level::Novice; 2] };
    let report = |text| Command::Report(Report { lang: Lang::En, word: word(text), missing: true });
    for (command, code) in [
        (host(Clock::PerTurn { seconds: 0 }), "bad_terms"),
        (host(Clock::correspondence(u32::MAX)), "bad_terms"),
        (host(Clock::Bank { seconds: 60, increment: u32::MAX }), "bad_terms"),
        (Command::Lobby(too_many_bots), "bad_terms"),
        (report("кот"), "spelling"),
        (report(""), "foul"),
        (AccountChange::Block { player: PlayerId(99), blocked: true }.into(), "no_such_player"),
    ] {
        assert_eq!(<&str>::from(session.execute(command).await.unwrap_err()), code);
    }
}

#[tokio::test(start_paused = true)]
async fn a_reload_keeps_an_unchanged_list_and_a_slow_game_lets_go_of_an_old_one() {
    let venue = Venue::open(2).await;
    let files = WordFiles(venue.directory.path().join("words"));
    let lists = async |added: &str| {
        std::fs::create_dir_all(&files.0).unwrap();
        std::fs::write(files.path(Lang::En, crate::dictionary::files::Purpose::Add), added)
            .unwrap();
        venue.service.reload_words().await.unwrap();
        settle().await;
        Arc::downgrade(&venue.service.lobby.dictionary(Lang::En).await.unwrap())
    };
    let first = lists("frotz").await;
    let _screens = venue.game(Clock::correspondence(1)).await;
    assert!(lists("frotz").await.ptr_eq(&first));
    assert!(lists("grue").await.upgrade().is_some() && first.upgrade().is_none());
}
