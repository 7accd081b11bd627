//! A player's history and export, over SSH and on the web.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::http::Client;
use crate::support::*;

/// Ann and Bob have games 1 to 230. The lower its id, the later a game ended. Game 2 is private.
fn long_rivalry(config: &str) -> Server {
    let mut server = Server::with_web(config);
    {
        let [mut ann, mut bob] = server.pair("ann", "bob");
        for _ in 0..2 {
            play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
        }
        ann.press(&ctrl('r')).press("y");
        eventually("the end", || (server.json("game 1")["status"] == "finished").then_some(()));
    }
    server.stop(Signal::TERM);
    let copies = "
        WITH RECURSIVE counting (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counting LIMIT 229)
        INSERT INTO games (id, lang, setup, rated, private, chosen_start, status, started_at,
                           clock_since)
        SELECT n, lang, setup, 0, n = 2, 0, status, 0, clock_since - n FROM counting, games;
        INSERT INTO seats (game, seat, player, score, place)
        SELECT id, seat, player, score, place FROM games, seats WHERE id > 1 AND game = 1;
        INSERT INTO events (game, number, event, spent_ms)
        SELECT id, number, event, spent_ms FROM games, events WHERE id > 1 AND game = 1;
        INSERT INTO history SELECT * FROM due_history WHERE game > 1";
    server.database().execute_batch(copies).unwrap();
    server.start_again();
    server
}

fn json_as(server: &Server, user: &str, command: &str) -> Value {
    let output = server.ssh(user).args(["127.0.0.1", command]).output().unwrap();
    serde_json::from_str(&stdout(output)).unwrap()
}

fn ids(range: impl Iterator<Item = u32>) -> Value {
    range.collect()
}

#[test]
fn all_of_a_players_games_are_paged_by_their_end_in_every_front_end() {
    let server = long_rivalry("");
    let page = |flags: &str| column(&server.json(&format!("games --player ann {flags}")), "id");
    assert_eq!(page(""), ids((1..=101).filter(|&id| id != 2)));
    assert_eq!(page("--before 101 --opponent BOB --lang en"), ids(102..=201));
    assert_eq!(page("--before 201"), ids(202..=230));
    for flags in ["--before 230", "--lang uk", "--opponent bot:novice", "--opponent ann"] {
        assert_eq!(page(flags), json!([]), "{flags}");
    }
    let own = json_as(&server, "bob", "games --player ann --json");
    assert_eq!(column(&own, "id"), ids(1..=100));
    assert!(keeps(&own[0], &server.json("game 1")) && own[1]["private"] == true);
    assert_eq!(server.json("games"), json!([]));
    assert!(stdout(server.run("games --player ann")).contains("add --before 101"));
    for (flags, status) in [("--player ann --before 2", 1), ("--player zed", 1), ("--before 5", 2)]
    {
        assert_eq!(server.run(&format!("games {flags}")).status.code(), Some(status), "{flags}");
    }

    let web = Client::of(&server);
    web.get("/player/ann").expect(200, "/player/ann/games");
    let first = web.get("/player/ann/games?opponent=bob&words=en");
    first.expect(200, "games?words=en&amp;opponent=bob&amp;before=101");
    web.get("/player/ann/games?lang=uk&before=229").expect(200, "/game/230");
    web.get("/player/ann/games?opponent=zed").expect(404, "");
    let api = web.get("/api/player/ann/games?before=201&lang=en").json();
    assert_eq!(api, server.json("games --player ann --before 201"));

    let mut ann = server.terminal("ann", "");
    ann.see("Quick match").press("p").click("Games").press("a").see("Opponent: anyone");
    ann.press("obob\r").see("Opponent: bob").press("l").see("no such games");
}

#[test]
fn an_export_has_every_game_and_nothing_secret_or_anothers() {
    let server = long_rivalry("limits.exports_per_player = '2/1h'");
    server.admin("reset-password ann");
    server.admin("mute ann --reason Shouting");
    server.terminal("cat", "").see("Welcome").press(ENTER).see("Quick match");
    let [ann, cat] =
        ["ann", "cat"].map(|name| format!("(SELECT id FROM players WHERE name = '{name}')"));
    let edits = format!(
        "INSERT INTO blocks VALUES ({cat}, {ann});
         INSERT INTO follows VALUES ({cat}, {ann});
         INSERT INTO complaints VALUES (1, unixepoch() * 1000, {cat}, {ann}, 'chat', NULL);
         INSERT INTO complaint_lines VALUES (1, 0, NULL, {ann}, 'quoted');
         UPDATE events SET event = 'torn' WHERE game = 9 AND number = 0"
    );
    server.database().execute_batch(&edits).unwrap();

    let export = json_as(&server, "ann", "export");
    assert_eq!(column(&export["games"], "id"), ids(1..=230));
    assert_eq!(column(&export["seats"], "game"), ids(1..=230));
    assert!(keeps(&export["games"][0], &server.json("game 1")));
    assert_eq!(export["games"][0]["events"][2]["event"]["type"], "resign");
    assert_eq!(export["games"][8]["damaged"], true);
    assert!(keeps(&export["player"], &json!({ "name": "ann", "has_password": true })));
    assert_eq!(column(&export["sanctions"], "reason"), json!(["Shouting"]));
    assert_eq!(column(&export["keys"], "algorithm"), json!(["ssh-ed25519"]));
    for hidden in ["argon2", "\"cat\"", "quoted", "grievance"] {
        assert!(!export.to_string().contains(hidden), "{hidden}");
    }
    let reporters = json_as(&server, "cat", "export");
    assert_eq!(reporters["blocks"], json!([{ "blocked": "ann" }]));
    assert_eq!(column(&reporters["complaints"], "accused"), json!(["ann"]));

    json_as(&server, "ann", "export");
    let third = server.ssh("ann").args(["127.0.0.1", "export"]).output().unwrap();
    assert!(complaint(third).contains("too often"));
    assert!(complaint(server.run("export")).contains("key or the password"));
}

#[test]
fn a_guest_exports_by_a_cookie_or_a_code_and_gets_neither_back() {
    let server = Server::with_web("");
    let guest = Client::guest(&server, "gus");
    guest.get("/account").expect(200, "/account/export");
    let download = guest.get("/account/export").expect(200, "");
    assert!(download.header("content-disposition").starts_with("attachment"));
    let secrets = "SELECT resume_code, token_hash FROM players, browsers";
    let (code, hash): (String, String) =
        server.database().query_row(secrets, [], |row| row.try_into()).unwrap();
    let by_code = serde_json::from_str(&stdout(server.run(&format!("export {code}")))).unwrap();
    for export in [download.json(), by_code] {
        assert_eq!(export["player"]["name"], "gus");
        assert!(!export.to_string().contains(&code) && !export.to_string().contains(&hash));
    }
    assert_eq!(server.run("export AAAAAAAAAA").status.code(), Some(1));
    Client::of(&server).get("/account/export").expect(303, "");
}

#[test]
fn games_of_an_earlier_format_are_listed_and_a_lost_row_is_named() {
    let mut server = Server::restored_from(&renewed_fixture("format-3-every-row.db"));
    let seats = "seats JOIN games ON games.id = game JOIN players ON players.id = player
                 WHERE name = 'olena' AND status = 'finished' AND NOT private";
    let listed = |server: &Server| server.json("games --player olena").as_array().unwrap().len();
    assert_eq!(listed(&server) as u32, server.count(seats));
    assert!(!server.admin("status").contains("set aside: history"));

    server.stop(Signal::TERM);
    server.database().execute_batch("DELETE FROM history WHERE game = 9").unwrap();
    server.start_again();
    assert!(server.admin("status").contains("set aside: history (player 1, viewer 0"));
    assert_eq!(listed(&server) as u32, server.count(seats) - 1);
}

#[test]
fn an_export_has_the_tournaments_of_its_player_without_their_codes() {
    let server = Server::start();
    server.newcomer("ann", "").see("Quick match");
    let made =
        json_as(&server, "ann", "tournament new --system rounds --name Cup --private --json");
    let code = made["code"].as_str().unwrap();
    let mut ann = server.terminal("ann", &format!("join {code}"));
    ann.see("You are in");
    let export = json_as(&server, "ann", "export");
    assert_eq!(export["tournaments_organised"][0]["plan"]["name"], "Cup");
    let entry = json!({ "plan": { "name": "Cup" }, "pairings": [], "participation": "active" });
    assert!(keeps(&export["tournaments_entered"][0], &entry), "{export}");
    assert!(!export.to_string().contains(code));
}
