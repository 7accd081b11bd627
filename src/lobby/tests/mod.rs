//! The lobby and its tables on a real store, with time paused.

mod clocks;
mod offers;
mod resting;
mod simulation;

use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::time::Instant;

use super::*;
use crate::dictionary::Lang;
use crate::protocol::testing::{me, player};
use crate::protocol::*;
use crate::rules::testing::{PER_TURN, format};
use crate::rules::{Format, Variant};
use crate::store::tests::store_with;
use crate::store::{self, players};

const DAILY: Clock = Clock::correspondence(1);

pub struct Club {
    pub store: Store,
    pub lobby: LobbyHandle,
    directory: TempDir,
}

fn terms(players: usize, clock: Clock) -> Terms {
    Terms {
        format: format(Lang::En, Variant::Classic, 5, players),
        clock,
        rated: true,
        private: false,
        start: None,
        kindness: Default::default(),
    }
}

async fn wait(seconds: u64) {
    tokio::time::sleep(Duration::from_secs(seconds) + Duration::from_millis(5)).await;
}

impl Club {
    pub async fn open(players: i64) -> Self {
        let (store, directory) = store_with(players).await;
        Self::on(store, directory).await
    }

    async fn on(store: Store, directory: TempDir) -> Self {
        let recovered = store
            .write(|db| store::recovery::recover(db, crate::support::steady_time::now()))
            .await
            .unwrap();
        let limits =
            Limits { offers_per_player: crate::limits::Rate::new(100_000, 1), ..Limits::default() };
        let resources = Resources {
            store: store.clone(),
            workers: Workers::default(),
            overload: Overload::default(),
            limits: Reloadable::new(limits),
            timings: Reloadable::default(),
            chance: Chance::fixed("1"),
        };
        let (lobby, _) = start(resources, PerLang::from_fn(Dictionary::built_in), recovered);
        Self { store, lobby, directory }
    }

    /// Another lobby on a copy of what is stored now, as if the server had crashed.
    async fn after_a_crash(&self) -> Self {
        let directory = tempfile::tempdir().unwrap();
        self.store.write(|_| Ok(())).await.unwrap();
        let copy = directory.path().join(store::FILE_NAME);
        self.database().execute("VACUUM INTO ?1", [copy.to_str()]).unwrap();
        Self::on(Store::open(directory.path()).unwrap(), directory).await
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.directory.path().join(store::FILE_NAME)).unwrap()
    }

    async fn entrant(&self, id: i64) -> Entrant {
        self.store.read(move |db| players::entrant(db, PlayerId(id))).await.unwrap()
    }

    async fn enter(&self, id: i64) -> Presence {
        self.lobby
            .enter(
                me(id),
                Visit {
                    session: SessionId(id),
                    address: [127, 0, 0, 1].into(),
                    key: None,
                    browser: None,
                },
            )
            .await
            .unwrap()
    }

    async fn host(&self, id: i64, terms: Terms) -> Result<GameId, Refusal> {
        self.lobby.host(self.entrant(id).await, terms, Vec::new()).await
    }

    async fn join(&self, id: i64, offer: GameId) -> Result<GameId, Refusal> {
        self.lobby.join(self.entrant(id).await, offer).await
    }

    async fn challenge(&self, id: i64, other: i64, clock: Clock) -> Result<GameId, Refusal> {
        self.lobby.challenge(self.entrant(id).await, terms(2, clock), player(other)).await
    }

    /// Starts a game of players 1, 2 and so on, and returns their screens in the order of the
    /// seats.
    async fn game(&self, terms: Terms) -> Vec<Attendance> {
        let id = self.host(1, terms.clone()).await.unwrap();
        for player in 2..=terms.format.players.get() as i64 {
            self.join(player, id).await.unwrap();
        }
        self.sit_down(id).await
    }

    async fn sit_down(&self, id: GameId) -> Vec<Attendance> {
        let table = self.lobby.table(id).await.unwrap().unwrap();
        let screens = table
            .record()
            .seats
            .iter()
            .map(|seat| table.clone().attend(SessionId(0), seat.id()))
            .collect();
        wait(0).await;
        screens
    }

    async fn stored(&self, id: GameId) -> Record {
        self.store.read(move |db| store::games::load(db, id)).await.unwrap()
    }
}

fn view(screen: &Attendance) -> Arc<TableView> {
    screen.views().borrow().clone()
}

fn agenda(presence: &Presence) -> Arc<Agenda> {
    presence.agenda.borrow().clone()
}

fn best_move(screen: &Attendance) -> Action {
    let view = view(screen);
    Action::Move {
        ply: view.record.game.moves().len(),
        play: view.record.game.legal_moves(&view.dictionary).remove(0),
    }
}

/// Has whoever is to move play, this many times.
async fn play(screens: &[Attendance], moves: usize) {
    for _ in 0..moves {
        let screen = &screens[view(&screens[0]).record.game.to_move().unwrap()];
        screen.act(best_move(screen), Instant::now()).await.unwrap();
    }
}
