//! What each release stored opens whole, and gives the answers that it gave then.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::http::Client;
use crate::support::*;

/// What that release printed for its database with a row of every kind, by command.
fn answers_of(format: u32) -> Value {
    let answers = std::fs::read(fixture(&format!("format-{format}-every-row.json"))).unwrap();
    serde_json::from_slice(&answers).unwrap()
}

#[test]
fn the_second_format_opens_whole_and_gives_the_answers_of_its_release() {
    let server = Server::restored_from(&renewed_fixture("format-2-every-row.db"));
    let answers = answers_of(2).as_object().unwrap().clone();
    assert!(answers.len() > 30);
    for (command, mut then) in answers {
        // That release went on listing a guest whose name had passed to someone else.
        if let Some(rows) = then.as_array_mut()
            && let Some(at) = rows.iter().position(|row| row["name"] == "gus")
        {
            let value = rows.remove(at)["value"].as_i64();
            for row in rows.iter_mut().filter(|row| row["value"].as_i64() < value) {
                row["rank"] = json!(row["rank"].as_i64().unwrap() - 1);
            }
        }
        let now = server.json(&command);
        assert!(keeps(&now, &then), "{command}:\n{now}\n{then}");
    }
    assert!(
        server.admin("status").ends_with("open tables and challenges: 3\nunfinished games: 3\n")
    );
    assert_eq!(
        (server.admin("bans").lines().count(), server.admin("words").lines().count()),
        (4, 2)
    );
}

#[test]
fn the_third_format_opens_whole_and_gives_the_answers_of_its_release() {
    let mut server = Server::with_web("tournaments.schedule = []");
    server.stop(Signal::TERM);
    std::fs::copy(renewed_fixture("format-3-every-row.db"), server.path("old.db")).unwrap();
    stdout(server.operator("restore old.db"));
    // These would have run out by the time that the test is run.
    let renewal = "UPDATE browsers SET expires_at = unixepoch('now', '+1 day') * 1000;
                   UPDATE players SET prune_at = NULL;
                   UPDATE complaints SET made_at = unixepoch() * 1000";
    server.database().execute_batch(renewal).unwrap();
    server.start_again();

    let answers = answers_of(3);
    let each = |part: &str| answers[part].as_object().unwrap();
    assert!(each("ssh").len() > 30 && each("rows").len() > 20);
    for (command, then) in each("ssh") {
        assert!(keeps(&server.json(command), then), "{command}:\n{}", server.json(command));
    }
    for (command, then) in each("admin") {
        let now = serde_json::from_str(&server.admin(&format!("{command} --json"))).unwrap();
        assert!(keeps(&now, then), "{command}:\n{now}");
    }
    for (table, then) in each("rows") {
        assert!(u64::from(server.count(table)) >= then.as_u64().unwrap(), "{table}");
    }
    let browser = Client::of(&server).with("cookie", answers["cookie"].as_str().unwrap());
    browser.get("/player/ann").expect(200, "Friends");
    let mut tab = browser.connect(&browser.get("/train/puzzles")).unwrap();
    let waiting_puzzle = answers["puzzle"].as_str().unwrap();
    while !tab.hear("part")["html"].as_str().unwrap().contains(waiting_puzzle) {}
}
