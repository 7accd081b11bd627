//! What the server tells systemd. Without systemd, none of it does anything.

use std::time::Duration;

use sd_notify::NotifyState;

use crate::lobby::LobbyHandle;
use crate::store::Store;

pub fn notify(state: NotifyState) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!(%error, "cannot notify systemd");
    }
}

pub fn start_watchdog(lobby: LobbyHandle, store: Store) {
    if let Some(deadline) = sd_notify::watchdog_enabled() {
        tokio::spawn(report_health(deadline / 4, lobby, store, || notify(NotifyState::Watchdog)));
    }
}

/// Reports for as long as the lobby and the store answer. An error, such as a full disk, is an
/// answer: a restart would not cure it.
async fn report_health(every: Duration, lobby: LobbyHandle, store: Store, report: impl Fn()) {
    while lobby.census().await.is_ok() {
        store.write(|_| Ok(())).await.ok();
        store.read(|_| Ok(())).await.ok();
        report();
        tokio::time::sleep(every).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobby::tests::Club;

    #[tokio::test(start_paused = true)]
    async fn the_watchdog_is_not_fed_while_the_store_hangs_or_once_the_lobby_has_stopped() {
        let (club, second) = (Club::open(0).await, Duration::from_secs(1));
        let (report, mut reports) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(report_health(second, club.lobby.clone(), club.store.clone(), move || {
            report.send(()).unwrap()
        }));
        reports.recv().await.unwrap();

        let (release, hang) = std::sync::mpsc::channel::<()>();
        club.store.write_behind(move |_| Ok(_ = hang.recv()));
        for _ in 0..10 {
            tokio::time::advance(second).await;
        }
        assert!(reports.is_empty());
        drop(release);
        reports.recv().await.unwrap();

        club.task.abort();
        assert_eq!(reports.recv().await, None);
    }
}
