//! Limits on how long and how many, each tried at its edge and just past it.

use std::fs;

use crate::support::*;
use crate::tournaments::{organise, run_as};

const MIB: usize = 1 << 20;

#[test]
fn a_command_line_an_api_line_and_a_paste_have_as_many_bytes_as_is_set() {
    let server = Server::with_config("limits.line_bytes = 100\nlimits.paste_bytes = 100");
    assert!(server.run(&format!("games {:>94}", "--json")).status.success());
    assert!(one_line(server.run(&format!("games {:>95}", "--json"))).contains("at most 100 bytes"));

    let mut program = Program::connect(&server, "deep");
    for (bytes, code) in [(100, "not_seated"), (101, "line_too_long")] {
        let line = format!("{:bytes$}", r#"{"cmd":"resign","game":1}"#);
        assert_eq!(program.send(line).event().unwrap()["code"], code);
    }

    let paste = |bytes: usize, end: &str| format!("\x1b[200~{end:x>bytes$}\x1b[201~");
    let mut ann = server.newcomer("ann", "");
    ann.press("c").press(&paste(100, "fits")).see("xfits");
    ann.press(&paste(101, "over")).see("too much input");
}

#[tokio::test]
async fn a_terminal_past_the_set_size_is_drawn_on_as_one_of_that_size() {
    let server = Server::with_config("limits.terminal_columns = 60\nlimits.terminal_rows = 22");
    let connection = raw::sign_in(raw::connect(&server).await, "ann").await;
    let mut screens = Vec::new();
    for (columns, rows) in [(59, 21), (60, 22), (61, 23)] {
        let mut terminal = raw::open_terminal(&connection, columns, rows).await;
        let mut emulator = vt100::Parser::new(30.try_into().unwrap(), 80.try_into().unwrap(), 0);
        emulator.process(raw::read_until(&mut terminal, "quit").await.as_bytes());
        screens.push(emulator.screen().contents());
    }
    assert!(screens[0] != screens[1] && screens[1] == screens[2], "{screens:#?}");
}

#[test]
fn tournaments_are_limited_for_an_organiser_an_entrant_and_the_server() {
    let new = "new --system arena";
    for (limit, reason) in [
        ("tournaments_per_player = 2", "organise at most 2"),
        ("new_tournaments_per_player = '2/1h'", "Not so fast"),
        ("open_tournaments = 2", "server is busy"),
    ] {
        let server = Server::with_config(&format!(
            "tournaments.schedule = []\nlimits.entries_per_player = 1\nlimits.{limit}"
        ));
        let [one, other] = [(); 2].map(|()| organise(&server, new)["code"].clone());
        let refusal = one_line(run_as(&server, "host", &format!("tournament {new}")));
        assert!(refusal.contains(reason), "{limit}: {refusal}");
        let join = |code: &serde_json::Value| format!("join {}", code.as_str().unwrap());
        server.terminal("host", &join(&one)).see("You are in");
        server.terminal("host", &join(&other)).see("in at most 1");
    }
}

#[test]
fn what_the_operator_writes_is_taken_up_to_its_limit() {
    let server = Server::start();
    let check = |file: &str, text: String| {
        fs::write(server.path(file), text).unwrap();
        let checked = server.operator("--listen 127.0.0.1:0 check-config");
        fs::write(server.path(file), "").unwrap();
        checked
    };
    let settings = |text| check("config.toml", text);
    let admin = |line: String| server.operator(&format!("admin {line}"));
    let letters = |count| "я".repeat(count);
    let arenas = |count| "{ system = 'arena', at = '18:00' },".repeat(count);
    let try_limit = |most: usize, reason: &str, of_size: &dyn Fn(usize) -> std::process::Output| {
        stdout(of_size(most));
        let refusal = complaint(of_size(most + 1));
        assert!(refusal.contains(reason), "{refusal}");
    };
    fs::create_dir(server.path("words")).unwrap();

    try_limit(MIB, "1 MiB", &|bytes| settings("#".repeat(bytes)));
    try_limit(100, "at most 100", &|count| settings(format!("contact = '{}'", letters(count))));
    try_limit(200, "at most 200", &|count| settings(format!("motd.uk = '{}'", letters(count))));
    try_limit(20, "at most 20", &|count| {
        settings(format!("tournaments.schedule = [{}]", arenas(count)))
    });
    try_limit(32 * MIB, "32 MiB", &|bytes| check("words/uk.add.txt", "#".repeat(bytes)));
    try_limit(48, "at most 48", &|count| check("words/uk.ban.txt", letters(count)));
    try_limit(160, "at most 160", &|count| {
        check("words/uk.meanings.tsv", format!("кіт\t{}", letters(count)))
    });
    try_limit(140, "140", &|count| admin(format!("announce {}", letters(count))));
    let ban = "ban network 192.0.2.0/24";
    try_limit(100, "100", &|count| admin(format!("{ban} --reason {}", letters(count))));
    try_limit(366, "a year", &|days| admin(format!("{ban} --for {days}d")));
}

#[cfg(target_os = "linux")]
#[test]
fn the_repeats_and_mistakes_of_a_word_file_are_not_held_in_memory() {
    let server = Server::start();
    let peak_kib = || {
        let status = fs::read_to_string(format!("/proc/{}/status", server.pid().as_raw_pid()));
        let line =
            status.unwrap().lines().find(|line| line.starts_with("VmHWM")).unwrap().to_owned();
        line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let load = |repeats: usize| {
        for (name, lines) in [("en.add.txt", "ab\n?\n"), ("en.meanings.tsv", "ab\tc\n?\n")] {
            fs::write(server.path("words").join(name), lines.repeat(repeats)).unwrap();
        }
        assert!(one_line(server.operator("admin reload")).contains("en.add.txt:2"));
    };
    fs::create_dir(server.path("words")).unwrap();
    load(1);
    let before = peak_kib();
    // Held whole, these lines would take 60 MiB.
    load(300_000);
    assert!(peak_kib() < before + 30 * 1024, "{before} KiB became {}", peak_kib());
}
