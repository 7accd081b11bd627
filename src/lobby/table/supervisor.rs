//! Runs a table's task, and keeps a fault in it from costing more than that game.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::sleep;

use super::Beginning;
use super::task::{SetAside, TableTask, Wiring};
use crate::protocol::{Pause, Record};
use crate::store::{self, games};

const MAX_PANICS: usize = 5;
const REST_AFTER_A_PANIC: Duration = Duration::from_secs(1);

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
        match wiring.resources.store.read(move |db| games::load(db, id).map(Arc::new)).await {
            Ok(stored) => {
                record = stored;
                beginning = Beginning::Recovered;
            }
            Err(store::Error::Refused(_no_such_game)) => beginning = Beginning::New,
            Err(_) => break,
        }
        wiring.lobby.game_changed(Arc::clone(&record)).await;
    }
    tracing::error!(game = %id, "a table cannot run; its game waits for the next start");
    wiring.lobby.send(move |lobby| lobby.game_failed(id)).await;
    wiring.published.send_modify(|view| {
        let view = Arc::make_mut(view);
        view.pause = Some(Pause::Damaged);
        view.deadline = None;
    });
}
