//! A server for invited people only, and one with less chat.

use serde_json::{Value, json};

use crate::support::http::Client;
use crate::support::*;

const CLOSED: &str = "access = 'invited'\ncontact = 'the teacher'";
const TOLD: &str = "invited people only. For an invitation, ask: the teacher";
const PASSWORD: &str = "correct horse";

fn reload_with(server: &Server, lines: &str) {
    let config = std::fs::read_to_string(server.path("config.toml")).unwrap();
    std::fs::write(server.path("config.toml"), format!("{config}\n{lines}")).unwrap();
    server.admin("reload");
}

/// The code of the first invitation that is printed.
fn invite(server: &Server, arguments: &str) -> String {
    let printed = server.admin(format!("invite --json {arguments}").trim());
    let printed: Value = serde_json::from_str(&printed).unwrap();
    crate::reference::assert_documented(crate::reference::field_names(&printed));
    printed[0]["code"].as_str().unwrap().to_owned()
}

/// A server that has game 1 of zoriana and yaroslav, and tournament 1, and has then been closed.
fn closed_after_some_play() -> (Server, [Terminal; 2]) {
    let server = Server::with_web("");
    let players = server.pair("zoriana", "yaroslav");
    let new = ["127.0.0.1", "tournament new --system rounds --name zoriana"];
    stdout(server.ssh("zoriana").args(new).output().unwrap());
    reload_with(&server, CLOSED);
    (server, players)
}

/// Every address in the router's source, so that a new one is walked too.
fn addresses() -> Vec<String> {
    let quoted = include_str!("../../src/web/routes.rs").split('"').skip(1).step_by(2);
    let fill = |path: &str| {
        let path = path.replace("{id}", "1").replace("{name}", "zoriana");
        path.replace("{drill}", "rush").replace(['{', '}'], "")
    };
    let paths = quoted.filter(|text| text.starts_with('/') && !text.starts_with("/assets"));
    paths.map(fill).chain(["/api/review/1", "/no-such-page"].map(String::from)).collect()
}

#[test]
fn a_stranger_is_told_whom_to_ask_at_every_address() {
    let (server, _players) = closed_after_some_play();
    let stranger = Client::of(&server);
    let form = "name=newcomer&then=/&with=bot&password=12345678&again=12345678&code=x&current=x";
    let mut open = Vec::new();
    for path in addresses() {
        for method in ["GET", "POST", "PUT"] {
            let page = stranger.send(method, &path, if method == "GET" { "" } else { form }.into());
            let text = page.text.replace("%2Fzoriana", "");
            assert!(!text.contains("zoriana") && !text.contains("yaroslav"), "{path}: {text}");
            if page.status != 403 || !text.contains(TOLD) {
                open.push(path.clone());
            }
        }
    }
    open.sort();
    open.dedup();
    assert_eq!(
        open.join(" "),
        "/account /account/recover /enter /enter/code /sign-in /sign-in/token /sign-out /worker.js"
    );
    assert_eq!(stranger.get("/api/games").json()["code"], "not_invited");
    assert_eq!(server.count("players"), 2);
}

#[test]
fn a_stranger_is_told_whom_to_ask_by_every_command() {
    let (server, _players) = closed_after_some_play();
    let lines = "help, leaderboard, bots, games, games --player zoriana, game 1, review 1, \
                 player zoriana, define cat, turns, inbox, export, export ABCDEFGHJK, web, api, \
                 tournaments, tournament show 1 --csv, tournament new --system arena, \
                 play, invite, puzzle, join ABCDEFGHJK, watch 1, resume ABCDEFGHJK";
    for line in lines.split(", ") {
        let output = server.ssh("stranger").args(["127.0.0.1", line]).output().unwrap();
        assert!(output.stdout.is_empty() && complaint(output).contains(TOLD), "{line}");
    }
    for line in ["", "watch 1", "play", "join ABCDEFGHJK"] {
        let mut door = server.guest_terminal("zoriana", line);
        let screen = door.see("I have an invitation").see("teacher").screen();
        assert!(
            !["zoriana", "yaroslav", "account"].iter().any(|it| screen.contains(it)),
            "{screen}"
        );
    }
    assert_eq!(server.count("players"), 2);
    assert_eq!(server.game_as("zoriana", 1)["status"], "playing");
}

#[test]
fn closing_ends_the_terminal_and_the_tab_of_a_guest() {
    let server = Server::with_web("");
    let mut terminal = server.guest_terminal("gus", "");
    terminal.see("Welcome").press(ENTER).see("Quick match");
    let kim = Client::guest(&server, "kim");
    let home = kim.get("/");
    let mut tab = kim.open("/");
    reload_with(&server, CLOSED);
    terminal.see("invited people only").exit();
    tab.hear("reload");
    kim.get("/").expect(403, TOLD);
    assert_eq!(kim.connect(&home).err(), Some(403));
}

#[test]
fn a_pupil_comes_in_by_their_line_and_link_day_after_day_until_it_is_withdrawn() {
    let mut server = Server::with_web(CLOSED);
    let code = invite(&server, "Olena Taras --for 2d");
    let (line, link) = (format!("enter {code}"), format!("/enter/{code}"));
    let mut phone = Client::of(&server);
    assert!(!phone.get(&link).expect(200, "Sign in as Olena?").headers.contains_key("set-cookie"));
    phone.post(&link, &[]).expect(303, "");
    assert_eq!(phone.name(), "Olena");
    server.guest_terminal("pc", &line).see("Quick match").see("Olena");

    server.restart(rustix::process::Signal::TERM);
    let mut typed = server.guest_terminal("pc", "");
    typed.see("I have an invitation").press(ENTER).see("Code").press(&code).press(ENTER);
    typed.see("Quick match").see("Olena");
    assert!(server.admin("invitations").contains("uses: 3"));
    assert!(!server.log().contains(&code));
    assert_eq!(server.count(&format!("admissions WHERE code_hash LIKE '%{}%'", &code[..11])), 0);
    assert!(complaint(server.operator("admin invite Olena Ivan")).contains("--again"));

    server.admin("invitations withdraw Olena");
    typed.see("withdrawn your invitation").exit();
    server.guest_terminal("pc", &line).see("too old or withdrawn");
    Client::of(&server).get(&link).expect(410, "too old or withdrawn");
}

#[test]
fn one_line_lets_in_anyone_who_has_it_and_a_tables_link_leads_on_after_the_door() {
    let server = Server::with_web(CLOSED);
    let code = invite(&server, "");
    let mut ann = server.terminal("ann", &format!("enter {code}"));
    ann.see("You are invited").press("ann\r").see("Quick match");
    let mut host = server.terminal("ann", "invite");
    let table = format!("/join/{}", host.code_after("/join/"));

    let mut bob = Client::of(&server);
    let door = bob.get(&table).expect(403, TOLD);
    let action = format!("/enter?{}", door.between("action=\"/enter?", "\""));
    bob.post(&action, &[("code", "wrong")]).expect(410, "mistyped").expect(410, TOLD);
    let page = bob.post(&action, &[("code", &code)]).expect(303, "").header("location").to_owned();
    let form = |name| [("name", name), ("password", PASSWORD), ("again", PASSWORD)];
    bob.post(&page, &form("ann")).expect(409, "You are invited");
    let onward = bob.post(&page, &form("bob")).expect(303, "").header("location").to_owned();
    bob.get(&onward).expect(200, &table);
    bob.get(&table).expect(200, "ann");
    Client::of(&server).post("/sign-in", &[("name", "bob"), ("current", PASSWORD)]).expect(303, "");
}

#[test]
fn a_reload_takes_the_chat_off_screens_and_pages() {
    let server = Server::with_web("");
    let mut ann = server.newcomer("ann", "");
    let new = ["127.0.0.1", "tournament new --system rounds"];
    stdout(server.ssh("ann").args(new).output().unwrap());
    let kim = Client::guest(&server, "kim");
    let (mut lobby, mut tournament) = (kim.open("/"), kim.open("/tournament/1"));
    let say = json!({ "say": "hello all" });
    assert_eq!([lobby.ask(&say), tournament.ask(&say)], [Value::Null, Value::Null]);
    ann.see("hello all");

    reload_with(&server, "chat = 'off'");
    ann.lose("hello all").lose("Chat");
    for (path, tab) in [("/", &mut lobby), ("/tournament/1", &mut tournament)] {
        assert!(tab.ask(&say).to_string().contains("turned off"));
        let page = kim.get(path).text;
        assert!(!page.contains("hello all") && !page.contains("id=\"say\""), "{page}");
    }
}

#[test]
fn hearing_only_from_friends_is_set_on_a_page_and_exported() {
    let server = Server::with_web("");
    let mut kim = Client::guest(&server, "kim");
    let fields = [("name", "kim"), ("interface", "en"), ("words", "en"), ("friends_only", "true")];
    kim.post("/account/settings", &fields).expect(303, "");
    assert_eq!(kim.get("/account/export").json()["player"]["friends_only"], true);
}
