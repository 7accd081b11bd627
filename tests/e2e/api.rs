use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn error_code(program: &mut Program) -> Value {
    let event = program.event().unwrap();
    assert!(
        event["event"] == "error" && event["message"].as_str().is_some_and(|text| !text.is_empty()),
        "{event}"
    );
    event["code"].clone()
}

#[test]
fn a_program_plays_a_bot_to_the_end_and_stays_off_the_leaderboards() {
    // A bot that paused for a program would outlast this test.
    let server = Server::with_config("timings.bot_pause = '1h'");
    let mut program = Program::connect(&server, "deep");
    let mut game =
        program.send(json!({"cmd": "seek", "lang": "uk", "size": 4, "bot": "club"})).turn();
    while game["status"] == "playing" {
        let mut play = Program::best_move(&game);
        play.as_object_mut().unwrap().remove("path");
        game = program.send(play).turn();
    }
    assert_eq!((&game["status"], &game["rated"]), (&json!("finished"), &json!(false)));
    assert_eq!(
        (server.json("leaderboard"), &server.json("player deep")["kind"]),
        (json!([]), &json!("program"))
    );
}

#[test]
fn a_refused_line_gets_an_error_event_and_the_connection_stays() {
    let server = Server::start();
    let mut program = Program::connect(&server, "deep");
    let game = program.send(json!({"cmd": "seek", "lang": "en", "bot": "novice"})).turn();
    let play = Program::best_move(&game);
    let changed = |changes: Value| {
        Value::from_iter(
            play.as_object()
                .unwrap()
                .clone()
                .into_iter()
                .chain(changes.as_object().unwrap().clone()),
        )
    };
    let start = game["board"][2].as_str().unwrap();
    let free = if game["board"][1].as_str().unwrap().starts_with('.') { "a2" } else { "a4" };
    let nonsense = json!({"cell": free, "letter": "q", "word": format!("q{start}"), "path": null});
    for (line, code) in [
        ("{oops".to_owned(), "bad_request"),
        ("[".repeat(4000), "bad_request"),
        (json!({"cmd": "seek", "lang": "en", "size": 40}).to_string(), "bad_request"),
        (json!({"cmd": "\u{1b}[2J"}).to_string(), "bad_request"),
        ("x".repeat(20_000), "line_too_long"),
        (json!({"cmd": "seek", "lang": "en"}).to_string(), "already_playing"),
        (changed(json!({"game": 99})).to_string(), "not_seated"),
        (changed(json!({"ply": 99})).to_string(), "stale_ply"),
        (changed(json!({"cell": "a3"})).to_string(), "bad_cell"),
        (changed(json!({"path": ["a1"]})).to_string(), "does_not_fit"),
        (changed(nonsense).to_string(), "not_in_dictionary"),
    ] {
        assert_eq!(error_code(program.send(&line)), code, "{line:.80}");
    }
    assert_eq!(error_code(program.send_bytes(b"\xff\xfe\n\r\n")), "bad_request");
    assert_eq!(Program::connect(&server, "deep").turn(), game);
}

#[test]
fn programs_are_paired_only_with_programs_but_a_person_may_challenge_one() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "play");
    ann.see("Looking for");
    let seek = json!({"cmd": "seek", "lang": "en"});
    let [mut deep, mut blue] = ["deep", "blue"].map(|name| Program::connect(&server, name));
    deep.send(&seek);
    let game = blue.send(&seek).event().unwrap()["game"].clone();
    assert_eq!(column(&game["players"], "kind"), json!(["program", "program"]));
    assert_eq!(blue.send(json!({"cmd": "resign", "game": game["id"]})).turn()["status"], "aborted");

    ann.press(ESC).see("Lobby").press("onblue\r").see("Esc menu");
    assert!(
        column(&blue.event().unwrap()["game"]["players"], "name")
            .as_array()
            .unwrap()
            .contains(&json!("ann"))
    );
    assert!(
        complaint(server.ssh("ann").args(["127.0.0.1", "api"]).output().unwrap())
            .contains("That key is a person's")
    );
    assert!(complaint(server.run("api")).contains("needs an SSH key"));
}

#[test]
#[ignore = "needs python3"]
fn the_example_bot_of_the_docs_plays_a_game() {
    let server = Server::start();
    let (ssh, binary) = (server.ssh("example"), std::path::Path::new(env!("CARGO_BIN_EXE_balda")));
    let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut bot = Command::new("python3");
    bot.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/bot.py"))
        .args(ssh.get_args())
        .arg("127.0.0.1");
    let printed = stdout(
        bot.env("PATH", path).env_remove("SSH_AUTH_SOCK").stdin(Stdio::null()).output().unwrap(),
    );
    assert!(
        printed.contains("example") && server.json("game 1")["status"] == "finished",
        "{printed}"
    );
}
