//! Whether the database can be written, and whether it soon will not be.

use std::path::Path;

use rusqlite::ErrorCode;

use crate::alarm::Alarm;
use crate::disk::{self, MIB};
use crate::store::Error;

/// With less than this free, the operator is told before any write has failed.
const LOW_DISK_BYTES: u64 = 32 * MIB;

/// What stands in the way of writing.
#[derive(Default)]
pub struct Health {
    writes: Alarm,
    disk: Alarm,
}

impl Health {
    pub fn write_failed(&self, error: &Error) {
        metrics::counter!("balda_failed_writes_total").increment(1);
        metrics::gauge!("balda_database_failing").set(1);
        self.writes.raise(format!("the database cannot be written ({error}), so games are paused"));
    }

    pub fn write_succeeded(&self) {
        if self.writes.trouble().is_some() {
            metrics::gauge!("balda_database_failing").set(0);
            self.writes.clear("the database can be written again");
        }
    }

    pub fn look_at_the_disk(&self, data: &Path) {
        if let Some(free) = disk::free_bytes(data) {
            self.note_free_bytes(free);
        }
    }

    fn note_free_bytes(&self, free: u64) {
        metrics::gauge!("balda_disk_free_bytes").set(free as f64);
        if free < LOW_DISK_BYTES {
            self.disk.raise(format!("the database's disk has only {} MiB free", free / MIB));
        } else {
            self.disk.clear("the database's disk has room again");
        }
    }

    pub fn troubles(&self) -> Vec<String> {
        self.writes.trouble().into_iter().chain(self.disk.trouble()).collect()
    }
}

/// Whether an error comes from the disk or a lock, and not from what one job asked for.
pub fn is_outage(error: &Error) -> bool {
    use ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, ReadOnly, SystemIoFailure};
    let Error::Sqlite(error) = error else { return false };
    matches!(
        error.sqlite_error_code(),
        Some(CannotOpen | DatabaseBusy | DiskFull | ReadOnly | SystemIoFailure)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::column::Queries;
    use crate::store::tests::store_with;

    #[test]
    fn a_disk_that_is_nearly_full_is_told_of_until_it_has_room() {
        let health = Health::default();
        health.note_free_bytes(5 * MIB);
        assert_eq!(health.troubles(), ["the database's disk has only 5 MiB free"]);
        health.note_free_bytes(LOW_DISK_BYTES);
        assert_eq!(health.troubles(), [""; 0]);
    }

    #[tokio::test]
    async fn a_full_disk_is_named_until_something_has_really_been_written() {
        let (store, _directory) = store_with(0).await;
        let allow_pages = |most: u32| {
            store.write(move |db| db.value::<u32>(&format!("PRAGMA max_page_count = {most}"), []))
        };
        let grow = || store.write(|db| db.run("INSERT INTO ballast VALUES (zeroblob(99999))", []));
        store.write(|db| db.run("CREATE TABLE ballast (bytes)", [])).await.unwrap();
        store.write(|db| db.run("not SQL", [])).await.unwrap_err();
        assert_eq!(store.troubles(), [""; 0]);

        allow_pages(1).await.unwrap();
        grow().await.unwrap_err();
        store.write(|_| Ok(())).await.unwrap();
        assert!(store.troubles().concat().contains("disk is full"), "{:?}", store.troubles());
        allow_pages(1_000_000).await.unwrap();
        grow().await.unwrap();
        assert_eq!(store.troubles(), [""; 0]);
    }
}
