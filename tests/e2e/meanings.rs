//! `define`, `balda meanings`, and the operator's own meanings.

use std::fs;

use serde_json::json;

use crate::support::*;

#[test]
fn define_tells_what_a_word_means_or_why_it_cannot_be_played() {
    let server = Server::start();
    let ball = server.json("define М’ЯЧ");
    assert_eq!(
        json!([ball["word"], ball["lang"], ball["playable"], ball["reason"], ball["source"]]),
        json!(["мяч", "uk", true, null, "model-written"])
    );
    let printed = stdout(server.run("define м'яч"));
    assert!(
        printed.contains(ball["meaning"].as_str().unwrap()) && printed.contains("model-written")
    );
    assert_eq!(server.json("define ёлка")["lang"], "ru");
    assert_eq!(
        server.json("define wolves --lang en"),
        json!({
            "word": "wolves",
            "lang": "en",
            "playable": false,
            "reason": "form",
            "form_of": "wolf",
            "meaning": null,
            "source": null,
        })
    );
    assert!(stdout(server.run("define frotz")).contains("not in our dictionary"));
    assert_eq!(server.run("define кіт --lang en").status.code(), Some(1));
    assert_eq!(server.run("define").status.code(), Some(2));
}

#[test]
fn define_is_refused_to_a_player_in_a_live_rated_game() {
    let server = Server::start();
    let _players = server.pair("ann", "bob");
    let asked = server.ssh("ann").args(["127.0.0.1", "define cat"]).output().unwrap();
    assert!(one_line(asked).contains("once your rated game"));
}

#[test]
fn the_operators_meanings_win_reload_and_name_a_bad_line() {
    let server = Server::start();
    let (built_in, path) =
        (stdout(server.operator("meanings --lang en")), server.path("words/en.meanings.tsv"));
    assert_eq!(built_in, include_str!("../../dictionaries/en/meanings.tsv"));
    fs::create_dir(server.path("words")).unwrap();
    fs::write(&path, &built_in).unwrap();
    assert_eq!(stdout(server.operator("meanings --lang en")), built_in);

    fs::write(&path, "\u{feff}CAT\tthe \x1b[31mboss\r\n").unwrap();
    eventually("the meaning", || {
        (server.json("define cat")["meaning"] == "the [31mboss").then_some(())
    });
    assert_eq!(server.json("define cat")["source"], "operator");
    assert!(stdout(server.operator("meanings --lang en")).contains("\ncat\tthe [31mboss\n"));

    fs::write(&path, "cat\tthe chief\ndog has no tab\n").unwrap();
    for command in ["admin reload", "check-config", "meanings --lang en"] {
        let line = one_line(server.operator(command));
        assert!(line.contains("en.meanings.tsv:2: a line holds a word, a tab"), "{line}");
    }
    assert_eq!(server.json("define cat")["meaning"], "the chief");
    fs::remove_file(&path).unwrap();
    server.admin("reload");
    assert_eq!(server.json("define cat")["source"], "model-written");
}
