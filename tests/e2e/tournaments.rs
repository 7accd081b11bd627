//! Tournaments, as organisers, players and operators meet them.

use std::collections::BTreeSet;
use std::process::Output;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

pub fn run_as(server: &Server, user: &str, command: &str) -> Output {
    server.ssh(user).args(["127.0.0.1", command]).output().unwrap()
}

/// The answer to a command of the organiser, who gets an account first.
pub fn organise(server: &Server, command: &str) -> Value {
    if !server.path("host.key").exists() {
        server.newcomer("host", "").see("Quick match");
    }
    serde_json::from_str(&stdout(run_as(server, "host", &format!("tournament {command} --json"))))
        .unwrap()
}

/// Each of the two plays three words, and then the one whose name comes later resigns.
fn decide(server: &Server, game: &Value, players: &mut [Terminal]) {
    let mut pair = Vec::from_iter(
        players
            .iter_mut()
            .filter(|player| game["first"] == player.name || game["second"] == player.name),
    );
    let id = game["id"].as_u64().unwrap() as u32;
    pair.iter_mut().for_each(|player| _ = player.see(&format!("#{id} ")).see("Esc menu"));
    while server.game_as("host", id)["moves"].as_array().unwrap().len() < 6 {
        play_best_word(server, id, &mut pair);
    }
    pair[1].press(&ctrl('r')).see("y yes").press("y");
    eventually("the result", || (server.game_as("host", id)["status"] == "finished").then_some(()));
}

#[test]
fn a_whole_tournament_is_played_through_two_crashes() {
    let mut server = Server::with_config("timings.round_pause = '1h'");
    let made = organise(&server, "new --system rounds --rounds 3 --lang en --name Friday club");
    let (id, join) = (&made["id"], format!("join {}", made["code"].as_str().unwrap()));
    let names = ["007", "anna", "borys", "danylo"];
    let mut players = names.map(|name| {
        let mut player = server.newcomer(name, &join);
        player.see("Friday club").see("You are in");
        player
    });
    let show = |server: &Server| server.json(&format!("tournament show {id}"));
    let games = |server: &Server, count: usize| {
        eventually("the round", || {
            show(server)["games"].as_array().filter(|games| games.len() == count).cloned()
        })
    };
    assert_eq!((&show(&server)["code"], &show(&server)["status"]), (&Value::Null, &json!("open")));
    assert!(
        one_line(run_as(&server, "anna", &format!("tournament start {id}"))).contains("organiser")
    );
    organise(&server, &format!("start {id}"));

    // The first crash comes in the middle of a round, and the second in the break after it.
    let first = games(&server, 2);
    decide(&server, &first[0], &mut players);
    server.restart(Signal::KILL);
    players = names.map(|name| server.terminal(name, ""));
    players
        .iter_mut()
        .find(|player| first[0]["first"] == player.name)
        .unwrap()
        .see("Round 1 of 3")
        .see("The others are finishing");
    decide(&server, &first[1], &mut players);
    eventually("the pairing", || (show(&server)["round"] == 2).then_some(()));
    let settings = std::fs::read_to_string(server.path("config.toml")).unwrap();
    std::fs::write(server.path("config.toml"), settings.replace("1h", "1s")).unwrap();
    server.restart(Signal::KILL);
    players = names.map(|name| server.terminal(name, ""));
    for count in [4, 6] {
        games(&server, count)[count - 2..]
            .iter()
            .for_each(|game| decide(&server, game, &mut players));
    }

    let end =
        eventually("the end", || Some(show(&server)).filter(|shown| shown["status"] == "finished"));
    assert_eq!(column(&end["standings"], "name"), json!(names));
    assert_eq!(column(&end["standings"], "points"), json!([6, 4, 2, 0]));
    assert_eq!(column(&end["games"], "round"), json!([1, 1, 2, 2, 3, 3]));
    let pair =
        |game: &Value| BTreeSet::from(["first", "second"].map(|seat| game[seat].to_string()));
    assert_eq!(
        (BTreeSet::from_iter(games(&server, 6).iter().map(pair)).len(), server.count("games")),
        (6, 6)
    );
    players[0].click("To the tournament").see("First place: 007").see("Your place: 1 of 4");
    assert_eq!(server.json("player 007")["tournaments_won"], 1);
    let text = stdout(server.run(&format!("tournament show {id}")));
    for part in ["First place: 007", "Berger", "Round 1\n", "007 +2 · danylo +0"] {
        assert!(text.contains(part), "{text}");
    }
    assert!(stdout(server.run("player anna")).contains("(winner: 007 · "));
    let csv = stdout(server.run(&format!("tournament show {id} --csv")));
    let winner = &end["standings"][0];
    let words = Vec::from_iter(winner["words"].as_str().unwrap().split_whitespace());
    let (count, letters) = (words.len(), words.concat().len());
    assert!(count > 0);
    assert_eq!(
        Vec::from_iter(csv.lines().take(2)),
        [
            "\u{feff}rank,name,kind,points,buchholz,berger,wins,draws,losses,state,\
             score,word_count,words",
            &format!("1,'007,account,6,6,12,3,0,0,active,{letters},{count},{}", words.join(" "))
        ]
    );
    assert!(
        column(&server.json("tournaments"), "name")
            .as_array()
            .unwrap()
            .contains(&json!("Friday club"))
    );
}

#[test]
fn an_arena_is_made_and_started_on_the_screen_and_a_guest_joins_late() {
    let server = Server::with_config("tournaments.schedule = []");
    let mut host = server.newcomer("host", "");
    host.see("Tournaments").press("u").see("New tournament").press("n").see("Make the tournament");
    host.press("Blitz\r").press(RIGHT).see("Arena").press(ENTER);
    let code = host.code_after("join ");
    host.press(ENTER)
        .see("You are in")
        .press("s")
        .see("y yes")
        .press("y")
        .see("Looking for your next opponent");
    host.press("c").press("anyone?\r").see("host: anyone?").press(ENTER);
    let mut guest = server.guest_terminal("gus", &format!("join {code}"));
    guest.see("You are invited: Blitz").press(ENTER).see("Esc menu").see("host");
    host.see("Esc menu").see("gus");
    let shown = server.json("tournament show 1");
    assert_eq!(
        (&shown["system"], column(&shown["standings"], "kind")),
        (&json!("arena"), json!(["account", "guest"]))
    );
}

#[test]
fn the_daily_arena_is_in_the_lobby_and_a_reload_changes_the_schedule() {
    let server = Server::start();
    server.newcomer("olena", "").see("Arena");
    let listed = server.json("tournaments");
    assert_eq!(listed[0]["minutes"], 45);
    // At the arena's own hour the next day's is open beside it.
    let open = listed.as_array().unwrap().len() as u32;
    eventually("each to be stored", || (server.count("tournaments") == open).then_some(()));
    let weekly = "language = 'en'\n[tournaments]\ntime_zone = 'Asia/Tokyo'\n\
                  schedule = [
                  { system = 'rounds', at = '09:30', days = ['sun'], name = 'Sunday' }]";
    std::fs::write(server.path("config.toml"), weekly).unwrap();
    assert!(server.admin("reload").contains("tournaments.schedule"));
    let listed = eventually("the new schedule", || {
        Some(server.json("tournaments"))
            .filter(|listed| column(listed, "name") == json!(["Sunday"]))
    });
    let start: jiff::Timestamp = listed[0]["starts_at"].as_str().unwrap().parse().unwrap();
    assert_eq!(start.strftime("%a %T").to_string(), "Sun 00:30:00");
    server.admin(&format!("cancel {}", listed[0]["id"]));
    assert_eq!(server.json("tournaments"), json!([]));
}

#[test]
fn a_mistake_in_a_command_is_named() {
    let server = Server::start();
    let id = organise(&server, "new --system rounds --private --clock 5+3 --in 2h")["id"].clone();
    assert!(one_line(server.run("tournament new --system arena")).contains("account"));
    assert!(one_line(server.run(&format!("tournament show {id}"))).contains("No such tournament"));
    for (command, cause) in [
        ("new", "--system"),
        ("new --system rounds --rounds 21", "from 1 to 20 rounds"),
        ("new --system rounds --minutes 5", "only an arena"),
        ("new --system arena --minutes 0", "from 1 to 180 minutes"),
        ("new --system arena --clock 1d", "600 s a turn"),
        ("new --system arena --at 2001-01-01T00:00Z", "in the future"),
        ("new --system arena --in 9999y", "in the future"),
        ("new --system arena --at tomorrow", "with its offset"),
        (&format!("start {id}"), "at least two"),
        (&format!("remove {id} host"), "not in this tournament"),
        ("show 99", "No such tournament"),
    ] {
        let said = complaint(run_as(&server, "host", &format!("tournament {command}")));
        assert!(said.contains(cause), "{command}: {said}");
    }
    assert_eq!(organise(&server, &format!("cancel {id}"))["status"], "cancelled");
}
