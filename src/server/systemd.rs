//! What the server tells systemd. Without systemd, none of it does anything.

use std::sync::Arc;
use std::time::Duration;

use sd_notify::NotifyState;

use crate::service::Service;

pub fn notify(state: NotifyState) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!(%error, "cannot notify systemd");
    }
}

pub fn start_watchdog(service: Arc<Service>) {
    if let Some(deadline) = sd_notify::watchdog_enabled() {
        tokio::spawn(report_health(deadline / 4, service, || notify(NotifyState::Watchdog)));
    }
}

/// Reports for as long as the lobby and the store answer.
async fn report_health(every: Duration, service: Arc<Service>, report: impl Fn()) {
    while service.is_alive().await {
        report();
        tokio::time::sleep(every).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::tests::Venue;

    #[tokio::test(start_paused = true)]
    async fn the_watchdog_is_not_fed_while_the_store_hangs_or_once_the_lobby_has_stopped() {
        let (venue, second) = (Venue::open(0).await, Duration::from_secs(1));
        let (report, mut reports) = tokio::sync::mpsc::unbounded_channel();
        tokio::spawn(report_health(second, Arc::clone(&venue.service), move || {
            report.send(()).unwrap()
        }));
        reports.recv().await.unwrap();

        let (release, hang) = std::sync::mpsc::channel::<()>();
        venue.store.write_behind(move |_| Ok(_ = hang.recv()));
        for _ in 0..10 {
            tokio::time::advance(second).await;
        }
        assert!(reports.is_empty());
        drop(release);
        reports.recv().await.unwrap();

        venue.lobby_task.abort();
        assert_eq!(reports.recv().await, None);
    }
}
