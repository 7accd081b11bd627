//! The operator hears of what goes wrong, and of its end.

use rustix::process::Signal;
use serde_json::Value;

use crate::support::http::Client;
use crate::support::*;

const METRICS: &str = "metrics = '127.0.0.1:0'";

fn warnings(server: &Server) -> String {
    let status: Value = serde_json::from_str(&server.admin("status --json")).unwrap();
    status["warnings"].to_string()
}

fn assert_is_told_until(server: &Server, cause: &str, mend: impl FnOnce()) {
    for _ in 0..2 {
        let told = warnings(server);
        assert!(told.contains("cannot be written") && told.contains(cause), "{told}");
    }
    assert_eq!(server.metric("balda_database_failing"), 1.0);
    assert!(server.metric("balda_failed_writes_total") >= 2.0);
    mend();
    assert_eq!(warnings(server), "[]");
    assert_eq!(server.metric("balda_database_failing"), 0.0);
    assert_eq!(server.log().matches("the database can be written again").count(), 1);
}

#[test]
fn a_locked_database_is_in_the_status_the_metrics_and_once_in_the_log() {
    let server = Server::with_config(METRICS);
    let lock = server.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_is_told_until(&server, "locked", || drop(lock));
    assert_eq!(server.log().matches("ERROR the database cannot be written").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_is_in_the_status_and_the_metrics() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let server = Server::with_config(METRICS);
    let allow = |current| {
        _ = prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    allow(Some(0));
    assert_is_told_until(&server, "disk", || allow(None));
    assert!(server.metric("balda_disk_free_bytes") > 0.0);
}

#[test]
fn refusals_are_logged_in_sums_and_with_no_address() {
    let mut server = Server::with_config("limits.line_bytes = 20\nlog = 'warn'");
    for _ in 0..12 {
        complaint(server.run("a command that is too long"));
    }
    assert!(server.log().contains("WARN refused by a limit limit=line_bytes times=1\n"));
    server.stop(Signal::TERM);
    let log = server.log();
    let sums = log.lines().filter_map(|line| line.split_once("limit=line_bytes times="));
    let sums = Vec::from_iter(sums.map(|(_, times)| times.parse::<u32>().unwrap()));
    assert!(sums.len() < 6 && sums.iter().sum::<u32>() == 12, "{log}");
    assert!(!log.contains("127.0.0.1"), "{log}");
}

#[test]
fn a_browsers_open_tab_counts_as_a_session() {
    let server = Server::with_web(METRICS);
    let mut browser = Client::of(&server);
    browser.post("/play", &[("name", "ann"), ("with", "anyone")]).expect(303, "");
    let mut tab = browser.connect(&browser.get("/queue")).unwrap();
    tab.hear("beat");
    assert_eq!(server.metric("balda_sessions"), 1.0);
    drop(tab);
    eventually("its end", || (server.metric("balda_sessions") == 0.0).then_some(()));
}
