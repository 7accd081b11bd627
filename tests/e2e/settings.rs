//! Checking and reloading the settings, and what the server tells the journal.

use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;

use rustix::process::{Signal, kill_process};

use crate::support::http::Client;
use crate::support::*;

fn set(server: &Server, settings: &str) {
    let text = format!("language = 'en'\n{settings}\ndaily_backup = false");
    fs::write(server.path("config.toml"), text).unwrap();
}

#[test]
fn a_reload_applies_the_settings_with_nobody_disconnected_and_names_what_must_wait() {
    let server = Server::with_config("log = 'info'");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    set(
        &server,
        "contact = 'op@example.org'\nmotd.en = 'Cup on Friday'\nwords_dir = 'other'
         limits.chat_per_player = '1/1h'\ntimings.turn = '2m'",
    );
    assert_eq!(
        server.admin("reload").lines().next().unwrap(),
        "Now in force: contact, limits.chat_per_player, motd.en, timings.bot_pause, timings.turn. \
         Needs a restart: words_dir."
    );
    let help = stdout(server.run("help"));
    assert!(help.ends_with("Cup on Friday\n\nTo reach the operator: op@example.org\n"), "{help}");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    bob.press(&ctrl('t')).press("one\r");
    ann.see("bob: one");
    bob.press(&ctrl('t')).press("two\r").see("Not so fast");
    server
        .terminal("eve", "")
        .see("Cup on Friday")
        .press(ENTER)
        .see("Quick match")
        .see("Cup on Friday");
    let _next = server.pair("cat", "dan");
    let seconds = |id| server.json(&format!("game {id}"))["clock"]["seconds"].clone();
    assert_eq!([seconds(1), seconds(2)], [90, 120]);
    assert!(server.admin("reload").starts_with("No setting in force has changed. Needs a restart"));
}

#[test]
fn a_bad_file_changes_nothing_and_cuts_off_neither_the_operator_nor_the_backup() {
    let server = Server::with_config("motd.en = 'Old news'");
    set(&server, "motd.en = 'New news'\nlog = 'loud'");
    assert!(one_line(server.operator("admin reload")).contains("config.toml:3: unknown variant"));
    assert!(server.log().contains("ERROR the operator failed: admin reload: "));
    assert!(stdout(server.run("help")).contains("Old news"));
    stdout(server.operator("backup --all saved"));

    set(&server, "motd.en = 'New news'");
    kill_process(server.pid(), Signal::HUP).unwrap();
    eventually("the reload", || server.log().contains("acted: SIGHUP").then_some(()));
    assert!(stdout(server.run("help")).contains("New news"));
}

#[test]
fn a_setting_that_cannot_take_effect_is_named_by_the_check_the_start_and_a_reload() {
    let settings =
        "listen = '127.0.0.1:2223'\nweb.public_url = 'https://a.test'\nwords_dir = 'typo'";
    let server = Server::with_config(settings);
    let checked = text(&server.operator("--listen 127.0.0.1:0 check-config").stderr);
    for told in [checked, server.log(), server.admin("reload")] {
        for key in ["listen", "web.public_url", "words_dir"] {
            assert!(told.contains(&format!("`{key}` is not in force")), "{told}");
        }
    }
    set(&server, "data_dir = 'other'\nweb.listen = '127.0.0.1:8080'");
    let flags = "--listen 127.0.0.1:0 --web 127.0.0.1:0 --data-dir .";
    let checked = text(&server.operator(&format!("{flags} check-config")).stderr);
    assert_eq!(checked.lines().count(), 2, "{checked}");
    assert!(checked.contains("`data_dir` is not") && checked.contains("`web.listen` is not"));
    let told = text(&server.operator(&format!("{flags} admin reload")).stderr);
    assert!(told.contains("--listen is not used") && told.contains("--web is not used"), "{told}");
}

#[test]
fn a_browser_is_offered_a_bot_after_the_wait_that_is_set() {
    const OFFER: &str = "bot-practice";
    let queue = |wait: &str| {
        let server = Server::with_web(&format!("timings.bot_offer = '{wait}'"));
        let mut browser = Client::of(&server);
        browser.post("/play", &[("name", "ann"), ("with", "anyone")]).expect(303, "");
        (server, browser)
    };
    let (_server, browser) = queue("1h");
    assert!(!browser.get("/queue").expect(200, "Looking").text.contains(OFFER));
    let (_server, browser) = queue("500ms");
    let mut tab = browser.connect(&browser.get("/queue")).unwrap();
    while !tab.hear("part")["html"].as_str().unwrap().contains(OFFER) {}
}

#[test]
fn a_program_is_slowed_by_an_allowance_that_is_smaller_than_one_read() {
    let server = Server::with_config("limits.input_bytes = '100/1h'");
    let mut program = Program::connect(&server, "deep");
    program.send(" ".repeat(500));
    eventually("the limit", || server.log().contains("limit=input_bytes").then_some(()));
}

#[test]
fn whatever_stops_a_start_for_good_fails_the_check_and_exits_with_78() {
    let mut server = Server::start();
    server.stop(Signal::TERM);
    let checked = stdout(server.operator("--listen 127.0.0.1:0 check-config"));
    assert!(checked.starts_with(&format!("# From {}", server.path("config.toml").display())));
    for name in ["config.toml", "keys/ssh_host_ed25519_key", "keys/ssh_host_ecdsa_key", "balda.db"]
    {
        let sound = fs::read(server.path(name)).unwrap();
        for side_file in ["balda.db-wal", "balda.db-shm"] {
            fs::remove_file(server.path(side_file)).ok();
        }
        fs::write(server.path(name), "not what it should be").unwrap();
        let start = server.operator("--listen 127.0.0.1:0");
        assert_eq!(start.status.code(), Some(78), "{name}");
        let refusal = one_line(server.operator("--listen 127.0.0.1:0 check-config"));
        assert!(refusal.contains(name) && complaint(start).ends_with(&refusal), "{refusal}");
        fs::write(server.path(name), sound).unwrap();
    }
    set(&server, "listen = '127.0.0.1:9222'\nmetrics = '127.0.0.1:9222'");
    assert!(one_line(server.operator("check-config")).contains("both take port 9222"));
}

#[test]
fn lines_for_the_journal_have_a_priority_and_no_time() {
    let mut server = Server::with_config("log = 'info'");
    server.stop(Signal::TERM);
    let stream = File::create(server.path("log")).unwrap().metadata().unwrap();
    server.environment = vec![("JOURNAL_STREAM", format!("{}:{}", stream.dev(), stream.ino()))];
    server.start_again();
    server.admin("announce hello\nthere");
    complaint(server.operator("admin abort 7"));
    let log = server.log();
    assert!(log.lines().all(|line| line.starts_with('<')) && log.contains("<6>ready"), "{log}");
    assert!(log.contains("<4>the operator acted: admin announce hello there\n"), "{log}");
    assert!(log.contains("<3>the operator failed: admin abort 7: no game"), "{log}");
}

#[test]
fn the_notices_hold_each_word_list_and_the_crates_with_their_texts() {
    let notices = stdout(balda().arg("licenses").output().unwrap());
    for part in
        ["Andriy Rysin", "OpenCorpora", "Princeton", "\nrussh ", "\nring ", "Apache License"]
    {
        assert!(notices.contains(part), "{part}");
    }
}
