use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Output;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn run(arguments: &[&str]) -> Output {
    balda().current_dir(tempfile::tempdir().unwrap().path()).args(arguments).output().unwrap()
}

#[test]
fn words_are_printed_in_board_spelling() {
    let words = stdout(run(&["words", "--lang", "uk"]));
    assert!(words.lines().any(|word| word == "мяч") && !words.contains('\''));
}

#[test]
fn moves_are_printed_best_first_and_only_used_words_count_as_played() {
    let moves = |used: &str| -> Vec<Value> {
        let arguments =
            ["moves", "--lang", "ru", "--json", "--used", used, "...../...../балда/...../....."];
        serde_json::from_str(&stdout(run(&arguments))).unwrap()
    };
    let example =
        json!({"cell":"b2","letter":"ф","word":"фалда","path":["b2","b3","c3","d3","e3"]});
    assert!(moves("").contains(&example) && !moves("лак, ФАЛДА").contains(&example));
    assert!(moves("").iter().any(|play| play["word"] == "балда"));
    assert!(
        moves("")
            .is_sorted_by_key(|play| std::cmp::Reverse(play["path"].as_array().unwrap().len()))
    );
    assert!(one_line(run(&["moves", "--lang", "en", "..../..../word"])).contains("4 to 9 rows"));
}

#[test]
fn analyse_prints_the_best_moves_with_their_values_and_replies() {
    let analyse = |options: &[&str], board: &str| -> Vec<Value> {
        let arguments = [&["analyse", "--lang", "en", "--json"], options, &[board]].concat();
        serde_json::from_str(&stdout(run(&arguments))).unwrap()
    };
    let length = |play: &Value| play["path"].as_array().unwrap().len() as f64;
    let two_cells = "eway/card/esd./rhu.";
    let lines = analyse(&[], two_cells);
    assert!(
        lines.len() > 1 && lines.is_sorted_by(|a, b| a["value"].as_f64() >= b["value"].as_f64())
    );
    for line in &lines {
        assert_eq!(line["exact"], true);
        assert_eq!(line["value"], length(line) - length(&line["reply"]));
    }
    let best = lines[0]["word"].as_str().unwrap();
    assert!(analyse(&["--used", best], two_cells).iter().all(|line| line["word"] != best));
    assert!(stdout(run(&["analyse", "--lang", "en", two_cells])).contains(best));

    // In Royal Square both of the last two letters are the mover's.
    let royal = &analyse(&["--variant", "royal"], two_cells)[0];
    assert_eq!(royal["value"], length(royal) + length(&royal["reply"]));
    assert_eq!(analyse(&[], "...../...../storm/...../.....")[0]["exact"], false);
    for without_a_move in ["eway/card/esda/rhum", "..../..../..../...."] {
        assert!(analyse(&[], without_a_move).is_empty());
    }
    assert!(one_line(run(&["analyse", "--lang", "en", "..../word"])).contains("4 to 9 rows"));
}

#[test]
fn paths_in_the_settings_are_relative_to_the_file_and_flags_win() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("my.toml");
    fs::write(&file, "data_dir = 'state'\nlisten = '127.0.0.1:1'").unwrap();
    let shown = stdout(run(&[
        "check-config",
        "--config",
        file.to_str().unwrap(),
        "--listen",
        "127.0.0.1:2",
    ]));
    assert!(
        shown.contains(directory.path().join("state").to_str().unwrap())
            && shown.contains("127.0.0.1:2\""),
        "{shown}"
    );
    fs::write(&file, "\n[limits]\nconections = 5").unwrap();
    assert!(
        one_line(run(&["--config", file.to_str().unwrap()]))
            .contains("my.toml:3: unknown field `conections`")
    );
}

#[test]
fn a_busy_port_or_an_unusable_directory_is_one_clear_line() {
    let server = Server::start();
    let (address, elsewhere) = (format!("127.0.0.1:{}", server.port), server.path("other"));
    let busy = one_line(run(&["--listen", &address, "--data-dir", elsewhere.to_str().unwrap()]));
    assert!(busy.contains(&format!("cannot listen on {address}")) && !elsewhere.exists(), "{busy}");
    let under_a_file = server.path("config.toml/data");
    let unusable =
        one_line(run(&["--listen", "127.0.0.1:0", "--data-dir", under_a_file.to_str().unwrap()]));
    assert!(unusable.contains("cannot make the data directory"), "{unusable}");
}

#[test]
fn the_host_key_is_private_and_a_damaged_one_is_not_replaced() {
    let mut server = Server::start();
    let key = server.path("keys/ssh_host_ed25519_key");
    assert_eq!(fs::metadata(&key).unwrap().permissions().mode() & 0o777, 0o600);
    server.stop(Signal::TERM);
    fs::write(&key, "half a key").unwrap();
    let refusal = one_line(run(&[
        "--listen",
        "127.0.0.1:0",
        "--data-dir",
        server.path("").to_str().unwrap(),
    ]));
    assert!(refusal.contains("not a usable host key"), "{refusal}");
    assert_eq!(fs::read_to_string(key).unwrap(), "half a key");
}
