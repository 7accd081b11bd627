pub mod http;
mod program;
pub mod push_service;
pub mod raw;
mod server;
mod terminal;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::{Duration, Instant};

pub use program::Program;
use serde_json::Value;
pub use server::Server;
pub use terminal::Terminal;

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub fn ctrl(letter: char) -> String {
    char::from(letter as u8 - b'a' + 1).to_string()
}

/// The binary, with the same start words, first movers, bots' moves and puzzles in every run.
pub fn balda() -> Command {
    let mut balda = Command::new(env!("CARGO_BIN_EXE_balda"));
    balda.env("BALDA_TEST_SEED", "1");
    balda
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// A copy of a stored database in which the open tables are new, since they last only 14 days.
pub fn renewed_fixture(name: &str) -> tempfile::TempPath {
    let copy = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::copy(fixture(name), &copy).unwrap();
    let renewal = "UPDATE offers SET offer = json_set(offer, '$.made_at', ?1)";
    let database = rusqlite::Connection::open(&copy).unwrap();
    database.execute(renewal, [jiff::Timestamp::now().to_string()]).unwrap();
    copy
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

#[track_caller]
pub fn stdout(output: Output) -> String {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

#[track_caller]
pub fn complaint(output: Output) -> String {
    assert!(!output.status.success() && output.stdout.is_empty(), "{}", text(&output.stdout));
    text(&output.stderr)
}

/// Polls for something outside the process that gives no signal of its own.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The legal moves of a game in the server's JSON, best first, as `balda moves` gives them.
pub fn legal_moves(game: &Value) -> Vec<Value> {
    let string = |value: &Value| value.as_str().unwrap().to_owned();
    let words = game["moves"].as_array().unwrap().iter().filter_map(|entry| entry.get("word"));
    let used = Vec::from_iter(words.chain([&game["start_word"]]).map(string)).join(",");
    let board = Vec::from_iter(game["board"].as_array().unwrap().iter().map(string)).join("/");
    let (lang, variant) = (string(&game["lang"]), string(&game["variant"]));
    let arguments =
        ["moves", "--json", "--lang", &lang, "--variant", &variant, "--used", &used, &board];
    serde_json::from_str(&stdout(balda().args(arguments).output().unwrap())).unwrap()
}

pub fn name_to_move(game: &Value) -> Option<&str> {
    game["players"][game["to_move"].as_u64()? as usize]["name"].as_str()
}

/// Has whoever is to move type the best word, and returns the game once every screen shows it.
pub fn play_best_word(server: &Server, id: u32, players: &mut [&mut Terminal]) -> Value {
    let game = server.game_as(&players[0].name, id);
    let (word, name) =
        (legal_moves(&game)[0]["word"].as_str().unwrap().to_owned(), name_to_move(&game).unwrap());
    let mover = players.iter_mut().find(|player| player.name == name).unwrap();
    mover.see_any(&["Your word", "Ваше слово"]).press(&word).press(ENTER);
    let ply = game["moves"].as_array().unwrap().len();
    let after = eventually("the move", || {
        Some(server.game_as(&players[0].name, id)).filter(|game| game["moves"].get(ply).is_some())
    });
    assert_eq!(after["moves"][ply]["word"], word);
    if after["status"] == "playing" {
        let shown = format!("{name}: {} +", word.to_uppercase());
        for player in players {
            player.wait_for(&shown, |screen| {
                // A new guest's code has that line until their next key, so only the list tells.
                let is_listed = screen.contains("Note your code") && screen.contains(&word);
                is_listed || screen.replace('\'', "").replace('Ё', "Е").contains(&shown)
            });
        }
    }
    after
}

pub fn play_to_the_end(server: &Server, id: u32, players: &mut [&mut Terminal]) -> Value {
    std::iter::repeat_with(|| play_best_word(server, id, players))
        .find(|game| game["status"] != "playing")
        .unwrap()
}

#[track_caller]
pub fn one_line(output: Output) -> String {
    let line = complaint(output);
    assert_eq!(line.lines().count(), 1, "{line}");
    line
}

/// One field of each object in an array.
pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// Whether `now` says all that `then` did. It may have more fields.
pub fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}
