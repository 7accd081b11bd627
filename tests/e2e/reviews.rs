//! The coach's review for scripts, and what reviews tell a profile and the operator.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::reference::{assert_documented, field_names};
use crate::support::http::Client;
use crate::support::*;

/// Ann and Bob have made two moves in game 1, which is rated, and Ann has resigned.
pub fn after_a_game() -> Server {
    let server = Server::with_web("");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    for _ in 0..2 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    assert!(complaint(server.run("review 1")).contains("once it is over"));
    Client::of(&server).get("/api/review/1").expect(409, "game_not_over");
    ann.press(&ctrl('r')).press("y");
    eventually("the end", || (server.json("game 1")["status"] == "finished").then_some(()));
    drop((ann, bob));
    server
}

#[test]
fn a_review_is_the_same_over_ssh_on_the_web_and_after_a_crash() {
    let mut server = after_a_game();
    let (review, game) = (server.json("review 1"), server.json("game 1"));
    assert_documented(field_names(&review));
    assert_eq!(column(&review["moves"], "seat"), column(&game["moves"], "seat"));
    for (ply, judged) in review["moves"].as_array().unwrap().iter().enumerate() {
        assert!(keeps(&game["moves"][ply], &judged["played"]));
        assert!(judged["loss"].as_f64().unwrap() >= 0.0 && judged["lead"].is_number());
        assert!(judged["best"]["path"].is_array() && judged["exact"] == false);
        assert!(review["accuracy"][ply].as_u64().unwrap() <= 100);
    }
    assert_eq!(Client::of(&server).get("/api/review/1").json(), review);
    let text = stdout(server.run("review 1"));
    let first_word = game["moves"][0]["word"].as_str().unwrap().to_uppercase();
    assert!(text.contains(&first_word) && text.contains("Accuracy: "), "{text}");

    server.restart(Signal::KILL);
    assert_eq!(server.count("reviews"), 1);
    assert_eq!(server.json("review 1"), review);
    for (line, status) in [("review 2", 1), ("review", 2), ("review one", 2)] {
        assert_eq!(server.run(line).status.code(), Some(status), "{line}");
    }
}

#[test]
fn the_review_of_a_private_game_exists_only_for_its_players() {
    let mut server = after_a_game();
    server.json("review 1");
    server.stop(Signal::TERM);
    let edit = "UPDATE games SET private = 1; DELETE FROM history;
                INSERT INTO history SELECT * FROM due_history";
    server.database().execute_batch(edit).unwrap();
    server.start_again();
    assert_eq!(complaint(server.run("review 1")), complaint(server.run("review 2")));
    Client::of(&server).get("/api/review/1").expect(404, "no_such_game");
    let own = server.ssh("bob").args(["127.0.0.1", "review 1"]).output().unwrap();
    assert!(stdout(own).contains("Accuracy: "));
}

#[test]
fn a_profile_and_the_operator_are_told_a_players_accuracy() {
    let server = after_a_game();
    let seat = usize::from(server.json("game 1")["players"][1]["name"] == "ann");
    let accuracy = server.json("review 1")["accuracy"].clone();
    let reviewed = &server.json("player ann")["reviewed"];
    assert_documented(field_names(reviewed));
    assert_eq!(reviewed[0]["games"], json!([{ "id": 1, "accuracy": accuracy[seat] }]));
    assert!(stdout(server.run("player ann")).contains("Commonest mistake"));
    Client::of(&server).get("/player/ann").expect(200, "Mean accuracy");

    let dossier: Value = serde_json::from_str(&server.admin("player ann --json")).unwrap();
    assert_documented(field_names(&dossier));
    let play = &dossier["rated_play"][0];
    assert_eq!(play["own"]["accuracy"], accuracy[seat]);
    assert_eq!(play["usual"]["accuracy"], accuracy[1 - seat]);
    let text = server.admin("player ann");
    for part in ["usual at 1500", "accuracy", "rare words", "spread of move times"] {
        assert!(text.contains(part), "{text}");
    }
}
