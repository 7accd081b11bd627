//! Has the daily backup made and the old copies removed, for as long as the server runs.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use tokio::sync::watch;
use tokio::time::timeout;

use crate::backup::{Layout, daily, replaced};
use crate::disk;
use crate::service::Service;
use crate::support::workers::{Urgency, Workers};

/// The date is looked at this often, since one long sleep would stand still while the machine does.
const LOOK_EVERY: Duration = Duration::from_secs(60);
/// A backup reads the whole database, so one that has failed is not tried again each minute.
const RETRY_AFTER: Duration = Duration::from_secs(30 * 60);

/// Makes the daily backups. It checks at once, so that a machine that is on for only a while gets
/// its backup too. `is_wanted` is the setting, and each reload of it causes another check.
pub async fn keep(layout: Layout, mut is_wanted: watch::Receiver<bool>, service: Arc<Service>) {
    // Backups have a thread of their own, or a long one would keep a bot's move waiting.
    let (worker, layout) = (Workers::new(1), Arc::new(layout));
    let mut done_on: Option<Date> = None;
    loop {
        let now = Timestamp::now();
        let today = Some(daily::day_of(now));
        let is_due = *is_wanted.borrow_and_update() && done_on != today;
        let (layout, shared) = (Arc::clone(&layout), Arc::clone(&service));
        let work = worker.run(Urgency::Move, move |_| do_chores(&layout, &shared, now, is_due));
        let wait = match work.await.unwrap_or_else(|_| Err(anyhow::anyhow!("it broke off"))) {
            Ok(()) => {
                done_on = if is_due { today } else { done_on };
                service.copies.backup_alarm.clear("the daily backup no longer fails");
                LOOK_EVERY
            }
            Err(error) => {
                service.copies.backup_alarm.raise(format!("the daily backup failed: {error:#}"));
                RETRY_AFTER
            }
        };
        if let Ok(Err(_server_is_stopping)) = timeout(wait, is_wanted.changed()).await {
            return;
        }
    }
}

/// Returns how the backup went.
fn do_chores(
    layout: &Layout,
    service: &Service,
    now: Timestamp,
    is_due: bool,
) -> anyhow::Result<()> {
    // While the database is lost, an old copy may be all that there is to restore.
    if !service.has_lost_its_database() {
        match replaced::remove_expired(&layout.data, now) {
            Ok(()) => service.copies.removal_alarm.clear("the old copies are removed"),
            Err(error) => service.copies.removal_alarm.raise(format!("{error:#}")),
        }
    }
    let outcome = match is_due {
        true => daily::back_up(layout, now, disk::free_bytes(&layout.data).unwrap_or(u64::MAX)),
        false => Ok(()),
    };
    service.copies.kept_until.replace(replaced::list(&layout.data, now));
    outcome
}
