//! The daily backups and the copies' lives, over weeks that are made up.

use std::fs::File;

use jiff::SignedDuration;
use tempfile::TempDir;

use super::*;
use crate::ssh::host_key::HostKeys;
use crate::store::Store;
use crate::store::tests::store_with;

const ROOMY: u64 = u64::MAX / 2;

struct Machine {
    server: Layout,
    _store: Store,
    _directory: TempDir,
}

/// Noon on a Monday, and so many days later.
fn day(number: i64) -> Timestamp {
    let monday: Timestamp = "2001-01-01T12:00Z".parse().unwrap();
    monday + SignedDuration::from_hours(24 * number)
}

fn set_date(file: &Path, time: Timestamp) {
    let time = std::time::UNIX_EPOCH + time.as_duration().unsigned_abs();
    File::open(file).unwrap().set_modified(time).unwrap();
}

impl Machine {
    async fn new() -> Self {
        let (store, directory) = store_with(3).await;
        let server = Layout::inside(directory.path());
        HostKeys::load_or_create(&server.keys()).unwrap();
        Self { server, _store: store, _directory: directory }
    }

    /// Does what the server does on that day.
    fn live(&self, number: i64, free_bytes: u64) -> Result<()> {
        replaced::remove_expired(&self.server.data, day(number))?;
        daily::back_up(&self.server, day(number), free_bytes)?;
        let name = DAILY_NAMES[number as usize % 7];
        set_date(&self.server.data.join(name).join("balda.db"), day(number));
        replaced::list(&self.server.data, day(number));
        Ok(())
    }

    fn names(&self, beginning: &str) -> Vec<String> {
        let entries = self.server.data.read_dir().unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names = Vec::from_iter(names.filter(|name| name.starts_with(beginning)));
        names.sort();
        names
    }

    fn accounts_in(&self, backup: &str) -> u32 {
        let db = rusqlite::Connection::open(self.server.data.join(backup).join("balda.db"));
        db.unwrap().query_row("SELECT count(*) FROM players", [], |row| row.get(0)).unwrap()
    }

    /// As the restore of an older backup does.
    fn lose_an_account(&self) {
        let db = rusqlite::Connection::open(self.server.database()).unwrap();
        db.execute("DELETE FROM players WHERE id = 3", []).unwrap();
    }
}

#[tokio::test]
async fn a_week_is_kept_and_a_day_is_backed_up_once() {
    let machine = Machine::new().await;
    (0..10).for_each(|number| machine.live(number, ROOMY).unwrap());
    assert_eq!((machine.names("backup-").len(), machine.names("replaced-").len()), (7, 0));
    machine.lose_an_account();
    machine.live(9, ROOMY).unwrap();
    assert_eq!(machine.accounts_in("backup-Wed"), 3);
}

#[tokio::test]
async fn the_backups_go_on_after_a_loss_and_the_better_copy_is_kept_for_30_days() {
    let losses: [fn(&Machine); 3] = [
        Machine::lose_an_account,
        |machine| fs::remove_dir_all(&machine.server.words).unwrap(),
        |machine| {
            fs::remove_dir_all(machine.server.keys()).unwrap();
            HostKeys::load_or_create(&machine.server.keys()).unwrap();
        },
    ];
    for lose in losses {
        let machine = Machine::new().await;
        fs::create_dir(&machine.server.words).unwrap();
        fs::write(machine.server.words.join("en.add.txt"), "frotz").unwrap();
        machine.live(0, ROOMY).unwrap();
        let keys = machine.server.sound_keys().unwrap();
        lose(&machine);
        [7, 14, 36].into_iter().for_each(|number| machine.live(number, ROOMY).unwrap());

        let name = "replaced-2001-01-08-120000-backup-Mon";
        assert_eq!(replaced::list(&machine.server.data, day(36)), [(name.to_owned(), day(37))]);
        let kept = Layout::inside(&machine.server.data.join(name));
        assert_eq!((machine.accounts_in(name), kept.word_files().unwrap().len()), (3, 1));
        assert!(kept.sound_keys().unwrap() == keys);
        machine.live(37, ROOMY).unwrap();
        assert_eq!(machine.names("replaced-"), [""; 0]);
    }
}

#[tokio::test]
async fn the_backup_of_a_day_on_which_the_machine_stays_off_does_not_last_for_ever() {
    let machine = Machine::new().await;
    [0, 29].into_iter().for_each(|number| machine.live(number, ROOMY).unwrap());
    assert_eq!(machine.names("backup-"), ["backup-Mon", "backup-Tue"]);
    machine.live(30, ROOMY).unwrap();
    assert_eq!(machine.names("backup-"), ["backup-Tue", "backup-Wed"]);

    machine.live(101, 0).unwrap_err();
    assert_eq!(machine.names("backup-").len(), 2);
    machine.lose_an_account();
    machine.live(101, ROOMY).unwrap();
    assert_eq!(machine.names("backup-"), ["backup-Thu"]);
    assert_eq!(machine.names("replaced-").len(), 2);
}

#[tokio::test]
async fn a_short_disk_costs_the_oldest_backup_and_never_the_databases_room() {
    let machine = Machine::new().await;
    (0..3).for_each(|number| machine.live(number, ROOMY).unwrap());
    let size = Original::open(&machine.server.database()).unwrap().bytes().unwrap();
    let just_short = 64 * disk::MIB + size + size / 4 - 1;
    machine.live(3, just_short).unwrap();
    let three = ["backup-Thu", "backup-Tue", "backup-Wed"];
    assert_eq!(machine.names("backup-"), three);

    assert!(machine.live(4, 60 * disk::MIB).unwrap_err().to_string().contains("has 60 MiB"));
    machine.lose_an_account();
    machine.live(4, just_short).unwrap_err();
    assert_eq!(machine.names("backup-"), three);
}

#[tokio::test]
async fn copies_that_an_earlier_release_left_expire_and_the_operators_own_do_not() {
    let machine = Machine::new().await;
    let at = |name: &str| machine.server.data.join(name);
    let own = ["replaced-1999-05-06-070809-keep", "replaced-by-hand"];
    for name in own.iter().chain(&["replaced-1999-05-06-070809", "replaced-1999-05-06-070809-2"]) {
        fs::create_dir(at(name)).unwrap();
    }
    for (name, made) in [("1.db", -400), ("2.db", -1), ("2.db.mine", -400)] {
        let path = at(&format!("balda.format-{name}"));
        fs::write(&path, "old").unwrap();
        set_date(&path, day(made));
    }
    machine.live(0, ROOMY).unwrap();
    assert_eq!(machine.names("balda.format"), ["balda.format-2.db", "balda.format-2.db.mine"]);
    machine.live(29, ROOMY).unwrap();
    assert_eq!(machine.names("balda.format"), ["balda.format-2.db.mine"]);
    assert_eq!(machine.names("replaced-").len(), 4);
    machine.live(30, ROOMY).unwrap();
    assert_eq!(machine.names("replaced-"), own);
}
