//! Runs a table's task, and keeps a fault in it from costing more than that game.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::attendance::Screens;
use super::task::{SetAside, TableTask};
use super::{Beginning, Order};
use crate::dictionary::Dictionary;
use crate::lobby::{LobbyHandle, Resources};
use crate::protocol::{Pause, Record, TableView};
use crate::store::{self, games};

const MAX_PANICS: usize = 5;
const REST_AFTER_A_PANIC: Duration = Duration::from_secs(1);

/// All that outlives a panic of the task.
pub struct Wiring {
    pub mailbox: mpsc::Receiver<Order>,
    pub attendance: watch::Receiver<Screens>,
    pub published: watch::Sender<Arc<TableView>>,
    pub dictionary: Arc<Dictionary>,
    pub resources: Arc<Resources>,
    pub lobby: LobbyHandle,
}

/// Runs a table, and rebuilds it from its log if it panics.
pub async fn supervise(mut wiring: Wiring, mut record: Arc<Record>, mut beginning: Beginning) {
    let id = record.id;
    for _ in 0..MAX_PANICS {
        let run = async {
            TableTask::new(&mut wiring, Arc::clone(&record), beginning).run(beginning).await
        };
        match AssertUnwindSafe(run).catch_unwind().await {
            Ok(Ok(())) => return,
            Ok(Err(SetAside)) => break,
            Err(_panic) => {}
        }
        tracing::error!(game = %id, "a table panicked, and is rebuilt from its log");
        sleep(REST_AFTER_A_PANIC).await;
        match wiring.resources.store.read(move |db| games::load(db, id)).await {
            Ok(stored) => {
                record = Arc::new(stored);
                beginning = Beginning::Recovered;
            }
            Err(store::Error::Refused(_no_such_game)) => beginning = Beginning::New,
            Err(_) => break,
        }
        wiring.lobby.game_changed(Arc::clone(&record)).await;
    }
    tracing::error!(game = %id, "a table cannot run; its game waits for the next start");
    wiring.lobby.post(move |lobby| lobby.game_failed(id)).await;
    wiring.published.send_modify(|view| {
        let view = Arc::make_mut(view);
        view.pause = Some(Pause::Damaged);
        view.deadline = None;
    });
}
