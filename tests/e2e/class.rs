//! A class of sixty behind one address, at the default limits.

use std::io::{Read, Write};
use std::net::TcpStream;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde_json::{Value, json};

use crate::support::http::{Client, Page, Tab};
use crate::support::*;
use crate::tournaments::organise;

const PUPILS: usize = 60;
/// The most connections that a browser keeps to one site, beside its live one.
const CONNECTIONS_OF_A_BROWSER: usize = 6;
/// Makes loopback an address like any other.
const NOBODY_IS_TRUSTED: &str = "trusted_networks = []";
const SCHOOL: &str = "192.0.2.7";

/// Has every pupil do the same thing at the same moment.
fn all_at_once<T: Send>(arrive: impl Fn(String) -> T + Sync) -> Vec<T> {
    allow_many_sockets();
    std::thread::scope(|scope| {
        let arrive = &arrive;
        let start = |number| scope.spawn(move || arrive(format!("pupil{number}")));
        let threads = Vec::from_iter((0..PUPILS).map(start));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// The id and the code of a tournament whose clocks outlast the test.
fn tournament(server: &Server) -> (Value, String) {
    let made = organise(server, "new --system rounds --lang en --clock 600s");
    (made["id"].clone(), made["code"].as_str().unwrap().to_owned())
}

/// Starts the tournament, and returns its first games.
fn start(server: &Server, id: &Value) -> Vec<Value> {
    organise(server, &format!("start {id}"));
    eventually("the games", || (server.count("games") as usize == PUPILS / 2).then_some(()));
    (1..=PUPILS / 2).map(|game| server.json(&format!("game {game}"))).collect()
}

/// These tests hold more sockets than the 1,024 that a process usually starts with.
fn allow_many_sockets() {
    let limit = getrlimit(Resource::Nofile);
    let current = limit.maximum.min(Some(8192)).or(Some(8192)).max(limit.current);
    setrlimit(Resource::Nofile, Rlimit { current, ..limit }).unwrap();
}

fn best_word(game: &Value) -> String {
    legal_moves(game)[0]["word"].as_str().unwrap().to_owned()
}

fn assets_of(page: &Page) -> Vec<&str> {
    page.text.split('"').filter(|value| value.starts_with("/assets/")).collect()
}

struct Browser {
    name: String,
    client: Client,
    tab: Tab,
    _kept_open: Vec<TcpStream>,
}

impl Browser {
    /// Opens the link with an empty cache, gives a name, and waits on the tournament's page.
    fn follow(link: &str, name: String, mut client: Client) -> Self {
        let invitation = client.get(link).expect(200, "");
        assert_eq!(assets_of(&invitation).len(), 4);
        for path in assets_of(&invitation) {
            assert!(client.get(path).expect(200, "").header("cache-control").contains("immutable"));
        }
        let entered = client.post(link, &[("name", &name)]).expect(303, "");
        let tab = client.open(entered.header("location"));
        Self { name, client, tab, _kept_open: Vec::new() }
    }

    /// A browser keeps some connections for its next page. This keeps as many as it may.
    fn keep_connections(&mut self) {
        let open = |_| {
            let mut socket = self.client.socket();
            socket.write_all(b"HEAD /rules HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            let mut status = [0; 12];
            socket.read_exact(&mut status).unwrap();
            assert_eq!(text(&status), "HTTP/1.1 200");
            socket
        };
        self._kept_open = (0..CONNECTIONS_OF_A_BROWSER).map(open).collect();
    }
}

fn browsers_play(server: &Server, client: &Client, keep_connections: bool) {
    let (id, code) = tournament(server);
    let link = format!("/join/{code}");
    let mut class = all_at_once(|name| Browser::follow(&link, name, client.clone()));
    if keep_connections {
        class.iter_mut().for_each(Browser::keep_connections);
    }
    let games = start(server, &id);
    for browser in &mut class {
        let address = browser.tab.hear("go")["address"].clone();
        browser.tab = browser.client.open(address.as_str().unwrap());
    }
    for game in &games {
        let mover = class.iter_mut().find(|pupil| Some(&*pupil.name) == name_to_move(game));
        let rows = game["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let position = format!("0:{}", String::from_iter(rows));
        let play =
            json!({ "play": { "position": position, "sketch": { "text": best_word(game) } } });
        assert_eq!(mover.unwrap().tab.ask(play), Value::Null);
    }
}

#[test]
fn sixty_browsers_open_one_link_at_once_and_play() {
    let server = Server::with_web(NOBODY_IS_TRUSTED);
    browsers_play(&server, &Client::of(&server), true);
}

#[test]
fn sixty_browsers_do_the_same_behind_a_proxy() {
    let server = Server::with_web("");
    browsers_play(&server, &Client::of(&server).with("x-forwarded-for", SCHOOL), false);
}

#[test]
fn sixty_terminals_run_one_line_at_once_and_play() {
    let server = Server::with_config(NOBODY_IS_TRUSTED);
    let (id, code) = tournament(&server);
    let mut class = all_at_once(|name| {
        let mut terminal = server.guest_terminal(&name, &format!("join {code}"));
        terminal.see("Welcome").press(ENTER).see("You are in");
        terminal
    });
    for game in &start(&server, &id) {
        let mover = class.iter_mut().find(|pupil| Some(&*pupil.name) == name_to_move(game));
        let word = best_word(game);
        let played = format!(": {} +", word.to_uppercase());
        mover.unwrap().see("Your word").press(&word).press(ENTER).see(&played);
    }
}

#[test]
fn sixty_pupils_make_accounts_and_each_mistypes_a_password_and_a_code() {
    let server = Server::with_web("");
    let school = Client::of(&server).with("x-forwarded-for", SCHOOL);
    // They take turns, since on a busy machine sixty hashes at once would outlast `request_time`.
    for name in (0..PUPILS).map(|number| format!("pupil{number}")) {
        let fields = [("name", &*name), ("password", "correct horse"), ("again", "correct horse")];
        school.clone().post("/account/password", &fields).expect(303, "");
        school.clone().post("/sign-in", &[("name", &name), ("current", "a typo")]).expect(403, "");
        school.get("/join/ABCDEFGHJK").expect(404, "");
    }
    school.get(&format!("/join/{}", tournament(&server).1)).expect(200, "");
}

#[test]
fn one_address_still_holds_only_a_small_share_of_the_connections() {
    let limits = balda::internals::Limits::default();
    let most = limits.connections_per_address.get();
    assert!(most * 20 <= limits.connections.get());
    let server = Server::with_web(&format!("{NOBODY_IS_TRUSTED}\nlimits.request_time = '1h'"));
    let client = Client::of(&server);
    allow_many_sockets();
    let _held = Vec::from_iter((0..most).map(|_| client.socket()));
    client.get("/").expect(429, "Too many connections");
}
