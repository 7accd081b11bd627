//! Runs a tournament's task, and keeps a fault in it from costing more than that tournament.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, watch};
use tokio::time::sleep;

use super::task::{TournamentTask, Wiring};
use super::{MAILBOX, TournamentHandle};
use crate::lobby::{LobbyHandle, Resources};
use crate::protocol::{Code, TournamentView};

const MAX_PANICS: usize = 5;
const REST_AFTER_A_PANIC: Duration = Duration::from_secs(1);

pub fn start(
    first_view: TournamentView,
    code: Code,
    resources: Arc<Resources>,
    lobby: LobbyHandle,
) -> TournamentHandle {
    let tournament = Arc::clone(&first_view.tournament);
    let (orders, mailbox) = mpsc::channel(MAILBOX);
    let (published, views) = watch::channel(Arc::new(first_view));
    tokio::spawn(supervise(Wiring { mailbox, published, tournament, code, resources, lobby }));
    TournamentHandle { orders, views }
}

async fn supervise(mut wiring: Wiring) {
    let id = wiring.tournament.id;
    for _ in 0..MAX_PANICS {
        if AssertUnwindSafe(TournamentTask::new(&mut wiring).run()).catch_unwind().await.is_ok() {
            return;
        }
        tracing::error!(tournament = %id, "a tournament panicked, and goes on from what is stored");
        sleep(REST_AFTER_A_PANIC).await;
    }
    tracing::error!(tournament = %id, "a tournament cannot run; it waits for the next start");
    wiring.lobby.send(move |lobby| lobby.drop_tournament(id)).await;
}
