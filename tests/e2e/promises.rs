//! The settings, flags, commands and JSON that the release of format 2 documented, and the settings
//! of the release of format 3.
//!
//! A change that makes one of these fail breaks somebody's script: only add.

use std::fs;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn server_of_that_release() -> Server {
    Server::restored_from(&renewed_fixture("format-2-every-row.db"))
}

#[track_caller]
fn assert_has(object: &Value, fields: &str) {
    for field in fields.split_whitespace() {
        assert!(object.get(field).is_some(), "{field} in {object}");
    }
}

#[test]
fn each_released_settings_file_starts_a_server_and_each_value_is_in_force() {
    for shipped in ["format-2-config.toml", "format-3-config.toml"] {
        assert_in_force(&fs::read_to_string(fixture(shipped)).unwrap());
    }
}

fn assert_in_force(settings: &str) {
    let mut server = Server::start();
    fs::write(server.path("config.toml"), settings).unwrap();
    server.restart(Signal::TERM);
    server.terminal("ann", "").see("Вітаємо");

    // The file has its optional settings as comments.
    let whole = ["public_port", "data_dir", "words_dir", "metrics", "public_url"]
        .iter()
        .fold(settings.to_owned(), |text, key| {
            text.replace(&format!("# {key} ="), &format!("{key} ="))
        })
        .replace("/var/lib/balda", server.directory.path().to_str().unwrap())
        .replace("0.0.0.0:2222", "127.0.0.1:0")
        .replace(":9222", ":0");
    fs::write(server.path("config.toml"), &whole).unwrap();
    let in_force = stdout(server.operator("check-config"));
    let [then, now] = [whole, in_force].map(|text| toml::from_str::<Value>(&text).unwrap());
    assert!(then["metrics"].is_string() && keeps(&now, &then), "{now}");
}

#[test]
fn its_commands_and_flags_of_the_binary_work() {
    let server = server_of_that_release();
    let board = "...../...../балда/...../.....";
    for (line, printed) in [
        ("check-config --config config.toml --data-dir . --listen 127.0.0.1:0", "127.0.0.1:0"),
        ("serve --help", "--listen"),
        ("words --lang ru", "\nбалда\n"),
        (&format!("moves --lang ru --variant classic --used лак,сад {board}"), "фалда"),
        (&format!("moves --lang ru --variant royal --json {board}"), r#""word":"фалда""#),
        ("backup copy.db", ""),
        ("completions bash", "check-config"),
        ("man", ".TH balda"),
        ("man .", ""),
        ("help", "Usage"),
        ("--help", "Usage"),
        ("--version", "balda "),
    ] {
        assert!(stdout(server.operator(line)).contains(printed), "{line}");
    }
    assert!(server.path("copy.db").exists() && server.path("balda-admin.1").exists());
}

#[test]
fn its_admin_commands_work() {
    let server = server_of_that_release();
    let _ann = server.newcomer("ann", "");
    let key = "SHA256:nThbg6kXUpJWGl7E1IGOCspRomTxdCARLviKw6E5SY8";
    // Each command, and then a list with what must be in it or gone from it.
    for (command, list, text, is_listed) in [
        ("announce Back soon", "online", "ann", true),
        ("reload", "status", "players online: 1", true),
        ("mute taras", "bans", "taras", true),
        ("unmute taras", "bans", "taras", false),
        ("ban account taras", "bans", "taras", true),
        ("unban account taras", "bans", "taras", false),
        (&format!("unban key {key}"), "bans", key, false),
        (&format!("ban key {key}"), "bans", key, true),
        ("unban network 192.0.2.0/24", "bans", "192.0.2.0/24", false),
        ("ban network 192.0.2.0/24", "bans", "192.0.2.0/24", true),
        ("rename ann hanna", "online", "hanna", true),
        ("words accept en qla", "words", "qla", false),
        ("words dismiss ru окрик", "words", "окрик", false),
    ] {
        server.admin(command);
        assert_eq!(server.admin(list).contains(text), is_listed, "{command}");
    }
    server.admin("kick hanna");
    server.admin("abort 14");
    assert_eq!(server.json("game 14")["status"], "aborted");
    assert!(server.admin("reset-password olena").starts_with("New password: "));
}

#[test]
fn its_ssh_commands_work_and_exit_as_they_did() {
    let server = server_of_that_release();
    for (line, status) in [
        ("help", 0),
        ("games", 0),
        ("game 1", 0),
        ("player olena", 0),
        ("leaderboard", 0),
        ("leaderboard --by daily --lang en --week --json", 0),
        ("game 11", 1),
        ("player nobody", 1),
        ("game one", 2),
        ("leaderboard --by luck", 2),
    ] {
        assert_eq!(server.run(line).status.code(), Some(status), "{line}");
    }
    assert!(stdout(server.bare_ssh("reader").arg("127.0.0.1").output().unwrap()).contains("Balda"));

    let mut players = Vec::new();
    for level in ["novice", "casual", "club", "expert", "master"] {
        let line = format!("play --lang ru --variant royal --players 3 --size 6 --bot {level}");
        players.push(server.newcomer(&format!("{level}_fan"), &line));
        let bot = json!(format!("bot:{level}"));
        let has_the_bot =
            |game: &&Value| column(&game["players"], "name").as_array().unwrap().contains(&bot);
        let game = eventually("the game", || {
            server.json("games").as_array().unwrap().iter().find(has_the_bot).cloned()
        });
        let chosen = json!({"lang": "ru", "variant": "royal", "size": 6, "players": [{}, {}, {}]});
        assert!(keeps(&game, &chosen), "{game}");
        assert_has(&game, "id start_word board moves to_move status winners ending clock rated");
        assert_has(&game["players"][0], "name score kind rating");
    }

    // The codes are those that the release gave out.
    server.terminal("watcher", "watch 1").see("taras").see("olena");
    server.guest_terminal("someone", "resume W6VZUQ5HJU").see("visitor");
    let mut friend = server.terminal("friend", "join T3CQAFJBFM");
    friend.see("invites you").press(ENTER);
    eventually("the table's game", || {
        (server.count("games WHERE id = 16 AND status = 'playing'") == 1).then_some(())
    });
}

#[test]
fn its_api_requests_and_error_codes_work() {
    let server = Server::start();
    let seek = json!({"cmd": "seek", "lang": "en", "variant": "royal", "players": 2, "size": 5});
    let mut programs = ["deep", "blue"].map(|name| Program::connect(&server, name));
    programs.iter_mut().for_each(|program| _ = program.send("").send(&seek));
    let events = programs.each_mut().map(|program| program.event().unwrap());
    if events[0]["seat"] == 1 {
        programs.reverse();
    }
    let ([first, second], game) = (&mut programs, &events[0]["game"]);
    let code = |program: &mut Program, request: &Value| {
        program.send(request);
        std::iter::from_fn(|| program.event()).find_map(|event| event.get("code").cloned()).unwrap()
    };

    let pass = json!({"cmd": "pass", "game": game["id"], "ply": 0});
    assert_eq!(code(second, &pass), "not_your_turn");
    let start = game["start_word"].as_str().unwrap();
    let play = |word: &str, path: Value| {
        json!({"cmd": "move", "game": game["id"], "ply": 0, "cell": "a2", "letter": &word[..1],
               "word": word, "path": path})
    };
    assert_eq!(code(first, &play("a", json!(["a2"]))), "too_short");
    assert_eq!(code(first, &play(start, json!(["a2", "b3", "c3", "d3", "e3"]))), "already_played");
    first.send(&pass);
    assert_eq!(second.turn()["moves"], json!([{"seat": 0, "pass": true}]));
    let resign = json!({"cmd": "resign", "game": game["id"]});
    assert_ne!(second.send(&resign).turn()["status"], "playing");
    assert_eq!(code(second, &resign), "game_over");
    server.admin("kick deep");
    server.admin("kick blue");
    assert!(std::iter::from_fn(|| first.event()).any(|event| event["code"] == "dismissed"));
}
