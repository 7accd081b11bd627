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

/// Restores the fixture of a format, checks the answers that its release gave, and returns the
/// browser that was signed in. The renewal puts off what would have expired by now.
fn open_whole(format: u32, renewal: &str) -> (Server, Client) {
    let mut server = Server::with_web("tournaments.schedule = []");
    server.stop(Signal::TERM);
    let fixture = renewed_fixture(&format!("format-{format}-every-row.db"));
    std::fs::copy(fixture, server.path("old.db")).unwrap();
    stdout(server.operator("restore old.db"));
    let usual_renewal = "UPDATE browsers SET expires_at = unixepoch('now', '+1 day') * 1000;
                         UPDATE players SET prune_at = NULL;
                         UPDATE complaints SET made_at = unixepoch() * 1000;";
    server.database().execute_batch(&format!("{usual_renewal}{renewal}")).unwrap();
    server.start_again();

    let answers = answers_of(format);
    let each = |part: &str| answers[part].as_object().unwrap();
    assert!(each("ssh").len() > 15 && each("rows").len() > 20);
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
    (server, browser)
}

#[test]
fn the_fifth_format_opens_whole_and_gives_the_answers_of_its_release() {
    let renewal = "UPDATE players SET seen_at = unixepoch() * 1000 WHERE seen_at IS NOT NULL;
                   UPDATE notices SET at = unixepoch() * 1000;
                   UPDATE closed_tables SET closed_at = unixepoch() * 1000;
                   UPDATE game_lines SET expires_at = unixepoch('now', '+1 day') * 1000;
                   UPDATE tournament_lines SET said_at = unixepoch() * 1000;
                   UPDATE rushes SET noted_at = unixepoch() * 1000;
                   UPDATE admissions SET expires_at = unixepoch('now', '+1 day') * 1000";
    let (_server, browser) = open_whole(5, renewal);
    // The export has the private games too: a friendly one, one at a shared device, and one that
    // was played on from an analysis.
    let export = browser.get("/account/export").json();
    assert!(keeps(&export, &answers_of(5)["export"]), "{export}");
    browser.get("/game/26").expect(200, "draw?");
}

#[test]
fn the_third_format_opens_whole_and_gives_the_answers_of_its_release() {
    let (_server, browser) = open_whole(3, "");
    let answers = answers_of(3);
    browser.get("/player/ann").expect(200, "Friends");
    browser.get("/friends").expect(200, "bob");
    let mut tab = browser.connect(&browser.get("/train/puzzles")).unwrap();
    let waiting_puzzle = answers["puzzle"].as_str().unwrap();
    while !tab.hear("part")["html"].as_str().unwrap().contains(waiting_puzzle) {}
}

#[test]
fn what_the_third_format_had_wrong_is_put_right() {
    let old = renewed_fixture("format-3-every-row.db");
    let wrongs = "
        UPDATE standings SET rating = json_set(rating, '$.value', -279), rating_order = -1000279,
                             puzzle_order = -1000020, next_rung = '18' WHERE player = 11;
        UPDATE seats SET rating_after = json_set(rating_after, '$.value', -279) WHERE player = 11;
        UPDATE puzzle_records SET rating = json_set(rating, '$.value', -20);
        UPDATE games SET private = 1 WHERE id IN (20, 21);
        UPDATE seats SET shortfall = 'uncontested' WHERE game = 20;
        UPDATE games SET private = 1 WHERE id IN (
            SELECT game FROM events WHERE event ->> 'word' = 'screed')";
    rusqlite::Connection::open(&old).unwrap().execute_batch(wrongs).unwrap();
    let server = Server::restored_from(&old);

    let ann = &server.json("player ann")["languages"][0];
    assert_eq!((&ann["rating"], &ann["provisional"]), (&json!(100), &json!(true)));
    assert_eq!(server.count("seats WHERE rating_after ->> 'value' < 100"), 0);
    assert_eq!(server.count("puzzle_records WHERE rating ->> 'value' < 100"), 0);
    assert_eq!(server.json("leaderboard --by puzzles --lang en")[0]["value"], 100);
    assert_eq!(server.count("standings WHERE player = 11 AND next_rung != '3'"), 0);
    assert_eq!(server.json("player bob")["tournaments_won"], 0);

    let longest_word = |name: &str| {
        let languages = server.json(&format!("player {name}"))["languages"].clone();
        let english = languages.as_array().unwrap().iter().find(|career| career["lang"] == "en");
        english.unwrap()["longest_word"].clone()
    };
    assert_eq!(
        ["olena", "taras", "ann", "bob"].map(longest_word),
        [json!("report"), json!("groper"), Value::Null, Value::Null]
    );
}
