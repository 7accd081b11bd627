//! Backups that bring a whole server back, and that never destroy a better one.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rustix::process::Signal;
use serde_json::Value;

use crate::support::*;

/// A server with a game of one move and a word of its own, and a whole backup of it in `saved`.
fn backed_up() -> Server {
    let server = Server::with_config("metrics = '127.0.0.1:0'");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    fs::create_dir_all(server.path("words")).unwrap();
    fs::write(server.path("words/en.add.txt"), "frotz\n").unwrap();
    assert!(server.admin("status").contains("last backup: never"));
    assert_eq!(server.metric("balda_backup_age_seconds"), f64::INFINITY);
    stdout(server.operator("backup --all saved"));
    server
}

/// Every file under a directory, with its content.
fn files_in(directory: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut paths =
        Vec::from_iter(directory.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    paths.retain(|path| !path.ends_with("admin.sock"));
    let files = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => vec![(path.clone(), fs::read(path).unwrap())],
    };
    paths.into_iter().flat_map(files).collect()
}

fn remove_the_database(server: &Server) {
    for name in ["balda.db", "balda.db-wal", "balda.db-shm"] {
        fs::remove_file(server.path(name)).ok();
    }
}

#[test]
fn a_whole_backup_brings_the_games_keys_and_words_to_a_machine_with_no_data_directory() {
    let mut server = backed_up();
    let status: Value = serde_json::from_str(&server.admin("status --json")).unwrap();
    assert!(status["backup_age_seconds"].is_u64());
    assert!(server.metric("balda_backup_age_seconds").is_finite());
    let (game, fingerprint) = (server.json("game 1"), server.fingerprint.clone());
    assert!(one_line(server.operator("restore saved")).contains("another balda server"));

    server.stop(Signal::KILL);
    fs::write(server.path("config.toml"), "data_dir = 'new/machine'").unwrap();
    assert!(!stdout(server.operator("restore saved")).contains("kept"));
    for (path, _) in files_in(&server.path("new")) {
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, 0o600, "{path:?}");
    }
    server.start_again();
    assert_eq!((server.json("game 1"), &server.fingerprint), (game, &fingerprint));
    assert!(stdout(server.operator("words --lang en")).contains("\nfrotz\n"));
}

#[test]
fn a_restore_checks_the_backup_first_and_keeps_what_it_replaces() {
    let mut server = backed_up();
    drop(server.newcomer("cat", ""));
    server.stop(Signal::KILL);
    let sound = fs::read(server.path("saved/balda.db")).unwrap();
    fs::write(server.path("half.db"), &sound[..sound.len() / 2]).unwrap();
    fs::write(server.path("empty.db"), "").unwrap();
    stdout(server.operator("backup --all keyless"));
    fs::write(server.path("keyless/keys/ssh_host_ed25519_key"), "half a key").unwrap();
    let before = files_in(&server.path(""));
    for (backup, cause) in [
        ("half.db", "half.db: the database is damaged"),
        ("empty.db", "empty.db: the database is empty"),
        ("keyless", "not a usable host key"),
        ("words", "there is no backup here"),
        ("balda.db", "the server's own database"),
    ] {
        let refusal = one_line(server.operator(&format!("restore {backup}")));
        assert!(refusal.contains(cause), "{refusal}");
        assert!(files_in(&server.path("")) == before, "{backup}");
    }

    let said = stdout(server.operator("restore saved"));
    server.start_again();
    assert_eq!(server.count("players"), 2);
    server.stop(Signal::TERM);
    stdout(server.operator(&format!("restore {}", said.split_whitespace().last().unwrap())));
    server.start_again();
    assert_eq!(server.count("players"), 3);
}

#[test]
fn going_back_to_an_earlier_format_after_a_crash_leaves_that_format() {
    let fixture = fixture("format-2.db");
    let mut server = Server::restored_from(&fixture);
    server.stop(Signal::KILL);
    assert!(server.path("balda.db-wal").exists());
    stdout(server.operator("restore balda.format-2.db"));
    assert_eq!(server.count("pragma_user_version WHERE user_version = 2"), 1);
}

#[test]
fn a_lost_database_is_told_of_and_no_backup_of_what_is_left_replaces_a_good_one() {
    let mut server = backed_up();
    stdout(server.operator("backup saved.db"));
    let saved = |server: &Server| {
        (files_in(&server.path("saved")), fs::read(server.path("saved.db")).unwrap())
    };
    let good = saved(&server);
    let is_refused = |server: &Server, cause: &str| {
        for command in ["backup --all saved", "backup saved.db"] {
            let refusal = one_line(server.operator(command));
            assert!(refusal.contains(cause) && saved(server) == good, "{refusal}");
        }
    };
    remove_the_database(&server);
    assert!(server.admin("status").contains("has been removed"));
    is_refused(&server, "there is no database here");
    server.stop(Signal::KILL);
    fs::write(server.path("balda.db"), &good.1[..good.1.len() / 2]).unwrap();
    is_refused(&server, &format!("{}: the database is damaged", server.path("balda.db").display()));
    remove_the_database(&server);
    fs::write(server.path("balda.db"), "").unwrap();
    is_refused(&server, "the database is empty");

    server.start_again();
    assert!(server.log().contains("ERROR the database was missing"));
    is_refused(&server, "that the database has lost");
    // The new database comes to hold more than the old, and is still no later state of it.
    let [mut cat, mut dan] = server.pair("cat", "dan");
    play_best_word(&server, 1, &mut [&mut cat, &mut dan]);
    play_best_word(&server, 1, &mut [&mut cat, &mut dan]);
    is_refused(&server, "that the database has lost");
    server.restart(Signal::TERM);
    assert!(server.admin("status").contains("a new one was begun"));

    server.stop(Signal::TERM);
    stdout(server.operator("restore saved"));
    server.start_again();
    assert!(!server.admin("status").contains("restore"));
    stdout(server.operator("backup --all saved"));
}

#[test]
fn a_backup_keeps_a_key_that_the_server_has_lost_and_stays_out_of_other_directories() {
    let mut server = backed_up();
    for other in [".", "words"] {
        let refusal = one_line(server.operator(&format!("backup --all {other}")));
        assert!(refusal.contains("not replaced"), "{refusal}");
    }
    fs::remove_dir_all(server.path("keys")).unwrap();
    server.restart(Signal::TERM);
    assert!(one_line(server.operator("backup --all saved")).contains("a host key"));
}

/// Starts a stopped server with no setting about backups, and waits for the outcome in the log.
fn start_with_the_defaults(server: &mut Server, outcome: &str) {
    fs::write(server.path("config.toml"), "language = 'en'").unwrap();
    fs::write(server.path("log"), "").unwrap();
    server.start_again();
    eventually(outcome, || server.log().contains(outcome).then_some(()));
}

fn make_older(file: &Path, days: u64) {
    let made = SystemTime::now() - Duration::from_secs(days * 24 * 3600);
    fs::File::open(file).unwrap().set_modified(made).unwrap();
}

fn daily_backup(server: &Server) -> PathBuf {
    let log = server.log();
    log.rsplit_once("backup is made to=").unwrap().1.lines().next().unwrap().into()
}

#[test]
fn the_server_backs_itself_up_by_default_and_keeps_its_hold_on_the_database() {
    let mut server = backed_up();
    let game = server.json("game 1");
    server.stop(Signal::TERM);
    start_with_the_defaults(&mut server, "the daily backup is made");
    // A program that finds no lock on the database removes the log from under the server.
    assert_eq!(server.count("games"), 1);
    assert!(server.path("balda.db-wal").exists());

    server.stop(Signal::KILL);
    remove_the_database(&server);
    stdout(server.operator(&format!("restore {}", daily_backup(&server).display())));
    server.start_again();
    assert_eq!(server.json("game 1"), game);
}

#[test]
fn the_daily_backups_go_on_after_a_restore_and_the_status_names_what_is_kept() {
    let mut server = backed_up();
    drop(server.newcomer("cat", ""));
    server.stop(Signal::TERM);
    for day in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] {
        stdout(server.operator(&format!("backup --all backup-{day}")));
        make_older(&server.path(&format!("backup-{day}/balda.db")), 2);
    }
    stdout(server.operator("restore saved"));
    start_with_the_defaults(&mut server, "the daily backup is made");
    let copies = eventually("the copies", || {
        let status: Value = serde_json::from_str(&server.admin("status --json")).unwrap();
        status["copies"].as_array().filter(|copies| copies.len() >= 2).cloned()
    });
    let accounts = |backup: PathBuf| {
        let db = rusqlite::Connection::open(backup.join("balda.db")).unwrap();
        db.query_row("SELECT count(*) FROM players", [], |row| row.get::<_, u32>(0)).unwrap()
    };
    assert_eq!(accounts(daily_backup(&server)), 2);
    for name in copies.iter().map(|copy| copy["name"].as_str().unwrap()) {
        assert_eq!(accounts(server.path(name)), 3);
        assert!(server.admin("status").contains(name));
    }
}

#[test]
fn a_failed_daily_backup_is_in_the_log_and_the_status_until_one_works() {
    let mut server = Server::start();
    server.stop(Signal::TERM);
    let days = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    let in_the_way = days.map(|day| server.path(&format!("backup-{day}")));
    in_the_way.iter().for_each(|file| fs::write(file, "precious").unwrap());
    start_with_the_defaults(&mut server, "ERROR the daily backup failed");
    assert!(server.admin("status").contains("the daily backup failed: cannot write"));

    in_the_way.iter().for_each(|file| fs::remove_file(file).unwrap());
    server.admin("reload");
    eventually("the next try", || server.log().contains("no longer fails").then_some(()));
    let status = server.admin("status");
    assert!(status.contains(" ago\n") && !status.contains("failed"), "{status}");
}

#[test]
fn the_copy_made_before_an_upgrade_is_removed_after_30_days() {
    let mut server = Server::restored_from(&fixture("format-2.db"));
    let copy = server.path("balda.format-2.db");
    eventually("its date", || server.admin("status").contains(": balda.format-2.db").then_some(()));
    make_older(&copy, 31);
    server.restart(Signal::TERM);
    eventually("its removal", || (!copy.exists()).then_some(()));
}

#[test]
fn what_root_writes_belongs_to_the_servers_user() {
    const USER: u32 = 61_234;
    let mut server = backed_up();
    server.stop(Signal::TERM);
    let data = server.path("data");
    fs::create_dir(&data).unwrap();
    // Anyone but root can only write files of their own, which is then what is checked.
    chown(&data, Some(USER), Some(USER)).ok();
    let user = fs::metadata(&data).unwrap().uid();
    stdout(server.operator("--data-dir data restore saved"));
    stdout(server.operator("--data-dir data backup --all data/backup-Mon"));
    stdout(server.operator("--data-dir data backup data/backup.db"));
    for (file, _) in files_in(&data) {
        let owners = [&file, file.parent().unwrap()].map(|path| fs::metadata(path).unwrap().uid());
        assert_eq!(owners, [user; 2], "{file:?}");
    }

    stdout(server.operator("--data-dir data check-config"));
    for name in ["words/en.add.txt", "keys/ssh_host_ecdsa_key", "balda.db"] {
        let set_mode = |mode| fs::set_permissions(data.join(name), PermissionsExt::from_mode(mode));
        set_mode(0o000).unwrap();
        let refusal = one_line(server.operator("--data-dir data check-config"));
        assert!(refusal.contains(&format!("{name}: the server's user cannot")), "{refusal}");
        set_mode(0o600).unwrap();
    }
}
